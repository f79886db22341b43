"""The race's artwork: its circuit, and what to do there, for a child who cannot read."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from appliance.games.piston.rules import CARDS, Circuit
from ui.art.boards import MARGIN, SIZE, Layout, disc, mat, scaled
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.pictures.moves import BAN, HEIGHT, arrow, counted, cross, hop, scene
from ui.art.pictures.race import card_symbol, cone, racetrack, start_flag
from ui.art.svg.paint import blob, chequers, fill, line, solid, sticker, tube
from ui.art.svg.palette import (
    ASPHALT,
    CARD_COLOUR,
    COLOUR,
    CREAM,
    GOLD,
    GRASS,
    INK,
    LIT,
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


def drive(count: str) -> Picture:
    """One arrow to a space, since a child counts the arrows."""
    return counted(int(count), lambda _index: line("M41 27L64 50L41 73", INK, 13))


def space(name: str) -> Picture:
    """What a space of the board shows."""
    signs = {"start": pieces.start_flag, "cone": pieces.cone}
    return signs[name]() if name in signs else pieces.card_symbol(name)


def park(player: str, name: str) -> Picture:
    """On the space that the screen's board rings in the same way."""
    ring = solid(circle(108, 68, 39), LIT) + solid(circle(108, 68, 32), WHITE)
    return hop(player, ring + place(space(name), 108, 68, 50))


def take_card(card: str = "") -> Picture:
    """That card, from the stack. With none named, one of the player's choice."""
    if card:
        return scene(place(pieces.card(card), 56, 55, 70, -8), _plus(112, 55))
    return scene(place(_fan(), 60, 55, 120), _plus(124, 80))


def hand_over(card: str, rival: str, driver: str) -> Picture:
    """The card flies from one car to the other."""
    cars = place(pieces.car(rival), 30, 88, 58), place(pieces.car(driver), 120, 88, 58)
    return scene(*cars, arrow((24, 62), (72, -14), (120, 54)), place(pieces.card(card), 72, 36, 48))


def has_card(card: str) -> Picture:
    """Nobody takes a second one."""
    return scene(place(pieces.card(card), 36, 58, 64), _plus(108, 62), BAN)


def _fan() -> Picture:
    """A fan, which stands for any card."""
    fan = (("tools", 32, 58, -18), ("fuel", 88, 58, 18), ("tyres", 60, 50, 0))
    parts = (place(pieces.card(name), x, y, 54, turn) for name, x, y, turn in fan)
    return Picture(120, HEIGHT, "".join(parts))


def _plus(x: float, y: float) -> str:
    return solid(circle(x, y, 22), GOLD) + place(icon("plus", INK), x, y, 32)


def no_card() -> Picture:
    return scene(place(_fan(), 75, 55, 120), cross(75, 55, 40))


def flip_card(card: str = "tyres") -> Picture:
    return scene(
        place(pieces.card(card), 32, 70, 54),
        place(pieces.card(card, True), 118, 70, 54),
        arrow((40, 24), (72, -8), (102, 18)),
    )


def _traffic_light(*, go: bool) -> str:
    """The lamp that is lit is also the larger and bears a sign, for the colour-blind."""
    lit, dark = (80, 24) if go else (30, 86)
    sign = place(icon("play", WHITE), 33, lit, 26) if go else line(f"M21 {lit}H41", WHITE, 8)
    housing = box(4, 3, 54, 104, 20)
    return (
        sticker(housing, swell=0)
        + fill(housing, INK)
        + fill(circle(31, dark, 14), ASPHALT)
        + fill(circle(31, lit, 22), COLOUR["green" if go else "red"])
        + sign
    )


def quick_stop(driver: str = "") -> Picture:
    """A green light, and the car speeding off; in podium mode, which has no drivers, arrows."""
    if not driver:
        arrows = "M76 27L100 55L76 83M112 27L136 55L112 83"
        return scene(_traffic_light(go=True), tube(arrows, COLOUR["green"], 11))
    wind = line("M66 30H92M74 18H106M66 98H100", COLOUR["green"], 6)
    return scene(_traffic_light(go=True), wind, place(pieces.car(driver), 105, 58, 88, -10))


def stalled(driver: str = "") -> Picture:
    """A red light, and the car in its smoke."""
    if not driver:
        return scene(_traffic_light(go=False), place(pieces.smoke(), 106, 55, 86))
    return scene(
        _traffic_light(go=False),
        place(pieces.smoke(), 121, 29, 56),
        place(pieces.car(driver), 104, 75, 84),
    )


def lap(driver: str) -> Picture:
    """Once round the track earns one of the gold dots that count the laps."""
    return scene(
        place(pieces.racetrack(), 54, 56, 102),
        place(pieces.car(driver), 54, 24, 50),
        _plus(126, 55),
    )


def used_cards(count: str) -> Picture:
    """Those of a head start, each turned over."""
    places = (75 + 72 * (index - (int(count) - 1) / 2) for index in range(int(count)))
    turned = (pieces.card(card, True) for card in CARDS)
    return scene(*(place(card, x, 55, 68) for card, x in zip(turned, places, strict=False)))


PICTURES: dict[str, Callable[..., Picture]] = {
    draw.__name__: cache(draw)
    for draw in (
        *(drive, space, park, take_card, hand_over, has_card, no_card, flip_card, used_cards),
        *(quick_stop, stalled, lap),
    )
}
