"""Keeps the database open and sound: it checks, upgrades and mends it, and follows a move."""

import errno
import logging
import os
import shutil
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from appliance.base.files import set_aside, sync, unused_name
from appliance.notices import Mended
from appliance.storage import checks, folder, repair, schema

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Query = Callable[[sqlite3.Connection], Result]

CHECKED_AT_ONCE = 1024 * 1024
"""A larger database is checked beside play, so that many games do not slow the start."""


class UpgradeFailed(Exception):
    """A migration has a fault. The database is as it was."""


class Database:
    """The open `games.db`. Only the disk's thread uses it."""

    def __init__(self, data_dir: Path, in_memory: Callable[[], Collection[int]]) -> None:
        """`in_memory` gives the numbers of the games that can be saved again after damage."""
        self._folder = data_dir
        self._path = data_dir / folder.DATABASE
        self._in_memory = in_memory
        self._db: sqlite3.Connection | None = None
        self._upgraded_in_memory: sqlite3.Connection | None = None
        self._seen: tuple[int, int, int] | None = None
        """The file and its log as we last left them. None until they have been checked."""
        self._cannot_open: Exception | None = None
        """Why not. Trying again is no use for as long as the file stays the same."""
        self._last_refusal = ""
        self.checker = checks.Checker(self._path)
        self.mended: list[Mended] = []
        """The repairs that nobody has been told of yet."""
        self.was_replaced = False
        """The file is no longer the one that we wrote to. Whoever acts on that resets it."""

    def use(self, query: Query[Result]) -> Result:
        """Runs the query on a sound database of today's format, which is mended if need be."""
        try:
            try:
                return query(self._connection())
            except schema.ERRORS as error:
                self._mend_after(error)
            return query(self._connection())
        finally:
            if self._seen:
                self._seen = self._identity()

    def change(self, change: Query[bool], *, erase: bool = False) -> None:
        """Makes a change in one transaction, and then a copy if the change returns True.

        With `erase`, what it deletes is also wiped from the log, the free pages and the copies.
        """

        def run(db: sqlite3.Connection) -> None:
            if erase:
                # First, so that a power cut cannot leave them behind.
                self.checker.wait()
                folder.remove_old_data(self._folder)
            with db:
                db.execute("BEGIN IMMEDIATE")
                worth_a_copy = change(db)
            if erase:
                db.execute("VACUUM")
                if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    raise OSError(errno.EBUSY, "The log is being read")
            if worth_a_copy:
                self.checker.start(copy=True)

        self.use(run)

    def read_anyway(self, query: Query[Result]) -> Result:
        """A database that cannot be written or upgraded may still hold a game to go on with."""
        with closing(schema.connect_to_read(self._path)) as db:
            if schema.version(db) == len(schema.MIGRATIONS):
                return query(db)
            self._upgraded_in_memory = self._upgraded_in_memory or repair.upgraded_in_memory(db)
            return query(self._upgraded_in_memory)

    def needs_attention(self) -> bool:
        """Whether it is worth using even with nothing to write."""
        return self.checker.suspects_damage or self.has_moved()

    def has_moved(self) -> bool:
        """Whether someone else has removed, replaced or overwritten the files."""
        if self._seen is None:
            return False
        ours = self.checker.busy
        *files, changed = self._identity()
        ours = ours or changed in (self._seen[2], self.checker.wrote_at)
        return not ours or tuple(files) != self._seen[:2]

    def close(self) -> None:
        """Folds the log into the file. The next use checks and opens whatever is there then."""
        self.checker.wait()
        try:
            if self.checker.suspects_damage:
                self.use(lambda _db: None)
                self.checker.wait()
        finally:
            if self._db and not self.has_moved():
                self._db.close()
                self._db = None
            self._forget_the_file()

    def _connection(self) -> sqlite3.Connection:
        if self.has_moved():
            self._forget_the_file()
            self.was_replaced = True
        if self.checker.suspects_damage and not self._is_sound():
            self._mend()
        if self._cannot_open:
            raise self._cannot_open.with_traceback(None)
        self._db = self._db or self._open()
        return self._db

    def _open(self) -> sqlite3.Connection:
        self._folder.mkdir(parents=True, exist_ok=True)
        if (self._folder / folder.MENDED).exists():
            self._put_mended_in_place()
        try:
            check_later = self._seen is None and not self._check_at_start()
            self._db = db = schema.connect(self._path)
            self._upgrade(db)
        except (schema.NewerDatabase, UpgradeFailed) as error:
            self._disconnect()
            self._cannot_open, self._seen = error, self._identity()
            raise
        except BaseException:
            self._disconnect()
            raise
        self._seen = self._identity()
        if check_later or checks.lacks_a_copy(db, self._folder):
            self.checker.start(copy=not check_later)
        return db

    def _check_at_start(self) -> bool:
        """Checks the file and mends it. False if that is left for later."""
        size = schema.size_of(self._path)
        if checks.was_wiped(self._path):
            self._mend()
        elif not size:
            repair.create(self._path)
        elif checks.has_foreign_log(self._path):
            self._set_the_log_aside()
        elif size > CHECKED_AT_ONCE and self._needs_no_upgrade():
            return False
        elif not self._is_sound():
            self._mend()
        return True

    def _needs_no_upgrade(self) -> bool:
        with (
            suppress(*schema.ERRORS, schema.Damaged),
            closing(schema.connect_to_read(self._path)) as db,
        ):
            return schema.version(db) == len(schema.MIGRATIONS)
        return False

    def _is_sound(self) -> bool:
        self.checker.wait()
        self.checker.suspects_damage = False
        try:
            checks.check_file(self._path)
        except schema.Damaged as damage:
            log.warning("%s %s", self._path, damage)
            return False
        return True

    def _upgrade(self, db: sqlite3.Connection) -> None:
        version = schema.version(db)
        if 0 < version < len(schema.MIGRATIONS):
            checks.keep_copy(db, self._folder, f"format-{version}.db")
        db.execute("PRAGMA journal_mode = WAL")
        for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            db.execute(f"PRAGMA {setting}")
        try:
            repair.upgrade(db)
        except Exception as error:
            if schema.is_from_surroundings(error):
                raise
            raise UpgradeFailed(str(error)) from error

    def _mend_after(self, error: Exception) -> None:
        """Mends the file if it is at fault, and else raises the error again."""
        if self._header_forbids_writing(error):
            self._mend()
        elif schema.is_from_surroundings(error):
            self._disconnect()
            raise error
        elif str(error) != self._last_refusal and not self._is_sound():
            self._mend()
        else:
            self._last_refusal = str(error)
            raise error

    def _header_forbids_writing(self, error: Exception) -> bool:
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_READONLY:
            return False
        # Opened while it was locked, it would stay read-only after the lock had gone.
        self._disconnect()
        files = [Path(f"{self._path}{ending}") for ending in ("", *folder.LOG_ENDINGS)]
        if not all(os.access(path, os.W_OK) for path in (self._folder, *files) if path.exists()):
            return False
        try:
            with closing(schema.connect(self._path, "mode=rw")) as db:
                db.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as again:
            return again.sqlite_errorcode == sqlite3.SQLITE_READONLY
        return False

    def _mend(self) -> None:
        self._forget_the_file()
        self.was_replaced = True
        checks.need_room(self._folder, 3)
        scratch = self._folder / folder.MENDING
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            scratch.mkdir()
            new, mended = repair.rebuild(self._path, scratch, self._in_memory())
            sync(new)
            new.rename(self._folder / folder.MENDED)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        self.mended.append(mended)
        self._put_mended_in_place()

    def _put_mended_in_place(self) -> None:
        """After a power cut in the middle of this, the next start does the rest."""
        sync(self._folder)
        set_aside(self._path, folder.LOG_ENDINGS)
        (self._folder / folder.MENDED).rename(self._path)
        sync(self._folder)

    def _set_the_log_aside(self) -> None:
        kept = unused_name(Path(f"{self._path}.stray-log"))
        Path(f"{self._path}-wal").rename(kept)
        Path(f"{self._path}-shm").unlink(missing_ok=True)
        log.warning("The log beside %s was another database's, and is kept as %s", self._path, kept)

    def _forget_the_file(self) -> None:
        self._disconnect()
        self._seen = self._cannot_open = self._upgraded_in_memory = None

    def _disconnect(self) -> None:
        """Closes without folding the log into a file that may be damaged, or another one."""
        self.checker.wait()
        db, self._db = self._db, None
        if db is None:
            return
        # Only the last connection to close does the folding, and not one that only reads.
        with suppress(*schema.ERRORS), closing(schema.connect_to_read(self._path)):
            db.close()
        db.close()
        if self._seen:
            self._seen = self._identity()

    def _identity(self) -> tuple[int, int, int]:
        """The inodes of the file and its log, and the file's time of change."""
        inode = changed = log_inode = 0
        with suppress(OSError):
            status = self._path.stat()
            inode, changed = status.st_ino, status.st_mtime_ns
            log_inode = Path(f"{self._path}-wal").stat().st_ino if self._db else 0
        return inode, log_inode, changed
