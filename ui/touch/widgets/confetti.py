"""A shower of confetti over the whole page."""

import math
import random
from typing import NamedTuple

from kivy.graphics import Color, Mesh

from ui.art.svg.palette import CARD_COLOUR, GOLD, WHITE
from ui.art.svg.paths import Point
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import PAGE, Sheet
from ui.touch.widgets.sprite import corners, rgb
from ui.touch.widgets.stage import Stage

COLOURS = (GOLD, WHITE, *CARD_COLOUR.values())
SNIPPETS = 120
WIDTH, HEIGHT = 20, 13
SLOWEST, FASTEST = 220, 340
FALL = PAGE.height + 2 * WIDTH
"""From just above the page to just below it."""


class _Snippet(NamedTuple):
    x: float
    delay: float
    speed: float

    def triangles(self, seconds: float) -> list[Point]:
        age = seconds - self.delay
        fallen = age * self.speed
        if not 0 < fallen < FALL:
            return []
        centre = self.x + 24 * math.sin(3 * age + self.x), fallen - WIDTH
        a, b, c, d = corners(Box.around((0, 0), WIDTH, HEIGHT * math.cos(7 * age)), centre, fallen)
        return [a, b, c, a, c, d]


class Confetti(Sheet):
    """One mesh for each colour: a sprite for each snippet would cost GL a call apiece."""

    def __init__(self, stage: Stage, seconds: float) -> None:
        """The last snippet has fallen after so many seconds."""
        super().__init__(stage, tag="confetti")
        scatter = random.Random(1)
        snippets = [
            _Snippet(
                scatter.uniform(0, PAGE.width),
                scatter.uniform(0, seconds - FALL / SLOWEST),
                scatter.uniform(SLOWEST, FASTEST),
            )
            for _ in range(SNIPPETS)
        ]
        self._meshes = []
        with self.canvas:
            for index, colour in enumerate(COLOURS):
                Color(*rgb(colour))
                self._meshes.append((Mesh(mode="triangles"), snippets[index :: len(COLOURS)]))

    def show(self, seconds: float) -> None:
        for mesh, snippets in self._meshes:
            points = [point for snippet in snippets for point in snippet.triangles(seconds)]
            mesh.vertices = [number for x, y in points for number in (x, y, 0, 0)]
            mesh.indices = list(range(len(points)))
