"""What every game with players shares: seats, turns, the roll-off and finishing."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.base.user_input import whole_number
from appliance.games.engine import events as e
from appliance.games.engine.chance import Chance
from appliance.games.engine.game import MOST_HELP, IllegalAction, Setup, State
from appliance.games.engine.offers import Controls, Gesture, Offer


class RollOff(NamedTuple):
    """One round of the opening in which everyone rolls, and the highest begins."""

    waiting: tuple[str, ...]
    rolled: tuple[tuple[str, int], ...] = ()

    def after_roll(self, pips: int) -> "RollOff":
        return RollOff(self.waiting[1:], (*self.rolled, (self.waiting[0], pips)))

    def including(self, player: str) -> "RollOff":
        return RollOff((*self.waiting, player), self.rolled)

    def without(self, player: str) -> "RollOff":
        return RollOff(
            tuple(other for other in self.waiting if other != player),
            tuple(roll for roll in self.rolled if roll[0] != player),
        )

    def leaders(self) -> tuple[str, ...] | None:
        """Who comes out on top; None while that takes more rolls."""
        if len(self.waiting) == 1 and not self.rolled:
            return self.waiting
        if self.waiting:
            return None
        highest = max(pips for _, pips in self.rolled)
        return tuple(player for player, pips in self.rolled if pips == highest)


@dataclass(kw_only=True)
class Position(State):
    """A game whose players take turns. A game's rules extend it, and fill in `_play`."""

    mover: str
    """Whose turn it is. Unlike `turn`, it names someone after the game too."""
    opener: str
    """With whom each round begins."""
    roll_off: RollOff | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        first = setup.first or setup.players[0]
        state = cls(setup=setup, mode=setup.mode, players=setup.players, mover=first, opener=first)
        if setup.game.opening == "roll-off" and setup.first is None:
            state.roll_off = RollOff(setup.players)
        for player in setup.players:
            state._hand_out_pieces(player)
        return state

    @property
    def turn(self) -> str | None:
        return None if self.over or self.rounds_left == 0 else self.mover

    @property
    def opening(self) -> bool:
        return self.roll_off is not None

    def chances(self) -> tuple[Chance, ...]:
        return () if self.over or self.rounds_left == 0 else (self._die(),)

    def choices(self) -> tuple[str, ...]:
        if self.over or self.rounds_left != 0:
            return ()
        if self._turn_lingers:
            return ("done",)
        return (*(f"win {player}" for player in self.players), "win everyone")

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        return *map(self._offer_chance, self.chances()), *map(self._offer, self.choices())

    def apply(self, action: str) -> "Position":
        if self.over:
            raise IllegalAction(_("The game is over."))
        after = self._copy()
        if action == "done" and action in self.choices():
            after.events = ()
            after._discard_pending()
        elif self._accepts(action):
            after.advance(action)
        else:
            after.events = (e.Corrected(action),)
            if self.played_as.drops_to and action == f"mode {self.played_as.drops_to}":
                after = after._dropped()
            else:
                after._correct(action.split())
            if not after.over:
                after._reconsider()
        if after.rounds_left == 0 and not (after.over or after._turn_lingers):
            after._end_last_round()
        return after

    def advance(self, action: str) -> None:
        """Plays a legal action in place, unchecked: for a simulation, which keeps no history."""
        self.events = ()
        self._play(action)

    # What each game fills in.

    @abstractmethod
    def _play(self, action: str) -> None:
        """Carries out an action that is known to be legal."""

    def _accepts(self, action: str) -> bool:
        """Whether it is for `_play`. A game may accept more than it lists as legal."""
        chosen = action in self.choices() and not action.startswith("win ")
        return chosen or bool(self.chance_of(action))

    def _offer_chance(self, chance: Chance) -> Offer:
        return Offer(chance.kind, chance.player, gesture=Gesture.TAP)

    def _offer(self, choice: str) -> Offer:
        return Offer(choice.split()[0], self.turn, choice)

    def _hand_out_pieces(self, player: str) -> None:
        """Gives a player what they start with, their head start included."""

    def _put_away_pieces(self, player: str) -> None:
        """Clears away what belongs to a player who leaves."""

    def _discard_pending(self) -> None:
        """Forgets whatever the turn was waiting for."""

    def _reconsider(self) -> None:
        """Works out anew what is pending, after a correction or a change of rule."""

    @property
    def _turn_lingers(self) -> bool:
        """The turn has passed on, but the last player may still act, so a last round waits."""
        return False

    def _dropped(self) -> "Position":
        """The same game in the mode that this one `drops_to`."""
        raise NotImplementedError

    def _fields_when_dropped(self) -> dict[str, Any]:
        shared = {field.name: getattr(self, field.name) for field in fields(Position)}
        return shared | {"mode": self.played_as.drops_to}

    # Turns.

    def _die(self) -> Chance:
        return self.setup.die.chance(self.mover)

    def _tell(self, event: e.Event) -> None:
        self.events += (event,)

    def _give_turn(self, player: str) -> None:
        self._discard_pending()
        self.mover = player

    def _after(self, player: str) -> str:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def _pass_turn(self) -> None:
        self._discard_pending()
        self.mover = self._after(self.mover)
        if self.rounds_left and self.mover == self.opener:
            self.rounds_left -= 1
        if self.mover in self.places or self.mover in self.sitting_out:
            self._pass_turn()

    def _roll_for_first(self, roll_off: RollOff, face: str) -> None:
        self._tell(e.Rolled(self.mover, face, again=False, opening=True))
        self._continue_roll_off(roll_off.after_roll(int(face)))

    def _continue_roll_off(self, roll_off: RollOff) -> None:
        match roll_off.leaders():
            case None:
                self.roll_off, self.mover = roll_off, roll_off.waiting[0]
            case [highest]:
                self._tell(e.Begins(highest))
                self.roll_off, self.mover, self.opener = None, highest, highest
            case tied:
                self._tell(e.Tied(tied))
                self.roll_off, self.mover = RollOff(tied), tied[0]

    def _step_out(self, player: str) -> None:
        """Moves the turn on if it was with a player who takes no more turns."""
        if not set(self._still_playing()) - {player, *self.sitting_out}:
            self.sitting_out = ()  # Or nobody would be left to take the turn.
        if self.roll_off:
            self._continue_roll_off(self.roll_off.without(player))
        elif player == self.mover:
            self._pass_turn()

    # Finishing.

    def _still_playing(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.places)

    def _finish(self, player: str) -> None:
        self.places += (player,)
        if not self.setup.rules.get("play_on"):
            self._end()
            return
        others_play_on = len(self._still_playing()) > 1
        if others_play_on or player != self.winner:
            self._tell(e.Finished(player, len(self.places)))
        if others_play_on:
            self._step_out(player)
        else:
            self._end()

    def _end(self) -> None:
        self._discard_pending()
        if self.setup.rules.get("play_on") and len(self._still_playing()) == 1:
            self.places += self._still_playing()
        self.over, self.roll_off = True, None
        self._tell(e.Won(self.winners))

    def _end_with(self, winners: Iterable[str]) -> None:
        """Someone who has finished already stays the winner."""
        won = () if self.places else tuple(winners)
        self.places, self.sharing = (won, ()) if len(won) == 1 else (self.places, won)
        self._end()

    def _end_by_progress(self) -> None:
        progress = {player: self.progress(player) or 0 for player in self.players}
        self._end_with(p for p in self.players if progress[p] == max(progress.values()))

    def _end_last_round(self) -> None:
        """Where the positions are unknown, `choices` asks who has won."""
        if self.places or self.progress(self.mover) is not None:
            self._end_by_progress()

    # Corrections.

    def _correct(self, words: list[str]) -> None:
        match words:
            case ["turn", player]:
                self._correct_turn(self._unfinished(player))
            case ["join", player, *where]:
                self._join(player, where)
            case ["leave", player]:
                self._leave(self._seated(player))
            case ["out", player]:
                self._sit_out(self._unfinished(player))
            case ["back", player] if player in self.sitting_out:
                self._come_back(player)
            case ["rule", name, *value]:
                self._change_rule(name, " ".join(value))
            case ["last", "round"] if self.rounds_left is None and not self.roll_off:
                # A round that is under way is finished first, so that everyone has one more turn.
                self.rounds_left = 1 if self.mover == self.opener else 2
                self.minutes_left = 0
                self._tell(e.LastRound())
            case ["last", "round", "in", "5" | "10" as minutes] if self.rounds_left is None:
                self.minutes_left = int(minutes)
                self._tell(e.LastRound(self.minutes_left))
            case ["play", "on"] if self.rounds_left is not None or self.minutes_left:
                self.rounds_left, self.minutes_left = None, 0
            case ["win", *names] if names and not self.played_as.robots:
                self._win(names)
            case _:
                raise IllegalAction(_("That is not possible now."))

    def _correct_turn(self, player: str) -> None:
        if player in self.sitting_out:
            self._come_back(player)
        if self.roll_off:
            self.roll_off, self.opener = None, player
        if self.rounds_left == 0:
            self.rounds_left = 1
        self._give_turn(player)

    def _win(self, names: list[str]) -> None:
        match names:
            case ["everyone"]:
                self._end_with(self.players)
            case ["nobody"]:
                self._end_with(())
            case [player]:
                self._finish(self._unfinished(player))
            case _:
                named = set(map(self._unfinished, names))
                self._end_with(player for player in self.players if player in named)

    def _join(self, player: str, words: list[str]) -> None:
        """The words are `after PLAYER`, `helped NUMBER`, both or neither."""
        details = dict(zip(words[::2], words[1::2], strict=False))
        if 2 * len(details) != len(words) or set(details) - {"after", "helped"}:
            raise IllegalAction(_("That is not possible now."))
        self._check_newcomer(player)
        seat = self.players.index(self._seated(details.get("after", self.players[-1]))) + 1
        refusal = _("A head start goes from 0 to {most}.")
        head_start = number_up_to(MOST_HELP, details.get("helped", "0"), refusal)
        helped = {**self.setup.helped, player: head_start}
        self.setup = replace(self.setup, helped={p: n for p, n in helped.items() if n})
        self.players = (*self.players[:seat], player, *self.players[seat:])
        self._hand_out_pieces(player)
        if self.roll_off:
            self.roll_off = self.roll_off.including(player)

    def _check_newcomer(self, player: str) -> None:
        if player not in self.setup.game.seats:
            raise IllegalAction(_("This game has no such player."))
        if player not in self.setup.seats(self.mode):
            raise IllegalAction(_("That colour has no place in this game."))
        if player in self.players:
            raise IllegalAction(_("That player is in the game already."))
        if player in self.places:
            raise IllegalAction(_("That player has finished already."))
        if len(self.players) >= self.setup.game.most_players:
            raise IllegalAction(_("The table is full."))

    def _leave(self, player: str) -> None:
        if len(self.players) <= self.setup.game.fewest_players:
            raise IllegalAction(_("Too few players would stay in the game."))
        self._step_out(player)
        if player == self.opener:
            self.opener = self._after(player)
        self.players = tuple(other for other in self.players if other != player)
        self.sitting_out = tuple(other for other in self.sitting_out if other != player)
        self.points = {other: points for other, points in self.points.items() if other != player}
        self._put_away_pieces(player)
        if self.places and len(self._still_playing()) == 1:
            self._end()

    def _sit_out(self, player: str) -> None:
        if player in self.sitting_out or self.roll_off:
            raise IllegalAction(_("That is not possible now."))
        if not set(self._still_playing()) - {player, *self.sitting_out}:
            raise IllegalAction(_("Too few players would stay in the game."))
        self.sitting_out += (player,)
        self._tell(e.SatOut(player))
        self._step_out(player)

    def _come_back(self, player: str) -> None:
        self.sitting_out = tuple(other for other in self.sitting_out if other != player)
        self._tell(e.CameBack(player))

    def _change_rule(self, name: str, given: str) -> None:
        rules = {rule.name: rule for rule in self.setup.game.rules_in(self.mode) if rule.changeable}
        if name not in rules:
            raise IllegalAction(_("That rule cannot change during a game."))
        try:
            value = rules[name].read(given)
        except PitboardError as error:
            raise IllegalAction(str(error)) from error
        self.setup = replace(self.setup, rules={**self.setup.rules, name: value})
        self._tell(e.RuleChanged(rules[name], value))
        if self.places and not self.setup.rules.get("play_on"):
            self._end()

    def _seated(self, player: str) -> str:
        if player not in self.players:
            raise IllegalAction(_("That player is not in this game."))
        return player

    def _unfinished(self, player: str) -> str:
        if self._seated(player) in self.places:
            raise IllegalAction(_("That player has finished already."))
        return player


def number_up_to(most: int, word: str, refusal: str) -> int:
    """The number in a correction. `refusal` may hold `{most}`."""
    number = whole_number(word)
    if number is None or number > most:
        raise IllegalAction(refusal.format(most=most))
    return number
