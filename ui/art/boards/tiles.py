"""Paints a board as English Ludo looks: square tiles, and a triangle of the centre for each."""

import math

from ui.art.boards.arms import heading
from ui.art.boards.layout import TILE_FILL, Hub, PawnLayout
from ui.art.boards.painting import SIZE, bearing, deep, hollow, mat, scaled, start_arrow
from ui.art.boards.safe_squares import printed_shield
from ui.art.svg.paint import line, solid
from ui.art.svg.palette import COLOUR, CREAM, WHITE
from ui.art.svg.paths import Point, box, circle, polar, polygon
from ui.art.svg.picture import Picture, place, square

_RULE = 3.0
"""The width of the lines between tiles."""
_WAY_IN = "M24 50H72M54 30L74 50L54 70"


def _tile(colour: str, *details: str) -> Picture:
    return square(solid(box(0, 0, 100, 100), colour, *details, outline=4.5))


def _arm_of(plan: PawnLayout, hub: Hub, point: Point) -> float:
    arms = len(plan.board.seats)
    angle = bearing(hub.centre, point) + 90
    return heading(arms, round((angle - heading(arms, 0)) * arms / 360))


def _ring_tile(plan: PawnLayout, index: int, arm: float) -> Picture:
    """Its arm points up."""
    board = plan.board
    for seat, start in zip(board.seats, board.starts, strict=True):
        if index == start:
            return _tile(COLOUR[seat], start_arrow(seat, 90))
        if index == board.square_at(seat, board.turn_off):
            arrow = square(line(_WAY_IN, deep(seat), 11))
            return _tile(WHITE, place(arrow, 50, 50, 100, 90))
    return _tile(WHITE, printed_shield(board, index, -arm))


def _column(plan: PawnLayout, hub: Hub, seat: str, arm: float, pitch: float) -> str:
    """With its triangle of the centre."""
    *column, goal = scaled(plan.homes[seat])
    centre, half = scaled([hub.centre])[0], 180 / len(plan.board.seats)
    corner = hub.reach * SIZE / math.cos(math.radians(half))
    triangle = polygon(
        [centre, polar(*centre, corner, arm - half), polar(*centre, corner, arm + half)]
    )
    tile = _tile(COLOUR[seat])
    return (
        solid(triangle, COLOUR[seat], outline=_RULE)
        + place(hollow(seat), *goal, 0.8 * pitch)
        + "".join(place(tile, *point, pitch, arm) for point in column)
    )


def _yard(plan: PawnLayout, hub: Hub, seat: str, pitch: float) -> str:
    """A cross's yard fills its corner; between more arms there is room for a disc."""
    spots, size = scaled(plan.yards[seat]), 2 * plan.yard_radius * SIZE
    x, y = (sum(spot[axis] for spot in spots) / len(spots) for axis in (0, 1))
    if len(plan.board.seats) == 4:
        side = 2 * (abs(x - SIZE / 2) - hub.reach * SIZE)
        ground = solid(box(x - side / 2, y - side / 2, side, side), COLOUR[seat], outline=_RULE)
        inner = box(x - side * 0.36, y - side * 0.36, side * 0.72, side * 0.72, side * 0.08)
        ground += solid(inner, WHITE, outline=_RULE)
        ground += "".join(solid(circle(*spot, size * 0.55), COLOUR[seat]) for spot in spots)
    else:
        ground = solid(circle(x, y, 1.3 * pitch), COLOUR[seat], outline=_RULE)
    return ground + "".join(place(hollow(seat), *spot, size * 0.93) for spot in spots)


def paint_tiles(plan: PawnLayout, hub: Hub) -> str:
    board, pitch = plan.board, plan.radius / TILE_FILL * SIZE
    parts = [mat(CREAM)]
    for number, seat in enumerate(board.seats):
        parts.append(_yard(plan, hub, seat, pitch))
        parts.append(_column(plan, hub, seat, heading(len(board.seats), number), pitch))
    for index, point in enumerate(plan.ring):
        arm = _arm_of(plan, hub, point)
        parts.append(place(_ring_tile(plan, index, arm), *scaled([point])[0], pitch, arm))
    return "".join(parts)
