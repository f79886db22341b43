"""Any game's turns: their throws and points, who has to miss one, and which way they go round."""

import re
from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from appliance.base.i18n import _, ngettext
from appliance.games.dice.die import total
from appliance.games.engine.companion import Companion
from appliance.games.engine.events import Event, RollsAgain
from appliance.games.engine.game import IllegalAction
from appliance.games.engine.offers import Controls, Gesture, Offer
from appliance.games.engine.throws import Throwing

MOST_MISSED = 3


class WillMiss(Event, frozen=True):
    player: str
    turns: int


class Missed(Event, frozen=True):
    """Their turn came, and was passed over."""

    player: str


class Scored(Event, frozen=True):
    """Points were added, or taken away."""

    player: str
    total: int

    @property
    def sound(self) -> str:
        return "card"


class Reversed(Event, frozen=True):
    """The turns now go round the other way."""


@dataclass(kw_only=True)
class Turns(Throwing, Companion):
    """A game whose only rules are those of its turns."""

    misses: Counter[str] = field(default_factory=Counter)
    """How many turns each player still has to miss."""
    extra: bool = False
    """The mover has rolled in this turn, and earned another roll."""
    misses_at_roll: Counter[str] = field(default_factory=Counter)
    to_add: tuple[str, int] | None = None
    """With points: whose throw has not been added yet, and its total."""

    @property
    def most_throws(self) -> int:
        return int(self.setup.rules["throws"])

    @property
    def may_have_earned_a_roll(self) -> bool:
        return True

    def choices(self) -> tuple[str, ...]:
        return ("stop", *self._keeps()) if self.deciding else super().choices()

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        offers = super().offers(controls)
        if controls is not Controls.TOUCH:
            offers = tuple(map(_by_cup, filter(self._can_be_said, offers)))
        if self.to_add and not self.over:
            gesture = None if controls is Controls.TOUCH else Gesture.HOLD
            action = "add {} {}".format(*self.to_add)
            offers += (Offer("add", self.to_add[0], action, gesture, in_menu=True),)
        return offers

    def summary(self, player: str) -> str:
        count = self.misses[player]
        text = ngettext("misses one turn", "misses {count} turns", count).format(count=count)
        return ", ".join(filter(None, (super().summary(player), text if count else "")))

    def describe(self) -> dict[str, object]:
        misses = {player: self.misses[player] for player in self.players}
        return super().describe() | {"misses": misses}

    def _can_be_said(self, offer: Offer) -> bool:
        """By ear there is time only to keep all the dice that show one face."""
        kept = [word for word in offer.action.split()[1:] if offer.kind == "keep" and word != "-"]
        return not kept or kept == [kept[0]] * self.dice.count(kept[0])

    def _play(self, action: str) -> None:
        if kept := self._kept_by(action):
            self.dice = kept
        elif action == "again":
            # The turn never passed on, so nobody has missed theirs yet.
            self._take_the_turn_back()
            self.misses, self.extra = self.misses_at_roll, True
        elif action == "stop":
            if self._earns_a_roll():
                self._tell(RollsAgain(self.mover))
            self._let_the_dice_lie()
        else:
            self.roller = self.to_add = None
            roll, last = self._throw(action.removeprefix("roll ")), self.throws == self.most_throws
            self._tell(replace(roll, again=last and self._earns_a_roll()))
            if last:
                self._let_the_dice_lie()

    @property
    def _on_table(self) -> str:
        return " ".join(filter(None, self.dice))

    def _earns_a_roll(self) -> bool:
        return self.setup.die.rolls_again(self.mover, self._on_table)

    def _let_the_dice_lie(self) -> None:
        pips, self.extra = total(self._on_table, self.setup.die), self._earns_a_roll()
        self.to_add = (self.mover, pips) if self.points and pips else None
        self.dice, self.throws, self.misses_at_roll = (), 0, self.misses
        if not self.extra:
            self._end_turn()
            roller = self.roller
            self._reconsider()
            self.roller = roller

    @property
    def _turn_lingers(self) -> bool:
        return self.to_add is not None

    def _discard_pending(self) -> None:
        super()._discard_pending()
        self.extra = False
        if self.rounds_left == 0:
            self.to_add = None

    def _reconsider(self) -> None:
        while self.misses[self.mover] and self.rounds_left != 0:
            self.misses = self.misses - Counter([self.mover])
            self._tell(Missed(self.mover))
            self._pass_turn()

    def _give_turn(self, player: str) -> None:
        self._forgive(player)
        super()._give_turn(player)

    def _hand_out_pieces(self, player: str) -> None:
        if self.setup.rules["points"] or self.setup.rules["target"]:
            self.points = {**self.points, player: 0}

    def _put_away_pieces(self, player: str) -> None:
        self._forgive(player)
        self.roller = self.to_add = None

    def _forgive(self, player: str) -> None:
        self.misses = self.misses - Counter({player: MOST_MISSED})

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["miss", player]:
                self._miss(self._seated(player))
            case ["add", player, points] if self.points and re.fullmatch("-?[0-9]{1,4}", points):
                self._add(self._seated(player), int(points))
            case ["reverse"] if self.rounds_left is None:
                self._reverse()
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

    def _add(self, player: str, points: int) -> None:
        self.points = {**self.points, player: self.points[player] + points}
        self._tell(Scored(player, self.points[player]))
        if self.to_add and self.to_add[0] == player:
            self.to_add = None
        if 0 < int(self.setup.rules["target"]) <= self.points[player]:
            self._finish(player)

    def _reverse(self) -> None:
        """After a turn, the next one goes to whoever is now after that roller."""
        self.players = self.players[::-1]
        self._tell(Reversed())
        if self.roller:
            self.mover, self.misses = self.roller, self.misses_at_roll
            self._end_turn()


def _by_cup(offer: Offer) -> Offer:
    """A list is read out between throws, so a tap must not throw. It ends a last round."""
    if offer.kind in ("keep", "done"):
        return offer._replace(gesture=Gesture.TAP if offer.kind == "done" else None)
    return offer
