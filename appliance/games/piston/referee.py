"""The Piston Cup Race in referee mode."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from appliance.base.i18n import _
from appliance.games.engine.chance import Chance
from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.game import IllegalAction, Piece
from appliance.games.engine.position import Position, number_up_to
from appliance.games.piston.car import Car
from appliance.games.piston.chance import spin_chance
from appliance.games.piston.companion import FollowUp, PistonCompanion, after_a_six
from appliance.games.piston.events import Drove, Flipped, NothingToTake, PitStop, Spun, TookCard
from appliance.games.piston.hand import Hand
from appliance.games.piston.pieces import CARDS, DRIVERS
from appliance.games.piston.race import Race

START = 0
_FOLLOW_UPS: dict[str, Literal["pit", "lap", "spin"]] = {
    "pit": "pit",
    "flip": "lap",
    "lap": "lap",
    "take": "spin",
    "spin": "spin",
}


@dataclass(kw_only=True)
class Piston(Race):
    """No driver holds two cards of a kind, so the stacks of four never run out."""

    cars: Mapping[str, Car] = field(default_factory=dict)
    due: Literal["roll", "pit", "flip", "lap", "take", "spin"] = "roll"
    """What the turn is waiting for. `lap` is a spin that counts."""

    @property
    def laps(self) -> Mapping[str, int]:
        return {driver: self.cars[driver].laps for driver in self.players}

    def chances(self) -> tuple[Chance, ...]:
        match self.due:
            case "roll":
                return super().chances()
            case "pit":
                return (self._pit_chance(self.mover),)
            case "lap" | "spin":
                return (spin_chance(self.circuit.ring, self.mover),)
            case _:
                return ()

    def choices(self) -> tuple[str, ...]:
        if self.due == "flip":
            return tuple(f"flip {card}" for card in self._car.cards)
        if self.due == "take":
            return tuple(take for card in self._car.missing() for take in self._ways_to_take(card))
        return ()

    def describe(self) -> dict[str, object]:
        cars = {
            driver: car._asdict() | {"cards": list(car.cards), "used": list(car.used)}
            for driver, car in self.cars.items()
        }
        return super().describe() | {"cars": cars}

    def pieces(self) -> tuple[Piece, ...]:
        slots = list(DRIVERS)
        return tuple(Piece(name, car.space, slots.index(name)) for name, car in self.cars.items())

    def summary(self, player: str) -> str:
        car = self.cars[player]
        cards, used = (" ".join(pile) or "none" for pile in (car.cards, car.used))
        return f"laps {car.laps}, space {car.space}, cards: {cards}, used: {used}"

    @property
    def _car(self) -> Car:
        return self.cars[self.mover]

    def _put(self, driver: str, car: Car) -> None:
        self.cars = {**self.cars, driver: car}

    def _is_free(self, space: int, driver: str) -> bool:
        return space == START or all(
            car.space != space for other, car in self.cars.items() if other != driver
        )

    def _ways_to_take(self, card: str) -> list[str]:
        rivals = self.players if self.may_steal else ()
        steals = [f"take {card} {rival}" for rival in rivals if card in self.cars[rival].cards]
        return steals or [f"take {card}"]

    def _play(self, action: str) -> None:
        match action.split():
            case ["roll", face]:
                self._tell(Rolled(self.mover, face, again=False))
                if face == "6":
                    self._offer_cards()
                else:
                    self._drive(int(face))
            case ["pit", verdict]:
                self._pit_stop(go=verdict == "go")
            case ["flip", card]:
                self._tell(Flipped(self.mover, card))
                self._put(self.mover, self._car.with_used(card))
                self.due = "lap"
            case ["take", card, *rival]:
                self._take(card, *rival)
                self.due = "spin"
            case ["spin", stop]:
                self._spin(int(stop))

    def _drive(self, pips: int) -> None:
        board, origin = self.circuit, self._car.space
        distance = pips
        while not self._is_free((origin + distance) % board.ring, self.mover):
            distance += 1
        path = tuple((origin + hop) % board.ring for hop in range(1, distance + 1))
        found = board.spaces[path[-1]]
        self._put(self.mover, self._car._replace(space=path[-1]))
        self._tell(Drove(self.mover, origin, path, found, skipped=distance - pips))
        if found == "start":
            self._tell(RollsAgain(self.mover))
        elif found == "cone":
            self.due = "pit"
        else:
            if found in self._car.missing():
                self._take(found)
            else:
                self._tell(NothingToTake(self.mover, found))
            self._pass_turn()

    def _offer_cards(self) -> None:
        if self._car.missing():
            self.due = "take"
        else:
            self._tell(NothingToTake(self.mover))
            self.due = "spin"

    def _take(self, card: str, rival: str | None = None) -> None:
        if rival:
            self._put(rival, self.cars[rival].without(card))
        self._put(self.mover, self._car.with_face_up(card))
        self._tell(TookCard(self.mover, card, rival))

    def _pit_stop(self, go: bool) -> None:
        self._tell(PitStop(self.mover, go, no_card=go and not self._car.cards))
        self._count_verdict(self.mover, go)
        if go and self._car.cards:
            self.due = "flip"
        else:
            self._pass_turn()

    def _spin(self, stop: int) -> None:
        driver, car, ring = self.mover, self._car, self.circuit.ring
        nearest_first = ((stop + way * gap) % ring for gap in range(ring) for way in (1, -1))
        lands = next(space for space in nearest_first if self._is_free(space, driver))
        is_lap = self.due == "lap"
        laps = car.laps + is_lap
        self._put(driver, car._replace(space=lands, laps=laps))
        distance = (stop - car.space) % ring
        self._tell(Spun(driver, distance, ring, laps if is_lap else None, car.space, stop, lands))
        self._pass_turn()
        self._finish_if_done(driver)

    def _hand_out_pieces(self, player: str) -> None:
        super()._hand_out_pieces(player)
        self._put(player, Car())

    def _put_away_pieces(self, player: str) -> None:
        self.cars = {driver: self.cars[driver] for driver in self.players}

    def _discard_pending(self) -> None:
        # A card turned for a lap that is never driven goes face up again: five are needed to win.
        if self.due == "lap":
            self._put(self.mover, self._car.with_laps(self._car.laps))
        self.due = "roll"

    def _reconsider(self) -> None:
        off_the_cone = self.circuit.spaces[self._car.space] != "cone"
        if self.due == "take":
            self._offer_cards()
        elif (self.due == "pit" and off_the_cone) or (self.due == "flip" and not self._car.cards):
            self._pass_turn()

    def _dropped(self) -> Position:
        hands = {}
        for driver, car in self.cars.items():
            # The companion uses a card up at the lap's spin, and not before.
            cards = len(car.cards) + len(car.used) - car.laps
            hands[driver] = Hand(cards, cards, car.laps)
        follow_up = None
        if self.due != "roll":
            follow_up = FollowUp(self.mover, _FOLLOW_UPS[self.due], hands[self.mover])
            if self.due == "take":
                hands = after_a_six(hands, self.mover, self.may_steal)
            self._pass_turn()
        shared = self._fields_when_dropped()
        return PistonCompanion(**shared, stalls=self.stalls, hands=hands, follow_up=follow_up)

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["car", driver, space]:
                self._set_space(self._seated(driver), space)
            case ["card", driver, card, "none" | "up" | "used" as side]:
                self._set_card(self._seated(driver), card, side)
                self._finish_if_done(driver)
            case _:
                super()._correct(words)

    def _set_space(self, driver: str, word: str) -> None:
        refusal = _("A car stands on a space from 0 to {most}.")
        space = number_up_to(self.circuit.ring - 1, word, refusal)
        if not self._is_free(space, driver):
            raise IllegalAction(_("Another car is on that space."))
        self._put(driver, self.cars[driver]._replace(space=space))

    def _card_in_play(self, driver: str) -> str | None:
        """The card that this driver has turned over for a lap whose spin is still due."""
        return self._car.used[-1] if self.due == "lap" and driver == self.mover else None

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
            self._pass_turn()
