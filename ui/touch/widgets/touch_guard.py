"""Which touches were meant. A small hand lands as several fingers, and often taps twice."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ui.art.svg.paths import Point

AT_ONCE = 0.15
"""Seconds within which fingers that land anywhere are one hand."""
SAME_HAND, HAND_WIDTH = 1.5, 130
"""And those within which a finger beside one that is still down is."""
PALM_RESTS = 4.0
"""How long the hand that woke the screen can keep it deaf. A release may never come."""
CALM = 0.5
ECHO, FINGER_WIDTH = 0.8, 56
"""Seconds in which a second tap on the same spot is not meant for something new there."""


class _Touch(NamedTuple):
    when: float
    at: Point


class Lull:
    """A time in which taps are ignored."""

    def __init__(self, now: Callable[[], float], pace: float) -> None:
        self._now, self._pace = now, pace
        self._ends_at, self._calm_needed = -math.inf, 0.0

    def begin(self, seconds: float, *, until_calm: bool = False) -> None:
        """`until_calm`: and then until the drumming on the glass has stopped."""
        self._ends_at = self._now() + seconds
        self._calm_needed = CALM * self._pace if until_calm else 0

    def prolong(self, seconds: float) -> None:
        self._ends_at = max(self._ends_at, self._now() + seconds)

    def swallow_tap(self) -> bool:
        """False if the lull is over, and the tap counts."""
        if swallowed := self._now() < self._ends_at:
            self.prolong(self._calm_needed)
        return swallowed


class TouchGuard:
    """Decides which fingers count, for the whole screen."""

    def __init__(self, now: Callable[[], float], pace: float, wake: Callable[[], bool]) -> None:
        """`wake` lights the screen, and says whether it was dim."""
        self._now, self._pace, self._wake = now, pace, wake
        self._down: dict[int, _Touch] = {}
        self._palm: set[int] = set()
        self._woken_at = -math.inf
        self.lull = Lull(now, pace)
        self._last: tuple[_Touch, str] | None = None

    def admits(self, finger: int, at: Point) -> bool:
        now = self._now()
        if self._wake():
            self._woken_at, self._palm = now, {finger}
            return False
        if self._palm and now < self._woken_at + PALM_RESTS:
            self._palm.add(finger)
            return False
        if self.lull.swallow_tap():
            return False
        self._down = {key: t for key, t in self._down.items() if now < t.when + SAME_HAND}
        if any(
            now < other.when + AT_ONCE or math.dist(at, other.at) < HAND_WIDTH
            for other in self._down.values()
        ):
            return False
        self._down[finger] = _Touch(now, at)
        return True

    def lifted(self, finger: int) -> None:
        self._down.pop(finger, None)
        if self._palm == {finger}:
            # A palm bounces as it comes off.
            self.lull.prolong(CALM * self._pace)
        self._palm.discard(finger)

    def is_echo(self, target: str, at: Point) -> bool:
        """The last tap has put something else under the finger, and this is its double."""
        now = self._now()
        if self._last:
            touch, before = self._last
            soon = now < touch.when + ECHO * self._pace
            if soon and before != target and math.dist(at, touch.at) < FINGER_WIDTH:
                return True
        self._last = _Touch(now, at), target
        return False
