"""The rules of Five Dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from appliance.games.engine.events import Event
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.throws import Throwing

NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")
BOXES = (
    *NUMBERS,
    *("three-alike", "four-alike", "full-house", "small-straight", "large-straight"),
    *("five-alike", "chance"),
)
BONUS, BONUS_FROM = 35, 63


def boxes_of(rules: Rules) -> tuple[str, ...]:
    return NUMBERS if rules["boxes"] == "numbers" else BOXES


def score(box: str, dice: Sequence[int]) -> int:
    if box in NUMBERS:
        face = NUMBERS.index(box) + 1
        return face * dice.count(face)
    alike = sorted(map(dice.count, set(dice)))
    shown = "".join(str(face) if face in dice else " " for face in range(1, 7))
    in_a_row = max(map(len, shown.split()))
    return {
        "three-alike": sum(dice) * (alike[-1] >= 3),
        "four-alike": sum(dice) * (alike[-1] >= 4),
        "full-house": 25 * (alike == [2, 3]),
        "small-straight": 30 * (in_a_row >= 4),
        "large-straight": 40 * (in_a_row == 5),
        "five-alike": 50 * (alike == [5]),
        "chance": sum(dice),
    }[box]


class Filled(Event, frozen=True):
    """A box was scored."""

    player: str
    box: str
    points: int
    bonus: bool
    """It has brought the first six boxes to their bonus."""

    @property
    def sound(self) -> str:
        return "home" if self.bonus or self.points >= 25 else "card"

    @property
    def takes_time(self) -> bool:
        return True


@dataclass(kw_only=True)
class FiveDice(Throwing):
    """Each turn fills one box, and the game ends when every card is full."""

    cards: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """Each player's points in the boxes that they have filled."""

    @property
    def boxes(self) -> tuple[str, ...]:
        return boxes_of(self.setup.rules)

    @property
    def pips(self) -> tuple[int, ...]:
        """Of the dice on the table, the lowest first."""
        return tuple(sorted(int(face) for face in self.dice if face))

    def free(self, player: str) -> list[str]:
        return [box for box in self.boxes if box not in self.cards[player]]

    def subtotal(self, player: str) -> int:
        """Of the first six boxes."""
        return sum(self.cards[player].get(box, 0) for box in NUMBERS)

    def bonus(self, player: str) -> int:
        return BONUS * (self.boxes == BOXES and self.subtotal(player) >= BONUS_FROM)

    def choices(self) -> tuple[str, ...]:
        if not self.deciding:
            return ()
        return *(f"score {box}" for box in self.free(self.mover)), *self._keeps()

    def describe(self) -> dict[str, object]:
        boxes = {player: dict(self.cards[player]) for player in self.players}
        return super().describe() | {"dice": list(self.pips), "boxes": boxes}

    def _play(self, action: str) -> None:
        kind, _space, rest = action.partition(" ")
        if kind == "roll":
            self._tell(self._throw(rest))
        elif kind == "keep":
            self.dice = self._kept_by(action) or ()
        else:
            self._fill(rest)

    def _fill(self, box: str) -> None:
        player, points = self.mover, score(box, self.pips)
        bonus_before, card = self.bonus(player), {**self.cards[player], box: points}
        self.cards = {**self.cards, player: card}
        self.points = {**self.points, player: sum(card.values()) + self.bonus(player)}
        self._tell(Filled(player, box, points, self.bonus(player) > bonus_before))
        self._pass_turn()
        self._reconsider()

    def _reconsider(self) -> None:
        """Whoever has joined late or sat out catches up at the end."""
        unfinished = {player for player in self.players if self.free(player)}
        if not unfinished:
            self._end_by_progress()
        elif not unfinished - set(self.sitting_out):
            self.sitting_out = ()
        while unfinished and self.mover not in unfinished:
            self._pass_turn()

    def _hand_out_pieces(self, player: str) -> None:
        self.cards, self.points = {**self.cards, player: {}}, {**self.points, player: 0}
