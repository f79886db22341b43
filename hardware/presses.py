"""Makes one button of a pin, keys and a hand on the screen: it is down while any of them is."""

import threading
from collections.abc import Callable
from typing import Literal

from hardware.faults import call_safely

ButtonName = Literal["cup", "roll"]
Trial = Callable[[ButtonName, int | None], None]
"""Gets the button that went down, and the key's code if it is on USB."""


class Presses:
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
