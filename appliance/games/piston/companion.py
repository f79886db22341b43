"""The Piston Cup Race on a board that Pitboard does not know.

The turn passes at each roll, and the roller then finishes what is still `due`. On a touchscreen
they say where the car stopped, so the cards are known. With only the Cup they are not.
"""

from dataclasses import dataclass

from appliance.games.engine.chance import Chance
from appliance.games.engine.companion import Companion
from appliance.games.engine.events import Rolled
from appliance.games.engine.offers import Controls, Gesture, Offer
from appliance.games.piston.rules import (
    CARDS,
    Due,
    HadNoCard,
    NothingToTake,
    OnTheCone,
    Race,
    Spun,
    spin_chance,
)

SPACES = (*CARDS, "cone", "start")
_LAP = ("flip", "lap")
_NO_LAP_AFTER_ALL = ("no card", "counted")


@dataclass(kw_only=True)
class PistonCompanion(Race, Companion):
    """It follows the cards and the laps, and not the cars."""

    _unseen_before_roll: frozenset[str] = frozenset()

    @property
    def driver(self) -> str:
        return self.roller or self.mover

    @property
    def turn(self) -> str | None:
        return self.roller if self.due in _LAP else super().turn

    @property
    def unknown_hands(self) -> frozenset[str]:
        return self._unseen_before_roll if self.due in ("land", "take") else self.unseen

    def chances(self) -> tuple[Chance, ...]:
        if self.due in ("land", "pit"):
            return *super().chances(), self._pit_chance()
        if self.due in ("take", "spin"):
            return *super().chances(), self._spin_chance()
        return (self._spin_chance(),) if self.due in _LAP else super().chances()

    def chance_of(self, action: str) -> Chance | None:
        """Old records may roll on while a lap is due, or drive one that is not on offer."""
        unoffered = [self._die()] if self.rounds_left != 0 else []
        unoffered += [self._spin_chance()] if self.due in _NO_LAP_AFTER_ALL else []
        return super().chance_of(action) or next((c for c in unoffered if c.can_give(action)), None)

    def choices(self) -> tuple[str, ...]:
        if self.due in _LAP:
            return ("nocard",) if self.due == "flip" and self.driver in self.unseen else ()
        return (("again",) if self.due == "land" else ()) + super().choices()

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        offers = self._by_touch() if controls is Controls.TOUCH else self._by_cup(controls)
        may_roll_again = self._may_roll_again and self.due not in _LAP
        return *offers, *[Offer("again", self.roller, "again", in_menu=True)] * may_roll_again

    def end_turn_before(self, due: Due) -> None:
        """Passes the turn on, with this still to be done by whoever had it."""
        self._end_turn()
        self.due, self._unseen_before_roll = due, self.unseen
        if due == "land":
            self.unseen |= {self.driver}
        elif due == "take":
            robbed = {driver for driver, car in self.cars.items() if car.cards and self.may_steal}
            self.unseen |= {self.driver, *robbed}

    def _spin_chance(self) -> Chance:
        return spin_chance(self.circuit.ring, self.driver)

    def _reports(self) -> tuple[str, ...]:
        """What the driver can say of the cards. Like corrections, these are not listed as legal."""
        match self.due:
            case "land":
                return tuple(f"land {space}" for space in SPACES)
            case "take":
                return self._takes()
            case "flip" if self.driver in self.unseen:
                return *(f"flip {card}" for card in CARDS if card not in self._car.used), "nocard"
            case "flip":
                return tuple(f"flip {card}" for card in self._car.cards)
        return ()

    def _by_touch(self) -> list[Offer]:
        """One thing at a time. The real Cup stands for the cone, and never rolls."""
        offers = [Offer(r.split()[0], self.driver, r, awaited=True) for r in self._reports()]
        if self.due == "land":
            offers.append(Offer("pit", self.driver, "land cone", Gesture.TAP, then="pit"))
        cup = [self._offer_chance(chance) for chance in self.chances() if chance.kind != "roll"]
        return offers or cup or [Offer("roll", self.mover) for _die in self.chances()]

    def _by_cup(self, controls: Controls) -> list[Offer]:
        """A roll dismisses all but a lap. Where a tap has to roll, a pit stop takes a hold."""
        ends = "done" in self.choices()
        taps_on = controls is Controls.CUP or ends
        gestures = {
            "roll": Gesture.TAP if taps_on else None,
            "pit": Gesture.HOLD if taps_on else Gesture.TAP,
            "spin": Gesture.HOLD,
        }
        offers = [
            Offer(kind, player, gesture=gestures[kind], awaited=kind == "spin")
            for kind, player in ((chance.kind, chance.player) for chance in self.chances())
        ]
        if self.due == "flip":
            offers.append(Offer("nocard", self.driver, "nocard", in_menu=True))
        return offers + [Offer("done", self.driver, "done", Gesture.TAP)] * ends

    def _accepts(self, action: str) -> bool:
        gives_up = action == "nocard" and self.due == "flip"
        return gives_up or action in self._reports() or super()._accepts(action)

    def _play(self, action: str) -> None:
        match action.split():
            case ["roll", face]:
                self._tell(Rolled(self.mover, face, again=False))
                self.end_turn_before("take" if face == "6" else "land")
                self._reconsider()
            case ["again"]:
                self._take_the_turn_back()
            case ["land", space]:
                self._land(space)
            case ["take", card, *rival]:
                self.due, self.unseen = "spin", self._unseen_before_roll
                self._take(card, *rival)
            case ["pit", verdict]:
                no_card = not self._car.cards and self.driver not in self._unseen_before_roll
                self._give_verdict(verdict == "go", no_card=no_card)
                self.due = "roll" if verdict != "go" else "no card" if no_card else "flip"
            case ["flip", card]:
                self._flip(card)
            case ["nocard"]:
                self._tell(HadNoCard(self.driver))
                self.due = "roll"
            case ["spin", distance]:
                self._spin(int(distance))

    def _land(self, space: str) -> None:
        self.due, self.unseen = "roll", self._unseen_before_roll
        if space == "start":
            self._take_the_turn_back()
        elif space == "cone":
            self._tell(OnTheCone(self.driver))
            self.due = "pit"
        else:
            self._stop_on_card(space)

    def _spin(self, distance: int) -> None:
        driver, is_lap = self.driver, self.due in _LAP + _NO_LAP_AFTER_ALL
        self.due = "roll"
        if is_lap:
            self._put(driver, self._car.with_laps(self._car.laps + 1))
        self._tell(Spun(driver, distance, self.circuit.ring, self._car.laps if is_lap else None))
        self._finish_if_done(driver)

    @property
    def _turn_lingers(self) -> bool:
        return self.due in ("land", "pit", *_LAP)

    def _reconsider(self) -> None:
        if self.due == "take" and not self._car.missing():
            self.due, self.unseen = "spin", self._unseen_before_roll
            self._tell(NothingToTake(self.driver))
        elif self.due in ("flip", "no card") and self.driver not in self.unseen:
            self.due = "flip" if self._car.cards else "no card"

    def _set_card(self, driver: str, card: str, side: str) -> None:
        super()._set_card(driver, card, side)
        self._unseen_before_roll -= {driver}

    def _set_laps(self, driver: str, laps: int) -> None:
        if self.due == "flip" and driver == self.driver and laps > self._car.laps:
            self._lap_was_driven()
        super()._set_laps(driver, laps)
        # The count was wrong, so the cards may be too.
        self.unseen, self._unseen_before_roll = (
            drivers | {driver} for drivers in (self.unseen, self._unseen_before_roll)
        )

    def _lap_was_driven(self) -> None:
        self.due = "counted"

    def _put_away_pieces(self, player: str) -> None:
        if player == self.roller:
            self.due, self.roller = "roll", None
        super()._put_away_pieces(player)

    def _step_out(self, player: str) -> None:
        # The last roller keeps their pit stop when the next driver leaves.
        pending = self.due, self.roller, self.cars
        super()._step_out(player)
        if player == pending[1]:
            self._discard_pending()
        else:
            self.due, self.roller, self.cars = pending
