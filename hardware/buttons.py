"""The buttons: a debounced switch on a pin, and one press made of a pin, keys and the screen."""

import threading
import time
from collections.abc import Callable
from typing import Literal

from hardware.faults import call_safely
from hardware.pins import PinFactory
from hardware.wiring import Switch

ButtonName = Literal["cup", "roll"]
Trial = Callable[[ButtonName, int | None], None]
"""Gets the button that went down, and the key's code if it is on USB."""

SETTLE = 0.02
"""Seconds for which a level must hold. Bounce and motor noise are shorter, a child's tap longer."""
STUCK = 10.0


class Debouncer:
    """Turns the edges of a noisy contact into clean presses. Time is passed in."""

    def __init__(
        self, down: bool, now: float, changed: Callable[[bool], None], stuck: Callable[[bool], None]
    ) -> None:
        self._changed = changed
        self._stuck_changed = stuck
        self._level = self._down = down
        self._level_since = self._down_since = now
        self._down_from_start = down
        self._stuck = False

    @property
    def deadline(self) -> float | None:
        """When `advance` next has something to do."""
        if self._level != self._down:
            return self._level_since + SETTLE
        if self._down and not self._stuck:
            return self._down_since + STUCK
        return None

    def edge(self, down: bool, now: float) -> None:
        self.advance(now)
        if down != self._level:
            self._level, self._level_since = down, now

    def advance(self, now: float) -> None:
        if now >= self._level_since + SETTLE:
            self.accept()
        if self._down and not self._stuck and now >= self._down_since + STUCK:
            self._stuck = True
            self._stuck_changed(True)

    def accept(self) -> None:
        """Believes the present level, without waiting for it to settle."""
        if self._level == self._down:
            return
        self._down, self._down_since = self._level, self._level_since
        if self._stuck:
            self._stuck = False
            self._stuck_changed(False)
        if self._down_from_start:
            self._down_from_start = False
        else:
            self._changed(self._down)


class PinButton:
    """A switch on a pin. The handlers must not raise: that would end lgpio's edge thread."""

    def __init__(
        self,
        switch: Switch,
        pins: PinFactory,
        changed: Callable[[bool], None],
        stuck: Callable[[bool], None],
    ) -> None:
        # gpiozero's Button adds only hold detection, with a thread that polls.
        from gpiozero import DigitalInputDevice

        self._normally_closed = switch.normally_closed
        self._wake = threading.Condition()
        self._closed = False
        to_ground = switch.wired_to == "ground"
        self._input = DigitalInputDevice(switch.pin, pull_up=to_ground, pin_factory=pins)
        if switch.normally_closed and hasattr(self._input.pin, "drive_low"):
            self._drive_mock(closed=True)  # A mock pin has no contact to hold it.
        self._debouncer = Debouncer(self.is_pressed, time.monotonic(), changed, stuck)
        self._input.when_activated = lambda: self._edge(not self._normally_closed)
        self._input.when_deactivated = lambda: self._edge(self._normally_closed)
        threading.Thread(target=self._keep_time, name="button", daemon=True).start()

    @property
    def is_pressed(self) -> bool:
        return bool(self._input.is_active) != self._normally_closed

    def work(self, down: bool) -> None:
        """Drives the mock pin. A key does not bounce, so the press counts at once."""
        with self._wake:
            self._drive_mock(closed=down != self._normally_closed)
            self._debouncer.accept()

    def check(self) -> None:
        """Reads the level, which makes up for an edge that was lost."""
        with self._wake:
            self._edge(self.is_pressed)

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify()
        if pin := self._input.pin:
            # gpiozero leaves its callback with lgpio. Once the factory is closed, the next edge
            # there would end lgpio's thread, and no button would be heard again.
            pin.when_changed = None
        self._input.close()

    def _drive_mock(self, closed: bool) -> None:
        if closed == self._input.pull_up:
            self._input.pin.drive_low()
        else:
            self._input.pin.drive_high()

    def _edge(self, down: bool) -> None:
        with self._wake:
            if not self._closed:
                self._debouncer.edge(down, time.monotonic())
                self._wake.notify()

    def _keep_time(self) -> None:
        with self._wake:
            while not self._closed:
                self._debouncer.advance(time.monotonic())
                deadline = self._debouncer.deadline
                self._wake.wait(None if deadline is None else deadline - time.monotonic())


class Presses:
    """Joins the sources of each button: it is down while its pin, a key or a hand is."""

    def __init__(self, changed: Callable[[ButtonName, bool], None]) -> None:
        self.trial: Trial | None = None
        """While there is one, it gets the presses in place of `changed`."""
        self._changed = changed
        self._lock = threading.RLock()
        self._held_by: dict[ButtonName, set[str]] = {"cup": set(), "roll": set()}

    def is_down(self, name: ButtonName) -> bool:
        return bool(self._held_by[name])

    def pin(self, name: ButtonName, down: bool) -> None:
        self._press(name, "pin", down)

    def hand(self, name: ButtonName, down: bool) -> None:
        self._press(name, "hand", down)

    def key(self, name: ButtonName, device: str, code: int, down: bool) -> None:
        self._press(name, f"{device} {code}", down, code)

    def _press(self, name: ButtonName, source: str, down: bool, code: int | None = None) -> None:
        with self._lock:
            if down and (trial := self.trial):
                call_safely(lambda: trial(name, code))
                return
            was_down = self.is_down(name)
            if down:
                self._held_by[name].add(source)
            else:
                self._held_by[name].discard(source)
            if self.is_down(name) != was_down:
                call_safely(lambda: self._changed(name, down))
