"""Turns presses of the Cup and the roll button into gestures: one press, one gesture."""

from collections.abc import Callable
from enum import Enum, auto

from appliance.base.loop import Alarm, Loop, nothing
from appliance.games.engine.offers import Gesture
from appliance.table.messages import Snapshot
from appliance.table.table import Table

HOLD_SECONDS = 0.6
LONG_HOLD_SECONDS = 3.0
OBJECTING = (2.5, 8.0)
"""Seconds after a tap that did nothing, between which a second one opens the menu. The first leaves
time to hear the question, so drumming opens nothing."""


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
        self._asked = (0, 0.0)
        """The snapshot and the time of the last tap that did nothing."""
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
        hold = snapshot.offer_for(Gesture.HOLD) if snapshot and self._serial is not None else None
        early = self._in_menu or (hold and hold.awaited)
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
        elif serial is not None and (snapshot := table.snapshot):
            throws = (offer for offer in snapshot.offers if "roll" in (offer.kind, offer.then))
            if roll := table.aimed or next(throws, None):
                table.take(serial, roll)
            else:
                table.ask_for(serial, snapshot.awaited)

    def perform(self, gesture: Gesture) -> None:
        """A whole gesture at once, as typed in a terminal. A typed hold is never a slow tap."""
        self._serial = self._answers(self._loop.now())
        self._in_menu = self._menu is CupMenu.OPEN
        self._fire(gesture, typed=True)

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

    def _fire(self, gesture: Gesture, *, typed: bool = False) -> None:
        self._forget()
        if self._in_menu or (gesture is Gesture.LONG and self._menu is not CupMenu.NONE):
            self._tell_menu(gesture)
        elif self._serial is not None and (snapshot := self._table.snapshot):
            tap = self._table.aimed or snapshot.offer_for(Gesture.TAP)
            # Where a hold means nothing, it is only a slow tap.
            slow_tap = None if typed else tap
            if offer := tap if gesture is Gesture.TAP else snapshot.offer_for(gesture) or slow_tap:
                self._table.take(self._serial, offer)
            elif gesture is not Gesture.LONG:
                self._ask_again(snapshot, typed=typed)

    def _ask_again(self, snapshot: Snapshot, *, typed: bool) -> None:
        (serial, then), now = self._asked, self._loop.now()
        meant = serial == snapshot.serial and (typed or OBJECTING[0] <= now - then <= OBJECTING[1])
        self._asked = snapshot.serial, now
        if meant and snapshot.objection:
            self._tell_menu(Gesture.LONG)
        else:
            by_cup = next((offer for offer in snapshot.offers if offer.gesture), None)
            self._table.ask_for(snapshot.serial, snapshot.awaited or by_cup)
