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
    _rounds_before_roll: int | None = None

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        again = Offer("again", self.roller, "again", then_rolls=True)
        return super().offers(cup_only=cup_only) + ((again,) if self._may_roll_again else ())

    def apply(self, action: str) -> Position:
        # Like a correction, it is never listed as legal: only the table knows whether it is due.
        if action == "again" and self.roller and self._may_roll_again:
            after = self._copy()
            after.events = (RollsAgain(self.roller),)
            after._give_turn(self.roller)
            after.rounds_left = self._rounds_before_roll or self.rounds_left
            return after
        return super().apply(action)

    @property
    def _may_roll_again(self) -> bool:
        playing = self.roller in self._still_playing() and self.roller not in self.sitting_out
        return playing and not self.over

    def _play(self, action: str) -> None:
        face = action.removeprefix("roll ")
        if self.roll_off:
            self._roll_for_first(self.roll_off, face)
            return
        roller, self.roller = self.mover, None
        if not self._roll(face):
            self._rounds_before_roll = self.rounds_left
            self._pass_turn()
            self.roller = roller

    def _roll(self, face: str) -> bool:
        """Tells what the mover rolled, and returns whether they keep the turn."""
        again = self.setup.die.rolls_again(self.mover, face)
        self._tell(Rolled(self.mover, face, again))
        return again

    def _discard_pending(self) -> None:
        self.roller = None
