"""The plainest game: the die, and whose turn it is."""

from dataclasses import dataclass

from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.offers import Controls, Offer
from appliance.games.engine.position import Position


@dataclass(kw_only=True)
class Companion(Position):
    """Companion mode: no board is followed."""

    roller: str | None = None
    """Who has just rolled and passed the turn on, and may take it back for an extra roll."""
    _rounds_before_roll: int | None = None

    @property
    def may_have_earned_a_roll(self) -> bool:
        """By a rule that only the table can apply."""
        return False

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        again = Offer("again", self.roller, "again", in_menu=True)
        return super().offers(controls) + ((again,) if self._may_roll_again else ())

    @property
    def _may_roll_again(self) -> bool:
        playing = self.roller in self._still_playing() and self.roller not in self.sitting_out
        return playing and not self.over

    def _accepts(self, action: str) -> bool:
        # Like a correction, it is never listed as legal: only the table knows whether it is due.
        return self._may_roll_again if action == "again" else super()._accepts(action)

    def _play(self, action: str) -> None:
        face = action.removeprefix("roll ")
        if action == "again":
            self._take_the_turn_back()
        elif self.roll_off:
            self._roll_for_first(self.roll_off, face)
        else:
            self.roller = None
            if not self._roll(face):
                self._end_turn()

    def _roll(self, face: str) -> bool:
        """Tells what the mover rolled, and returns whether they keep the turn."""
        again = self.setup.die.rolls_again(self.mover, face)
        self._tell(Rolled(self.mover, face, again))
        return again

    def _end_turn(self) -> None:
        roller, self._rounds_before_roll = self.mover, self.rounds_left
        self._pass_turn()
        self.roller = roller

    def _take_the_turn_back(self) -> None:
        assert self.roller
        self._tell(RollsAgain(self.roller))
        self._give_turn(self.roller)
        if self.rounds_left is not None:
            self.rounds_left = self._rounds_before_roll or self.rounds_left or 1

    def _discard_pending(self) -> None:
        self.roller = None
