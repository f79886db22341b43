"""Pictures and text as textures, made at the size that they have on the glass."""

import re
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from font_fredoka_one import FredokaOne
from kivy.core.image import Image
from kivy.core.text import Label
from kivy.graphics.texture import Texture

from ui.art.svg.picture import Picture

# Our rounded font has only these letters. Kivy's own serves for a name that has others.
_ROUNDED_LETTERS = re.compile(r"[\n -~\xa0-\xffıŁłŒœŠšŸŽž–—‘’‚“”„…€]*")  # noqa: RUF001
_NO_BREAK = "\xa0"


@lru_cache(maxsize=256)
def picture_texture(picture: Picture, width: int, height: int) -> Texture:
    # Kivy has no loader for "svg", but SDL goes by the content.
    texture = Image(BytesIO(picture.svg(width, height)), ext="png", nocache=True).texture
    texture.flip_vertical()  # Kivy has flipped it for pages whose y runs upward.
    return _unfiltered(texture)


def _unfiltered(texture: Texture) -> Texture:
    """On whole pixels, filtering would only blur. A sprite that moves turns it on."""
    texture.min_filter = texture.mag_filter = "nearest"
    return texture


class Lettering(NamedTuple):
    """A text as it was drawn."""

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
    picture_texture.cache_clear()
    text_texture.cache_clear()
