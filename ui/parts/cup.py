"""The Cup: a plunger on a spring, in a pedestal on the base's post.

Heights are from the pedestal's underside, at `floor`.
"""

import math
from collections.abc import Iterator

from manifold3d import Manifold

from ui.art.pictures.race import CUP_HOLE
from ui.art.svg.palette import COLOUR, GOLD, TEAL, WHITE
from ui.parts import bought
from ui.parts.bought import SPRING_OUTSIDE, SWITCH_THICKNESS
from ui.parts.shapes import (
    DARK,
    M2,
    STEEL,
    UPRIGHT,
    Part,
    Screw,
    about,
    block,
    holes,
    rod,
    screwed,
    turned,
    union,
    upright,
)

PEDESTAL = CUP_HOLE - 4
WIRE_HOLE = 7
SEAT = 17
"""The height at which the spring stands."""
STOP = 32
"""The pedestal is solid up to here, so a child who leans on the Cup never loads the switch."""
SWITCH_AT = 0, 15.7, STOP - bought.SWITCH_TOP - 0.3
TRAVEL = SWITCH_AT[2] + bought.LEVER_FREE + 0.5 - STOP
REST = STOP + TRAVEL
SPRING_TOP = REST + 3.5

_SOCKET = 9
_DISC, _BORE, _STEM = 4, PEDESTAL - 5, 32
_RIM = REST + _DISC
_COLLAR = 22
"""A shorter guide would jam when the Cup is pressed at its edge."""
_FOOT = _RIM + _COLLAR + TRAVEL + 1
_BOSSES = [
    (23 * math.cos(angle), 23 * math.sin(angle)) for angle in map(math.radians, (20, 160, 270))
]


def post_tip(diameter: float, floor: float) -> list[tuple[float, float]]:
    """The pedestal sits on a cone, because the roof of its socket has to print unsupported."""
    cone = (bought.BEARING_BORE - 0.1 - WIRE_HOLE - 1) / 2
    tip = floor + _SOCKET + cone
    return [(diameter, tip - (diameter - WIRE_HOLE - 1) / 2), (WIRE_HOLE + 1, tip)]


def post_screw(floor: float) -> Screw:
    """It slants, so that a screwdriver's handle clears the track."""
    return Screw((0, -12, floor + 10), 4.8, tilt=(45, 0, 0))


def at_switch(solid: Manifold, floor: float) -> Manifold:
    return solid.translate(SWITCH_AT).translate((0, 0, floor))


def cup_parts(floor: float) -> Iterator[Part]:
    def up(solid: Manifold) -> Manifold:
        return solid.translate((0, 0, floor))

    _, y, z = SWITCH_AT
    through_switch = [
        Screw((x, y + 5.5, floor + z), 8.8, M2, (-90, 0, 0)) for x in about(0, bought.SWITCH_HOLES)
    ]
    through_collar = [Screw((x, y, floor + _RIM + 3), 3) for x, y in _BOSSES]
    through_cup = [Screw((0, y, floor + _FOOT + 3), 3) for y in about(0, 17)]
    in_pedestal = [*through_switch, *through_collar, post_screw(floor)]

    red = COLOUR["red"]
    yield Part("pedestal", up(_pedestal()) - holes(in_pedestal, 30), red, on_bed=UPRIGHT)
    yield screwed("post screw", post_screw(floor))
    yield Part("switch", at_switch(bought.switch(), floor), DARK)
    yield Part("lever", at_switch(bought.lever(bought.LEVER_FREE), floor), STEEL)
    yield screwed("switch screws", *through_switch)
    yield Part("spring", bought.spring(floor + SEAT, floor + SPRING_TOP), STEEL)
    yield Part("plunger", up(_plunger()) - holes(through_cup, 30), TEAL, "with the Cup", UPRIGHT)
    yield Part("light", up(bought.led().translate((0, 0, _FOOT - 1.1))), WHITE, "with the Cup")
    yield Part("collar", up(_collar()) - holes(through_collar, 30), red, on_bed=UPRIGHT)
    yield screwed("collar screws", *through_collar)
    trophy = up(_trophy().translate((0, 0, _FOOT))) - holes(through_cup, 30)
    yield Part("cup", trophy, GOLD, "with the Cup", UPRIGHT)
    yield screwed("cup screws", *through_cup, motion="with the Cup")


def _pedestal() -> Manifold:
    bosses = union(rod(8, (0, _RIM), x, y) for x, y in _BOSSES)
    shell = rod(PEDESTAL, (0, _RIM)) - rod(_BORE, (STOP, _RIM + 1)) + bosses
    socket, well, y = bought.BEARING_BORE + 0.15, SPRING_OUTSIDE + 1, SWITCH_AT[1]
    middle = turned(
        (socket, -1), *post_tip(socket, 0.05), (WIRE_HOLE + 1, SEAT), (well, SEAT), (well, _RIM)
    )
    pocket = block(about(0, bought.SWITCH_LENGTH + 1), about(y, SWITCH_THICKNESS + 0.3), (11, _RIM))
    wires = block(about(0, 4), (0, y), (13.6, _RIM))
    return shell - middle - pocket - wires


def _plunger() -> Manifold:
    body = rod(_BORE - 0.8, (REST, _RIM)) + rod(_STEM, (REST, _FOOT))
    well = SPRING_OUTSIDE + 0.6
    roof = SPRING_TOP + (well - WIRE_HOLE) / 2
    hollows = [
        # The screws' bosses run in these, so the Cup cannot turn and wring its wires.
        *(rod(9, (0, _FOOT), x, y) for x, y in _BOSSES),
        turned((well, 0), (well, SPRING_TOP), (WIRE_HOLE, roof), (WIRE_HOLE, _FOOT - 4)),
        block(about(0, 5.6), about(0, 3), (REST, _FOOT + 1)),
        rod(6.3, (_FOOT - 1.1, _FOOT + 1)),
        # The lever's hinge stands higher than its tip has to go.
        block((-11, 4), about(SWITCH_AT[1], 6), (0, REST + 2.8)),
    ]
    return body - union(hollows)


def _collar() -> Manifold:
    top = _RIM + _COLLAR
    plinth = turned((PEDESTAL, _RIM), (PEDESTAL, _RIM + 3), (_STEM + 7, _RIM + 8), (_STEM + 5, top))
    return plinth - rod(_STEM + 0.8, (0, top + 1))


def _trophy() -> Manifold:
    """No slope is flatter than 45 degrees. Each handle's top is a short bridge."""
    outside = (_STEM, 0), (_STEM, 3), (27, 7), (27, 11), (45, 21), (56, 30), (62, 41), (63, 52)
    lip = (66, 54), (66, 56), (64, 57)
    inside = (24, 12), (41, 22.5), (52, 31.5), (57.5, 41.5), (58.5, 56), (60, 57.1)
    frame = upright([(20, 19), (48, 47), (48, 54), (46, 56), (20, 56)], about(0, 7))
    window = upright([(22, 26.5), (44, 48.5), (44, 52), (22, 52)], about(0, 8))
    handle = frame - window
    body = turned(*outside, *lip) + handle + handle.rotate((0, 0, 180))
    return body - turned(*inside) - turned((5.4, -1), (5.4, 8), (0.4, 10.6))
