"""What can go wrong with a device, the list of what is wrong now, and trying it again."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

Part = Literal[
    "pins", "cup", "roll", "keys", "light", "speaker", "buzzer", "voice", "piper", "track"
]
Symptom = Literal["failed", "stuck", "unplugged", "silent", "alarm"]

LONGEST_REST = 4
"""Rounds to sit out between tries of a device that stays away; a try can start a process."""
REST_IF_UNCHANGED = 150

log = logging.getLogger(__name__)


class Fault(NamedTuple):
    """What is wrong with one part."""

    part: Part
    trouble: Symptom = "failed"
    detail: str = ""
    """For logs and `pitboard doctor`; not translated."""


class DeviceError(Exception):
    """A driver's own account of a failure."""

    def __init__(self, detail: str, trouble: Symptom = "failed") -> None:
        super().__init__(detail)
        self.trouble = trouble


class NoPins(DeviceError):
    """The GPIO chip cannot be opened, which is one fault however many devices need it."""


def fault_from(part: Part, error: Exception) -> Fault:
    return Fault(
        "pins" if isinstance(error, NoPins) else part,
        error.trouble if isinstance(error, DeviceError) else "failed",
        str(error) or type(error).__name__,
    )


def call_safely(handler: Callable[[], None]) -> None:
    """An exception in someone else's handler must not end a device's thread."""
    try:
        handler()
    except Exception:
        log.exception("A handler failed")


class Faults:
    """The current faults, at most one from each source."""

    def __init__(self, changed: Callable[[tuple[Fault, ...]], None]) -> None:
        self._changed = changed
        self._lock = threading.RLock()
        self._by_source: dict[str, Fault] = {}
        self.current: tuple[Fault, ...] = ()

    def clear(self) -> None:
        with self._lock:
            for source in list(self._by_source):
                self.set(source, None)

    def set(self, source: str, fault: Fault | None) -> None:
        with self._lock:
            if fault is None:
                self._by_source.pop(source, None)
            else:
                self._by_source[source] = fault
            # A fault keeps its first detail, so that a retry which fails again is not news.
            known = {(old.part, old.trouble): old for old in self.current}
            now = {(new.part, new.trouble): new for new in self._by_source.values()}
            if now.keys() == known.keys():
                return
            for kind in now.keys() - known.keys():
                log.warning("%s: %s", now[kind].part, now[kind].detail)
            self.current = tuple(known.get(kind, new) for kind, new in now.items())
            call_safely(lambda: self._changed(self.current))


class Device(Protocol):
    """What every driver has."""

    def check(self) -> None:
        """Raises if the device has gone."""

    def close(self) -> None: ...


D = TypeVar("D", bound=Device)
T = TypeVar("T")


class Reconnecting(Generic[D]):
    """Keeps a device open: any exception becomes its fault, and it is tried again.

    With `surroundings`, a device that failed twice is left alone until what that gives changes.
    """

    def __init__(
        self,
        part: Part,
        open_device: Callable[[], D],
        faults: Faults,
        surroundings: Callable[[], object] | None = None,
    ) -> None:
        self.device: D | None = None
        self._part = part
        self._open_device = open_device
        self._faults = faults
        self._lock = threading.Lock()
        self._closed = self._letting_go = False
        self._failures = 0
        self._rest = 0
        self._surroundings = surroundings
        self._tried_in: object = None

    def use(self, action: Callable[[D], T]) -> T | None:
        """What `action` returns; None if the device is away, or fails now."""
        device = self.device
        if device is None:
            return None
        try:
            return action(device)
        except Exception as error:
            with self._lock:
                if self.device is not device:
                    return None
                # Opened again before it is closed, a busy port would look unplugged.
                self._letting_go, self.device = True, None
                self._faults.set(self._part, fault_from(self._part, error))
            _discard(device)
            self._letting_go = False
            return None

    def tend(self) -> None:
        """One round of care: checks an open device, or tries to open an absent one."""
        if self.device is not None:
            self.use(lambda device: device.check())
        elif self._rest and self._tried_in == self._look_around():
            self._rest -= 1
        elif not (self._closed or self._letting_go):
            self._open()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            device, self.device = self.device, None
        if device is not None:
            _discard(device)

    def _look_around(self) -> object:
        return self._surroundings and self._surroundings()

    def _open(self) -> None:
        self._tried_in = self._look_around()
        try:
            device = self._open_device()
        except Exception as error:
            self._rest = min(self._failures, LONGEST_REST)
            if self._surroundings and self._failures:
                self._rest = REST_IF_UNCHANGED
            self._failures += 1
            if not self._closed:
                self._faults.set(self._part, fault_from(self._part, error))
            return
        with self._lock:
            if not self._closed:
                self.device, self._failures, self._rest = device, 0, 0
                self._faults.set(self._part, None)
                return
        _discard(device)


def _discard(device: Device) -> None:
    try:
        device.close()
    except Exception:
        log.debug("A device did not close cleanly", exc_info=True)
