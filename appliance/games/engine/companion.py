"""The plainest game: the die, and whose turn it is."""

from dataclasses import dataclass

from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.offers import Offer
from appliance.games.engine.position import Position


@dataclass(kw_only=True)
class Companion(Position):
    """Companion mode: no board is followed."""

    roller: str | None = None
    """Who has just rolled and passed the turn on, and may take it back for an extra roll."""

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        again = (Offer("again", self.roller, "again"),) if self._may_roll_again else ()
        return super().offers(cup_only=cup_only) + again

    def apply(self, action: str) -> Position:
        # Like a correction, it is never listed as legal: only the table knows whether it is due.
        if action == "again" and self.roller and self._may_roll_again:
            after = self._copy()
            after.events = (RollsAgain(self.roller),)
            after._give_turn(self.roller)
            return after
        return super().apply(action)

    @property
    def _may_roll_again(self) -> bool:
        return self.setup.format > 1 and not self.over and self.roller in self._still_playing()

    def _play(self, action: str) -> None:
        face = action.removeprefix("roll ")
        if self.roll_off:
            self._roll_for_first(self.roll_off, face)
            return
        roller, self.roller = self.mover, None
        if not self._roll(face):
            self._pass_turn()
            self.roller = roller

    def _roll(self, face: str) -> bool:
        """Tells what the mover rolled, and returns whether they keep the turn."""
        again = self.setup.die.rolls_again(self.mover, face)
        self._tell(Rolled(self.mover, face, again))
        return again

    def _discard_pending(self) -> None:
        self.roller = None
