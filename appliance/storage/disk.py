"""The thread that waits for the disk, so that a card that hangs does not take the table along."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from appliance.base import systemd

Result = TypeVar("Result")

PATIENCE = 5.0
"""Seconds without a sign of life, after which the disk counts as hung."""
TICK = 1.0

_signs_of_life: dict[str, float] = {}
"""When each thread last showed that it gets on, by the thread's name."""


class Hangs(Exception):
    """The disk has not answered in time."""


def still_working(*_: object) -> None:
    """Long work calls this as it goes, so as not to be taken for a disk that hangs."""
    _signs_of_life[threading.current_thread().name] = time.monotonic()


def last_sign_of_life(thread: threading.Thread) -> float:
    return _signs_of_life.get(thread.name, 0)


class Disk:
    """Does one piece of work at a time on its own thread, and calls `idle` each idle second."""

    def __init__(self, idle: Callable[[], None]) -> None:
        self._idle = idle
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
        self._jobs = queue.SimpleQueue()
        self._last: Future[Any] | None = None
        self._thread: threading.Thread | None = None

    def run(self, work: Callable[[], Result]) -> Result:
        """Waits for the result. Work that hangs may still end later; until then none is taken."""
        if self._last and not self._last.done():
            raise Hangs
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="disk", daemon=True)
            self._thread.start()
        result: Future[Result] = Future()
        self._last, asked = result, time.monotonic()
        self._jobs.put((work, result))
        while not wait([result], min(TICK, PATIENCE)).done:
            if time.monotonic() - max(asked, last_sign_of_life(self._thread)) >= PATIENCE:
                raise Hangs
            systemd.notify("WATCHDOG=1\nEXTEND_TIMEOUT_USEC=30000000")
        return result.result()

    def stop(self) -> None:
        if self._thread:
            self._jobs.put(None)
        self._thread = None

    def _serve(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=TICK)
            except queue.Empty:
                self._idle()
                continue
            if job is None:
                return
            work, result = job
            try:
                result.set_result(work())
            except BaseException as error:
                result.set_exception(error)
