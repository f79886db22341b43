"""Podium mode: only the Cup and the track, for people who keep the plastic die."""

from appliance.base.i18n import _
from appliance.games.engine.chance import Chance
from appliance.games.engine.game import IllegalAction, Setup, State
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.piston.chance import pit_chance, spin_chance
from appliance.games.piston.circuit import circuit_of
from appliance.games.piston.events import PitStop, Spun


class CupOnly(State):
    """A tap of the Cup is a pit stop and a hold is a spin, for whoever presses it."""

    @classmethod
    def start(cls, setup: Setup) -> "CupOnly":
        return cls(setup=setup, mode=setup.mode)

    def chances(self) -> tuple[Chance, ...]:
        return pit_chance(self.setup, None), spin_chance(circuit_of(self.setup).ring, None)

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        """The likelier one first."""
        pit, spin = (
            Offer("pit", None, gesture=Gesture.TAP),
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
