"""What a game is: how it is declared, set up, played and put into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol, Self

from appliance.base.errors import PitboardError
from appliance.base.i18n import N_, _
from appliance.games.engine import events as e
from appliance.games.engine.board import Board, Boards, GameBox
from appliance.games.engine.chance import PIPS, Chance, Die
from appliance.games.engine.feats import Feat
from appliance.games.engine.house_rules import HouseRule, Rules
from appliance.games.engine.offers import Controls, Offer
from appliance.games.engine.seats import Seat
from appliance.games.engine.wording import Beat, Correction, Line, Question, Section

MOST_HELP = 2
"""The largest head start."""
_NUMBERS = (N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"))
_MOMENTS = {
    "new leader": N_("{name} takes the lead!"),
    "at last": N_("At last!"),
    "first win": N_("That is the very first win for {name}!"),
}


class Mode(NamedTuple):
    """One way to play a game."""

    title: str
    picture: str
    start: Callable[["Setup"], "State"]
    seated: bool = True
    """It has players."""
    robots: bool = False
    """It knows the whole position, so robots can play, and nobody has to say who has won."""
    needs_screen: bool = False
    drops_to: str | None = None
    """The mode in which a game can go on, with the correction `mode NAME`."""


def companion(start: Callable[["Setup"], "State"]) -> Mode:
    return Mode(N_("Die and turns"), "mode companion", start)


def referee(start: Callable[["Setup"], "State"], drops_to: str | None = None) -> Mode:
    return Mode(N_("Referee"), "mode referee", start, True, True, True, drops_to)


class Placed(NamedTuple):
    """A named picture on a cover of 160 by 120."""

    picture: str
    x: float = 80
    y: float = 60
    width: float = 160
    turn: float = 0


class Length(NamedTuple):
    """How long a game takes."""

    rolls: Callable[["Setup"], float]
    """About how many a game takes, by all its rules: the table plays them in any mode."""
    seconds_a_roll: int
    """Assumed, not measured: a roll with all that follows from it."""


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Game:
    """All that Pitboard knows of a game. Its texts are English, and translated when shown."""

    id: str
    title: str
    cover: tuple[Placed, ...]
    seats: Mapping[str, Seat]
    fewest_players: int = 2
    most_players: int = 4
    die: Callable[[Rules], Die]
    modes: Mapping[str, Mode]
    """The first is the default."""
    wording: "Wording"
    rulebook: tuple[Section, ...]
    lesson: Callable[["Lesson"], None] | None = None
    """Writes the lesson, for the family's own mode, board and rules."""
    opening: Literal["roll-off", "birthday"] = "birthday"
    house_rules: tuple[HouseRule, ...] = ()
    presets: Mapping[str, Rules] = field(default_factory=lambda: {"book": {}})
    """What each changes from the defaults."""
    boards: Boards | None = None
    boxes: tuple[GameBox, ...] = ()
    """The editions that people own, if there are several. The first is the default."""
    feats: tuple[Feat, ...] = ()
    bot: Callable[[Any, Any], float] | None = None
    """From the states before and after a choice: how well the one who chose now stands."""
    length: Length | None = None

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    @property
    def default_mode(self) -> str:
        return next(iter(self.modes))

    @property
    def robots_mode(self) -> str | None:
        return next((name for name, mode in self.modes.items() if mode.robots), None)

    @property
    def usual_seats(self) -> tuple[str, ...]:
        """Those of the default board, or else as many of the first as can play."""
        seating = self.boards.default.seating if self.boards else ()
        return seating or tuple(self.seats)[: self.most_players]

    def rules_in(self, mode: str) -> list[HouseRule]:
        """The house rules that have an effect in that mode."""
        seated = self.modes[mode].seated
        return [rule for rule in self.house_rules if (mode in rule.modes if rule.modes else seated)]

    def sections(self, rules: Rules | None = None, board: Board | None = None) -> list[Section]:
        """The rulebook as it holds with those house rules and on that board, translated."""
        values = {rule.name: rule.default for rule in self.house_rules} | dict(rules or {})
        board = board or (self.boards.default if self.boards else None)
        return [
            Section(picture, _(title), _(text).format_map(values))
            for picture, title, text, when in self.rulebook
            if when(values, board)
        ]

    def minutes(self, setup: "Setup") -> int | None:
        """About how long it takes at the table, if that can be said."""
        if not (self.length and setup.players):
            return None
        return max(1, round(self.length.rolls(setup) * self.length.seconds_a_roll / 60))


@dataclass(frozen=True)
class Setup:
    """How a game starts. `make_setup` builds a checked one."""

    game: Game
    mode: str
    players: tuple[str, ...]
    first: str | None
    rules: Rules
    """Every house rule of the game, defaults included."""
    board: Board | None
    helped: Mapping[str, int] = field(default_factory=dict)
    """The head start of each player who has one."""

    @cached_property
    def die(self) -> Die:
        return self.game.die(self.rules)

    def seats(self, mode: str) -> tuple[str, ...]:
        """Who may play in that mode. One that follows the board seats only its colours."""
        seating = self.board.seating if self.board and self.game.modes[mode].robots else ()
        return seating or tuple(self.game.seats)

    def head_start(self, player: str, of: int) -> int:
        """How many of the things that win the game are done already. One is always left."""
        return min(self.helped.get(player, 0), of - 1)

    def start(self) -> "State":
        return self.game.modes[self.mode].start(self)


class IllegalAction(PitboardError):
    """The action is not possible here. The message says why."""


class Piece(NamedTuple):
    """Where one piece stands on a board."""

    player: str
    step: int
    """How far along its way it stands."""
    slot: int
    """Tells it from others on the same step."""


@dataclass(kw_only=True)
class State(ABC):
    """One moment of a game, in any mode. `Position` adds the turns that most games need.

    `apply` works on a shallow copy. It replaces a field's value and never alters the value itself,
    so the state that was copied stays as it is.
    """

    setup: Setup
    """With the house rules as they are now, and the mode as it was at the start."""
    mode: str
    players: tuple[str, ...] = ()
    """Who is at the table now, in turn order."""
    sitting_out: tuple[str, ...] = ()
    points: Mapping[str, int] = field(default_factory=dict)
    """Empty in a game that has none."""
    places: tuple[str, ...] = ()
    """Who has finished, the winner first. Those who share a win have no place."""
    sharing: tuple[str, ...] = ()
    """Who has won together."""
    rounds_left: int | None = None
    """Once the last round is called. At 0 the game waits to be told who has won."""
    minutes_left: int = 0
    """If the last round has been called for later. The table keeps that time."""
    over: bool = False
    events: tuple[e.Event, ...] = ()
    """What the action that led here did, in order."""

    @property
    def played_as(self) -> Mode:
        return self.setup.game.modes[self.mode]

    @property
    def turn(self) -> str | None:
        """Who acts next, if anyone."""
        return None

    @property
    def opening(self) -> bool:
        """The roll-off for who begins is going on."""
        return False

    @property
    def winner(self) -> str | None:
        """None too where the win is shared."""
        return self.places[0] if self.places else None

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty in a game that is over if everyone has lost."""
        return self.places[:1] or self.sharing

    @abstractmethod
    def chances(self) -> tuple[Chance, ...]: ...

    def choices(self) -> tuple[str, ...]:
        """The legal actions that are not left to chance."""
        return ()

    @abstractmethod
    def offers(self, controls: Controls) -> tuple[Offer, ...]: ...

    @abstractmethod
    def apply(self, action: str) -> "State":
        """The state after a legal action or a correction; else raises IllegalAction."""

    def chance_of(self, action: str) -> Chance | None:
        """The chance that has this outcome. A game may accept more here than it offers."""
        return next((chance for chance in self.chances() if chance.can_give(action)), None)

    def legal(self) -> tuple[str, ...]:
        """Every choice and every chance outcome. Corrections are not listed."""
        return self.choices() + sum((chance.outcomes for chance in self.chances()), ())

    def pieces(self) -> tuple[Piece, ...]:
        """Those on the board, where it is followed."""
        return ()

    def progress(self, player: str) -> int | None:
        """How far the player has come, if that is known. After a last round, the furthest wins."""
        return self.points.get(player)

    def still_needs(self, player: str) -> int | None:
        """How many pieces or laps are between the player and the win, if that is known."""
        return None

    def summary(self, player: str) -> str:
        """How that player stands, as `pitboard replay` prints it."""
        return f"points {self.points[player]}" if self.points else ""

    def describe(self) -> dict[str, object]:
        """The state as `pitboard replay --json` prints it."""
        return {
            "game": self.setup.game.id,
            "mode": self.mode,
            "players": list(self.players),
            "turn": self.turn,
            "winner": self.winner,
            "winners": list(self.winners),
            "places": list(self.places),
            "over": self.over,
            "opening": self.opening,
            "sitting_out": list(self.sitting_out),
            "legal": list(self.legal()),
        } | ({"points": dict(self.points)} if self.points else {})

    def _copy(self) -> Self:
        # Several times faster than copy.copy.
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


class Scene(Protocol):
    """The game as it stands, and who is playing it."""

    @property
    def state(self) -> State: ...

    def name(self, player: str) -> str: ...

    def is_computer(self, player: str | None) -> bool: ...


class Wording:
    """What every game says. A game's own subclass adds the rest."""

    def face_name(self, face: str) -> str:
        return _(_NUMBERS[int(face) - 1]) if face in PIPS else face

    def throw_name(self, throw: str, die: Die) -> str:
        *others, last = map(self.face_name, throw.split())
        both = _("{others} and {last}").format(others=", ".join(others), last=last)
        return both if others else last

    def explain(self, event: e.Event, scene: Scene) -> list[Line]:
        match event:
            case e.Rolled(opening=True) if len(scene.state.events) == 1:
                return [Line("", _("The highest roll begins."), routine=True)]
            case e.Rolled(opening=False) if not scene.state.played_as.robots:
                return self.advice(event, scene)
            case e.Tied():
                return [Line("icon again", _("A tie! The highest rollers go again."))]
            case e.Begins(player):
                text = _("{name} begins!").format(name=scene.name(player))
                return [Line("start_flag", text, asks_to_roll=True)]
            case e.Finished(player, place):
                text = _("{name} is home, in place {place}!")
                return [Line("icon medal", text.format(name=scene.name(player), place=place))]
            case e.Won():
                return [Line("trophy", self.result(scene))]
            case e.SatOut(player):
                text = _("{name} is taking a break.").format(name=scene.name(player))
                return [Line(f"asleep {player}", text)]
            case e.CameBack(player):
                text = _("{name} is back!").format(name=scene.name(player))
                return [Line(f"piece {player}", text)]
            case e.RuleChanged(rule, value):
                return [Line("icon book", _("A new rule.") + " " + rule.said(value))]
            case e.LastRound(minutes=0) if scene.state.rounds_left == 2:
                return [Line("award moon", _("We finish this round. Then comes the last one!"))]
            case e.LastRound(minutes=0):
                return [Line("award moon", _("Last round! Everyone has one more turn."))]
            case e.LastRound(minutes):
                text = _("In {count} minutes we play the last round.")
                return [Line("icon clock", text.format(count=minutes))]
            case e.Moment(player, kind):
                text = self.nearly_there() if kind == "nearly there" else _(_MOMENTS[kind])
                return [Line("award balloons", text.format(name=scene.name(player)))]
        return []

    def nearly_there(self) -> str:
        """For a `{name}` who `still_needs` only one."""
        return _("One more piece, {name}!")

    def result(self, scene: Scene) -> str:
        """Who has won a game that is over."""
        names = list(map(scene.name, scene.state.winners))
        if len(names) == 1:
            return _("{name} wins the game!").format(name=names[0])
        if not names:
            return _("The game has won this time!")
        if len(names) == len(scene.state.players):
            return _("Everyone wins!")
        return _("{others} and {last} win!").format(others=", ".join(names[:-1]), last=names[-1])

    def advice(self, roll: e.Rolled, scene: Scene) -> list[Line]:
        """What to do with a roll, when no referee follows the board."""
        return []

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        """Asks for something other than a roll."""
        if offer.kind == "win":
            return Line("trophy", _("That was the last round. Who has won?"))
        return None

    def choice(self, offer: Offer, scene: Scene) -> Line:
        """One choice as a plain chooser offers it, on a button or by ear."""
        match offer.action.split():
            case ["win", "everyone"]:
                return Line("icon players", _("Everyone together."))
            case ["win", player]:
                return Line(f"piece {player}", f"{scene.name(player)}.")
            case ["again"]:
                return Line("icon plus", _("Extra roll"))
            case ["done"]:
                return Line("icon check", _("Done"))
        return Line(f"piece {offer.player}", f"{offer.action.capitalize()}.")

    def reason(self, action: str, scene: Scene) -> Line | None:
        """Why a hint suggests that choice."""
        return None

    def addressee(self, event: e.Event, scene: Scene) -> str | None:
        """Whom the voice has to name, because it has called the next player already."""
        return None

    def instructions(self) -> Line | None:
        """How a mode with no players is worked."""
        return None

    def corrections(self) -> list[Correction]:
        """The game's own, beside those that every game has."""
        return []

    def endings(self) -> list[Correction]:
        """The ways in which it can end, beside one player's win."""
        return []

    def question(self, chosen: Rules, kept: Sequence[Rules]) -> Question | None:
        """What a set-up by ear still has to ask. `kept` is what the family made on the screen."""
        return None


class Lesson:
    """Writes a lesson by playing it, so that it can teach nothing that the rules forbid."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.state = setup, setup.start()
        self.child, self.rival = setup.players
        self.beats = [Beat()]

    def say(self, text: str, picture: str = "") -> None:
        """The text may hold `{name}` for the child's piece, and `{rival}`."""
        beat = self.beats[-1]
        self.beats[-1] = Beat("", f"{beat.text} {text}".strip(), "", picture or beat.picture)

    def play(self, action: str, ask: str = "") -> None:
        """The child does what is asked. An action with nothing to ask plays by itself."""
        self.beats[-1:] = self.beats[-1]._replace(action=action, ask=ask), Beat()
        self.state = self.state.apply(action)

    def roll(self, throw: str, *, by_rival: bool = False) -> None:
        player = self.rival if by_rival else self.child
        if self.state.turn != player:
            self.play(f"turn {player}")
        self.play(f"roll {throw}", "" if by_rival else _("Tap the big die."))
