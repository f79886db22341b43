"""Whose turn it is, who has to miss one, and a game that everyone wins."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import cast

from appliance.base.i18n import _, ngettext
from appliance.games.engine.companion import Companion
from appliance.games.engine.events import Event
from appliance.games.engine.game import IllegalAction
from appliance.games.engine.position import Position

MOST_MISSED = 3


class WillMiss(Event, frozen=True):
    player: str
    turns: int


class Missed(Event, frozen=True):
    """Their turn came, and was passed over."""

    player: str


@dataclass(kw_only=True)
class Turns(Companion):
    """A game whose only rules are those of its turns."""

    misses: Counter[str] = field(default_factory=Counter)
    """How many turns each player still has to miss."""
    extra: bool = False
    """The mover has rolled in this turn, and earned another roll."""
    misses_at_roll: Counter[str] = field(default_factory=Counter)

    def apply(self, action: str) -> Position:
        after = super().apply(action)
        if action == "again":
            # The turn never passed on, so nobody has missed theirs yet.
            return replace(cast(Turns, after), misses=self.misses_at_roll, extra=True)
        return after

    def summary(self, player: str) -> str:
        count = self.misses[player]
        text = ngettext("misses one turn", "misses {count} turns", count)
        return text.format(count=count) if count else ""

    def describe(self) -> dict[str, object]:
        misses = {player: self.misses[player] for player in self.players}
        return super().describe() | {"misses": misses}

    def _play(self, action: str) -> None:
        self.misses_at_roll = self.misses
        super()._play(action)
        roller = self.roller
        self._reconsider()
        self.roller = roller

    def _roll(self, face: str) -> bool:
        self.extra = super()._roll(face)
        return self.extra

    def _discard_pending(self) -> None:
        super()._discard_pending()
        self.extra = False

    def _reconsider(self) -> None:
        while self.misses[self.mover]:
            self.misses = self.misses - Counter([self.mover])
            self._tell(Missed(self.mover))
            self._pass_turn()

    def _give_turn(self, player: str) -> None:
        self._forgive(player)
        super()._give_turn(player)

    def _put_away_pieces(self, player: str) -> None:
        self._forgive(player)
        self.roller = None

    def _forgive(self, player: str) -> None:
        self.misses = self.misses - Counter({player: MOST_MISSED})

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["miss", player]:
                self._miss(self._seated(player))
            case _:
                super()._correct(words)

    def _miss(self, player: str) -> None:
        if self.misses[player] >= MOST_MISSED:
            raise IllegalAction(_("Nobody misses more than three turns."))
        self.misses, self.roller = self.misses + Counter([player]), None
        if player == self.mover and self.extra:
            self._pass_turn()
        if player != self.mover:
            self._tell(WillMiss(player, self.misses[player]))
