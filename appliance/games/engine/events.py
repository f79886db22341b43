"""What an action did. The screen, the voice and the scoreboard all tell the game from these."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from appliance.games.engine.house_rules import HouseRule, RuleValue


class Event(Struct, frozen=True):
    """A game adds its own. These properties are all that the table needs to know of one."""

    @property
    def sound(self) -> str:
        return ""

    @property
    def hops(self) -> int:
        """How many squares a piece travels."""
        return 0

    @property
    def knocks_back(self) -> bool:
        """A piece flies off the board."""
        return False

    @property
    def loser(self) -> str | None:
        """Another player, who has to give something up."""
        return None

    @property
    def harm(self) -> int:
        """What it cost a rival."""
        return 0

    @property
    def track_turn(self) -> Fraction | None:
        """Where the podium's track stops, as a share of a whole turn, if it runs."""
        return None

    @property
    def takes_time(self) -> bool:
        """Someone has to copy it on the real board, or hear why they cannot."""
        return False


class Rolled(Event, frozen=True):
    player: str
    face: str
    again: bool
    """The face earns another roll."""
    opening: bool = False
    """Part of the roll-off for who begins."""
    kept: tuple[str | None, ...] = ()
    """After an earlier throw in this turn: each die's face, or None if it was thrown now."""

    @property
    def faces(self) -> tuple[str, ...]:
        """One for each die. With several, `face` is all of them, such as `3 5`."""
        return tuple(self.face.split())

    @property
    def on_table(self) -> str:
        """The throw, with the dice that were kept."""
        thrown = iter(self.faces)
        return " ".join(face or next(thrown) for face in self.kept) or self.face

    @property
    def sound(self) -> str:
        return "bonus" if self.again else ""


class Tied(Event, frozen=True):
    """These players go on with the roll-off."""

    players: tuple[str, ...]


class Begins(Event, frozen=True):
    """Won the roll-off."""

    player: str


class Travelled(Event, frozen=True):
    player: str
    origin: int
    path: tuple[int, ...]
    """Every step that the piece hops on, the last being where it stops."""

    @property
    def hops(self) -> int:
        return len(self.path)

    @property
    def takes_time(self) -> bool:
        return True


class RollsAgain(Event, frozen=True):
    """Another roll, for something other than the face."""

    player: str

    @property
    def sound(self) -> str:
        return "bonus"


class Finished(Event, frozen=True):
    """With `play_on`: this player is done, and others play on."""

    player: str
    place: int

    @property
    def sound(self) -> str:
        return "fanfare"


class Won(Event, frozen=True):
    """The game is over. It may have several winners, or none."""

    winners: tuple[str, ...]

    @property
    def sound(self) -> str:
        return "fanfare" if self.winners else "nope"


class HeadStart(Event, frozen=True):
    """A helped player begins with so many pieces at home, or laps driven."""

    player: str
    count: int


class SatOut(Event, frozen=True):
    player: str


class CameBack(Event, frozen=True):
    player: str


class RuleChanged(Event, frozen=True):
    rule: HouseRule
    value: RuleValue


class LastRound(Event, frozen=True):
    """A parent has called the last round."""

    minutes: int = 0
    """Until it begins."""

    @property
    def sound(self) -> str:
        return "hello"


class Moment(Event, frozen=True):
    """Something that the table has noticed. No rule gives it, and no record holds it."""

    player: str
    kind: Literal["nearly there", "new leader", "at last", "first win"]

    @property
    def sound(self) -> str:
        return "" if self.kind == "first win" else "moment"


class Corrected(Event, frozen=True):
    """Comes first among the events of every correction."""

    action: str
