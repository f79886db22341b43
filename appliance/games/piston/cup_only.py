"""Podium mode: only the Cup and the track, for people who keep the plastic die."""

from typing import ClassVar

from msgspec import Struct

from appliance.base.i18n import _
from appliance.games.engine.chance import Chance
from appliance.games.engine.events import Event, Spun
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.state import IllegalAction, Piece, Setup, common_description
from appliance.games.piston.chance import pit_chance, spin_chance
from appliance.games.piston.circuit import circuit_of
from appliance.games.piston.events import PitStop


class CupOnly(Struct, frozen=True):
    setup: Setup
    events: tuple[Event, ...] = ()

    mode: ClassVar[str] = "podium"
    players: ClassVar[tuple[str, ...]] = ()
    turn: ClassVar[None] = None
    places: ClassVar[tuple[str, ...]] = ()
    winner: ClassVar[None] = None
    over: ClassVar[bool] = False
    opening: ClassVar[bool] = False

    def chances(self) -> tuple[Chance, ...]:
        return pit_chance(self.setup, None), spin_chance(circuit_of(self.setup).ring, None)

    def choices(self) -> tuple[str, ...]:
        return ()

    def legal(self) -> tuple[str, ...]:
        return tuple(outcome for chance in self.chances() for outcome in chance.outcomes)

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        """The likelier one first."""
        pit, spin = (
            Offer("pit", None, gesture=Gesture.TAP),
            Offer("spin", None, gesture=Gesture.HOLD),
        )
        return (spin, pit) if PitStop(None, True) in self.events else (pit, spin)

    def pieces(self) -> tuple[Piece, ...]:
        return ()

    def summary(self, player: str) -> str:
        return ""

    def apply(self, action: str) -> "CupOnly":
        if action not in self.legal():
            raise IllegalAction(_("That is not possible now."))
        kind, outcome = action.split()
        event = PitStop(None, outcome == "go") if kind == "pit" else Spun(None, int(outcome))
        return CupOnly(self.setup, (event,))

    def describe(self) -> dict[str, object]:
        return common_description(self)
