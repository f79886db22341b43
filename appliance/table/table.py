"""The game in progress. It accepts an offer, saves the action, and only then shows the result."""

import random
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from appliance.base.loop import Alarm, Loop
from appliance.games.engine import bots
from appliance.games.engine.events import Event, Moment
from appliance.games.engine.offers import Controls, Offer
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.stats.awards import awards, moments
from appliance.storage.store import Store
from appliance.table import pacing
from appliance.table.messages import (
    Accepted,
    Cause,
    Paused,
    Publish,
    Ready,
    Snapshot,
    Spinning,
    WrongPress,
)
from hardware.podium import Podium

_RECENT_STEPS = 48


class Phase(Enum):
    """Where the table is between one input and the next."""

    PAUSED = auto()
    """A menu is open, or there is no game."""
    SUSPENSE = auto()
    """A result is saved, and not shown yet."""
    SPINNING = auto()
    """The same, while the track turns."""
    SHOWING = auto()
    """A result is shown, and input is still locked."""
    READY = auto()


class Table:
    """Plays one game at a time: takes input, moves the robots and paces the results.

    Every method runs on the loop's thread.
    """

    def __init__(
        self,
        loop: Loop,
        store: Store,
        podium: Podium,
        publish: Publish,
        *,
        pace: float,
        rng: random.Random,
    ) -> None:
        self._loop = loop
        self._store = store
        self._podium = podium
        self._publish = publish
        self._pace = pace
        self._rng = rng
        self._next = Alarm(loop)
        self._serial = 0
        self._cause: Cause = "start"
        """Of the result that is still to be shown."""
        self._ready_at = 0.0
        self._last_round = Alarm(loop)
        self._last_round_called: tuple[int, int] | None = None
        """The game and the step of the call whose minutes are running."""
        self._last_round_at = 0.0
        self.controls = Controls.TOUCH
        self.aimed: Offer | None = None
        """What a tap of the Cup now stands for, such as throwing the dice that are not kept."""
        self.patience = 1.0
        """Scales the time that a computer player leaves for moving the real pieces."""
        self.phase = Phase.PAUSED
        self.match: Match | None = None
        self.snapshot: Snapshot | None = None

    @property
    def spinning(self) -> bool:
        return self.phase is Phase.SPINNING

    @property
    def paused(self) -> bool:
        return self.phase is Phase.PAUSED

    @property
    def ready_since(self) -> float | None:
        """When input was last unlocked; None while it is locked."""
        return self._ready_at if self.phase is Phase.READY else None

    def seat(self, match: Match, cause: Cause) -> None:
        """Starts or resumes a game."""
        self.clear()
        self.match = match
        match.ended = False
        self._store.save(match)
        self._show(cause)

    def open_with_a_roll(self) -> None:
        """For a game that was just seated. The roll takes the place of the end of its lock."""
        if self.snapshot and self.snapshot.state.events:
            return  # The board has to be set up first, for a head start.
        if self.match and self.snapshot and (roll := self.snapshot.offer("roll")):
            throw = partial(self._carry_out, self.match, roll, by_hand=True)
            self._next.set(pacing.LOCK * self._pace, throw)

    def clear(self) -> None:
        self.pause()
        self._last_round.cancel()
        self.match = self.snapshot = None

    def put_back(self, match: Match | None) -> None:
        """After a lesson: the game that it interrupted, paused and untouched."""
        self.clear()
        self.match = match
        if match:
            self._show("resume", paused=True)

    def end(self) -> None:
        """Puts the game away unfinished. It stays among the past games."""
        if match := self.match:
            self.clear()
            match.ended = True
            self._store.save(match)

    def pause(self) -> None:
        """Holds the computer players and the Cup while a menu is open."""
        self._reveal(paused=True)
        self._enter(Phase.PAUSED)
        self._publish(Paused())

    def carry_on(self) -> None:
        if self.match and self.paused:
            self._show("resume")

    def take(self, serial: int, offer: Offer) -> None:
        """Input that comes during the lock, or answers an old snapshot, is dropped."""
        match, snapshot = self.match, self.snapshot
        if not (match and snapshot and self._takes_input(serial) and offer in snapshot.offers):
            return
        if offer.then and not (offer.then == "roll" and match.lineup.own_die):
            match.push(offer.action, by_hand=True)
            self._carry_out(match, Offer(offer.then, offer.player), by_hand=False)
        else:
            self._carry_out(match, offer, by_hand=not match.computer_level(offer.player))

    def aim(self, serial: int, offer: Offer | None) -> None:
        if serial == self._serial:
            self.aimed = offer

    def enter_roll(self, serial: int, throw: str) -> None:
        """What the family's own die shows."""
        match, roll = self.match, self.snapshot.offer("roll") if self.snapshot else None
        if match and roll and self._takes_input(serial) and match.state.chance_of(f"roll {throw}"):
            self._publish(Accepted(roll, automatic=False, thrown=False))
            match.push(f"roll {throw}", by_hand=True, own_die=True)
            self._store.save(match)
            self._show("hand")

    def hurry(self, serial: int) -> None:
        """The real pieces have been moved, so a computer player need wait no longer."""
        if self.match and self._takes_input(serial) and self.match.acts_alone:
            self._act_alone(self.match)

    def ask_for(self, serial: int, offer: Offer | None) -> None:
        """After a press that did nothing."""
        if offer and self._takes_input(serial):
            self._publish(WrongPress(offer))

    def change_lineup(self, serial: int, lineup: Lineup, correction: str | None = None) -> None:
        """Who sits in the seats, and how they play. The correction is saved in the same write."""
        match = self.match
        if match and serial == self._serial and not self._hiding:
            match.change_lineup(lineup, correction)
            match.update_people(self._store.roster().as_now)
            self._store.save(match)
            self._show("hand" if correction else "resume", paused=self.paused)

    def update_people(self) -> None:
        """Takes in a change to the stored people."""
        if match := self.match:
            match.update_people(self._store.roster().as_now)
            if self.snapshot and self.snapshot.lineup != match.lineup and not self._hiding:
                self._show("resume", paused=self.paused)

    def undo(self, serial: int) -> None:
        match = self.match
        if not match or not match.can_undo or serial != self._serial or self.spinning:
            return
        # A computer's turn is mostly lock, and must not be hard to interrupt.
        busy = (match.state.turn, match.last_roll.player if match.last_roll else None)
        just_undone = self.snapshot is not None and self.snapshot.cause == "undo"
        computer_playing = any(map(match.computer_level, busy)) and not just_undone
        if self.phase in (Phase.PAUSED, Phase.READY) or computer_playing:
            match.undo()
            self._store.save(match)
            self._show("undo", paused=self.paused)

    def correct(self, serial: int, action: str, *, carry_on: bool = False) -> None:
        """Raises IllegalAction, and changes nothing, if the result would be impossible."""
        if self.match and serial == self._serial and not self._hiding:
            self.match.push(action, by_hand=True)
            self._store.save(self.match)
            self._show("hand", paused=self.paused and not (carry_on or self.match.state.over))

    def stop_spin(self) -> None:
        """The saved result stands."""
        if self.spinning:
            self._reveal()

    def _takes_input(self, serial: int) -> bool:
        return serial == self._serial and self.phase is Phase.READY

    @property
    def _hiding(self) -> bool:
        return self.phase in (Phase.SUSPENSE, Phase.SPINNING)

    def _enter(self, phase: Phase) -> None:
        self._next.cancel()
        self.phase = phase

    def _carry_out(
        self, match: Match, offer: Offer, *, by_hand: bool, cause: Cause = "hand"
    ) -> None:
        self._enter(Phase.SUSPENSE)
        self._cause = cause
        suspense = pacing.TUMBLE if offer.kind == "roll" else 0 if offer.action else pacing.SUSPENSE
        show_at = self._loop.now() + suspense * self._pace
        self._publish(Accepted(offer, automatic=cause == "automatic"))
        try:
            chance = next((c for c in match.state.chances() if c.kind == offer.kind), None)
            match.push(match.outcome(chance) if chance else offer.action, by_hand)
            self._store.save(match)
        except Exception:
            # Whatever went wrong, the table shows where the game stands and takes input again.
            self._show("resume")
            raise
        spun = next((event for event in match.state.events if event.track_turn is not None), None)
        if spun:
            self._start_spin(spun)
        else:
            self._next.set(show_at - self._loop.now(), self._reveal)

    def _start_spin(self, spun: Event) -> None:
        plan = self._podium.track.plan(spun.track_turn or Fraction(0))
        self._enter(Phase.SPINNING)
        self._publish(Spinning(spun, plan, self._podium.track.seconds(plan, self._pace)))
        ended = partial(self._spin_ended, self._serial)
        self._podium.track.spin(plan, lambda: self._loop.post(ended), pace=self._pace)

    def _spin_ended(self, serial: int) -> None:
        if serial == self._serial:
            self._show(self._cause)

    def _reveal(self, *, paused: bool = False) -> None:
        if self.spinning:
            self._podium.track.stop()
        if self._hiding:
            self._show(self._cause, paused=paused)

    def _show(self, cause: Cause, *, paused: bool = False) -> None:
        match = self.match
        assert match
        self._enter(Phase.PAUSED if paused else Phase.SHOWING)
        self._serial += 1
        self.aimed = None
        offers = () if match.acts_alone else match.offers(self.controls)
        self.snapshot = Snapshot(
            self._serial,
            match.number,
            cause,
            match.lineup,
            match.state,
            match.last_roll,
            offers,
            match.can_undo,
            paused,
            match.recent_events(_RECENT_STEPS),
            match.cue,
            awards(match),
            self._moments(match) if cause in ("hand", "automatic") and match.stored else (),
        )
        self._time_the_last_round(match)
        self._publish(self.snapshot)
        if not paused:
            self._next.set(_lock_time(self.snapshot) * self._pace, partial(self._unlock, match))

    def _moments(self, match: Match) -> tuple[Moment, ...]:
        won_before = len(match.steps) > 1 and match.steps[-2].state.winners
        if match.state.winners and not won_before:
            return tuple(Moment(seat, "first win") for seat in self._store.first_wins(match))
        return moments(match)

    def _time_the_last_round(self, match: Match) -> None:
        """Undoing rolls wins no time. After a restart the minutes begin again."""
        self._last_round.cancel()
        if not match.state.minutes_left or match.state.over:
            return
        calls = [n for n, step in enumerate(match.steps) if step.action.startswith("last round")]
        if self._last_round_called != (match.number, calls[-1]):
            self._last_round_called = match.number, calls[-1]
            self._last_round_at = self._loop.now() + 60 * match.state.minutes_left
        self._last_round.set(self._last_round_at - self._loop.now(), self._call_the_last_round)

    def _call_the_last_round(self) -> None:
        """It waits for a quiet moment, so as not to take a result away."""
        match = self.match
        if match and self.phase is Phase.READY and not match.state.opening:
            match.push("last round", by_hand=False)
            self._store.save(match)
            self._show("automatic")
        else:
            self._last_round.set(1, self._call_the_last_round)

    def _unlock(self, match: Match) -> None:
        self._enter(Phase.READY)
        self._ready_at = self._loop.now()
        if match.acts_alone:
            helped = self.snapshot and any(map(self.snapshot.is_helped, match.state.players))
            wait = _thinking_time(match, self.patience * (pacing.FOR_THE_HELPED if helped else 1))
            self._next.set(wait * self._pace, partial(self._act_alone, match))
        self._publish(Ready())

    def _act_alone(self, match: Match) -> None:
        offers = [offer for offer in match.offers(self.controls) if match.cue or not offer.in_menu]
        offer = offers[0]
        if len(offers) > 1 and (level := match.computer_level(match.state.turn)):
            action = bots.choose(level, match.state, self._rng)
            offer = next(offer for offer in offers if offer.action == action)
        self._carry_out(match, offer, by_hand=False, cause="automatic")


def _lock_time(snapshot: Snapshot) -> float:
    seconds = max(pacing.LOCK, pacing.walk_seconds(snapshot.news))
    if snapshot.state.over and snapshot.news:
        seconds += pacing.ADMIRE_THE_WINNER
    if cue := snapshot.cue:
        seconds += len(cue.text) / pacing.LETTERS_A_SECOND
        seconds += pacing.ADMIRE_THE_WINNER * (cue.share == 1)
    return seconds


def _thinking_time(match: Match, patience: float) -> float:
    state = match.state
    if match.cue or not match.computer_level(state.turn):
        return pacing.BEFORE_SOLE_CHOICE
    moved = any(event.takes_time for event in state.events)
    return pacing.copy_seconds(state.events) * patience if moved else pacing.COMPUTER_THINKS
