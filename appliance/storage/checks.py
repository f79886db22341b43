"""Finds damage in a database, and makes the checked copies that Pitboard falls back on."""

import errno
import logging
import re
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from appliance.base.files import replacing, sync
from appliance.storage import disk, folder, games, schema, scores
from appliance.storage.people import Roster

log = logging.getLogger(__name__)

COPIES_KEPT = 3
PAGES_AT_ONCE = 256
AFTER_THE_START = 2.0
"""Seconds that the first check leaves to the first frame."""


def check(db: sqlite3.Connection) -> int:
    """Reads all of the database, and gives its version. Raises `Damaged` for a fault in it."""
    try:
        version = schema.version(db)
        verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except schema.ERRORS as error:
        if schema.is_from_surroundings(error):
            raise
        raise schema.Damaged(f"is damaged: {error}") from error
    if verdict != "ok":
        raise schema.Damaged(f"is damaged: {verdict.splitlines()[-1]}")
    if version >= schema.FIRST_WITH_CHECKSUMS:
        _check_contents(db)
    return version


def _check_contents(db: sqlite3.Connection) -> None:
    for number in games.numbers(db):
        disk.still_working()
        if not schema.game_is_intact(db, number):
            raise schema.Damaged("is damaged: a game is not as it was saved")
    if not all(map(schema.person_is_intact, db.execute("SELECT * FROM people"))):
        raise schema.Damaged("is damaged: a person is not as they were saved")
    if not scores.add_up(db):
        raise schema.Damaged("is damaged: the scores are not those of the games")


def check_file(path: Path, *, with_log: bool = True) -> int:
    """Changes nothing, and sees one moment of a database that is in use."""
    connect = schema.connect_to_read if with_log else schema.connect_without_log
    try:
        with closing(connect(path)) as db:
            db.execute("BEGIN")
            return check(db)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise schema.Damaged(f"is damaged: {error}") from error
        raise


def was_wiped(path: Path) -> bool:
    """Whether the database is empty, or is missing and has left its log or copies behind."""
    if schema.size_of(path):
        return False
    return path.exists() or schema.has_log(path) or bool(copies(path.parent))


def has_foreign_log(path: Path) -> bool:
    """Whether the file is sound by itself, and was copied over the one that the log belongs to."""
    if not schema.has_log(path) or path.stat().st_ctime_ns < Path(f"{path}-wal").stat().st_mtime_ns:
        return False
    # The times prove nothing yet, because a Pi's clock can jump back.
    try:
        return _log_spoils(path) and check_file(path, with_log=False) > 0
    except (*schema.ERRORS, schema.Damaged, schema.NewerDatabase):
        return False


def _log_spoils(path: Path) -> bool:
    """Whether with its log the file is damaged, or lacks games that it has without."""
    try:
        # In 1.0 a deletion could stay in the log for long, and looks just like hidden games.
        if check_file(path) == 1:
            return False
    except schema.Damaged:
        return True
    with (
        closing(schema.connect_without_log(path)) as alone,
        closing(schema.connect_to_read(path)) as logged,
    ):
        return not set(games.numbers(alone)) <= {*games.numbers(logged), *games.marks(logged)}


# The copies.


def copies(data_dir: Path) -> list[Path]:
    """The newest first. Those from before an upgrade come last."""
    return [*_numbered(data_dir, "games"), *_numbered(data_dir, "format")]


def make_copy(db: sqlite3.Connection, data_dir: Path) -> None:
    """Raises, and keeps the older ones, if the new copy is not sound."""
    older = _numbered(data_dir, "games")
    keep_copy(db, data_dir, f"games-{_number(older[0]) + 1 if older else 1}.db")
    for path in older[COPIES_KEPT - 1 :]:
        path.unlink()


def keep_copy(db: sqlite3.Connection, data_dir: Path, name: str) -> None:
    # The game that is being played has the first right to the room on the card.
    need_room(data_dir, 2)
    (data_dir / folder.COPIES).mkdir(exist_ok=True)
    with replacing(data_dir / folder.COPIES / name) as draft:
        write_copy(db, draft)
        check_file(draft, with_log=False)


def write_copy(db: sqlite3.Connection, path: Path) -> None:
    """Writes one moment of `db` to a new file that needs no log."""

    def flush(*_: int) -> None:
        # Little by little, so that a roll's own write never queues behind much.
        sync(path)
        disk.still_working()

    with closing(schema.connect(path)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        copy.execute("PRAGMA locking_mode = EXCLUSIVE")
        copy.execute(f"PRAGMA cache_size = {PAGES_AT_ONCE}")
        db.execute("BEGIN")
        try:
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            db.backup(copy, pages=PAGES_AT_ONCE, progress=flush)
        finally:
            db.rollback()


def lacks_a_copy(db: sqlite3.Connection, data_dir: Path) -> bool:
    """Whether damage could cost more than the game in progress, as after a copy by hand."""
    last, newest = games.latest(db), _numbered(data_dir, "games")[:1]
    if not newest:
        return bool(last or Roster(db).people())
    query = "SELECT number, seal FROM games WHERE number IS NOT ?"
    in_progress = (last.number if last and last.status == "playing" else None,)
    with suppress(*schema.ERRORS), closing(schema.connect_without_log(newest[0])) as copy:
        same_games = set(db.execute(query, in_progress)) == set(copy.execute(query, in_progress))
        return not (same_games and Roster(db).people() == Roster(copy).people())
    return True


def need_room(data_dir: Path, times: int) -> None:
    """Raises unless the database fits on its disk that many times more."""
    if shutil.disk_usage(data_dir).free < times * schema.size_of(data_dir / folder.DATABASE):
        raise OSError(errno.ENOSPC, "There is no room for a copy of the games")


def _numbered(data_dir: Path, kind: str) -> list[Path]:
    with suppress(OSError):
        paths = (data_dir / folder.COPIES).iterdir()
        ours = [path for path in paths if re.fullmatch(rf"{kind}-[0-9]+\.db", path.name)]
        return sorted(ours, key=_number, reverse=True)
    return []


def _number(path: Path) -> int:
    return int(path.stem.partition("-")[2])


class Checker:
    """Checks and copies the database beside play, on a thread and a connection of its own."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        self._hurry = threading.Event()
        self._copy_wanted = False
        self.busy = False
        self.suspects_damage = False
        self.wrote_at = 0
        """The file's time of change after the log was last moved into it."""

    def start(self, *, copy: bool) -> None:
        """Makes a copy; or else checks the file, and makes a copy only if one is lacking."""
        with self._lock:
            self._copy_wanted |= copy
            if not self.busy:
                self.busy = True
                self._thread = threading.Thread(target=self._work, name="checker", daemon=True)
                self._thread.start()

    def wait(self) -> None:
        self._hurry.set()
        while (thread := self._thread) and thread.is_alive():
            before = disk.last_sign_of_life(thread)
            thread.join(disk.TICK)
            if disk.last_sign_of_life(thread) != before:
                disk.still_working()

    def _work(self) -> None:
        while True:
            with self._lock:
                copy, self._copy_wanted = self._copy_wanted, False
            try:
                if copy or self._check():
                    self._copy()
            except (*schema.ERRORS, OSError, schema.Damaged, schema.NewerDatabase) as error:
                log.warning("%s was not %s: %s", self._path, "copied" if copy else "passed", error)
                self.suspects_damage |= not schema.is_from_surroundings(error)
            with self._lock:
                if not self._copy_wanted:
                    self.busy = False
                    return

    def _check(self) -> bool:
        """Gives whether a copy is lacking."""
        self._hurry.wait(AFTER_THE_START)
        check_file(self._path)
        with closing(schema.connect_to_read(self._path)) as db:
            return lacks_a_copy(db, self._path.parent)

    def _copy(self) -> None:
        # A bad bit in the log voids all that follows it. So it holds one game at most.
        with closing(schema.connect(self._path, "mode=rw")) as db:
            db.execute("PRAGMA busy_timeout = 0")
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.wrote_at = self._path.stat().st_mtime_ns
        with closing(schema.connect_to_read(self._path)) as db:
            make_copy(db, self._path.parent)
