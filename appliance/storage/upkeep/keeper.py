"""Keeps the database open and sound: it checks, upgrades and mends it, and follows a move."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from appliance.base.files import set_aside, sync, unused_name
from appliance.health.notices import DatabaseRefusal, Mended
from appliance.storage import database, games, schema
from appliance.storage.people import Roster
from appliance.storage.upkeep import copies, soundness
from appliance.storage.upkeep.checker import Checker

log = logging.getLogger(__name__)

Result = TypeVar("Result")

CHECKED_AT_ONCE = 1024 * 1024
"""A larger database is checked beside play, so that many games do not slow the start."""


class Refused(Exception):
    def __init__(self, error: Exception, *, upgrading: bool) -> None:
        super().__init__(str(error))
        self.notice = DatabaseRefusal(str(error)[:80], upgrading)


class Keeper:
    """Belongs to the disk's thread."""

    def __init__(self, data_dir: Path, in_memory: Callable[[], Collection[int]]) -> None:
        self._folder = data_dir
        self._path = data_dir / database.DATABASE_FILE
        self._mended_file = data_dir / f"{database.DATABASE_FILE}.mended"
        self._in_memory = in_memory
        self._db: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._seen: tuple[int, int, int] | None = None
        """The file and its log as we last left them. None until they have been checked."""
        self._hopeless: Exception | None = None
        """Trying again is no use for as long as the file stays the same."""
        self._refused = ""
        self._just_mended = False
        self.checker = Checker(self._path)
        self.mended: list[Mended] = []
        self.renewals = 0
        """How often the database has turned out not to be the one that we were writing."""

    def use(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            try:
                return work(self._connection())
            except database.ERRORS as error:
                self._mend_after(error)
            return work(self._connection())
        finally:
            if self._seen:
                self._seen = self._identity()

    def read_anyway(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """A database that cannot be written or upgraded may still hold a game to go on with."""
        with closing(database.connect_to_read(self._path)) as db:
            if schema.version(db) == len(schema.MIGRATIONS):
                return work(db)
            return work(self._upgraded_in_memory(db))

    def _upgraded_in_memory(self, db: sqlite3.Connection) -> sqlite3.Connection:
        if self._stand_in is None:
            self._stand_in = database.connect(Path("stand-in"), "mode=memory")
            db.backup(self._stand_in)
            with suppress(Exception):
                database.upgrade(self._stand_in)
        return self._stand_in

    def needs_attention(self) -> bool:
        return self.checker.suspects_damage or self.has_moved()

    def has_moved(self) -> bool:
        """Someone else has removed, replaced or overwritten the files."""
        if self._seen is None:
            return False
        ours = self.checker.busy
        *files, changed = self._identity()
        ours = ours or changed in (self._seen[2], self.checker.wrote_at)
        return not ours or tuple(files) != self._seen[:2]

    def close(self) -> None:
        self.checker.wait()
        try:
            if self.checker.suspects_damage:
                self.use(lambda _db: None)
                self.checker.wait()
        finally:
            if self._db and not self.has_moved():
                self._db.close()
                self._db, self._seen = None, self._identity()
            self._let_go()

    def _connection(self) -> sqlite3.Connection:
        if self.has_moved():
            self._start_over()
        if self.checker.suspects_damage and not self._is_sound():
            self._mend()
        if self._hopeless:
            raise self._hopeless.with_traceback(None)
        self._db = self._db or self._open()
        return self._db

    def _start_over(self) -> None:
        self._let_go()
        self._seen = self._hopeless = self._stand_in = None
        self.renewals += 1

    def _open(self) -> sqlite3.Connection:
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._mended_file.exists():
            self._put_mended_in_place()
        try:
            check_later = self._seen is None and not self._check_at_start()
            self._db = db = database.connect(self._path)
            upgraded = self._upgrade(db)
        except (schema.NewerDatabase, Refused) as error:
            self._let_go()
            self._hopeless, self._seen = error, self._identity()
            raise
        except BaseException:
            self._let_go()
            raise
        self._seen = self._identity()
        if check_later:
            self.checker.check()
        uncopied = upgraded or self._just_mended or not copies.newest_first(self._folder)
        self._just_mended = False
        if uncopied and (games.latest(db) or Roster(db).regulars()):
            self.checker.copy()
        return db

    def _check_at_start(self) -> bool:
        """False if that is left for later."""
        size = database.size_of(self._path)
        if copies.was_wiped(self._path):
            self._mend()
        elif not size:
            database.create(self._path)
        elif soundness.has_strange_log(self._path):
            self._set_the_log_aside()
        elif size > CHECKED_AT_ONCE and self._needs_no_upgrade():
            return False
        elif not self._is_sound():
            self._mend()
        return True

    def _needs_no_upgrade(self) -> bool:
        with (
            suppress(*database.ERRORS, schema.Damaged),
            closing(database.connect_to_read(self._path)) as db,
        ):
            return schema.version(db) == len(schema.MIGRATIONS)
        return False

    def _is_sound(self) -> bool:
        self.checker.wait()
        self.checker.suspects_damage = False
        try:
            soundness.check_file(self._path)
        except schema.Damaged as damage:
            log.warning("%s %s", self._path, damage)
            return False
        return True

    def _upgrade(self, db: sqlite3.Connection) -> bool:
        version = schema.version(db)
        if 0 < version < len(schema.MIGRATIONS):
            copies.make_before_upgrade(db, self._folder, version)
        database.prepare(db)
        try:
            database.upgrade(db)
        except Exception as error:
            if database.is_from_surroundings(error):
                raise
            raise Refused(error, upgrading=True) from error
        return version < len(schema.MIGRATIONS)

    def _mend_after(self, error: Exception) -> None:
        """Raises instead, unless the file itself is at fault."""
        if self._header_forbids_writing(error):
            self._mend()
        elif database.is_from_surroundings(error):
            self._let_go()
            raise error
        elif str(error) != self._refused and not self._is_sound():
            self._mend()
        else:
            self._refused = str(error)
            raise Refused(error, upgrading=False) from error

    def _header_forbids_writing(self, error: Exception) -> bool:
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_READONLY:
            return False
        # Opened while it was locked, it would stay read-only after the lock had gone.
        self._let_go()
        files = [Path(f"{self._path}{ending}") for ending in ("", *database.COMPANION_FILES)]
        if not all(os.access(path, os.W_OK) for path in (self._folder, *files) if path.exists()):
            return False
        try:
            with closing(database.connect(self._path, "mode=rw")) as db:
                db.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as again:
            return again.sqlite_errorcode == sqlite3.SQLITE_READONLY
        return False

    def _mend(self) -> None:
        from appliance.storage.upkeep import salvage

        self._start_over()
        copies.need_room(self._folder, 3)
        scratch = self._folder / ".mending"
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            scratch.mkdir()
            new, mended = salvage.rebuild(self._path, scratch, self._in_memory())
            sync(new)
            new.rename(self._mended_file)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        self.mended.append(mended)
        self._put_mended_in_place()

    def _put_mended_in_place(self) -> None:
        """After a power cut in the middle of this, the next start does the rest."""
        sync(self._folder)
        set_aside(self._path, database.COMPANION_FILES)
        self._mended_file.rename(self._path)
        self._just_mended = True
        sync(self._folder)

    def _set_the_log_aside(self) -> None:
        kept = unused_name(Path(f"{self._path}.stray-log"))
        Path(f"{self._path}-wal").rename(kept)
        Path(f"{self._path}-shm").unlink(missing_ok=True)
        log.warning("The log beside %s was another database's, and is kept as %s", self._path, kept)

    def _let_go(self) -> None:
        """Closes without folding the log into a file that may be damaged, or another one."""
        self.checker.wait()
        db, self._db = self._db, None
        if db is None:
            return
        # Only the last connection to close does the folding, and not one that only reads.
        with suppress(*database.ERRORS), closing(database.connect_to_read(self._path)):
            db.close()
        db.close()
        if self._seen:
            self._seen = self._identity()

    def _identity(self) -> tuple[int, int, int]:
        inode = changed = log_inode = 0
        with suppress(OSError):
            status = self._path.stat()
            inode, changed = status.st_ino, status.st_mtime_ns
            log_inode = Path(f"{self._path}-wal").stat().st_ino if self._db else 0
        return inode, log_inode, changed
