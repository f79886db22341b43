"""A widget to draw on: pictures, plates and text, made at their size on the glass."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple, TypeVar

from font_fredoka_one import FredokaOne
from kivy.core.image import Image
from kivy.core.text import Label
from kivy.graphics import BorderImage, Color, InstructionGroup, Quad
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget

from ui.art.svg.palette import INK, WHITE, channels, mix
from ui.art.svg.paths import Point
from ui.art.svg.picture import Picture
from ui.touch.theme import HEIGHT, WIDTH
from ui.touch.widgets.box import Box
from ui.touch.widgets.stage import Stage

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


_TOP_ROW_FIRST = (0, 0, 1, 0, 1, 1, 0, 1)


class Sprite:
    def __init__(self, texture: Texture | None, box: Box, tint: str) -> None:
        self.box = box
        self._colour = Color(*rgb(tint))
        self._quad = Quad()
        self.instructions = InstructionGroup()
        self.instructions.add(self._colour)
        self.instructions.add(self._quad)
        self.show(texture)

    def show(self, texture: Texture | None) -> None:
        """Back in its box."""
        self._texture = texture
        self._quad.texture = texture
        self._quad.tex_coords = _TOP_ROW_FIRST
        self.pose()

    def fade(self, opacity: float) -> "Sprite":
        self._colour.a = opacity
        return self

    def pose(
        self, centre: Point | None = None, *, size: float = 1, turn: float = 0, squash: float = 1
    ) -> "Sprite":
        """`turn` is clockwise, in degrees. With no arguments, it is back in its box."""
        texture = self._texture
        if texture and (centre or turn or size != 1 or squash != 1):
            texture.min_filter = texture.mag_filter = "linear"
        width, height = self.box.width * size, self.box.height * size * squash
        shown = Box(-width / 2, -height / 2, width, height)
        points = corners(shown, centre or self.box.centre, turn)
        self._quad.points = [coordinate for point in points for coordinate in point]
        return self


def rgb(colour: str) -> list[float]:
    return [channel / 255 for channel in channels(colour)]


def corners(box: Box, origin: Point, turn: float) -> list[Point]:
    """Of a box that is measured from `origin`, and turned so many degrees clockwise about it."""
    left, top, width, height = box
    right, bottom = left + width, top + height
    sine, cosine = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    return [
        (origin[0] + x * cosine - y * sine, origin[1] + x * sine + y * cosine)
        for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))
    ]


CORNER = 20
EDGE = 4
LIP = 5
"""The darker edge under a button, which makes it look like something to press."""


def slab(colour: str, box: Box, zoom: float, *, lip: float, edge: str) -> BorderImage:
    """Only its corners are a texture, and the rest is stretched: a whole one can take megabytes."""

    def layer(fill: str, inset: float, bottom: float) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{width / zoom - 2 * inset:g}" fill="{fill}" '
            f'height="{height / zoom - 2 * inset - bottom:g}" rx="{corner - inset:g}"/>'
        )

    corner, inset = min(CORNER, min(box.width, box.height) * 0.3), EDGE if edge else 0
    enough = 2 * math.ceil((corner + LIP) * zoom) + 1
    width, height = (min(enough, round(side * zoom)) for side in (box.width, box.height))
    body = layer(edge, 0, 0) if edge else ""
    body += layer(mix(colour, INK, 0.35), inset, 0) if lip else ""
    picture = Picture(width / zoom, height / zoom, body + layer(colour, inset, lip))
    border = [(height - 1) // 2, (width - 1) // 2] * 2
    return BorderImage(
        texture=picture_texture(picture, width, height),
        pos=(box.x, box.y),
        size=(box.width, box.height),
        border=border,
        display_border=[pixels / zoom for pixels in border],
    )


PAGE = Box(0, 0, WIDTH, HEIGHT)

Child = TypeVar("Child", bound="Sheet")


class Written(NamedTuple):
    text: str
    size: float


class Sheet(Widget):
    def __init__(self, stage: Stage, box: Box = PAGE, tag: str = "") -> None:
        super().__init__(pos=(box.x, box.y), size=(box.width, box.height))
        self.stage = stage
        self.box = box
        self.tag = tag
        """Names it, whatever the language."""
        self.written: list[Written] = []

    def add(self, child: Child) -> Child:
        self.add_widget(child)
        return child

    def wipe(self) -> None:
        self.stage.motion.stop(self)
        for child in self.children:
            child.wipe()
        self.clear_widgets()
        self.canvas.clear()
        self.written.clear()

    def texture(self, picture: Picture, box: Box) -> Texture:
        return picture_texture(picture, *self._pixels(box))

    def picture(self, picture: Picture, box: Box) -> Sprite:
        """As large as fits, in the middle of the box."""
        scale = min(box.width / picture.width, box.height / picture.height)
        fitted = Box(0, 0, picture.width * scale, picture.height * scale)
        place = self._on_whole_pixels(box.centre, *self._pixels(fitted))
        return self._put(self.texture(picture, fitted), place, WHITE)

    def plate(self, colour: str, box: Box, *, lip: bool = False, edge: str = "") -> None:
        place = self._on_whole_pixels(box.centre, *self._pixels(box))
        self.canvas.add(Color())
        self.canvas.add(slab(colour, place, self.stage.zoom, lip=LIP if lip else 0, edge=edge))

    def patch(self, colour: str, box: Box) -> Sprite:
        """A plain rectangle."""
        return self._put(None, box, colour)

    def text(
        self, text: str, box: Box, size: float = 22, colour: str = WHITE, align: str = "center"
    ) -> Sprite:
        zoom = self.stage.zoom
        pixels = (round(length * zoom) for length in (size, box.width, box.height))
        texture, fitted = text_texture(text or " ", *pixels, align)
        self.written.append(Written(text, fitted / zoom))
        x, y = box.centre
        centre = box.x + texture.width / zoom / 2 if align == "left" else x, y
        return self._put(texture, self._on_whole_pixels(centre, *texture.size), colour)

    def _put(self, texture: Texture | None, box: Box, tint: str) -> Sprite:
        sprite = Sprite(texture, box, tint)
        self.canvas.add(sprite.instructions)
        return sprite

    def _pixels(self, box: Box) -> tuple[int, int]:
        zoom = self.stage.zoom
        return max(1, round(box.width * zoom)), max(1, round(box.height * zoom))

    def _on_whole_pixels(self, centre: Point, width: int, height: int) -> Box:
        """The place for so many pixels, where they do not blur."""
        zoom = self.stage.zoom
        left, top = round(centre[0] * zoom - width / 2), round(centre[1] * zoom - height / 2)
        return Box(left / zoom, top / zoom, width / zoom, height / zoom)
