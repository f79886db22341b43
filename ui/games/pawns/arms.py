"""A board with an arm for each seat, its home up the middle, and the yards between the arms.

Four arms are the classic cross. Lengths are in pitches from the centre, until `_fitted`.
"""

import math
from itertools import count
from typing import NamedTuple

from appliance.games.pawns.board import PawnBoard
from ui.art.boards import MARGIN
from ui.art.svg.paths import Point, polar
from ui.games.pawns.layout import FILL, TILE_FILL, Hub, PawnLayout, clear_of

_MOST_STRETCH = 1.25
"""Of an arm's sides, to make room for its home."""


class _Yard(NamedTuple):
    """How a yard's places lie between two arms."""

    nearest: float
    """The least distance from the centre to the yard's middle."""
    spread: float
    """From the yard's middle to each place."""
    turn: float
    size: float = 1
    """Of a place, in squares."""
    gap: float = 1.3
    """The least distance from a place to the ring."""
    reach: float = 0.85
    """How far the yard is painted round a place."""
    on_field: bool = False


def evenly_spaced(board: PawnBoard) -> bool:
    first, seats = board.starts[0], len(board.seats)
    return list(board.starts) == [first + board.ring * seat / seats for seat in range(seats)]


def heading(arms: int, arm: float) -> float:
    """The first arm points left."""
    return 270 + 360 * arm / arms


def _on_arm(angle: float, out: float, across: float) -> Point:
    """`across` is clockwise."""
    return polar(*polar(0, 0, out, angle), across, angle + 90)


def arms_layout(board: PawnBoard) -> PawnLayout | None:
    """None for a board that makes no arms."""
    arms = len(board.seats)
    if arms < 3 or not evenly_spaced(board):
        return None
    # Round an arm go two sides, the tip and, if that leaves a square, the corner with the next.
    side, cornered = divmod(board.ring // arms - 1, 2)
    slant = 1 / math.tan(math.pi / arms)
    root = slant if cornered else 1.5 * slant - 0.5
    tiled = board.centre and not cornered and board.home == side
    innermost = 0.5 / math.sin(math.pi / arms)
    length = root + side if tiled else max(root + side, innermost + board.home)
    if side < 2 or length - root > _MOST_STRETCH * side:
        return None

    outs = [root + (length - root) * number / side for number in range(1, side + 1)]
    from_tip = [(length, 0.0), *((out, 1) for out in outs[::-1]), *[(root, 1)] * cornered]
    ring: list[Point] = []
    for arm in range(arms):
        ring += (_on_arm(heading(arms, arm), *cell) for cell in from_tip)
        ring += (_on_arm(heading(arms, arm + 1), out, -1) for out in outs)
    first_tip = board.starts[0] - 1 - board.skips
    ring = [ring[(square - first_tip) % board.ring] for square in range(board.ring)]

    way_in = [length - step for step in range(1, board.home + 1)]
    hub = root + 0.5 if tiled else 0
    if tiled:
        way_in[-1] = 0.62 * hub
    homes = [[_on_arm(heading(arms, arm), out, 0) for out in way_in] for arm in range(arms)]
    return _fitted(board, ring, homes, _yard_for(arms, length, tiled), hub)


def _yard_for(arms: int, length: float, tiled: bool) -> _Yard:
    if arms == 4 and tiled:
        return _Yard((length + 2) / math.sqrt(2), 0.18 * length, 0, size=0.2 * length)
    if arms == 4:
        return _Yard((length + 2.2) / math.sqrt(2), math.sqrt(0.5), 0)
    if tiled or arms < 4:
        return _Yard(0.7 * length, math.sqrt(0.5), 45)
    # Full-sized yards on panels would stick out beyond the arms, and leave the squares small.
    return _Yard(0.7 * length, 0.8 * math.sqrt(0.5), 45, 0.8, gap=1, reach=0.45, on_field=True)


def _yard_places(board: PawnBoard, arm: int, yard: _Yard, ring: list[Point]) -> list[Point]:
    """As far in between this arm and the next as there is room."""
    arms = len(board.seats)
    between = heading(arms, arm + 0.5)
    middles = (polar(0, 0, yard.nearest + step / 20, between) for step in count())
    corners = [between + yard.turn + quarter for quarter in (0, 90, 270, 180)[: board.pawns]]
    sites = ([polar(*middle, yard.spread, corner) for corner in corners] for middle in middles)
    return next(site for site in sites if clear_of(site, ring, yard.gap))


def _field(arms: int, arm: int, centre: Point, pitch: float) -> tuple[Point, ...]:
    """From where this arm and the next part, along their sides to the board's edge."""
    first, last = heading(arms, arm), heading(arms, arm + 1)
    apex = polar(*centre, 1.5 * pitch / math.sin(math.pi / arms), heading(arms, arm + 0.5))
    edges = MARGIN, 1 - MARGIN

    def at_the_edge(angle: float) -> Point:
        way = polar(0, 0, 1, angle)
        far = min((edges[on > 0] - at) / on for at, on in zip(apex, way, strict=True) if on)
        return polar(*apex, far, angle)

    def angle_to(corner: Point) -> float:
        angle = math.degrees(math.atan2(corner[0] - apex[0], apex[1] - corner[1]))
        return first + (angle - first) % 360

    corners = sorted(angle_to((x, y)) for x in edges for y in edges)
    return apex, *map(at_the_edge, (first, *(angle for angle in corners if angle < last), last))


def _fitted(
    board: PawnBoard, ring: list[Point], homes: list[list[Point]], yard: _Yard, hub: float
) -> PawnLayout:
    arms = len(board.seats)
    yards = [_yard_places(board, arm, yard, ring) for arm in range(arms)]
    # A turned tile reaches further than a round square does.
    reach = 0.71 if hub and arms != 4 else 0.5
    discs = [(point, reach) for point in ring] + [(p, yard.reach) for each in yards for p in each]
    (left, right), (top, bottom) = (
        (min(p[axis] - r for p, r in discs), max(p[axis] + r for p, r in discs)) for axis in (0, 1)
    )
    pitch = (1 - 2 * MARGIN) / max(right - left, bottom - top)
    x0, y0 = 0.5 - pitch * (left + right) / 2, 0.5 - pitch * (top + bottom) / 2

    def placed(points: list[Point]) -> tuple[Point, ...]:
        return tuple((x0 + x * pitch, y0 + y * pitch) for x, y in points)

    radius = (TILE_FILL if hub else FILL) * pitch
    fields = {seat: _field(arms, arm, (x0, y0), pitch) for arm, seat in enumerate(board.seats)}
    return PawnLayout(
        radius,
        placed(ring),
        board,
        yards=dict(zip(board.seats, map(placed, yards), strict=True)),
        homes=dict(zip(board.seats, map(placed, homes), strict=True)),
        yard_radius=yard.size * radius,
        hub=Hub((x0, y0), hub * pitch) if hub else None,
        fields=fields if yard.on_field else None,
    )
