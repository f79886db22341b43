"""One texture on the page, which can be moved, turned and faded."""

import math

from kivy.graphics import Color, InstructionGroup, Quad
from kivy.graphics.texture import Texture

from ui.art.svg.palette import channels
from ui.art.svg.paths import Point
from ui.touch.widgets.box import Box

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
