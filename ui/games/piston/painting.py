"""Lays out and paints a circuit."""

import math
from dataclasses import dataclass
from functools import lru_cache

from appliance.games.piston.circuit import Circuit
from ui.art.boards import MARGIN, SIZE, Layout, disc, mat, scaled
from ui.art.pictures.cards import card_symbol
from ui.art.pictures.race import cone, racetrack, start_flag
from ui.art.svg.paint import blob, chequers, fill, line, solid
from ui.art.svg.palette import (
    ASPHALT,
    CARD_COLOUR,
    COLOUR,
    CREAM,
    GRASS,
    INK,
    WHITE,
    mix,
    tint,
)
from ui.art.svg.paths import Point, box, circle, polar, polyline
from ui.art.svg.picture import Picture, place, square

_ARROW = "M27 43H50V29L75 50L50 71V57H27Z"
_LARGEST_SPACE = 0.07
"""A short circuit could have larger spaces, but the disc needs the room."""


@dataclass(frozen=True, eq=False)
class CircuitLayout(Layout):
    """A round road, with the racetrack's disc inside it."""

    board: Circuit
    start_slots: tuple[Point, ...]
    """Where four cars stand together on Start."""
    start_radius: float
    """The largest radius at which cars in `start_slots` do not overlap."""
    track_radius: float
    """Of the disc in the centre."""

    def place(self, player: str, step: int, slot: int = 0) -> Point:
        return self.ring[step] if step else self.start_slots[slot]


@lru_cache(maxsize=32)
def lay_out(board: Circuit) -> CircuitLayout:
    # Start is a square a little wider than the other spaces, so they keep further apart.
    share = 0.9 * math.sin(math.pi / board.ring)
    radius = min(_LARGEST_SPACE, (0.5 - MARGIN) * share / (1 + 1.15 * share))
    orbit = 0.5 - MARGIN - 1.15 * radius
    ring = tuple(polar(0.5, 0.5, orbit, 360 * space / board.ring) for space in range(board.ring))
    small, (x, y) = 0.57 * radius, ring[0]
    return CircuitLayout(
        radius,
        ring,
        board,
        start_slots=tuple((x + a * small, y + b * small) for a in (1, -1) for b in (-1, 1)),
        start_radius=small,
        track_radius=orbit - 1.32 * radius,
    )


def _space(name: str) -> Picture:
    if name == "cone":
        return disc(WHITE, place(cone(), 50, 46, 70))
    return disc(
        tint(CARD_COLOUR[name]),
        line(circle(50, 50, 42), CARD_COLOUR[name], 7.5),
        place(card_symbol(name), 50, 50, 72),
    )


def _start() -> Picture:
    arrow = square(blob(_ARROW, WHITE, 3))
    return square(
        solid(box(2, 2, 96, 96, 14), COLOUR["blue"], chequers(2, 66, 9.6, 10, 2), outline=4),
        place(start_flag(), 33, 35, 52),
        place(arrow, 76, 35, 62),
    )


def _corner_grass() -> str:
    """A hedge in each corner, clear of any ring."""
    hedge = mix(GRASS, "#1E8A4A", 0.45)
    bush = square(
        *(fill(circle(x, y, r), hedge) for x, y, r in ((30, 30, 26), (68, 22, 18), (22, 68, 18))),
        *(fill(circle(x, y, 3.5), WHITE) for x, y in ((24, 22), (38, 38), (70, 20), (20, 68))),
    )
    corners = ((85, 85), (915, 85), (915, 915), (85, 915))
    return "".join(place(bush, x, y, 115, 90 * turn) for turn, (x, y) in enumerate(corners))


def laid_on(plan: CircuitLayout) -> str:
    return place(racetrack(), SIZE / 2, SIZE / 2, 2 * plan.track_radius * SIZE)


def paint(plan: CircuitLayout) -> str:
    ring, width = scaled(plan.ring), 2 * plan.radius * SIZE
    middle = SIZE / 2
    road = circle(middle, middle, middle - ring[0][1])
    spaces = zip(plan.board.spaces[1:], ring[1:], strict=True)
    return (
        mat(GRASS)
        + _corner_grass()
        + line(road, WHITE, width * 1.15 + 10)
        + line(road, ASPHALT, width * 1.15)
        + fill(circle(middle, middle, plan.track_radius * SIZE), CREAM)
        + line(polyline([(middle - 12, middle), (middle + 12, middle)]), INK, 2)
        + line(polyline([(middle, middle - 12), (middle, middle + 12)]), INK, 2)
        + "".join(place(_space(name), *point, width) for name, point in spaces)
        + place(_start(), *ring[0], width * 1.14)
    )
