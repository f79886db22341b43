"""Turns presses of the Cup and the roll button into gestures: one press, one gesture."""

from collections.abc import Callable
from enum import Enum, auto

from appliance.base.loop import Alarm, Loop, nothing
from appliance.games.engine.offers import Gesture
from appliance.table.table import Table

HOLD_SECONDS = 0.6
LONG_HOLD_SECONDS = 3.0
_OTHER = {Gesture.TAP: Gesture.HOLD, Gesture.HOLD: Gesture.TAP}


class CupMenu(Enum):
    """What the Cup can do with the front end's menus just now."""

    NONE = auto()
    CLOSED = auto()
    """A long hold opens one."""
    OPEN = auto()
    """Every gesture is for the menu."""


class Gestures:
    """Times each press, and gives its gesture to the game or to a menu.

    `at` is when the switch moved, which may be well before a busy table hears of it.
    """

    def __init__(self, loop: Loop, table: Table) -> None:
        self._loop = loop
        self._table = table
        self._timer = Alarm(loop)
        self._down_at: float | None = None
        self._serial: int | None = None
        """The snapshot that this press answers; None if it began during the lock."""
        self._in_menu = False
        self._menu = CupMenu.NONE
        self._tell_menu: Callable[[Gesture | None], object] = nothing

    def send_to_menu(self, tell: Callable[[Gesture | None], object]) -> None:
        self._tell_menu = tell

    def set_menu(self, menu: CupMenu) -> None:
        self._menu = menu

    def down(self, at: float) -> None:
        self._forget()
        if self._table.spinning:
            self._table.stop_spin()
            return
        self._down_at = at
        self._serial = self._answers(at)
        self._in_menu = self._menu is CupMenu.OPEN
        if self._in_menu:
            self._tell_menu(None)
        snapshot = self._table.snapshot
        awaited = self._serial is not None and snapshot and snapshot.awaited
        early = self._in_menu or awaited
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
        """A whole gesture at once, as typed in a terminal. A typed hold is never a slow tap."""
        self._serial = self._answers(self._loop.now())
        self._in_menu = self._menu is CupMenu.OPEN
        self._fire(gesture, may_be_slow=False)

    def _held(self, gesture: Gesture, since: float) -> None:
        """With no players a hold always spins, so only holding on can reach the menu."""
        snapshot = self._table.snapshot
        goes_on = self._menu is CupMenu.CLOSED and snapshot and not snapshot.state.players
        self._fire(gesture)
        if goes_on and gesture is Gesture.HOLD:
            wait = since + LONG_HOLD_SECONDS - self._loop.now()
            self._timer.set(wait, lambda: self._fire(Gesture.LONG))

    def _answers(self, at: float) -> int | None:
        since, snapshot = self._table.ready_since, self._table.snapshot
        return snapshot.serial if snapshot and since is not None and at >= since else None

    def _forget(self) -> None:
        self._timer.cancel()
        self._down_at = None

    def _fire(self, gesture: Gesture, *, may_be_slow: bool = True) -> None:
        self._forget()
        if self._in_menu or (gesture is Gesture.LONG and self._menu is not CupMenu.NONE):
            self._tell_menu(gesture)
        elif self._serial is not None and (snapshot := self._table.snapshot):
            # Where a hold means nothing, it is only a slow tap.
            slow_tap = snapshot.offer_for(Gesture.TAP) if may_be_slow else None
            if offer := snapshot.offer_for(gesture) or slow_tap:
                self._table.take(self._serial, offer)
            elif gesture in _OTHER:
                self._table.ask_for(self._serial, _OTHER[gesture])
