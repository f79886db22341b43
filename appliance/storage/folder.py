"""The data folder: what its files are called, its lock, and how they are swapped or removed."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import msgspec

from appliance.base.errors import PitboardError
from appliance.base.files import sync, unused_name, write_atomically
from appliance.settings.settings import SETTINGS_FILE
from hardware.faults import Fault

DATABASE = "games.db"
LOG_ENDINGS = ("-wal", "-shm", "-journal")
"""Of the files that SQLite keeps beside a database."""
MENDED = f"{DATABASE}.mended"
"""A rebuilt database that is about to take the damaged one's place."""
COPIES = "copies"
CONFIGURATION = "backed-up-configuration.toml"
"""A restore only hands it back. Put to use on another podium, it would drive the wrong pins."""
BELONGINGS = (SETTINGS_FILE, "boards", CONFIGURATION)
"""The files and folders that a backup holds beside the database. Add a new kind of file here."""
REPLACED = (DATABASE, *(DATABASE + ending for ending in LOG_ENDINGS), MENDED, COPIES, *BELONGINGS)
"""What a restore moves out of the way."""

UNPACKING, RESTORING, MENDING = ".unpacking", ".restoring", ".mending"
_BEFORE_RESTORE = "before-restore"


def finish_restore(data_dir: Path) -> Path | None:
    """Swaps in the files of an unpacked backup. After a power cut, the next call does the rest.

    The caller holds the folder's lock. Gives the folder with what was replaced, if it made one.
    """
    work, kept = data_dir / RESTORING, None
    if not work.exists():
        return None
    old, new = work / "old", work / "new"
    if old.exists():
        for name in REPLACED:
            if os.path.lexists(data_dir / name):
                (data_dir / name).rename(old / name)
        sync(old)
        if any(old.iterdir()):
            kept = old.rename(unused_name(data_dir / _BEFORE_RESTORE))
        else:
            old.rmdir()
        sync(work)
    if new.exists():
        for path in list(new.iterdir()):
            path.rename(data_dir / path.name)
        sync(data_dir)
        new.rmdir()
    work.rmdir()
    sync(data_dir)
    return kept


def files_set_aside(data_dir: Path) -> list[Path]:
    """What damage and restores have left. It may hold names, and cannot be cleaned of one."""
    patterns = ("*.damaged-*", "*.stray-log-*", f"{_BEFORE_RESTORE}-*")
    return [path for pattern in patterns for path in data_dir.glob(pattern)]


def remove_old_data(data_dir: Path) -> None:
    """Removes each file but the database that could still hold a deleted person or game."""
    copies = [path for path in data_dir.glob(f"{COPIES}/*") if path.name != SETTINGS_FILE]
    drafts = [data_dir / UNPACKING, data_dir / MENDING, data_dir / f".{SETTINGS_FILE}.new"]
    for path in (*files_set_aside(data_dir), *copies, *drafts):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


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
