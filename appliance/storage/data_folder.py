"""The one way to the data folder: under its lock, on the disk's thread, and with a notice."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from appliance.health.folder_lock import FolderInUse, FolderLock
from appliance.health.notices import StoreNotice, Trouble
from appliance.storage import database, games, restoring, schema
from appliance.storage.disk import Disk, Hangs
from appliance.storage.upkeep.keeper import Keeper, Refused
from hardware.faults import Fault

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Query = Callable[[sqlite3.Connection], Result]
Notify = Callable[[StoreNotice, bool], None]
"""Gets a notice, and whether it holds now."""

FAILURES = (
    *database.ERRORS,
    OSError,
    schema.NewerDatabase,
    schema.Damaged,
    Refused,
    Hangs,
    FolderInUse,
)


class DataFolder:
    """Belongs to the loop's thread, which waits for each piece of work unless the disk hangs."""

    def __init__(
        self,
        path: Path,
        keeper: Keeper,
        notify: Notify,
        *,
        idle: Callable[[], None],
        renewed: Callable[[], None],
    ) -> None:
        """Refuses a folder that another Pitboard is using.

        `idle` is called each second on the disk's thread, and `renewed` when the files have turned
        out not to be the ones that we wrote.
        """
        self._path = path
        self._keeper = keeper
        self._notify = notify
        self._renewed = renewed
        self.renewals = 0
        """Those of the keeper's that `renewed` has been told of."""
        self._failure: StoreNotice | None = None
        self._disk = Disk(idle)
        self._lock = FolderLock(path)
        self._lock.claim()
        with suppress(OSError):
            restoring.finish(path)

    def run(self, work: Callable[[], Result]) -> Result:
        """For work that needs no lock."""
        return self._disk.run(work)

    def run_locked(self, work: Callable[[], Result]) -> Result:
        def locked() -> Result:
            self._lock.claim()
            return work()

        return self._disk.run(locked)

    def use(self, query: Query[Result]) -> Result:
        """On a sound database of today's format. Raises one of `FAILURES` if there is none."""
        try:
            return self.run_locked(partial(self._keeper.use, query))
        finally:
            self._take_news()

    def look(self, query: Query[Result]) -> Result | None:
        """Also in a database that cannot be written. None if it cannot even be read."""
        try:
            try:
                return self.use(query)
            except FAILURES as error:
                self.failed(error)
            return self.run(partial(self._keeper.read_anyway, query))
        except games.UnreadableGame as error:
            log.warning("%s: %s", self._path, error)
            self._notify(Trouble.UNREADABLE_GAME, True)
        except FAILURES as error:
            log.debug("%s cannot be read: %s", self._path, error)
        return None

    def failed(self, error: Exception) -> None:
        notice = _notice_for(error)
        if notice != self._failure:
            log.warning("%s: %s", self._path, str(error) or "the disk does not answer")
        self._hold(notice)

    def worked(self) -> None:
        self._hold(None)

    def needs_attention(self) -> bool:
        """Whether it is worth using even with nothing to write. Any thread may ask."""
        passing = self._failure in (Trouble.DISK_HANGS, Trouble.FOLDER_IN_USE)
        return passing or self._keeper.needs_attention()

    def report_faults(self, faults: tuple[Fault, ...]) -> None:
        with suppress(Hangs):
            self.run(partial(self._lock.report, faults))

    def close(self) -> None:
        with suppress(*FAILURES):
            self.run(self._keeper.close)
        self._disk.stop()
        self._lock.release()

    def _take_news(self) -> None:
        while self._keeper.mended:
            mended = self._keeper.mended.pop(0)
            nothing_left = mended.lost is None and not mended.kept
            self._notify(Trouble.GAMES_SET_ASIDE if nothing_left else mended, True)
        if self.renewals != self._keeper.renewals:
            self.renewals = self._keeper.renewals
            self._renewed()

    def _hold(self, failure: StoreNotice | None) -> None:
        before, self._failure = self._failure, failure
        if before and before != failure:
            self._notify(before, False)
        if failure:
            self._notify(failure, True)


def _notice_for(error: Exception) -> StoreNotice:
    match error:
        case Refused():
            return error.notice
        case schema.NewerDatabase():
            return Trouble.NEWER_GAMES
        case Hangs():
            return Trouble.DISK_HANGS
        case FolderInUse():
            return Trouble.FOLDER_IN_USE
        case sqlite3.Error() if not database.is_from_surroundings(error):
            return Refused(error, upgrading=False).notice
    return Trouble.NOT_SAVING
