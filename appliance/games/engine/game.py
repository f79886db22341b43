"""All that Pitboard knows of a game. Each game's folder declares one."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct, field

from appliance.base.i18n import N_, _
from appliance.games.engine.board import Board, Boards
from appliance.games.engine.boxes import GameBox
from appliance.games.engine.chance import Die
from appliance.games.engine.feats import Feat
from appliance.games.engine.formats import Format1
from appliance.games.engine.house_rules import HouseRule, Rules
from appliance.games.engine.lesson import Lesson
from appliance.games.engine.seats import Seat
from appliance.games.engine.state import Setup, State
from appliance.games.engine.wording import Section, Wording

COMPANION, REFEREE = N_("Die and turns"), N_("Referee")


class Mode(NamedTuple):
    title: str
    start: Callable[[Setup], State]
    seated: bool = True
    """It has players."""


class Placed(NamedTuple):
    """A named picture on a cover of 160 by 120."""

    picture: str
    x: float = 80
    y: float = 60
    width: float = 160
    turn: float = 0


class Length(NamedTuple):
    rolls: Callable[[Setup], float]
    """About how many a game takes, by all its rules: the table plays them in any mode."""
    seconds_a_roll: int
    """Assumed, not measured: a roll with all that follows from it."""


class Game(Struct, frozen=True, eq=False, kw_only=True):
    """Its texts are English, and translated where they are shown."""

    id: str
    title: str
    cover: tuple[Placed, ...]
    seats: Mapping[str, Seat]
    most_players: int = 4
    die: Callable[[Rules], Die]
    modes: Mapping[str, Mode]
    wording: Wording
    rulebook: tuple[Section, ...]
    lesson: Lesson | None = None
    """Played in referee mode."""
    opening: Literal["roll-off", "birthday"] = "birthday"
    house_rules: tuple[HouseRule, ...] = ()
    presets: Mapping[str, Rules] = field(default_factory=lambda: {"book": {}})
    """What each changes from the defaults."""
    keeps_rules: bool = False
    """Its house rules are made in its family's own editor, and get a picture on the first page."""
    boards: Boards | None = None
    boxes: tuple[GameBox, ...] = ()
    """The editions that people own, if there are several. The first is the default."""
    feats: tuple[Feat, ...] = ()
    bot: Callable[[Any, Any], float] | None = None
    """From the states before and after a choice: how well the one who chose now stands."""
    length: Length | None = None
    format_1: Format1 | None = None
    """None for a game that release 1.0 did not have."""
    family: str = "plain"
    """The only key that `ui` looks up: it names the modules that draw the game."""

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    @property
    def usual_seats(self) -> tuple[str, ...]:
        """Those of the default board, or else as many of the first as can play."""
        seating = self.boards.default.seating if self.boards else ()
        return seating or tuple(self.seats)[: self.most_players]

    def rules_in(self, mode: str) -> list[HouseRule]:
        """Those that the mode can honour."""
        return [rule for rule in self.house_rules if mode in rule.modes]

    def sections(self, rules: Rules | None = None, board: Board | None = None) -> list[Section]:
        """The rulebook as it holds with those house rules and on that board, translated."""
        values = {rule.name: rule.default for rule in self.house_rules} | dict(rules or {})
        board = board or (self.boards.default if self.boards else None)
        return [
            Section(picture, _(title), _(text).format_map(values))
            for picture, title, text, when in self.rulebook
            if when(values, board)
        ]

    def expected_rolls(self, setup: Setup) -> float | None:
        if not (self.length and setup.players):
            return None
        return self.length.rolls(setup)

    def minutes(self, setup: Setup) -> int | None:
        """About how long it takes at the table, if that can be said."""
        rolls = self.expected_rolls(setup)
        if not (rolls and self.length):
            return None
        return max(1, round(rolls * self.length.seconds_a_roll / 60))
