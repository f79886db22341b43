"""Turns presses of the Cup and the roll button into gestures: one press, one gesture."""

from typing import Protocol

from appliance.base.loop import Alarm, Loop
from appliance.games.engine.offers import Gesture
from appliance.table.table import Table

HOLD_SECONDS = 0.6
LONG_HOLD_SECONDS = 3.0
_OTHER = {Gesture.TAP: Gesture.HOLD, Gesture.HOLD: Gesture.TAP}


class Menu(Protocol):
    """The spoken menu, when there is no screen."""

    @property
    def is_open(self) -> bool: ...

    def wait_for_release(self) -> None:
        """The Cup has gone down, and its gesture answers what is being asked now."""

    def answer(self, gesture: Gesture) -> None:
        """Any gesture while it is open; the long hold that opens it."""


class Gestures:
    """`at` is when the switch moved, which may be well before a busy table hears of it."""

    def __init__(self, loop: Loop, table: Table) -> None:
        self._loop = loop
        self._table = table
        self._timer = Alarm(loop)
        self._down_at: float | None = None
        self._serial: int | None = None
        """The snapshot that this press answers; None if it began during the lock."""
        self._in_menu = False
        self.menu: Menu | None = None

    def down(self, at: float) -> None:
        self._forget()
        if self._table.spinning:
            self._table.stop_spin()
            return
        self._down_at = at
        self._serial = self._answers(at)
        self._in_menu = self._menu_is_open()
        if self.menu and self._in_menu:
            self.menu.wait_for_release()
        snapshot = self._table.snapshot
        spin_on_offer = self._serial is not None and snapshot and snapshot.offer("spin")
        early = self._in_menu or spin_on_offer
        wait, gesture = (HOLD_SECONDS, Gesture.HOLD) if early else (LONG_HOLD_SECONDS, Gesture.LONG)
        self._timer.set(at + wait - self._loop.now(), lambda: self._held(gesture, at))

    def up(self, at: float) -> None:
        if self._down_at is not None:
            self._fire(Gesture.TAP if at - self._down_at < HOLD_SECONDS else Gesture.HOLD)
        self._forget()

    def roll_button_down(self, at: float) -> None:
        table = self._table
        serial = self._answers(at)
        if table.spinning:
            table.stop_spin()
        elif serial is not None and table.snapshot and (roll := table.snapshot.offer("roll")):
            table.take(serial, roll)
        elif serial is not None:
            table.ask_for(serial, Gesture.HOLD)

    def perform(self, gesture: Gesture) -> None:
        """A whole gesture at once, as typed in a terminal."""
        self._serial = self._answers(self._loop.now())
        self._in_menu = self._menu_is_open()
        self._fire(gesture)

    def _held(self, gesture: Gesture, since: float) -> None:
        """With no players a hold always spins, so only holding on can reach the menu."""
        snapshot = self._table.snapshot
        goes_on = self.menu and not self._in_menu and snapshot and not snapshot.state.players
        self._fire(gesture)
        if goes_on and gesture is Gesture.HOLD:
            wait = since + LONG_HOLD_SECONDS - self._loop.now()
            self._timer.set(wait, lambda: self._fire(Gesture.LONG))

    def _answers(self, at: float) -> int | None:
        since, snapshot = self._table.ready_since, self._table.snapshot
        return snapshot.serial if snapshot and since is not None and at >= since else None

    def _menu_is_open(self) -> bool:
        return self.menu is not None and self.menu.is_open

    def _forget(self) -> None:
        self._timer.cancel()
        self._down_at = None

    def _fire(self, gesture: Gesture) -> None:
        self._forget()
        snapshot = self._table.snapshot
        if self.menu and (self._in_menu or gesture is Gesture.LONG):
            self.menu.answer(gesture)
        elif self._serial is not None and snapshot and (offer := snapshot.offer_for(gesture)):
            self._table.take(self._serial, offer)
        elif self._serial is not None and gesture in _OTHER:
            self._table.ask_for(self._serial, _OTHER[gesture])
