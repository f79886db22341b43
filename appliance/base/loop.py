"""A queue of work and a list of timers, for the one thread that runs them."""

import heapq
import itertools
import logging
import queue
import time
from collections.abc import Callable

from msgspec import Struct

log = logging.getLogger(__name__)

Work = Callable[[], object]


def nothing(*_: object) -> None:
    """For a callback that nobody needs."""


class Timer(Struct, order=True):
    """Work that is due at a time of the loop's clock."""

    due: float
    order: int
    """No two timers share one, so their work is never compared."""
    work: Work | None

    def cancel(self) -> None:
        self.work = None


class Loop:
    """Any thread may `post` and `stop`. All else belongs to the thread that runs the loop.

    The clock is monotonic, so a change of date moves no timer.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.now = clock
        self._queue: queue.SimpleQueue[Work] = queue.SimpleQueue()
        self._timers: list[Timer] = []
        self._order = itertools.count()
        self._stopped = False

    def post(self, work: Work) -> None:
        """Queues the work. It waits its turn, also when the loop's own thread posts it."""
        self._queue.put(work)

    def later(self, seconds: float, work: Work) -> Timer:
        timer = Timer(self.now() + seconds, next(self._order), work)
        heapq.heappush(self._timers, timer)
        return timer

    def stop(self) -> None:
        """Ends `run` after the work that is already posted."""
        self.post(lambda: setattr(self, "_stopped", True))

    def run(self) -> None:
        while not self._stopped:
            work = self._take_due() or self._wait()
            try:
                if work:
                    work()
            except Exception:
                log.exception("Unexpected error; play goes on")

    def run_due(self) -> bool:
        """Does all that is due now, without waiting. False if there was nothing."""
        worked = False
        while work := self._take_due():
            work()
            worked = True
        return worked

    def next_due(self) -> float | None:
        while self._timers and self._timers[0].work is None:
            heapq.heappop(self._timers)
        return self._timers[0].due if self._timers else None

    def _take_due(self) -> Work | None:
        # Posted work first: a release that waited behind a slow write must beat the hold timer.
        if not self._queue.empty():
            return self._queue.get()
        due = self.next_due()
        if due is not None and due <= self.now():
            return heapq.heappop(self._timers).work
        return None

    def _wait(self) -> Work | None:
        due = self.next_due()
        try:
            return self._queue.get(timeout=None if due is None else max(0, due - self.now()))
        except queue.Empty:
            return None


class Alarm:
    """A timer that is set again and again; only the last setting counts."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._timer: Timer | None = None

    def set(self, seconds: float, work: Work) -> None:
        self.cancel()
        self._timer = self._loop.later(seconds, work)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()


class IdleTimer:
    """Calls `expired` when nobody has been there for the allowed time."""

    def __init__(self, loop: Loop, expired: Work) -> None:
        self._loop = loop
        self._expired = expired
        self._alarm = Alarm(loop)
        self._seconds = 0
        self._active_at = loop.now()

    def allow(self, minutes: int) -> None:
        """Sets the allowed time. Zero is for ever."""
        self._seconds = 60 * minutes
        self.note_activity()
        self._alarm.cancel()
        if minutes:
            self._check()

    def note_activity(self) -> None:
        """Someone is there. Any thread may say so, and it wakes nothing."""
        self._active_at = self._loop.now()

    def _check(self) -> None:
        remaining = self._active_at + self._seconds - self._loop.now()
        if remaining > 0.001:
            self._alarm.set(remaining, self._check)
        else:
            # If nobody comes, it expires again as much later.
            self._alarm.set(self._seconds, self._check)
            self._expired()
