"""What the Piston Cup shares between companion and referee mode: pit stops and laps."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from appliance.base.i18n import _
from appliance.games.engine.chance import Chance
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.position import Position, number_up_to
from appliance.games.piston.chance import pit_chance
from appliance.games.piston.circuit import Circuit, circuit_of


@dataclass(kw_only=True)
class Race(Position):
    """The first driver with enough laps wins."""

    stalls: Mapping[str, int] = field(default_factory=dict)
    """Each driver's stalls since their last `go`."""

    @cached_property
    def circuit(self) -> Circuit:
        return circuit_of(self.setup)

    @property
    @abstractmethod
    def laps(self) -> Mapping[str, int]: ...

    @property
    def laps_to_win(self) -> int:
        return int(self.setup.rules["laps"])

    @property
    def may_steal(self) -> bool:
        return not self.setup.rules["no_stealing"]

    def describe(self) -> dict[str, object]:
        return super().describe() | {"laps": dict(self.laps)}

    def progress(self, player: str) -> int:
        return self.laps[player]

    def still_needs(self, player: str) -> int:
        return self.laps_to_win - self.laps[player]

    def summary(self, player: str) -> str:
        return f"laps {self.laps[player]}"

    @abstractmethod
    def _set_laps(self, driver: str, laps: int) -> None: ...

    def _offer_chance(self, chance: Chance, cup_only: bool) -> Offer:
        spins = chance.kind == "spin"
        gesture = Gesture.HOLD if spins else Gesture.TAP
        return Offer(chance.kind, chance.player, gesture=gesture, awaited=spins)

    def _pit_chance(self, driver: str) -> Chance:
        return pit_chance(self.setup, driver, self.stalls[driver])

    def _count_verdict(self, driver: str, go: bool) -> None:
        self.stalls = {**self.stalls, driver: 0 if go else self.stalls[driver] + 1}

    def _finish_if_done(self, driver: str) -> None:
        if self.laps[driver] >= self.laps_to_win:
            self._finish(driver)

    def _hand_out_pieces(self, player: str) -> None:
        self.stalls = {**self.stalls, player: 0}

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["laps", driver, word]:
                laps = number_up_to(self.laps_to_win, word, _("Laps go from 0 to {most}."))
                self._set_laps(self._seated(driver), laps)
                self._finish_if_done(driver)
            case _:
                super()._correct(words)
