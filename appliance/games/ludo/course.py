"""What a board and the house rules settle before any pawn stands on it."""

from functools import lru_cache

from appliance.games.engine.chance import PIPS
from appliance.games.engine.state import Setup
from appliance.games.pawns.board import START, YARD, PawnBoard, board_of
from appliance.games.pawns.events import Moved

OpenMoves = dict[int, tuple[str, Moved]]
"""By step: the action, and the move, of a pawn with nothing in its way."""

_AT_EVERY_ROLL = {
    "must_enter",
    "must_capture",
    "blocks",
    "three_sixes",
    "capture_bonus",
    "home_bonus",
}


class Course:
    def __init__(self, board: PawnBoard, rules: frozenset[str]) -> None:
        """`rules`: the names of those that are on."""
        self.board = board
        self.rules = rules
        self.shared = self._shared_steps()
        """The steps on which a player may have several pawns."""
        safe = board.safe if "safe_squares" in rules else ()
        self.protected = {
            seat: frozenset(
                step for square in safe if (step := board.step_at(seat, square)) <= board.turn_off
            )
            for seat in board.seats
        }
        """By player: the steps on which nobody is captured."""
        self.moves = {
            seat: {face: self._open_moves(seat, int(face)) for face in PIPS} for seat in board.seats
        }
        self.only_own_pawns_bar = not rules & {"no_home_jump", "no_captures", "blocks"}
        self.plain = rules.isdisjoint(_AT_EVERY_ROLL)
        """The referee can skip most of its questions, which makes a simulation much faster."""

    def _shared_steps(self) -> frozenset[int]:
        board = self.board
        stacks = self.rules & {"stacking", "blocks"}
        along = range(START, board.finish) if stacks else ()
        return frozenset((YARD, *along, *([board.last_step] if board.centre else [])))

    def _open_moves(self, player: str, pips: int) -> OpenMoves:
        board, last = self.board, self.board.last_step
        paths: dict[int, tuple[int, ...]] = {YARD: (START,)} if pips == 6 else {}
        may_count_back = YARD if "exact_home" in self.rules else board.turn_off
        for origin in range(START, last):
            if origin + pips <= last or origin <= may_count_back:
                ahead = range(origin + 1, origin + pips + 1)
                paths[origin] = tuple(last - abs(last - step) for step in ahead)
        return {
            origin: (
                f"move {origin} {path[-1]}",
                Moved(
                    player,
                    origin,
                    path,
                    came_home=origin < board.finish <= path[-1],
                    counted_back=origin + pips > last,
                    safe=path[-1] in self.protected[player],
                ),
            )
            for origin, path in paths.items()
        }


_course = lru_cache(maxsize=16)(Course)


def course_of(setup: Setup) -> Course:
    on = frozenset(name for name, value in setup.rules.items() if value is True)
    return _course(board_of(setup), on)
