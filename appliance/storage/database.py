"""Makes, opens and upgrades a database file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from appliance.base.files import replacing
from appliance.storage import adoption, disk, schema

DATABASE_FILE = "games.db"
COMPANION_FILES = ("-wal", "-shm", "-journal")

# A flipped bit can make SQLite's own message no UTF-8, or a value's length absurd.
ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)

_SURROUNDINGS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def connect(path: Path, how: str = "mode=rwc") -> sqlite3.Connection:
    """Reads nothing yet."""
    uri = f"{path.absolute().as_uri()}?{how}"
    db = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.set_progress_handler(disk.still_working, 100_000)
    return db


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Works beside the running appliance, and in a folder that cannot be written."""
    db = connect(path, "mode=ro")
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        db.close()
        # A log needs its index beside it. With no log, the file alone is the whole database.
        if has_log(path) or not is_from_surroundings(error):
            raise
        return connect_without_log(path)
    return db


def connect_without_log(path: Path) -> sqlite3.Connection:
    return connect(path, "immutable=1")


def has_log(path: Path) -> bool:
    return size_of(Path(f"{path}-wal")) > 0


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def create(path: Path) -> None:
    """It appears whole or not at all, so a file that is empty has been damaged."""
    with replacing(path) as draft, closing(connect(draft)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA synchronous = OFF")
        upgrade(db)


def prepare(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")


def upgrade(db: sqlite3.Connection) -> None:
    """All or nothing."""
    done = schema.version(db)
    if done < len(schema.MIGRATIONS):
        before = _size(db) if done else (0, 0)
        with db:
            schema.migrate(db, done)
            adoption.adopt_games(db)
            if _size(db) != before:
                raise sqlite3.IntegrityError("it would lose games or rolls")


def _size(db: sqlite3.Connection) -> tuple[int, ...]:
    query = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM actions)"
    return tuple(db.execute(query).fetchone())


def is_from_surroundings(error: BaseException) -> bool:
    """A full or locked disk says nothing about the file. A page that it cannot read does."""
    code = getattr(error, "sqlite_errorcode", 0)
    unreadable = code == sqlite3.SQLITE_IOERR_READ
    return isinstance(error, OSError) or (code & 0xFF in _SURROUNDINGS and not unreadable)
