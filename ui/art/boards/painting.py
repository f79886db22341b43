"""What every board is painted with."""

import math
from collections.abc import Iterable

from ui.art.pictures.shapes import mark
from ui.art.svg.paint import fill, line, solid
from ui.art.svg.palette import COLOUR, INK, WHITE, ink_on, mix
from ui.art.svg.paths import Point, box, circle, polar
from ui.art.svg.picture import Picture, place, square

SIZE = 1000
_ONWARD = "M69 31L85 50L69 69"
_DEEPER = {"yellow": "#DCA412", "white": "#9AA3B8"}
"""For colours that vanish on a pale square."""


def scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * SIZE, y * SIZE) for x, y in points]


def bearing(here: Point, there: Point) -> float:
    return math.degrees(math.atan2(there[1] - here[1], there[0] - here[0]))


def disc(colour: str, *details: str) -> Picture:
    """A square of the board. Its rim is thinner than a token's, so that pieces stand out."""
    return square(fill(circle(50, 50, 50), INK), fill(circle(50, 50, 45.5), colour), *details)


def deep(colour: str) -> str:
    return _DEEPER.get(colour, COLOUR[colour])


def hollow(seat: str) -> Picture:
    """An empty place in a yard or a home."""
    return square(
        fill(circle(50, 50, 44), mix(COLOUR[seat], WHITE, 0.85)),
        mark(seat, 50, 49, 48, mix(deep(seat), WHITE, 0.4)),
    )


def start_arrow(seat: str, heading: float) -> str:
    """For the picture of a start square. At 0 it points right."""
    arrow = square(line(_ONWARD, ink_on(COLOUR[seat]), 10))
    return place(arrow, 50, 50, 100, heading) + mark(seat, *polar(50, 50, 14, heading - 90), 46)


def mat(colour: str) -> str:
    return fill(box(0, 0, SIZE, SIZE, 48), WHITE) + solid(
        box(7, 7, SIZE - 14, SIZE - 14, 41), colour, outline=5
    )
