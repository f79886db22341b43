"""The drivers and the cards, by the names that records use, and what one driver holds."""

from typing import NamedTuple

from appliance.base.i18n import N_, _, pgettext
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
