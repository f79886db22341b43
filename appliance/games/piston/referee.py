"""The Piston Cup Race in referee mode."""

from dataclasses import dataclass

from appliance.base.i18n import _
from appliance.games.engine.chance import Chance
from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.game import IllegalAction, Piece
from appliance.games.engine.position import Position, number_up_to
from appliance.games.piston.companion import PistonCompanion
from appliance.games.piston.rules import DRIVERS, Drove, NothingToTake, Race, Spun, spin_chance

START = 0


@dataclass(kw_only=True)
class Piston(Race):
    """It also knows where each car stands."""

    @property
    def driver(self) -> str:
        return self.mover

    def chances(self) -> tuple[Chance, ...]:
        match self.due:
            case "roll":
                return super().chances()
            case "pit":
                return (self._pit_chance(),)
            case "lap" | "spin":
                return (spin_chance(self.circuit.ring, self.mover),)
            case _:
                return ()

    def choices(self) -> tuple[str, ...]:
        if self.due == "flip":
            return tuple(f"flip {card}" for card in self._car.cards)
        return self._takes() if self.due == "take" else ()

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

    def _is_free(self, space: int, driver: str) -> bool:
        return space == START or all(
            car.space != space for other, car in self.cars.items() if other != driver
        )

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
                self._flip(card)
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
            self._stop_on_card(found)
            self._pass_turn()

    def _offer_cards(self) -> None:
        if self._car.missing():
            self.due = "take"
        else:
            self._tell(NothingToTake(self.mover))
            self.due = "spin"

    def _pit_stop(self, go: bool) -> None:
        self._give_verdict(go, no_card=not self._car.cards)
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

    def _reconsider(self) -> None:
        off_the_cone = self.circuit.spaces[self._car.space] != "cone"
        if self.due == "take":
            self._offer_cards()
        elif (self.due == "pit" and off_the_cone) or (self.due == "flip" and not self._car.cards):
            self._pass_turn()

    def _dropped(self) -> Position:
        race = PistonCompanion(**self._fields_when_dropped(), cars=self.cars, stalls=self.stalls)
        if self.due != "roll":
            race.end_turn_before(self.due)
        return race

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["car", driver, space]:
                self._set_space(self._seated(driver), space)
            case _:
                super()._correct(words)

    def _set_space(self, driver: str, word: str) -> None:
        refusal = _("A car stands on a space from 0 to {most}.")
        space = number_up_to(self.circuit.ring - 1, word, refusal)
        if not self._is_free(space, driver):
            raise IllegalAction(_("Another car is on that space."))
        self._put(driver, self.cars[driver]._replace(space=space))

    def _lap_was_driven(self) -> None:
        self._pass_turn()
