"""A sloping desk that holds the screen, the Pi, the speaker, the roll button and the boards.

The Pi lies in the back right corner, so that its SD card and its power socket meet the walls.
The bezel and what it holds are drawn flat, with the bezel's back at z = 0, and then tilted.
"""

import math
from collections.abc import Iterator

from manifold3d import CrossSection, Manifold

from ui.art.svg.palette import COLOUR, GOLD, GRASS, NIGHT, ORANGE, PINK
from ui.parts import bought
from ui.parts.bought import GLASS_HEIGHT, GLASS_WIDTH, SPEAKER_ACROSS, SPEAKER_DEPTH
from ui.parts.shapes import (
    DARK,
    M2,
    Part,
    Point,
    Screw,
    about,
    block,
    circle,
    holes,
    prism,
    rod,
    rounded,
    screwed,
    union,
)
from ui.parts.turntable import FLOOR, WALL, on_feet, with_ribbon_slot

SLOPE = 22
WIDTH, LENGTH, FRONT = 200, 188, 14
DEPTH = LENGTH * math.cos(math.radians(SLOPE))
RIBBON_AT = 55
_TILT = SLOPE, 0.0, 0.0
_RECESS, _BEZEL = bought.GLASS_THICKNESS + 0.3, 3.6

# Places on the bezel: across, up the slope, and out of it.
_SCREEN, _SPEAKER, _BUTTON = (0, 11 + GLASS_HEIGHT / 2, 0), (-40, 157, 0), (45, 157, _BEZEL)
_BEZEL_SCREWS = [(x, up) for x in about(0, 144) for up in (5.5, LENGTH - 8)]

# Places in the desk.
_PI = WIDTH / 2 - WALL - 0.2, DEPTH - WALL - 2.8, 11.4
_USB, _MOTOR_POWER = (WIDTH / 2 - WALL, 75, 14), (-55, DEPTH, 20)
_FEET = [(x, y) for x in about(0, 182) for y in (9, DEPTH - 18)]


def _tilted(solid: Manifold, at: Point = (0, 0, 0)) -> Manifold:
    return solid.translate(at).rotate(_TILT).translate((0, 0, FRONT))


def _on_slope(x: float, up: float, out: float) -> Point:
    cos, sin = math.cos(math.radians(SLOPE)), math.sin(math.radians(SLOPE))
    return x, up * cos - out * sin, FRONT + up * sin + out * cos


def _at_pi(solid: Manifold) -> Manifold:
    return solid.rotate((0, 0, 180)).translate(_PI)


def _at_motor_power(solid: Manifold) -> Manifold:
    return solid.rotate((-90, 0, 0)).translate(_MOTOR_POWER)


def stand_parts() -> Iterator[Part]:
    through_bezel = [Screw(_on_slope(*at, _BEZEL), _BEZEL, tilt=_TILT) for at in _BEZEL_SCREWS]
    through_strap = [
        Screw(_on_slope(x, _SPEAKER[1], -SPEAKER_DEPTH - 3), 3, tilt=(SLOPE + 180, 0, 0))
        for x in about(_SPEAKER[0], 54)
    ]
    board = bought.PI_THICKNESS
    through_pi = [
        Screw((_PI[0] - x, _PI[1] - y, _PI[2] + board), board, M2) for x, y in bought.PI_HOLES
    ]
    drilled = holes(through_bezel + through_strap + through_pi)
    strap = prism(rounded(66, 14, 5), (-SPEAKER_DEPTH - 3, -SPEAKER_DEPTH))

    desk, *feet = on_feet("desk", _desk(), _FEET)
    yield desk._replace(solid=desk.solid - drilled)
    yield from feet
    yield Part("computer", _at_pi(bought.computer()), GRASS)
    yield screwed("computer screws", *through_pi)
    yield Part("SD card", _at_pi(bought.sd_card()), GOLD)
    yield Part("USB plug", _at_pi(block((87.5, 130), (2, 54), (2, 18))), PINK)
    yield Part("USB socket", bought.usb_socket().translate(_USB), DARK)
    yield Part("power socket", _at_motor_power(bought.power_socket()), DARK)
    yield Part("boards", block((-89, -34), (73, 148), (FLOOR, 35)), COLOUR["blue"])
    yield Part("screen", _tilted(bought.screen(), _SCREEN), DARK)
    yield Part("bezel", _tilted(_bezel()) - drilled, NIGHT, on_bed=(180 - SLOPE, 0, 0))
    yield screwed("bezel screws", *through_bezel)
    yield Part("roll button", _tilted(bought.roll_button(), _BUTTON), COLOUR["red"])
    yield Part("speaker", _tilted(bought.speaker(), _SPEAKER), DARK)
    yield Part("strap", _tilted(strap, _SPEAKER) - drilled, ORANGE, on_bed=(-SLOPE, 0, 0))
    yield screwed("strap screws", *through_strap)


def _desk() -> Manifold:
    footprint = rounded(WIDTH, DEPTH, 6).translate((0, DEPTH / 2))
    wedge = prism(footprint, (0, 300)) ^ _tilted(block((-300, 300), (-300, 400), (-400, 0)))
    walls = wedge - prism(footprint.offset(-WALL), (FLOOR, 300))
    # Two ledges carry the glass, and four pads take the bezel's screws.
    pads = [
        *(block(about(x, 20), (10, 116), (-1.5, 0)) for x in about(0, WIDTH)),
        *(block(about(x, 10), about(up, 19), (-8, 0)) for x, up in _BEZEL_SCREWS),
    ]
    corbels = union(_corbel(_tilted(pad), walls) for pad in pads) ^ wedge
    pillars = union(rod(6, (-_PI[2], 0), x, y) for x, y in bought.PI_HOLES)
    desk = walls + corbels + _at_pi(pillars) - _openings()
    return with_ribbon_slot(desk, -WIDTH / 2, RIBBON_AT)


def _corbel(pad: Manifold, walls: Manifold) -> Manifold:
    """The pad with a slope from it down to the wall, so that it prints with no support."""
    return (pad + (pad ^ walls).translate((0, 0, -14))).hull()


def _openings() -> Manifold:
    usb = block((0, 3), about(0, 17), about(0, 9))
    usb += union(block((0, 3), about(y, 5), about(0, 3.4)) for y in about(0, 29))
    vents = [
        *(block(about(x, 3), about(DEPTH, 6), (32, 44)) for x in range(10, 80, 10)),
        *(block(about(-WIDTH / 2, 6), about(y, 3), (8, 20)) for y in range(85, 145, 10)),
    ]
    sockets = [
        _at_pi(block((-4, 0), about(bought.PI_CARD, 18), (-4, 0.4))),
        _at_pi(block(about(bought.PI_POWER, 14), (-6, -2), about(3, 8.6))),
        # An octagon, because the top of a round hole would sag.
        _at_motor_power(prism(CrossSection.circle(4.5, 8).rotate(22.5), (-3, 1))),
        usb.translate(_USB),
    ]
    return union(vents + sockets)


def _bezel() -> Manifold:
    plate = prism(rounded(WIDTH, LENGTH, 6).translate((0, LENGTH / 2)), (0, _BEZEL))
    recess = prism(rounded(GLASS_WIDTH + 0.8, GLASS_HEIGHT + 0.8, 6), (-1, _RECESS))
    window = prism(rounded(166, 96, 4), (-1, 9))
    ring = prism(circle(SPEAKER_ACROSS + 4) - circle(SPEAKER_ACROSS + 0.6), (-3, 1))
    bosses = union(rod(10, (-SPEAKER_DEPTH, 1), x) for x in about(0, 54))
    grid = ((5 * x + 2.5 * (y % 2), 4.4 * y) for x in range(-4, 5) for y in range(-4, 5))
    grille = union(rod(3, (-1, 9), x, y) for x, y in grid if math.hypot(x, y) < 16)
    return (
        plate
        + (ring + bosses).translate(_SPEAKER)
        - (recess + window).translate(_SCREEN)
        - grille.translate(_SPEAKER)
        - rod(bought.BUTTON_HOLE + 0.2, (-9, 1)).translate(_BUTTON)
    )
