"""The Piston Cup Race in companion mode: the die, the Cup and the laps.

The board is unknown, as it may be any box's. So the cards are known only between bounds.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from appliance.games.engine.chance import Chance
from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.position import Position
from appliance.games.piston.chance import spin_chance
from appliance.games.piston.events import HadNoCard, PitStop, Spun
from appliance.games.piston.hand import Hand
from appliance.games.piston.race import Race


class FollowUp(NamedTuple):
    """What the last roller may still do."""

    driver: str
    kind: Literal["pit", "lap", "no card", "spin", "nothing"]
    """`lap` is a spin that counts."""
    before: Hand
    """Their cards before that roll."""


@dataclass(kw_only=True)
class PistonCompanion(Race):
    """It counts laps, and keeps what the last roller may still do."""

    hands: Mapping[str, Hand] = field(default_factory=dict)
    follow_up: FollowUp | None = None

    @property
    def laps(self) -> Mapping[str, int]:
        return {driver: hand.used for driver, hand in self.hands.items()}

    @property
    def turn(self) -> str | None:
        return self._lap_driver or super().turn

    def chances(self) -> tuple[Chance, ...]:
        if self.follow_up is None or self.follow_up.kind in ("no card", "nothing"):
            return super().chances()
        if self.follow_up.kind == "pit":
            return self._die(), self._pit_chance(self.follow_up.driver)
        spin = spin_chance(self.circuit.ring, self.follow_up.driver)
        return (spin,) if self._lap_driver else (self._die(), spin)

    def chance_of(self, action: str) -> Chance | None:
        """Old records may roll on while a lap is due, or drive one with no card."""
        unoffered = [self._die()]
        if self.follow_up and self.follow_up.kind == "no card":
            unoffered.append(spin_chance(self.circuit.ring, self.follow_up.driver))
        return super().chance_of(action) or next((c for c in unoffered if c.can_give(action)), None)

    def choices(self) -> tuple[str, ...]:
        if driver := self._lap_driver:
            return () if self.hands[driver].fewest else ("nocard",)
        return ("again",) if self.follow_up and self.follow_up.kind == "pit" else ()

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        again = (self._offer("again"),) if self._may_roll_anyway else ()
        return super().offers(cup_only=cup_only) + again

    def apply(self, action: str) -> Position:
        # No rule gives this roll, so like a correction it is not listed as legal.
        if action == "again" and self._may_roll_anyway:
            after = self._copy()
            after.advance(action)
            return after
        return super().apply(action)

    @property
    def _lap_driver(self) -> str | None:
        """Who has earned a lap, for which everyone waits."""
        follow_up = self.follow_up
        return follow_up.driver if follow_up and follow_up.kind == "lap" else None

    @property
    def _may_roll_anyway(self) -> bool:
        kind = self.follow_up.kind if self.follow_up else None
        return kind in ("no card", "spin", "nothing")

    def _offer_chance(self, chance: Chance, cup_only: bool) -> Offer:
        """A roll and a pit stop can be on offer at once."""
        offer = super()._offer_chance(chance, cup_only)
        if chance.kind == "pit" and cup_only:
            return offer._replace(gesture=Gesture.HOLD)
        return offer._replace(gesture=None) if chance.kind == "roll" and not cup_only else offer

    def _offer(self, choice: str) -> Offer:
        # It is for the last roller, who may no longer be `turn`.
        driver = self.follow_up.driver if self.follow_up else None
        return Offer(choice, driver, choice, then_rolls=choice == "again")

    def _play(self, action: str) -> None:
        follow_up = self.follow_up
        self.follow_up = follow_up._replace(kind="nothing") if follow_up else None
        match action.split(), follow_up:
            case ["roll", face], _:
                self._roll(face)
            case ["again"], FollowUp(driver):
                self._tell(RollsAgain(driver))
                self._give_turn(driver)
            case ["pit", verdict], FollowUp(driver, _, before):
                self._pit_stop(driver, before, go=verdict == "go")
            case ["nocard"], FollowUp(driver):
                self._tell(HadNoCard(driver))
                self._know(driver, Hand(used=self.laps[driver]))
            case ["spin", distance], FollowUp(driver, "lap" | "no card"):
                self._know(driver, self.hands[driver].after_a_lap())
                self._tell(Spun(driver, int(distance), self.circuit.ring, self.laps[driver]))
                self._finish_if_done(driver)
            case ["spin", distance], FollowUp(driver):
                self._tell(Spun(driver, int(distance), self.circuit.ring))

    def _roll(self, face: str) -> None:
        roller, before = self.mover, self.hands[self.mover]
        self._tell(Rolled(roller, face, again=False))
        self._pass_turn()
        self.follow_up = FollowUp(roller, "spin" if face == "6" else "pit", before)
        if face == "6":
            self.hands = after_a_six(self.hands, roller, self.may_steal)
        else:
            self._know(roller, before.maybe_one_more())

    def _pit_stop(self, driver: str, before: Hand, go: bool) -> None:
        self._know(driver, before)  # That roll ended on a cone, so it gave no card.
        no_card = go and not before.most
        self._tell(PitStop(driver, go, no_card))
        self._count_verdict(driver, go)
        if go:
            self.follow_up = FollowUp(driver, "no card" if no_card else "lap", before)

    def _know(self, driver: str, hand: Hand) -> None:
        self.hands = {**self.hands, driver: hand}

    def _set_laps(self, driver: str, laps: int) -> None:
        """The count was wrong, so what followed from it may be too."""
        counted_by_hand = driver == self._lap_driver and laps > self.laps[driver]
        self._know(driver, Hand.unknown(laps))
        if self.follow_up and self.follow_up.driver == driver:
            kind = "nothing" if counted_by_hand else self.follow_up.kind
            self.follow_up = FollowUp(driver, kind, self.hands[driver])

    def _hand_out_pieces(self, player: str) -> None:
        super()._hand_out_pieces(player)
        self._know(player, Hand())

    def _put_away_pieces(self, player: str) -> None:
        self.hands = {driver: self.hands[driver] for driver in self.players}
        if self.follow_up and self.follow_up.driver == player:
            self.follow_up = None

    def _step_out(self, player: str) -> None:
        # The last roller keeps their pit stop when the next driver leaves.
        follow_up = self.follow_up
        super()._step_out(player)
        self.follow_up = follow_up

    def _discard_pending(self) -> None:
        self.follow_up = None


def after_a_six(hands: Mapping[str, Hand], roller: str, may_steal: bool) -> dict[str, Hand]:
    steals = may_steal and not hands[roller].surely_full
    rivals = {driver: hand.maybe_robbed() if steals else hand for driver, hand in hands.items()}
    return rivals | {roller: hands[roller].one_more()}
