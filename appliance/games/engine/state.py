"""The one interface of every game and mode."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from appliance.base.errors import PitboardError
from appliance.games.engine.board import Board
from appliance.games.engine.chance import Chance, Die
from appliance.games.engine.events import Event
from appliance.games.engine.formats import LATEST
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.offers import Offer

if TYPE_CHECKING:
    from appliance.games.engine.game import Game


class IllegalAction(PitboardError):
    """The action is not possible here. The message says why."""


@dataclass(frozen=True)
class Setup:
    """How a game starts. `make_setup` builds a checked one."""

    game: "Game"
    mode: str
    players: tuple[str, ...]
    first: str | None
    rules: Rules
    """Every house rule of the game, defaults included."""
    board: Board | None
    format: int = LATEST
    """The record format whose rules it is played by. Only a game from release 1.0 has 1."""

    @cached_property
    def die(self) -> Die:
        return self.game.die(self.rules)

    def seats(self, mode: str) -> tuple[str, ...]:
        """Who may play in that mode."""
        if mode == "referee" and self.board and self.board.seating:
            return self.board.seating
        old = self.game.format_1
        return old.seats if old and self.format == 1 else tuple(self.game.seats)

    def honoured(self, mode: str) -> Rules:
        """Every house rule, with the default for each that has no effect in that mode."""
        old = self.game.format_1 if self.format == 1 and mode != "referee" else None
        ignored = old.referee_only if old else ()
        return {
            rule.name: self.rules[rule.name]
            if mode in rule.modes and rule.name not in ignored
            else rule.default
            for rule in self.game.house_rules
        }

    def start(self) -> "State":
        return self.game.modes[self.mode].start(self)


class Piece(NamedTuple):
    player: str
    step: int
    """How far along its way it stands."""
    slot: int
    """Tells it from others on the same step."""


class State(Protocol):
    """An immutable position."""

    @property
    def setup(self) -> Setup: ...

    @property
    def mode(self) -> str:
        """The mode now; `setup.mode` is the one at the start."""

    @property
    def players(self) -> tuple[str, ...]:
        """Who is at the table now, in turn order."""

    @property
    def turn(self) -> str | None:
        """Who acts next. None with no players, and when the game is over."""

    @property
    def places(self) -> tuple[str, ...]:
        """Who has finished, the winner first."""

    @property
    def winner(self) -> str | None: ...

    @property
    def over(self) -> bool: ...

    @property
    def opening(self) -> bool:
        """The roll-off for who begins is going on."""

    @property
    def events(self) -> tuple[Event, ...]:
        """What the action that led here did, in order."""

    def chances(self) -> tuple[Chance, ...]: ...

    def choices(self) -> tuple[str, ...]:
        """The legal actions that are not left to chance."""

    def legal(self) -> tuple[str, ...]:
        """Every choice and every chance outcome. Corrections are not listed."""

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        """`cup_only`: there is no touch and no roll button, so the Cup's tap has to roll."""

    def pieces(self) -> tuple[Piece, ...]:
        """Those that a referee follows."""

    def summary(self, player: str) -> str:
        """How that player stands, as `pitboard replay` prints it."""

    def apply(self, action: str) -> "State":
        """The position after a legal action or a correction; else raises IllegalAction."""

    def describe(self) -> dict[str, object]:
        """The position as `pitboard replay --json` prints it."""


def winners(state: State) -> tuple[str, ...]:
    """The winner; or everyone, if the game is over and has none."""
    if state.winner:
        return (state.winner,)
    return state.players if state.over else ()


def common_description(state: State) -> dict[str, object]:
    """What `describe` holds in every game and mode."""
    return {
        "game": state.setup.game.id,
        "mode": state.mode,
        "players": list(state.players),
        "turn": state.turn,
        "winner": state.winner,
        "places": list(state.places),
        "over": state.over,
        "opening": state.opening,
        "legal": list(state.legal()),
    }
