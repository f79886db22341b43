"""A turn of several throws, between which the player keeps some of the dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from appliance.games.engine.chance import Chance
from appliance.games.engine.events import Rolled
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.position import Position

Slots = tuple[str | None, ...]
"""The face of each die, or None for one that is in the hand."""


@dataclass(kw_only=True)
class Throwing(Position):
    """Adds the action `keep`. A game adds the choices that end the turn."""

    dice: Slots = ()
    """Empty before the turn's first throw."""
    throws: int = 0

    @property
    def most_throws(self) -> int:
        return 3

    @property
    def deciding(self) -> bool:
        """All the dice lie on the table."""
        return bool(self.dice) and None not in self.dice

    def chances(self) -> tuple[Chance, ...]:
        if not self.dice:
            return super().chances()
        dice = zip(self.setup.die.dice, self.dice, strict=True)
        in_hand = tuple(sides for sides, face in dice if face is None)
        return (Chance("roll", self.mover, in_hand),) if in_hand else ()

    def keeping(self, kept: Sequence[str | None]) -> str:
        """The action. Unlike dice are told apart by their order, with `-` for one not kept."""
        faces = sorted(filter(None, kept)) if self.setup.die.alike else [f or "-" for f in kept]
        return " ".join(["keep", *faces])

    def _keeps(self) -> dict[str, Slots]:
        if not self.deciding or self.throws == self.most_throws:
            return {}
        subsets = product(*((None, face) for face in self.dice))
        return {self.keeping(kept): kept for kept in subsets if None in kept}

    def _kept_by(self, action: str) -> Slots | None:
        kind, *words = action.split() or [""]
        kept = [None if word == "-" else word for word in words]
        return self._keeps().get(self.keeping(kept)) if kind == "keep" else None

    def _accepts(self, action: str) -> bool:
        return bool(self._kept_by(action)) or super()._accepts(action)

    def _offer(self, choice: str) -> Offer:
        if not choice.startswith("keep"):
            return super()._offer(choice)
        keeps_none = choice == self.keeping([None] * len(self.dice))
        return Offer("keep", self.mover, choice, Gesture.TAP if keeps_none else None, then="roll")

    def _throw(self, throw: str) -> Rolled:
        roll = Rolled(self.mover, throw, again=False, kept=self.dice)
        self.dice, self.throws = tuple(roll.on_table.split()), self.throws + 1
        return roll

    def _discard_pending(self) -> None:
        super()._discard_pending()
        self.dice, self.throws = (), 0
