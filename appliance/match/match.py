"""One game, or its lesson, from the first action to the last, with the secret behind its dice."""

import copy
import secrets
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from appliance.games.catalogue import make_setup
from appliance.games.engine.chance import Chance, draw
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.game import Lesson, Setup, State
from appliance.games.engine.offers import Controls, Gesture, Offer
from appliance.games.engine.wording import Beat
from appliance.match.lineup import Lineup
from appliance.match.record_format import Record

DrawKey = tuple[str, str | None]


class Step(NamedTuple):
    """One action of a game, and the position that it led to."""

    action: str
    by_hand: bool
    """A person asked for it, for themselves. Undo goes back to before the last such step."""
    state: State
    drawn: DrawKey | None
    last_roll: Rolled | None
    """The latest roll so far."""
    own_die: bool = False
    """The family rolled it, and tapped the face."""


class Cue(NamedTuple):
    """What a lesson says at this point, in place of all that a game would."""

    text: str
    ask: str
    """What the child must do, if anything."""
    share: float
    """Of the lesson that is done."""
    picture: str = ""


class Handover(NamedTuple):
    """Seats changed hands. That is no action of the game, but Undo takes it back like one."""

    steps: int
    """How many there were before it."""
    before: Lineup
    by_correction: bool
    """It came with the next step, such as a join, and is undone with that."""


class Match:
    """A game that is being played: its line-up, its dice and its steps so far."""

    stored = True

    def __init__(
        self,
        lineup: Lineup,
        secret: bytes,
        actions: Iterable[tuple[str, bool] | tuple[str, bool, bool]] = (),
        number: int | None = None,
    ) -> None:
        self.lineup = lineup
        self.secret = secret
        # Chosen here and not by the store, so that a save that is tried twice stores one game.
        self.number = secrets.randbits(63) if number is None else number
        self.steps: list[Step] = []
        self.ended = False
        """Stopped on purpose before anyone won, so not offered at the next start."""
        self._start = lineup.setup.start()
        self._draws: Counter[DrawKey] = Counter()
        self._by_hand = 0
        self.handovers: list[Handover] = []
        for action in actions:
            self.push(*action)

    def copy(self) -> "Match":
        other = copy.copy(self)
        other.steps, other.handovers = self.steps.copy(), self.handovers.copy()
        other._draws = self._draws.copy()
        return other

    @property
    def state(self) -> State:
        return self.steps[-1].state if self.steps else self._start

    @property
    def last_roll(self) -> Rolled | None:
        return self.steps[-1].last_roll if self.steps else None

    @property
    def can_undo(self) -> bool:
        return self._by_hand > 0 or bool(self.handovers)

    @property
    def acts_alone(self) -> bool:
        """A sole choice plays itself, and so does a computer, but a child presses its Cup."""
        state = self.state
        chances = state.chances()
        if self.computer_level(state.turn):
            return all(chance.kind == "roll" for chance in chances)
        return not chances and len(state.choices()) == 1 and state.rounds_left != 0

    @property
    def cue(self) -> Cue | None:
        return None

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        return self.state.offers(controls)

    def recent_events(self, steps: int) -> tuple[Event, ...]:
        return tuple(event for step in self.steps[-steps:] for event in step.state.events)

    def computer_level(self, player: str | None) -> str | None:
        return self.lineup.computer_level(player, self.state.mode)

    def outcome(self, chance: Chance) -> str:
        return draw(self.secret, chance, self._draws[chance.kind, chance.player])

    def push(self, action: str, by_hand: bool, own_die: bool = False) -> None:
        before = self.state
        state = before.apply(action)
        # Their own die uses up none of the rolls that are coming from ours.
        chance = None if own_die else before.chance_of(action)
        drawn = (chance.kind, chance.player) if chance else None
        last_roll = next(
            (event for event in state.events if isinstance(event, Rolled)), self.last_roll
        )
        self.steps.append(Step(action, by_hand, state, drawn, last_roll, own_die))
        self._by_hand += by_hand
        if drawn:
            self._draws[drawn] += 1

    def change_lineup(self, lineup: Lineup, correction: str | None = None) -> None:
        handover = Handover(len(self.steps), self.lineup, bool(correction))
        if correction:
            self.push(correction, by_hand=True)
        if lineup != lineup.with_players_of(self.lineup):
            self.handovers.append(handover)
        self.lineup = lineup

    def update_people(self, as_now: Callable[[Lineup, Iterable[str]], Lineup]) -> None:
        """Takes in renames, merges and deletions, also for the seats that Undo would give back."""
        first = (*self.state.winners, *self.state.players)
        self.lineup = as_now(self.lineup, first)
        self.handovers = [one._replace(before=as_now(one.before, first)) for one in self.handovers]

    def undo(self) -> None:
        """Goes back to before the last thing that a person did."""
        self._step_back()
        # Release 1.1 did not store hand-overs, so nobody knows who had the robots' seats before.
        players, bots = self.state.players, self.lineup.bots
        if players and all(map(self.computer_level, players)):
            others = {seat: level for seat, level in bots.items() if seat != players[0]}
            self.lineup = replace(self.lineup, bots=others)

    def _step_back(self) -> None:
        while self.can_undo:
            if self._undo_handover(by_correction=False):
                return
            step = self.steps.pop()
            if step.drawn:
                self._draws[step.drawn] -= 1
            if step.by_hand:
                self._by_hand -= 1
                self._undo_handover(by_correction=True)
                return

    def _undo_handover(self, *, by_correction: bool) -> bool:
        """False unless one of that kind came after the last step."""
        last = self.handovers[-1] if self.handovers else None
        if last is None or (last.steps, last.by_correction) != (len(self.steps), by_correction):
            return False
        self.lineup = self.lineup.with_players_of(self.handovers.pop().before)
        return True

    def rematch(self) -> Lineup:
        """The same game for those who are at the table now, begun by the next of them."""
        lineup, players = self.lineup.at(self.state), self.state.players
        rolls = (e for step in self.steps for e in step.state.events if isinstance(e, Rolled))
        began = next((roll.player for roll in rolls if not roll.opening), None)
        if began is None or not players:
            return lineup
        # If whoever began has left, it goes by the order at the start.
        order = players if began in players else (*self.lineup.setup.players, *players)
        after = order.index(began) + 1 if began in order else 0
        first = next(seat for seat in (*order[after:], *order) if seat in players)
        return replace(lineup, setup=replace(lineup.setup, first=first))

    def record(self) -> Record:
        return Record(self.lineup.setup, tuple(step.action for step in self.steps))


class LessonMatch(Match):
    """Takes each action, and each outcome of chance, from the lesson's next beat."""

    stored = False

    def __init__(self, family: Setup, *, flat: bool = False) -> None:
        """It has the game, mode, board and rules of that set-up, and two players of its own."""
        game, board = family.game, family.board
        assert game.lesson
        mode = family.mode if family.players else game.default_mode
        seats = (board.seating if board else ()) or game.usual_seats
        self._players = tuple(dict.fromkeys(s for s in (*family.players, *seats) if s in seats))[:2]
        setup = make_setup(game.id, mode, self._players, self._players[0], family.rules, board)
        game.lesson(lesson := Lesson(setup))
        self._beats = lesson.beats
        super().__init__(Lineup(setup).laid_out(flat=flat, own_die=False), b"")

    @property
    def _beat(self) -> Beat:
        return self._beats[len(self.steps)]

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def acts_alone(self) -> bool:
        return bool(self._beat.action) and not self._beat.ask

    @property
    def cue(self) -> Cue:
        return self.cues()[len(self.steps)]

    def cues(self) -> list[Cue]:
        child, rival = map(self.lineup.name, self._players)
        last = len(self._beats) - 1
        return [
            Cue(text.format(name=child, rival=rival), ask, done / last, picture)
            for done, (_action, text, ask, picture) in enumerate(self._beats)
        ]

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        """Only the one that the script takes, so that no tap can lead it astray."""
        action = self._beat.action
        if not action:
            return ()
        real = self.state.offers(Controls.TOUCH)
        kind = action.split()[0]
        scripted = (o for o in real if o.kind == kind and o.action in ("", action))
        offer = next(scripted, Offer(kind, None, action))
        touched = controls is Controls.TOUCH
        return (offer if touched or offer.gesture else offer._replace(gesture=Gesture.TAP),)

    def outcome(self, chance: Chance) -> str:
        return self._beat.action
