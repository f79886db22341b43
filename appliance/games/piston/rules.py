"""The Piston Cup's drivers, cards and circuit, and the rules that all of its modes share."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple, cast

from appliance.base.errors import PitboardError
from appliance.base.i18n import N_, _, ngettext, pgettext
from appliance.games.engine.board import Board, BoardData, Boards, read_names, read_ring
from appliance.games.engine.chance import Chance
from appliance.games.engine.events import Event, HeadStart, Travelled
from appliance.games.engine.game import IllegalAction, Setup, State
from appliance.games.engine.offers import Controls, Gesture, Offer
from appliance.games.engine.position import Position, number_up_to
from appliance.games.engine.seats import Seat, by_id

DRIVERS = by_id(
    Seat("mcqueen", "McQueen", "#DE2B2B", "heart", "car bubble", "C5 110, G5 230", "horn"),
    Seat("storm", "Storm", "#383948", "square", "car wedge", "D5 80, A4 80, G4 180", "pluck"),
    Seat("cruz", "Cruz", "#FFD524", "star", "car racer", "E5 55, G5 55, A5 55, G5 170", "bell"),
    Seat(
        "swervez", "Swervez", "#45B8F5", "triangle", "car pickup", "E5 90, C5 90, E5 160", "whistle"
    ),
)
_CARDS = {
    "plugs": N_("Spark plugs"),
    "tools": N_("Tools"),
    "tyres": N_("Tyres"),
    "speedometer": N_("Speedometer"),
    "fuel": N_("Fuel"),
}
CARDS = tuple(_CARDS)


def card_name(card: str) -> str:
    return _(_CARDS[card])


def the_card(card: str) -> str:
    """With its article, so that each language can give the gender and case."""
    return {
        "plugs": pgettext("object of a verb", "the spark plugs"),
        "tools": pgettext("object of a verb", "the tools"),
        "tyres": pgettext("object of a verb", "the tyres"),
        "speedometer": pgettext("object of a verb", "the speedometer"),
        "fuel": pgettext("object of a verb", "the fuel"),
    }[card]


class Car(NamedTuple):
    """A driver's car and cards."""

    space: int = 0
    cards: tuple[str, ...] = ()
    """Face up."""
    used: tuple[str, ...] = ()
    """Turned over, the latest last: one a lap, and one more while a lap's spin is due."""
    laps: int = 0

    def missing(self) -> tuple[str, ...]:
        return tuple(card for card in CARDS if card not in self.cards and card not in self.used)

    def without(self, card: str) -> "Car":
        return self._replace(
            cards=tuple(held for held in self.cards if held != card),
            used=tuple(held for held in self.used if held != card),
        )

    def with_face_up(self, card: str) -> "Car":
        cards = tuple(held for held in CARDS if held == card or held in self.cards)
        return self.without(card)._replace(cards=cards)

    def with_used(self, card: str) -> "Car":
        return self if card in self.used else self.without(card)._replace(used=(*self.used, card))

    def with_laps(self, laps: int) -> "Car":
        """Turns cards over or back, or draws them from the stacks, until there is one a lap."""
        car = self
        while len(car.used) > laps:
            car = car.with_face_up(car.used[-1])
        while len(car.used) < laps:
            car = car.with_used((car.cards or car.missing())[0])
        return car._replace(laps=laps)


RING_LIMITS = (8, 48)


@dataclass(frozen=True, kw_only=True)
class Circuit(Board):
    """All cars start on its first space."""

    spaces: tuple[str, ...]
    """`start` (first), `cone` or a card."""

    def encode(self) -> dict[str, object]:
        return super().encode() | {"spaces": list(self.spaces)}

    def size_in_words(self) -> str:
        return ngettext("{count} space", "{count} spaces", self.ring).format(count=self.ring)


def circuit_of(setup: Setup) -> Circuit:
    return cast(Circuit, setup.board)


def _read(data: BoardData, name: str) -> Circuit:
    spaces = read_names(data, "spaces", ("start", "cone", *CARDS))
    if not spaces:
        raise PitboardError(_("list the spaces, clockwise from start: spaces = [...]"))
    ring = read_ring(data.get("ring", len(spaces)), RING_LIMITS)
    if ring != len(spaces):
        raise PitboardError(
            _("ring is {ring}, but {count} spaces are listed").format(ring=ring, count=len(spaces))
        )
    if spaces[0] != "start" or spaces.count("start") > 1:
        raise PitboardError(_("the first space must be start, and no other"))
    if "cone" not in spaces:
        raise PitboardError(_("there is no cone, so nobody could ever drive a lap"))
    return Circuit("piston", ring, name, spaces=spaces)


BOARDS = Boards(("spaces",), _read, Path(__file__).with_name("boards"))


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
    def loser(self) -> str | None:
        return self.rival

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


MERCY_AFTER = 2
"""With `mercy`: the stalls in a row after which the engine cannot stall."""

Due = Literal["roll", "land", "pit", "flip", "lap", "take", "spin", "no card", "counted"]


def pit_chance(setup: Setup, player: str | None, stalls: int = 0) -> Chance:
    odds = Fraction(setup.rules["pit_odds"])
    if odds == 1 or (setup.rules["mercy"] and stalls >= MERCY_AFTER):
        return Chance("pit", player, ({"go": 1},))
    verdicts = {"go": odds.numerator, "stall": odds.denominator - odds.numerator}
    return Chance("pit", player, (verdicts,))


@cache
def spin_chance(ring: int, player: str | None) -> Chance:
    return Chance("spin", player, (dict.fromkeys(map(str, range(ring)), 1),))


@dataclass(kw_only=True)
class Race(Position):
    """The first driver with enough laps wins.

    No driver holds two cards of a kind, so the stacks of four never run out.
    """

    cars: Mapping[str, Car] = field(default_factory=dict)
    due: Due = "roll"
    """What the driver is to do next. `lap` is a spin that counts."""
    stalls: Mapping[str, int] = field(default_factory=dict)
    """Each driver's stalls since their last `go`."""
    unseen: frozenset[str] = frozenset()
    """With no referee: who has had a turn whose cards Pitboard was not told of."""

    @property
    @abstractmethod
    def driver(self) -> str:
        """For whom something is `due`."""

    @property
    def unknown_hands(self) -> frozenset[str]:
        """Those who are `unseen`, but for what the driver may be about to report."""
        return self.unseen

    @cached_property
    def circuit(self) -> Circuit:
        return circuit_of(self.setup)

    @property
    def laps(self) -> Mapping[str, int]:
        return {driver: self.cars[driver].laps for driver in self.players}

    @property
    def laps_to_win(self) -> int:
        return int(self.setup.rules["laps"])

    @property
    def may_steal(self) -> bool:
        return not self.setup.rules["no_stealing"]

    def describe(self) -> dict[str, object]:
        return super().describe() | {"laps": dict(self.laps)}

    def progress(self, player: str) -> int:
        return self.cars[player].laps

    def still_needs(self, player: str) -> int:
        return self.laps_to_win - self.cars[player].laps

    def summary(self, player: str) -> str:
        return f"laps {self.cars[player].laps}"

    def _offer_chance(self, chance: Chance) -> Offer:
        gesture = Gesture.HOLD if chance.kind == "spin" else Gesture.TAP
        return Offer(chance.kind, chance.player, gesture=gesture, awaited=chance.kind != "roll")

    # Cards.

    @property
    def _car(self) -> Car:
        return self.cars[self.driver]

    def _put(self, driver: str, car: Car) -> None:
        self.cars = {**self.cars, driver: car}

    def _takes(self) -> tuple[str, ...]:
        """What a 6 allows."""
        rivals, takes = self.players if self.may_steal else (), []
        for card in self._car.missing():
            steals = [f"take {card} {rival}" for rival in rivals if card in self.cars[rival].cards]
            takes += steals or [f"take {card}"]
        return tuple(takes)

    def _take(self, card: str, rival: str | None = None) -> None:
        if rival:
            self._put(rival, self.cars[rival].without(card))
        self._put(self.driver, self._car.with_face_up(card))
        self._tell(TookCard(self.driver, card, rival))

    def _stop_on_card(self, card: str) -> None:
        if card in self._car.missing():
            self._take(card)
        else:
            self._tell(NothingToTake(self.driver, card))

    def _flip(self, card: str) -> None:
        self._tell(Flipped(self.driver, card))
        self._put(self.driver, self._car.with_used(card))
        self.due = "lap"

    # Pit stops and laps.

    def _pit_chance(self) -> Chance:
        return pit_chance(self.setup, self.driver, self.stalls[self.driver])

    def _give_verdict(self, go: bool, *, no_card: bool) -> None:
        self._tell(PitStop(self.driver, go, go and no_card))
        self.stalls = {**self.stalls, self.driver: 0 if go else self.stalls[self.driver] + 1}

    def _finish_if_done(self, driver: str) -> None:
        if self.cars[driver].laps >= self.laps_to_win:
            self._finish(driver)

    def _hand_out_pieces(self, player: str) -> None:
        self.stalls = {**self.stalls, player: 0}
        if laps := self.setup.head_start(player, of=self.laps_to_win):
            self._tell(HeadStart(player, laps))
        self._put(player, Car().with_laps(laps))

    def _put_away_pieces(self, player: str) -> None:
        self.cars = {driver: self.cars[driver] for driver in self.players}
        self.unseen -= {player}

    def _discard_pending(self) -> None:
        # A card turned for a lap that is never driven goes face up again: five are needed to win.
        if self.due == "lap":
            self._put(self.driver, self._car.with_laps(self._car.laps))
        self.due = "roll"
        super()._discard_pending()

    # Corrections.

    @abstractmethod
    def _lap_was_driven(self) -> None:
        """A correction has counted the lap whose spin was due."""

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["laps", driver, word]:
                laps = number_up_to(self.laps_to_win, word, _("Laps go from 0 to {most}."))
                self._set_laps(self._seated(driver), laps)
                self._finish_if_done(driver)
            case ["card", driver, card, "none" | "up" | "used" as side]:
                self._set_card(self._seated(driver), card, side)
                self._finish_if_done(driver)
            case _:
                super()._correct(words)
                if not self.over and max(self.laps.values()) >= self.laps_to_win:
                    raise IllegalAction(_("Someone has driven that many laps already."))

    def _card_in_play(self, driver: str) -> str | None:
        """The card that this driver has turned over for a lap whose spin is still due."""
        return self._car.used[-1] if self.due == "lap" and driver == self.driver else None

    def _set_card(self, driver: str, card: str, side: str) -> None:
        """A used card is a lap, so the laps follow."""
        if card not in CARDS:
            raise IllegalAction(_("This game has no such card."))
        in_play, car = self._card_in_play(driver), self.cars[driver]
        if card == in_play and side != "used":
            self.due, in_play = "flip", None
        car = {"none": car.without, "up": car.with_face_up, "used": car.with_used}[side](card)
        car = car.without(in_play) if in_play else car
        car = car._replace(laps=len(car.used))
        self._put(driver, car.with_used(in_play) if in_play else car)
        self.unseen -= {driver}

    def _set_laps(self, driver: str, laps: int) -> None:
        """A lap is a used card, so the cards follow."""
        car = self.cars[driver]
        in_play = self._card_in_play(driver)
        if in_play and laps <= car.laps:
            self._put(driver, car.without(in_play).with_laps(laps).with_used(in_play))
            return
        # More laps than were counted: the spin that was due has been driven.
        self._put(driver, car.with_laps(laps))
        if in_play:
            self._lap_was_driven()


class CupOnly(State):
    """Podium mode, for people who keep the plastic die: a tap is a pit stop, a hold a spin."""

    @classmethod
    def start(cls, setup: Setup) -> "CupOnly":
        return cls(setup=setup, mode=setup.mode)

    def chances(self) -> tuple[Chance, ...]:
        return pit_chance(self.setup, None), spin_chance(circuit_of(self.setup).ring, None)

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        """The likelier one first."""
        pit, spin = (
            Offer("pit", None, gesture=Gesture.TAP, awaited=True),
            Offer("spin", None, gesture=Gesture.HOLD, awaited=True),
        )
        return (spin, pit) if PitStop(None, True) in self.events else (pit, spin)

    def apply(self, action: str) -> "CupOnly":
        if action not in self.legal():
            raise IllegalAction(_("That is not possible now."))
        kind, outcome = action.split()
        after, ring = self._copy(), circuit_of(self.setup).ring
        event = PitStop(None, outcome == "go") if kind == "pit" else Spun(None, int(outcome), ring)
        after.events = (event,)
        return after
