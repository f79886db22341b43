"""Lets one appliance at a time use a data folder, and tells `pitboard doctor` how it is."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import msgspec

from appliance.base.errors import PitboardError
from appliance.base.files import write_atomically
from hardware.faults import Fault

LOCK_FILE = ".lock"
STATUS_FILE = "status.json"
A_LOOK = 0.5
"""Seconds to wait for the lock, which whoever asks `is_running` holds for a moment."""


class FolderInUse(PitboardError):
    """Another Pitboard holds the folder's lock."""


class FolderLock:
    """The lock on a data folder, which ends with the process, and the faults of its holder."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir
        self._path = data_dir / LOCK_FILE
        self._status = data_dir / STATUS_FILE
        self._lock = self._new_lock()
        self._inode: int | None = None
        """Of the file that is locked, to notice that the folder was removed or replaced."""
        self._patience = A_LOOK
        self._faults: tuple[Fault, ...] = ()

    def claim(self) -> None:
        """Refuses a second copy. A folder that cannot be made or locked does not stop play.

        Claiming again takes a folder that has been removed or replaced since.
        """
        with suppress(OSError):
            if self._path.stat().st_ino == self._inode:
                return
        self._unlock()
        patience, self._patience = self._patience, 0
        try:
            self._lock.acquire(patience)
            self._inode = self._path.stat().st_ino
        except filelock.Timeout:
            raise FolderInUse(
                f"Pitboard is already running with the games in {self._folder}. "
                "Stop it first, or give another --data-dir."
            ) from None
        except OSError:
            return
        self.report(self._faults)

    def release(self) -> None:
        self._faults = ()
        self._unlock()

    @contextmanager
    def held(self) -> Iterator[None]:
        self.claim()
        try:
            yield
        finally:
            self.release()

    def report(self, faults: Iterable[Fault]) -> None:
        faults = self._faults = tuple(faults)
        with suppress(OSError):
            if faults == self.reported():
                return
            if faults:
                write_atomically(self._status, json.dumps(faults).encode(), durable=False)
            else:
                self._status.unlink()

    def is_running(self) -> bool:
        try:
            if self._path.exists():
                with self._new_lock().acquire(timeout=0):
                    pass
        except OSError as error:
            return isinstance(error, filelock.Timeout)
        return False

    def reported(self) -> tuple[Fault, ...]:
        try:
            return msgspec.json.decode(self._status.read_bytes(), type=tuple[Fault, ...])
        except (OSError, ValueError, msgspec.MsgspecError):
            return ()

    def _new_lock(self) -> filelock.BaseFileLock:
        # Open to all, so that a command run as root leaves a file that the service can lock.
        return filelock.FileLock(self._path, mode=0o666, thread_local=False)

    def _unlock(self) -> None:
        self._inode = None
        self._lock.release(force=True)
