"""Ludo Junior's colour die, and its boards, whose squares have the colours of the die."""

from functools import lru_cache
from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.games.engine.board import BoardData, Boards, read_names, read_ring
from appliance.games.engine.chance import Die
from appliance.games.engine.house_rules import Rules
from appliance.games.pawns.board import YARD, PawnBoard, no_ring, read_starts

COLOURS = ("yellow", "red", "black", "green")


def _rolls_again(player: str, face: str) -> bool:
    return face in (player, "blue")


_TWO_BLUES = Die(dict.fromkeys(COLOURS, 1) | {"blue": 2}, _rolls_again)
_ONE_BLANK = Die(dict.fromkeys((*COLOURS, "blue", "blank"), 1), _rolls_again)


def colour_die(rules: Rules) -> Die:
    return _ONE_BLANK if rules["blank_face"] else _TWO_BLUES


RING_LIMITS = (16, 80)
"""More squares than there are pawns, so that a game without captures cannot jam."""
PAWNS = 3


def colour_at(board: PawnBoard, player: str, step: int) -> str | None:
    """The colour under a pawn; None in the yard and in home."""
    return board.colours[board.square_at(player, step)] if YARD < step <= board.ring else None


@lru_cache(maxsize=1024)
def next_steps(board: PawnBoard, player: str, origin: int) -> dict[str, int]:
    """For each colour that occurs between a ring pawn and its home, the first such step."""
    ahead = range(board.ring, origin, -1)
    return {board.colours[board.square_at(player, step)]: step for step in ahead}


def _read(data: BoardData, name: str) -> PawnBoard:
    colours = read_names(data, "colours", COLOURS)
    if "ring" not in data and len(colours) <= len(COLOURS):
        raise no_ring()
    ring = read_ring(data.get("ring", len(colours)), RING_LIMITS)
    seats = read_names(data, "seats", COLOURS) or COLOURS
    if sorted(seats) != sorted(COLOURS):
        raise PitboardError(_("seats must name each of the four colours once"))
    starts = read_starts(data, ring, len(seats))
    squares = _repeated(colours or seats, ring)
    for seat, start in zip(seats, starts, strict=True):
        if squares[start] != seat:
            raise PitboardError(
                _(
                    "the start of {seat}, square {square}, is {colour}; "
                    "set colours or starts so that each start has its owner's colour"
                ).format(seat=seat, square=start, colour=squares[start])
            )
    return PawnBoard(
        "junior", ring, name, seats=seats, starts=starts, pawns=PAWNS, home=PAWNS, colours=squares
    )


def _repeated(pattern: tuple[str, ...], ring: int) -> tuple[str, ...]:
    if ring % len(pattern):
        raise PitboardError(
            _("{count} colours do not repeat evenly round {ring} squares; list them all").format(
                count=len(pattern), ring=ring
            )
        )
    return pattern * (ring // len(pattern))


BOARDS = Boards(("seats", "starts", "colours"), _read, Path(__file__).with_name("boards"))
