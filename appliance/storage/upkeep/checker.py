"""Checks and copies the database beside play, on a thread and a connection of its own."""

import logging
import threading
from contextlib import closing
from pathlib import Path

from appliance.storage import database, disk, schema
from appliance.storage.upkeep import copies, soundness

log = logging.getLogger(__name__)

AFTER_THE_START = 2.0
"""Seconds that the first check leaves to the first frame."""


class Checker:
    """Belongs to the disk's thread. One job runs at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        self._pulse = disk.Pulse()
        self._hurry = threading.Event()
        self._busy = False
        self._copy_wanted = False
        self.suspects_damage = False
        self.wrote_at = 0
        """The file's time of change after the log was last moved into it."""

    def check(self) -> None:
        self._start(copy=False)

    def copy(self) -> None:
        self._start(copy=True)

    @property
    def busy(self) -> bool:
        return self._busy

    def wait(self) -> None:
        self._hurry.set()
        while self._thread and self._thread.is_alive():
            before = self._pulse.at
            self._thread.join(disk.TICK)
            if self._pulse.at != before:
                disk.still_working()

    def _start(self, *, copy: bool) -> None:
        with self._lock:
            self._copy_wanted |= copy
            if not self._busy:
                self._busy = True
                self._thread = threading.Thread(target=self._work, name="checker", daemon=True)
                self._thread.start()

    def _work(self) -> None:
        self._pulse.follow_this_thread()
        while True:
            with self._lock:
                copy, self._copy_wanted = self._copy_wanted, False
            self._try(copy)
            with self._lock:
                if not self._copy_wanted:
                    self._busy = False
                    return

    def _try(self, copy: bool) -> None:
        try:
            if copy:
                self._copy()
            else:
                self._hurry.wait(AFTER_THE_START)
                soundness.check_file(self._path)
        except (*database.ERRORS, OSError, schema.Damaged, schema.NewerDatabase) as error:
            log.warning("%s was not %s: %s", self._path, "copied" if copy else "passed", error)
            self.suspects_damage |= not database.is_from_surroundings(error)

    def _copy(self) -> None:
        # A bad bit in the log voids all that follows it. So it holds one game at most.
        with closing(database.connect(self._path, "mode=rw")) as db:
            db.execute("PRAGMA busy_timeout = 0")
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.wrote_at = self._path.stat().st_mtime_ns
        with closing(database.connect_to_read(self._path)) as db:
            copies.make(db, self._path.parent)
