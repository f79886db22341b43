"""Boards that make no arms: a ring with each home running inward from its last square."""

import math
from itertools import count

from appliance.games.pawns.board import PawnBoard
from ui.art.boards import MARGIN
from ui.art.svg.paths import Point, polar
from ui.games.pawns.arms import evenly_spaced
from ui.games.pawns.layout import FILL, PawnLayout, clear_of

_REACH = 0.5 - MARGIN
_YARD_GAP = 1.24
"""In pitches: a yard's panel is wider than its squares."""
_HEAD_START = 1.18
"""The round board is the prettier, and is chosen unless its squares are this much smaller."""

Stop = tuple[Point, float]
"""A point on the ring, and the direction from there into the board."""


def ring_layout(board: PawnBoard) -> PawnLayout:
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
