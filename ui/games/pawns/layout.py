"""Where the squares, yards and homes of a board for pawns are: on arms, or else round a ring."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from appliance.games.pawns.board import PawnBoard
from ui.art.boards import MARGIN, Layout
from ui.art.svg.paths import Point, polar

FILL = 0.465
"""A square's radius, as a share of the least distance between two squares' centres."""
TILE_FILL = 0.499
"""The same for square tiles, which touch."""

Places = Mapping[str, tuple[Point, ...]]


def clear_of(points: Iterable[Point], taken: Sequence[Point], gap: float) -> bool:
    return all(math.dist(point, other) >= gap - 1e-9 for point in points for other in taken)


class Hub(NamedTuple):
    """The centre of a board of tiles, where its arms meet."""

    centre: Point
    reach: float
    """From there to where an arm begins."""


@dataclass(frozen=True, eq=False)
class PawnLayout(Layout):
    """A ring, with a yard and a home for each colour."""

    board: PawnBoard
    yards: Places
    homes: Places
    yard_radius: float
    """Of a place in a yard."""
    hub: Hub | None = None
    fields: Places | None = None
    """The outline of each yard's ground, where that runs from between two arms to the edge."""

    @property
    def has_symbols(self) -> bool:
        return bool(self.board.colours)

    def place(self, player: str, step: int, slot: int = 0) -> Point:
        if step == 0:
            return self.yards[player][slot]
        if step > self.board.turn_off:
            return self.homes[player][step - self.board.turn_off - 1]
        return self.ring[self.board.square_at(player, step)]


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
    """An arm for each seat, with its home up the middle. None for a board that makes no arms.

    Four arms are the classic cross. Lengths are in pitches from the centre, until `_fitted`.
    """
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


_REACH = 0.5 - MARGIN
_YARD_GAP = 1.24
"""In pitches: a yard's panel is wider than its squares."""
_HEAD_START = 1.18
"""The round board is the prettier, and is chosen unless its squares are this much smaller."""

Stop = tuple[Point, float]
"""A point on the ring, and the direction from there into the board."""


def ring_layout(board: PawnBoard) -> PawnLayout:
    """For a board that makes no arms: each home runs inward from its last square."""
    # Homes that run close together have most room on a straight, so that is tried as well.
    gaps = {
        start: (start - board.starts[seat - 1]) % board.ring
        for seat, start in enumerate(board.starts)
    }
    anchors = dict.fromkeys([board.starts[0], min(gaps, key=gaps.__getitem__)])
    squares = (_squared(board, anchor, corner) for anchor in anchors for corner in (0.14, 0.3))
    square = max(squares, key=lambda plan: plan.radius)
    yards_fit_corners = evenly_spaced(board) and not 4 % len(board.seats)
    circle = _round(board) if yards_fit_corners else _squared(board, board.starts[0], _REACH)
    return circle if circle.radius * _HEAD_START >= square.radius else square


def _quarter(board: PawnBoard, start: int) -> int:
    """How many quarter turns clockwise from the first seat's start another start is."""
    return (start - board.starts[0]) % board.ring * 4 // board.ring


def _turned(cells: list[Point], quarters: int, pitch: float) -> tuple[Point, ...]:
    """Cells counted from the board's centre, as points after that many quarter turns."""
    for _ in range(quarters):
        cells = [(-y, x) for x, y in cells]
    return tuple((0.5 + x * pitch, 0.5 + y * pitch) for x, y in cells)


def _home(board: PawnBoard, stop: Stop, pitch: float) -> tuple[Point, ...]:
    entry, inward = stop
    steps = range(1, board.home + 1)
    return tuple(polar(*entry, step * pitch, inward) for step in steps)


def _laps(board: PawnBoard, anchor: int) -> list[float]:
    """Each square's share of a lap from the middle of the left side, where `anchor` turns off."""
    first = anchor - 1 - board.skips
    return [(square - first) % board.ring / board.ring for square in range(board.ring)]


def _round(board: PawnBoard) -> PawnLayout:
    """A circle, with the yards in the corners that it leaves. Lengths are in pitches."""
    pawns = board.pawns
    orbit = max(board.home + math.sqrt(0.5), 0.5 / math.sin(math.pi / board.ring))
    cells = ((0, 0), (1, 0), (0, 1), (1, 1))[:pawns]
    corner = orbit - 0.2
    while min(math.hypot(corner - x, corner - y) for x, y in cells) < orbit + _YARD_GAP:
        corner += 0.02
    pitch = _REACH / max(orbit + 0.5, corner + 0.6)
    yard = [(x - corner, y - corner) for x, y in cells]
    stops = [
        (polar(0.5, 0.5, orbit * pitch, 360 * lap - 90), 360 * lap + 90)
        for lap in _laps(board, board.starts[0])
    ]
    seats = list(zip(board.seats, board.starts, strict=True))
    return PawnLayout(
        FILL * pitch,
        tuple(point for point, _ in stops),
        board,
        yards={seat: _turned(yard, _quarter(board, start), pitch) for seat, start in seats},
        homes={seat: _home(board, stops[start - 1 - board.skips], pitch) for seat, start in seats},
        yard_radius=FILL * pitch,
    )


def _along_square(lap: float, half: float, corner: float) -> Stop:
    """The stop at that share of a lap round a square with rounded corners."""
    straight, bend = half - corner, corner * math.pi / 2
    quarters, share = divmod(lap % 1 * 4, 1)
    gone = share * (2 * straight + bend)
    angle = 90 * min(1, max(0, (gone - straight) / bend))
    centre = -straight + max(0, gone - straight - bend), -min(gone, straight)
    (point,) = _turned([polar(*centre, corner, angle - 90)], int(quarters), 1)
    return point, 90 + angle + 90 * quarters


def _squared(board: PawnBoard, anchor: int, corner: float) -> PawnLayout:
    """A rounded square, or with the widest corners a circle, with the yards inside.

    Squares shrink until all has room, as it must.
    """
    roomiest = _REACH / (board.home + 0.5 + math.sqrt(0.5))
    attempts = (_try_squared(board, anchor, corner, roomiest * 0.98**shrunk) for shrunk in count())
    return next(filter(None, attempts))


def _try_squared(board: PawnBoard, anchor: int, corner: float, pitch: float) -> PawnLayout | None:
    half, laps = _REACH - pitch / 2, _laps(board, anchor)
    corner = min(corner, half)
    if (8 * (half - corner) + math.tau * corner) / board.ring < pitch:
        return None
    stops = [_along_square(lap, half, corner) for lap in laps]
    ring = tuple(point for point, _ in stops)
    if not all(clear_of([ring[square]], [ring[square - 1]], pitch) for square in range(board.ring)):
        return None

    taken, homes, yards = list(ring), {}, {}
    seats = list(zip(board.seats, board.starts, strict=True))
    for seat, start in seats:
        homes[seat] = _home(board, stops[start - 1 - board.skips], pitch)
        if not clear_of(homes[seat], taken, pitch):
            return None
        taken += homes[seat]
    for seat, start in seats:
        sites = (
            _yard(board, _along_square(laps[start] + shift / 200, half, corner), pitch)
            for shift in sorted(range(-70, 100), key=lambda shift: max(shift, -2 * shift))
        )
        yard = next((site for site in sites if clear_of(site, taken, _YARD_GAP * pitch)), None)
        if yard is None:
            return None
        yards[seat] = yard
        taken += yard
    return PawnLayout(FILL * pitch, ring, board, yards, homes, yard_radius=FILL * pitch)


def _yard(board: PawnBoard, stop: Stop, pitch: float) -> tuple[Point, ...]:
    """A huddle of squares just inside the ring."""
    point, inward = stop
    pawns = board.pawns
    spread = pitch / 2 / math.sin(math.pi / pawns)
    centre = polar(*point, spread + _YARD_GAP * pitch, inward)
    return tuple(polar(*centre, spread, 360 * (slot + 0.5) / pawns) for slot in range(pawns))
