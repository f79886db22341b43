"""The rules of Ludo, with and without a referee."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from appliance.games.engine.chance import PIPS
from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.game import Setup
from appliance.games.engine.position import Position
from appliance.games.pawns.board import START, YARD, PawnBoard, board_of
from appliance.games.pawns.rules import (
    Barred,
    Captured,
    Moved,
    Obstacle,
    PawnCompanion,
    PawnReferee,
    Stuck,
    Walled,
)

OpenMoves = dict[int, tuple[str, Moved]]
"""By step: the action, and the move, of a pawn with nothing in its way."""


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


TRIES = 3
SIXES = 3


@dataclass(kw_only=True)
class LudoCompanion(PawnCompanion):
    """It counts tries and sixes, which need no board."""

    failed_tries: int = 0
    """With `three_tries`: this turn's rolls for a 6 that failed."""
    sixes: int = 0
    """How many the mover has rolled running."""

    @property
    def may_have_earned_a_roll(self) -> bool:
        return any(map(self.setup.rules.get, ("three_tries", "capture_bonus", "home_bonus")))

    def _roll(self, face: str) -> bool:
        mover, six = self.mover, face == "6"
        self.sixes = self.sixes + 1 if six and self.setup.rules["three_sixes"] else 0
        if self.sixes == SIXES:
            self.events = (Rolled(mover, face, again=False), Stuck(mover, Obstacle.THIRD_SIX))
            return False
        self._tell(Rolled(mover, face, again=six))
        reach = self.known[mover].reach
        if reach == YARD and not six:
            return self._fail_to_enter()
        rules, self.failed_tries = self.setup.rules, 0
        # With `must_capture`, a six may not be free to choose between starting and moving.
        duty = six and reach > YARD and rules["must_capture"]
        barred = bool(self._rivals_out() and (rules["no_captures"] or rules["blocks"] or duty))
        self._advise(face, enters=six, reach=reach and reach + int(face), barred=barred)
        return six

    def _fail_to_enter(self) -> bool:
        """Every pawn is still in the yard."""
        self.failed_tries += 1
        tries = self.setup.rules["three_tries"] and not self.setup.rules["head_start"]
        left = TRIES - self.failed_tries if tries else 0
        self._tell(Stuck(self.mover, Obstacle.NEEDS_SIX, left))
        return left > 0

    def _discard_pending(self) -> None:
        super()._discard_pending()
        self.failed_tries = self.sixes = 0


@dataclass(kw_only=True)
class Ludo(PawnReferee):
    """Its `course` has the moves that no other pawn stands in the way of."""

    failed_tries: int = 0
    """With `three_tries`: this turn's rolls for a 6 that failed."""
    sixes: int = 0
    """With `three_sixes`: how many the mover has rolled running."""
    course: Course = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.course = course_of(self.setup)

    def is_protected(self, player: str, step: int) -> bool:
        return step in self.course.protected[player]

    def may_share(self, step: int) -> bool:
        return step in self.course.shared

    def is_block(self, player: str, step: int) -> bool:
        return (
            self.pawns[player].count(step) > 1
            and "blocks" in self.course.rules
            and YARD < step <= self.board.turn_off
            and not self.is_protected(player, step)
        )

    def hunters(self, player: str, step: int) -> int:
        sheltered = self.is_protected(player, step) or self.is_block(player, step)
        if sheltered or "no_captures" in self.course.rules:
            return 0
        return sum(
            any(here == START if other == YARD else 0 < here - other <= 6 for other in steps)
            for rival, here in self.board.meetings[player][step]
            if (steps := self.pawns.get(rival))
        )

    def why_barred(self, step: int) -> Obstacle | None:
        if self.roll is None or any(move.origin == step for move in self.moves.values()):
            return None
        found = self.course.moves[self.mover][self.roll].get(step)
        if found is None:
            if step == self.board.last_step:
                return Obstacle.ARRIVED
            return Obstacle.NEEDS_SIX if step == YARD else Obstacle.OVERSHOOTS
        free = self._free_moves(self.roll)
        if found[0] not in free:
            return self._obstacle(found[1], self._blocked_steps())
        if found[0] in self._urgent(free):
            return Obstacle.MUST_CAPTURE
        return self._duty_at_the_start()

    # Which moves are legal.

    def _find_moves(self, face: str) -> dict[str, Moved]:
        moves = self._urgent(self._free_moves(face))
        if "must_capture" in self.course.rules:
            return {action: move for action, move in moves.items() if self.victim(move)} or moves
        return moves

    def _free_moves(self, face: str) -> dict[str, Moved]:
        """Those that nothing stands in the way of."""
        candidates, blocked = self.course.moves[self.mover][face], self._blocked_steps()
        moves = (candidates[origin] for origin in self.pawns[self.mover] if origin in candidates)
        return {action: move for action, move in moves if not self._obstacle(move, blocked)}

    def _urgent(self, moves: dict[str, Moved]) -> dict[str, Moved]:
        """Those that `must_enter` leaves."""
        if "must_enter" in self.course.rules and self.pawns[self.mover][0] == YARD:
            return {action: move for action, move in moves.items() if move.origin <= START} or moves
        return moves

    def _blocked_steps(self) -> set[int]:
        """The mover's steps on which a rival has a block."""
        if "blocks" not in self.course.rules:
            return set()
        same_square, mover = self.board.same_square, self.mover
        return {
            same_square[rival][step].get(mover, YARD)
            for rival, steps in self.pawns.items()
            if rival != mover
            for step, next_step in pairwise(steps)
            if step == next_step and self.is_block(rival, step)
        }

    def _obstacle(self, move: Moved, blocked: set[int]) -> Obstacle | None:
        """Which pawn is in the way, if any."""
        rules, own = self.course.rules, self.pawns[self.mover]
        if not blocked.isdisjoint(move.path):
            return Obstacle.BLOCK
        if move.path[-1] in own and not self.may_share(move.path[-1]):
            return Obstacle.OWN_PAWN
        if "no_home_jump" in rules and any(map(self._stands_in_home, move.path[:-1])):
            return Obstacle.NO_JUMPING
        if "no_captures" in rules and self.victim(move):
            return Obstacle.SAFE_RIVAL
        return None

    def _stands_in_home(self, step: int) -> bool:
        """The centre never counts as occupied."""
        board = self.board
        in_centre = board.centre and step == board.last_step
        return step > board.turn_off and step in self.pawns[self.mover] and not in_centre

    # Why a move is not.

    def _why_stuck(self, face: str) -> Obstacle:
        own, candidates = self.pawns[self.mover], self.course.moves[self.mover][face]
        if own[-1] == YARD and face != "6":
            return Obstacle.NEEDS_SIX
        # People look at the pawn nearest to the finish that has not arrived yet.
        under_way = [step for step in reversed(own) if step < self.board.finish]
        blocked = self._blocked_steps()
        for step in under_way:
            if step in candidates and (obstacle := self._obstacle(candidates[step][1], blocked)):
                return obstacle
        return Obstacle.OVERSHOOTS if under_way[0] else Obstacle.NEEDS_SIX

    def _duty_at_the_start(self) -> Obstacle:
        entering = any(move.origin == YARD for move in self.moves.values())
        return Obstacle.MUST_ENTER if entering else Obstacle.MUST_CLEAR_START

    def _tell_what_is_barred(self) -> None:
        """A sole move plays itself, and a child will ask why it was not her other pawn."""
        free = self.course.moves[self.mover][self.roll or ""]
        moving = {move.origin for move in self.moves.values()}
        held = (step for step in self.pawns[self.mover] if step in free and step not in moving)
        reasons = set(map(self.why_barred, held))
        if why := next((why for why in _WORTH_TELLING if why in reasons), None):
            self._tell(Barred(self.mover, why))

    # Whose roll is next.

    def _roll(self, face: str) -> None:
        mover = self.mover
        self.sixes = self.sixes + 1 if face == "6" and "three_sixes" in self.course.rules else 0
        if self.sixes == SIXES:
            self.events = (Rolled(mover, face, again=False), Stuck(mover, Obstacle.THIRD_SIX))
            self._pass_turn()
        else:
            self._offer_moves(face)
            if self.roll:
                self._tell_what_is_barred()

    def _get_stuck(self, face: str) -> None:
        tries_left = TRIES - 1 - self.failed_tries
        if "three_tries" in self.course.rules and face != "6" and tries_left and self._needs_six():
            self.failed_tries += 1
            self._tell(Stuck(self.mover, Obstacle.NEEDS_SIX, tries_left))
        else:
            super()._get_stuck(face)

    def _needs_six(self) -> bool:
        """Each of the mover's pawns is in the yard, or as far into home as it can get."""
        out = [step for step in self.pawns[self.mover] if step != YARD]
        packed = 1 if self.board.centre else len(out)
        return all(step > self.board.last_step - packed for step in out)

    def _end_move(self, move: Moved) -> None:
        rules = self.course.rules
        captured = isinstance(self.events[-1], Captured)
        if self.is_block(self.mover, move.path[-1]):
            self._tell(Walled(self.mover))
        earned = (captured and "capture_bonus" in rules) or (
            move.came_home and "home_bonus" in rules
        )
        if earned and not self._again:
            self._tell(RollsAgain(self.mover))
            self._again = True
        self._end_roll()

    def _reconsider(self) -> None:
        self.course = course_of(self.setup)
        super()._reconsider()

    def _keep_turn(self) -> None:
        self.roll, self.moves, self.failed_tries = None, {}, 0

    def _discard_pending(self) -> None:
        self.roll, self.moves, self.failed_tries, self.sixes = None, {}, 0, 0

    def _dropped(self) -> Position:
        known = self._hand_over()
        return LudoCompanion(
            **self._fields_when_dropped(),
            known=known,
            failed_tries=self.failed_tries,
            sixes=self.sixes,
        )


_WORTH_TELLING = (
    Obstacle.MUST_CAPTURE,
    Obstacle.BLOCK,
    Obstacle.MUST_ENTER,
    Obstacle.MUST_CLEAR_START,
)
