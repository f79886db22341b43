"""The parents' question, which keeps small children from deleting, wiring and the limits."""

import math
from collections.abc import Callable
from random import Random

from appliance.base.i18n import _

SUMS = 2
"""So many must be answered in a row."""
OPEN_SECONDS = 120


class Parents:
    """Asks multiplications, on the screen or by ear, and remembers for a while who knew them."""

    def __init__(self, now: Callable[[], float], rng: Random) -> None:
        self._now, self._rng = now, rng
        self._open_until = -math.inf
        self.start_over()

    @property
    def are_here(self) -> bool:
        return self._now() < self._open_until

    @property
    def question(self) -> str:
        return _("What is {a} times {b}?").format(a=self._a, b=self._b)

    def suggestions(self, count: int) -> range:
        """Answers to choose from. The first is wrong, for a child who only leans on the Cup."""
        lowest = self._a * self._b - self._rng.randint(1, count - 1)
        return range(lowest, lowest + count)

    def start_over(self) -> None:
        self._right_answers = 0
        self._next_sum()

    def answer(self, number: int) -> bool:
        """Whether it is right. If so, either `are_here` holds now, or another sum follows."""
        if number != self._a * self._b:
            self.start_over()
            return False
        self._right_answers += 1
        self._next_sum()
        if self._right_answers >= SUMS:
            self._open_until = self._now() + OPEN_SECONDS
            self.start_over()
        return True

    def _next_sum(self) -> None:
        self._a, self._b = self._rng.randint(6, 9), self._rng.randint(6, 9)
