"""Pictures and text as textures, made at the size that they have on the glass."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from font_fredoka_one import FredokaOne
from kivy.core.image import _img_sdl2
from kivy.core.text import Label
from kivy.graphics.texture import Texture

from ui.art.svg.picture import Picture
from ui.touch.widgets.box import Box

# Our rounded font has only these letters. Kivy's own serves for a name that has others.
_ROUNDED_LETTERS = re.compile(r"[\n -~\xa0-\xffıŁłŒœŠšŸŽž–—‘’‚“”„…€]*")  # noqa: RUF001
_NO_BREAK = "\xa0"
_PIXEL_BYTES = 4


class Cutout(NamedTuple):
    """A picture without its empty margins, which would take memory and be drawn in each frame."""

    texture: Texture | None
    part: Box = Box(0, 0, 1, 1)
    """Of the whole picture, in shares of its width and height."""


@lru_cache(maxsize=256)
def picture_cutout(picture: Picture, width: int, height: int) -> Cutout:
    width, height, layout, pixels, _row = _img_sdl2.load_from_memory(picture.svg(width, height))
    alpha = pixels[_PIXEL_BYTES - 1 :: _PIXEL_BYTES]
    left, right = _painted([alpha[x::width] for x in range(width)])
    top, bottom = _painted([alpha[y * width : (y + 1) * width] for y in range(height)])
    kept = b"".join(
        pixels[_PIXEL_BYTES * (y * width + left) : _PIXEL_BYTES * (y * width + right)]
        for y in range(top, bottom)
    )
    texture = Texture.create(size=(right - left, bottom - top), colorfmt=layout)
    texture.blit_buffer(kept, colorfmt=layout)
    part = Box(left / width, top / height, texture.width / width, texture.height / height)
    return Cutout(_unfiltered(texture), part)


def _painted(lines: list[bytes]) -> tuple[int, int]:
    """The start and end of the lines that show, with one to spare for a smooth edge."""
    showing = [index for index, line in enumerate(lines) if line.lstrip(b"\0")] or [0]
    return max(0, showing[0] - 1), min(len(lines), showing[-1] + 2)


def _unfiltered(texture: Texture) -> Texture:
    """It lies on whole pixels, where filtering only costs time. A sprite that moves turns it on."""
    texture.min_filter = texture.mag_filter = "nearest"
    return texture


class Lettering(NamedTuple):
    texture: Texture
    size: int
    """The font's size in pixels, after shrinking to fit."""


@lru_cache(maxsize=160)
def text_texture(text: str, size: int, width: int, height: int, align: str) -> Lettering:
    """White and never markup: wrapped, and made smaller until it fits."""
    font = FredokaOne if _ROUNDED_LETTERS.fullmatch(text) else "Roboto"
    while True:
        label = Label(font_name=font, font_size=size, bold=font != FredokaOne, halign=align)
        lines = _wrap(text, width, label.get_extents)
        extents = [label.get_extents(line or " ") for line in lines]
        fits = max(w for w, _ in extents) <= width and sum(h for _, h in extents) <= height
        if fits or size <= 6:
            break
        size -= max(1, size // 12)
    label.text = "\n".join(lines)
    label.refresh()
    label.texture.bind()  # Kivy would otherwise draw it later, from a label that is gone.
    return Lettering(_unfiltered(label.texture), size)


def _wrap(text: str, width: int, measure: Callable[[str], tuple[int, int]]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in (word.replace(_NO_BREAK, " ") for word in paragraph.split(" ")):
            if line and measure(f"{line} {word}")[0] > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def forget_textures() -> None:
    picture_cutout.cache_clear()
    text_texture.cache_clear()
