"""The rules that both games with pawns share, with and without a referee."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.games.engine.chance import Chance
from appliance.games.engine.companion import Companion
from appliance.games.engine.events import Event, HeadStart, Rolled, Travelled
from appliance.games.engine.game import IllegalAction, Piece
from appliance.games.engine.position import Position, number_up_to
from appliance.games.pawns.board import START, YARD, PawnBoard, board_of


class Obstacle(Enum):
    NEEDS_SIX = auto()
    NEEDS_OWN_COLOUR = auto()
    OWN_PAWN = auto()
    SAFE_RIVAL = auto()
    OVERSHOOTS = auto()
    NO_JUMPING = auto()
    BLANK = auto()
    ARRIVED = auto()
    BLOCK = auto()
    THIRD_SIX = auto()
    MUST_ENTER = auto()
    MUST_CLEAR_START = auto()
    MUST_CAPTURE = auto()


class Stuck(Event, frozen=True):
    """Nothing could move."""

    player: str
    why: Obstacle
    tries_left: int = 0
    """With `three_tries`: how many more rolls this player gets."""

    @property
    def sound(self) -> str:
        return "nope"

    @property
    def takes_time(self) -> bool:
        return True


class Barred(Event, frozen=True):
    """A rule holds back one pawn, while another can move."""

    player: str
    why: Obstacle


class Advised(Event, frozen=True):
    """Companion mode: what the roll may let the player do."""

    player: str
    face: str
    enters: bool
    moves: bool
    sure: bool
    """The rolls so far prove that each of those is possible."""
    near_home: bool


class Walled(Event, frozen=True):
    """The move made a block."""

    player: str

    @property
    def sound(self) -> str:
        return "card"


class Moved(Travelled, frozen=True):
    came_home: bool = False
    """It reached the centre or, on a board with none, came into home from the ring."""
    counted_back: bool = False
    safe: bool = False
    """It ended on a square where it cannot be captured."""
    colour: str = ""
    """Of the square that it ended on, if that has one."""

    @property
    def sound(self) -> str:
        return "home" if self.came_home else ""


class Captured(Event, frozen=True):
    """One for each pawn of a stack."""

    player: str
    victim: str
    step: int
    """Where the victim's pawn stood, in the victim's steps."""

    @property
    def loser(self) -> str:
        return self.victim

    @property
    def sound(self) -> str:
        return "capture"

    @property
    def knocks_back(self) -> bool:
        return True

    @property
    def harm(self) -> int:
        return self.step


class Known(NamedTuple):
    """What is certain of one player's pawns."""

    reach: int = YARD
    """None of them is beyond this step, but for those that began at home."""
    entered: int = 0
    """No more than so many have left the yard."""
    out: bool = False
    """One of them is on the ring."""
    start_free: bool = True
    """None of them is on the start."""


ANYWHERE = Known(reach=1000, entered=1000, start_free=False)


def _give_head_start(state: Position, player: str) -> int:
    """Announces how many of the player's pawns begin at home, and returns that."""
    if count := state.setup.head_start(player, of=int(state.setup.rules["pawns"])):
        state.events += (HeadStart(player, count),)
    return count


@dataclass(kw_only=True)
class PawnCompanion(Companion):
    """The colours of a real box stand in any order, so a rival who is out may be anywhere."""

    known: Mapping[str, Known] = field(default_factory=dict)

    def _rivals_out(self) -> list[str]:
        """Who may have a pawn on the ring."""
        return [p for p, known in self.known.items() if p != self.mover and known.reach > YARD]

    def _advise(self, face: str, *, enters: bool, reach: int, barred: bool) -> None:
        """Tells what the mover may do with the roll, and learns from it.

        `enters`: the face can start a pawn. `reach`: how far it takes the foremost pawn at most.
        `barred`: a rival may be in the way.
        """
        rules, before = self.setup.rules, self.known[self.mover]
        stacks, pawns = rules.get("stacking") or rules.get("blocks"), int(rules["pawns"])
        on_ring = reach <= board_of(self.setup).turn_off
        began_at_home = self.setup.head_start(self.mover, of=pawns)
        if before.out and (pawns == began_at_home + 1 or (before.reach == START and not stacks)):
            enters = False
        waits = before.entered < pawns and (stacks or before.start_free)
        surely_enters = bool(enters and waits and not barred)
        forced = enters and rules.get("must_enter")
        moves = before.reach > YARD and not (forced and surely_enters and before.start_free)
        surely_moves = before.out and on_ring and not barred and not forced
        sure = (surely_enters or not enters) and (surely_moves or not moves)
        self._tell(Advised(self.mover, face, enters, moves, sure, near_home=not on_ring))
        lone_pawn_moved = surely_moves and before.entered == began_at_home + 1
        self._learn(
            Known(
                min(max(START, reach if moves else before.reach), ANYWHERE.reach),
                min(pawns, before.entered + enters),
                out=on_ring and (before.out or (enters and not barred)),
                start_free=not enters and (before.start_free or lone_pawn_moved),
            )
        )

    def _learn(self, known: Known) -> None:
        """The mover has had a move, and may have captured anyone."""
        captures = not self.setup.rules["no_captures"]
        self.known = {
            player: theirs._replace(out=False) if captures and theirs.out else theirs
            for player, theirs in self.known.items()
        } | {self.mover: known}

    def _hand_out_pieces(self, player: str) -> None:
        at_home = _give_head_start(self, player)
        known = Known(entered=at_home)
        if self.setup.rules["head_start"]:
            # Someone who joins late may find their start square taken.
            free = all(theirs.reach <= START for theirs in self.known.values())
            known = Known(START, at_home + 1, out=free, start_free=False)
        self.known = {**self.known, player: known}

    def _put_away_pieces(self, player: str) -> None:
        self.known = {other: known for other, known in self.known.items() if other != player}


@dataclass(kw_only=True)
class PawnReferee(Position):
    """It waits for a roll, and then for one of that roll's `moves`."""

    pawns: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """Each player's steps, sorted."""
    roll: str | None = None
    """The face that is waiting for a move."""
    moves: Mapping[str, Moved] = field(default_factory=dict)
    """What each action that is now legal would do."""
    _again: bool = field(default=False, init=False, repr=False, compare=False)
    """The latest roll earns another."""

    @cached_property
    def board(self) -> PawnBoard:
        return board_of(self.setup)

    @property
    def last_step(self) -> int:
        return self.board.last_step

    def chances(self) -> tuple[Chance, ...]:
        return () if self.roll or self.over else (self._die(),)

    def choices(self) -> tuple[str, ...]:
        return tuple(self.moves)

    def describe(self) -> dict[str, object]:
        pawns = {player: list(self.pawns[player]) for player in self.players}
        return super().describe() | {"roll": self.roll, "pawns": pawns}

    def pieces(self) -> tuple[Piece, ...]:
        return tuple(
            Piece(player, step, slot)
            for player, steps in self.pawns.items()
            for slot, step in enumerate(steps)
        )

    def progress(self, player: str) -> int:
        """The squares that all their pawns have come. At home they count alike."""
        return sum(min(step, self.board.finish) for step in self.pawns[player])

    def still_needs(self, player: str) -> int:
        return sum(step < self.board.finish for step in self.pawns[player])

    def summary(self, player: str) -> str:
        return "steps " + " ".join(map(str, self.pawns[player]))

    def placing(self, piece: Piece, step: int) -> str:
        """The correction that puts a pawn there."""
        steps = list(self.pawns[piece.player])
        steps[piece.slot] = step
        return f"pawns {piece.player} {' '.join(map(str, sorted(steps)))}"

    def rival_on(self, player: str, step: int) -> tuple[str, int] | None:
        """Who else stands on the square of this player's step, and on which step of theirs."""
        pawns = self.pawns
        for rival, their_step in self.board.meetings[player][step]:
            if rival in pawns and their_step in pawns[rival]:
                return rival, their_step
        return None

    def victim(self, move: Moved) -> tuple[str, int] | None:
        """Whom the move would capture, and on which step of theirs."""
        return self._in_the_way(move.player, move.path[-1])

    def _in_the_way(self, player: str, step: int) -> tuple[str, int] | None:
        rival = self.rival_on(player, step)
        return None if rival and self.is_protected(player, step) else rival

    # What each game fills in.

    def is_protected(self, player: str, step: int) -> bool:
        """Rivals share that square."""
        return False

    def may_share(self, step: int) -> bool:
        """One player may have several pawns on that step."""
        return step == YARD

    def is_block(self, player: str, step: int) -> bool:
        return False

    @abstractmethod
    def hunters(self, player: str, step: int) -> int:
        """How many rivals could capture this pawn with their next roll."""

    @abstractmethod
    def why_barred(self, step: int) -> Obstacle | None:
        """Why the mover's pawn there cannot take the waiting roll; None if it can."""

    @abstractmethod
    def _find_moves(self, face: str) -> dict[str, Moved]: ...

    @abstractmethod
    def _why_stuck(self, face: str) -> Obstacle: ...

    # Playing.

    def _play(self, action: str) -> None:
        if self.roll:
            self._move(self.moves[action])
        elif self.roll_off:
            self._roll_for_first(self.roll_off, action.removeprefix("roll "))
        else:
            face = action.removeprefix("roll ")
            self._again = self.setup.die.rolls_again(self.mover, face)
            self._tell(Rolled(self.mover, face, self._again))
            self._roll(face)

    def _roll(self, face: str) -> None:
        self._offer_moves(face)

    def _offer_moves(self, face: str) -> None:
        self.moves = self._find_moves(face)
        if self.moves:
            self.roll = face
        else:
            self.roll = None
            self._get_stuck(face)

    def _get_stuck(self, face: str) -> None:
        self._tell(Stuck(self.mover, self._why_stuck(face)))
        self._end_roll()

    def _move(self, move: Moved) -> None:
        self.events = (move,)
        mover, target = self.mover, move.path[-1]
        rival = self.rival_on(mover, target)
        if rival and not self.is_protected(mover, target):
            self._capture(*rival)
        steps = [*self.pawns[mover], target]
        steps.remove(move.origin)
        steps.sort()
        self.pawns = {**self.pawns, mover: tuple(steps)}
        if move.came_home and self._all_home(mover):
            self._finish(mover)
        else:
            self._end_move(move)

    def _capture(self, victim: str, step: int) -> None:
        theirs = self.pawns[victim]
        self._place(victim, [YARD if other == step else other for other in theirs])
        for _pawn in range(theirs.count(step)):
            self._tell(Captured(self.mover, victim, step))

    def _end_move(self, move: Moved) -> None:
        self._end_roll()

    def _end_roll(self) -> None:
        if self._again:
            self._keep_turn()
        else:
            self._pass_turn()

    def _keep_turn(self) -> None:
        self._discard_pending()

    def _place(self, player: str, steps: list[int]) -> None:
        self.pawns = {**self.pawns, player: tuple(sorted(steps))}

    def _all_home(self, player: str) -> bool:
        return self.pawns[player][0] >= self.board.finish

    def _hand_out_pieces(self, player: str) -> None:
        at_home = range(_give_head_start(self, player))
        steps = [YARD] * (int(self.setup.rules["pawns"]) - len(at_home))
        steps += (self.last_step - (0 if self.board.centre else pawn) for pawn in at_home)
        # Someone who joins late may find their start square taken.
        if self.setup.rules["head_start"] and not self._in_the_way(player, START):
            steps[0] = START
        self._place(player, steps)

    def _put_away_pieces(self, player: str) -> None:
        self.pawns = {other: steps for other, steps in self.pawns.items() if other != player}

    def _discard_pending(self) -> None:
        self.roll, self.moves = None, {}

    def _reconsider(self) -> None:
        if self.roll:
            self._offer_moves(self.roll)

    def _hand_over(self) -> dict[str, Known]:
        """Ends refereeing, and returns the little that companion mode may go on believing."""
        pawns = int(self.setup.rules["pawns"])
        given = {player: self.setup.head_start(player, of=pawns) for player in self.pawns}
        out = {p for p, steps in self.pawns.items() if steps.count(YARD) != pawns - given[p]}
        if self.roll:
            # The roll stands, and the player makes its move on the real board.
            out.add(self.mover)
            self._end_roll()
        return {
            player: ANYWHERE if player in out else Known(entered=given[player]) for player in given
        }

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["pawns", player, *steps]:
                self._set_pawns(self._seated(player), steps)
            case _:
                super()._correct(words)

    def _set_pawns(self, player: str, words: list[str]) -> None:
        count = self.setup.rules["pawns"]
        if len(words) != count:
            raise IllegalAction(_("Give one step for each pawn: {count}.").format(count=count))
        refusal = _("A pawn stands on a step from 0 to {most}.")
        steps = [number_up_to(self.last_step, word, refusal) for word in words]
        for step in steps:
            doubled = steps.count(step) > 1 and not self.may_share(step)
            if doubled or self._in_the_way(player, step):
                raise IllegalAction(_("Two pieces cannot stand on one square."))
        self._place(player, steps)
        if not self._all_home(player):
            self.places = tuple(other for other in self.places if other != player)
        elif player not in self.places:
            self._finish(player)
