"""What happens in the race."""

from fractions import Fraction

from appliance.games.engine.events import Event, Travelled


class Drove(Travelled, frozen=True):
    space: str
    """What is there: `start`, `cone` or a card."""
    skipped: int = 0
    """Extra spaces driven because cars were in the way."""


class TookCard(Event, frozen=True):
    player: str
    card: str
    rival: str | None = None
    """Whom it came from; None for the stack."""

    @property
    def sound(self) -> str:
        return "card"

    @property
    def harm(self) -> int:
        return int(self.rival is not None)


class NothingToTake(Event, frozen=True):
    player: str
    card: str | None = None
    """The card that is held already; None when a 6 finds all five held."""


class PitStop(Event, frozen=True):
    player: str | None
    """None in podium mode."""
    go: bool
    no_card: bool = False
    """The verdict was `go`, with no face-up card to use."""

    @property
    def sound(self) -> str:
        return "pit_stop" if self.go else "stall"


class OnTheCone(Event, frozen=True):
    """With no referee: the driver says that the car has stopped there."""

    player: str


class HadNoCard(Event, frozen=True):
    """The driver says so, and gives up the lap."""

    player: str


class Flipped(Event, frozen=True):
    player: str
    card: str

    @property
    def sound(self) -> str:
        return "card"


class Spun(Event, frozen=True):
    """The podium's track turned."""

    player: str | None
    """None in podium mode."""
    distance: int
    """How many spaces the track carries the car, from 0 to the ring's length less one."""
    ring: int
    laps: int | None = None
    """The driver's laps now, if this spin was one."""
    origin: int | None = None
    stop: int | None = None
    lands: int | None = None
    """Referee mode: the space it left, where the track stopped, and the free space it takes."""

    @property
    def sound(self) -> str:
        return "" if self.laps is None else "bonus"

    @property
    def track_turn(self) -> Fraction:
        return Fraction(self.distance, self.ring)

    @property
    def takes_time(self) -> bool:
        return True
