"""The base, the motor and its gear, and the track that turns round the base's post."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from manifold3d import CrossSection, Manifold

from ui.art.svg.palette import ASPHALT, GLASS, GRASS, ORANGE, PINK, PURPLE
from ui.parts import bought, cup
from ui.parts.bought import BEARING_BORE, BEARING_OUTSIDE, BEARING_WIDTH
from ui.parts.design import NARROWEST_TRACK, MotorSizes
from ui.parts.shapes import (
    DARK,
    M2,
    STEEL,
    UPRIGHT,
    UPSIDE_DOWN,
    Part,
    Screw,
    about,
    block,
    circle,
    gear,
    holes,
    pitch_radius,
    prism,
    rod,
    rounded,
    screwed,
    turned,
    union,
)

WALL, FLOOR, DECK = 1.7, 1.2, 2
"""Four lines of a 0.4 mm nozzle, six layers, and ten."""
GAP = 2
"""Between what turns and what does not. No finger fits, and a leaning child meets the wall."""
BASE = NARROWEST_TRACK - 6
RIBBON_SLOT = 18, 4.4
"""Passes a plug beside the other wires, and no finger."""
_HUB, _GEAR_CAP, _BRACKET, _SKIRT = 18, 1.5, 6, 8
_POST, _SEAT, _SHAFT_PLAY = BEARING_BORE - 0.1, BEARING_OUTSIDE + 0.15, 0.08
_FEET = [(11.5, 0), *((x, y) for x in about(0, 118) for y in about(0, 118))]
"""One is under the post, and carries a child who leans on the Cup."""


class Levels(NamedTuple):
    """Heights above the base's underside."""

    face: float
    """Of the motor."""
    underside: float
    """Of the track."""

    @property
    def top(self) -> float:
        return self.underside + DECK

    @property
    def hub(self) -> float:
        return self.underside - _HUB


def levels(motor: MotorSizes) -> Levels:
    face = FLOOR + 1 + motor.body
    return Levels(face, face + motor.shaft + _GEAR_CAP + GAP)


def shaft_offset(motor: MotorSizes) -> float:
    return pitch_radius(motor.motor_teeth) + pitch_radius(motor.track_teeth)


def on_feet(name: str, box: Manifold, places: Sequence[tuple[float, float]]) -> Iterator[Part]:
    """The box and its rubber feet. They are screwed on, as a child would peel off glued ones."""
    screws = [Screw((x, y, -3), 3, tilt=UPSIDE_DOWN) for x, y in places]
    bosses = union(rod(15, (0, 9), x, y) for x, y in places)
    yield Part(name, box + bosses - holes(screws), GLASS, on_bed=UPRIGHT)
    feet = union(bought.rubber_foot().translate((x, y, 0)) for x, y in places)
    yield Part(f"{name} feet", feet, DARK)
    yield screwed(f"{name} foot screws", *screws)


def with_ribbon_slot(box: Manifold, x: float, y: float) -> Manifold:
    """Cuts the slot in the left wall at `x`, and adds a bridge to tie the ribbon to."""
    width, height = RIBBON_SLOT
    bridge = block((x + 14, x + 24), about(y, 12), (0, FLOOR + 4.5))
    tunnel = block(about(x + 19, 4), about(y, 14), (FLOOR, FLOOR + 2))
    return box + bridge - tunnel - block((x - 1, x + 4), about(y, width), (FLOOR, FLOOR + height))


def turntable_parts(motor: MotorSizes) -> Iterator[Part]:
    level, x = levels(motor), shaft_offset(motor)
    pillars, mounted = (_by_its_ears if motor.driver == "coils" else _by_its_face)(x, level.face)
    yield from on_feet("base", _base(level) + pillars, _FEET)
    yield from mounted
    yield Part("plugs", block((-28, 22), (60, 75), (7, 15)), PINK)
    shaft = prism(_flats(motor), (motor.shaft - motor.grip - 0.5, motor.shaft))
    yield Part("shaft", shaft.translate((x, 0, level.face)), STEEL, "with the motor")
    wheel = _motor_gear(motor).translate((x, 0, level.face))
    yield Part("gear", wheel, ORANGE, "with the motor", UPSIDE_DOWN)
    yield Part("lower bearing", bought.bearing(level.hub), STEEL)
    yield Part("track", _track(motor, level), ASPHALT, "with the track", UPSIDE_DOWN)
    yield Part("upper bearing", bought.bearing(level.top - BEARING_WIDTH), STEEL)


def fit_sample(motor: MotorSizes) -> Part:
    """A small piece with every close fit, to print before the rest."""
    screws = Screw((6, 11, 11.2), 0), Screw((6, -11, 13.2), 0, M2)
    solids = [
        prism(rounded(70, 32, 8), (0, FLOOR)),
        rod(31, (0, BEARING_WIDTH), -17),
        rod(_POST, (0, 8), 25) - rod(cup.WIRE_HOLE + 3, (FLOOR, 9), 25),
        prism(rounded(10, 30, 4).translate((6, 0)), (0, 8)),
    ]
    socket = prism(_flats(motor).offset(_SHAFT_PLAY).translate((6, 0)), (FLOOR, 9))
    solid = union(solids) - rod(_SEAT, (-1, 9), -17) - socket - holes(screws)
    return Part("test", solid, GRASS, on_bed=UPRIGHT)


def _base(level: Levels) -> Manifold:
    rim = level.underside - GAP
    tub = rod(BASE, (0, rim)) - rod(BASE - 2 * WALL, (FLOOR, rim + 1))
    rib = block(about(0, BASE - WALL), about(0, WALL), (0, 6))
    # The step carries the lower bearing by its inner ring alone.
    step = BEARING_BORE + 2.4
    foot = (34, 0), (34, 4), (step, level.hub - 3), (step, level.hub), (_POST, level.hub)
    post = turned(*foot, *cup.post_tip(_POST, level.top + GAP))
    openings = [
        rod(cup.WIRE_HOLE, (FLOOR, 500)),
        block((-20, 0), about(0, 6), (FLOOR, FLOOR + 8)),
        cup.post_screw(level.top + GAP).hole(),
    ]
    base = union([tub, post, rib.rotate((0, 0, 60)), rib.rotate((0, 0, 120))]) - union(openings)
    return with_ribbon_slot(base, -BASE / 2, 0)


def _track(motor: MotorSizes, level: Levels) -> Manifold:
    """Its skirt hangs outside the base's wall, which stiffens it and hides the gap."""
    skirt = level.underside - _SKIRT
    deck = rod(NARROWEST_TRACK, (skirt, level.top)) - rod(BASE + 3, (0, level.underside))
    hub = prism(gear(motor.track_teeth), (level.hub, level.underside + 1))
    rib = BEARING_OUTSIDE - 2.4
    lower, upper = level.hub + BEARING_WIDTH, level.top - BEARING_WIDTH
    seats = (_SEAT, lower), (rib, lower), (rib, upper - 1.5), (_SEAT, upper)
    return deck + hub - turned((_SEAT, level.hub - 1), *seats, (_SEAT, level.top + 1))


def _flats(motor: MotorSizes) -> CrossSection:
    return bought.two_flats() if motor.driver == "coils" else bought.one_flat()


def _motor_gear(motor: MotorSizes) -> Manifold:
    """Its hole is blind, so it hangs on the shaft's end; the track above keeps it there."""
    teeth = gear(motor.motor_teeth).rotate(180 / motor.motor_teeth)
    if pitch_radius(motor.motor_teeth) > 30:
        for spoke in range(6):
            teeth -= circle(17).translate((20, 0)).rotate(60 * spoke)
    socket = prism(_flats(motor).offset(_SHAFT_PLAY), (0, motor.shaft))
    return prism(teeth, (motor.shaft - motor.grip, motor.shaft + _GEAR_CAP)) - socket


def _by_its_ears(x: float, face: float) -> tuple[Manifold, list[Part]]:
    """The pillars for a 28BYJ-48 whose shaft is at `x`, and the parts that go on them."""
    screws = [Screw((ear, 8, face), 0.85) for ear in about(x, 35)]
    posts = (block(about(ear, 10), about(8, 10), (0, face - 0.85)) for ear in about(x, 38))
    motor = bought.geared_stepper().rotate((0, 0, 90)).translate((x, 0, face))
    parts = [Part("motor", motor, STEEL), screwed("motor screws", *screws)]
    return union(posts) - rod(28.8, (0, face), x, 8) - holes(screws), parts


def _by_its_face(x: float, face: float) -> tuple[Manifold, list[Part]]:
    """The same for a NEMA 17. Its bracket is so thick that the screws stop short of its own."""
    top = face + _BRACKET
    into_motor = [Screw((at, y, top), 10) for at in about(x, 31) for y in about(0, 31)]
    into_base = [Screw((at, y, face + 3), 3) for at in about(x, 56) for y in about(0, 24)]
    plate = block(about(x, 66), about(0, 42), (face, top)) - rod(23, (0, top + 1), x)
    walls = (block(about(at, 10), about(0, 34), (0, face)) for at in about(x, 56))
    parts = [
        Part("motor", bought.nema_17().rotate((0, 0, 90)).translate((x, 0, face)), STEEL),
        Part("bracket", plate - holes(into_motor + into_base, 9), PURPLE, on_bed=UPRIGHT),
        screwed("motor screws", *into_motor, *into_base),
    ]
    return union(walls) - holes(into_base), parts
