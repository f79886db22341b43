"""The database's tables and checksums, and how to connect to it.

Its version is the number of migrations that have run.
"""

import sqlite3
import zlib
from contextlib import closing
from functools import cache
from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.storage import disk

APPLICATION_ID = 0x50495442  # "PITB"

# A released entry never changes: add one, and a fixture saved by the release before it.
# Only SQL that SQLite 3.34 knows; and `repair` counts on the first two tables staying in place.
MIGRATIONS = [
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        position INTEGER NOT NULL UNIQUE,  -- the order of play; dates can jump
        lineup TEXT NOT NULL,
        secret BLOB NOT NULL,
        started TEXT NOT NULL,
        status TEXT NOT NULL,              -- playing, ended or won
        winner TEXT,
        champion TEXT,                     -- whom the win counts for
        evening TEXT                       -- the boot in which it was won
    );
    CREATE TABLE actions (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        step INTEGER NOT NULL,
        action TEXT NOT NULL,
        by_hand INTEGER NOT NULL,
        PRIMARY KEY (game, step)
    ) WITHOUT ROWID;

    -- Running totals, so that the scoreboard never counts games. Evening '' is all time.
    CREATE TABLE wins (
        evening TEXT NOT NULL,
        champion TEXT NOT NULL,
        count INTEGER NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (evening, champion)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE actions ADD COLUMN own_die INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN actions_seal INTEGER;
    ALTER TABLE games ADD COLUMN seal INTEGER;
    """,
    """
    ALTER TABLE games ADD COLUMN results TEXT;
    CREATE TABLE people (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, seal INTEGER NOT NULL);
    DROP TABLE wins;
    CREATE TABLE totals (
        evening TEXT NOT NULL,             -- '' is all time
        who TEXT NOT NULL,
        what TEXT NOT NULL,                -- played, won, stickers, or one sticker's picture
        count INTEGER NOT NULL,
        PRIMARY KEY (evening, who, what)
    ) WITHOUT ROWID;
    """,
    """
    -- Tell this family's backups from another's: a random number, and those of deleted games.
    CREATE TABLE marks (number INTEGER PRIMARY KEY);
    INSERT INTO marks VALUES (random());
    -- `repair` rewrites each game that has no checksum, so that it names people only by id.
    UPDATE games SET seal = NULL;
    """,
]
FIRST_WITH_CHECKSUMS = 3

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


class NewerDatabase(PitboardError):
    """A later release has saved the database."""


class Damaged(PitboardError):
    """The file itself is at fault, and not the disk or the program."""


def is_from_surroundings(error: BaseException) -> bool:
    """A full or locked disk says nothing about the file. A page that it cannot read does."""
    code = getattr(error, "sqlite_errorcode", 0)
    unreadable = code == sqlite3.SQLITE_IOERR_READ
    return isinstance(error, OSError) or (code & 0xFF in _SURROUNDINGS and not unreadable)


# Connecting.


def connect(path: Path, how: str = "mode=rwc") -> sqlite3.Connection:
    """Opens the file without reading any of it yet."""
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


# The layout.


def version(db: sqlite3.Connection) -> int:
    """Raises unless this release knows the database's layout."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    layout = _layout(db)
    if (found, layout) == (0, frozenset()):
        return 0
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Damaged("is not a Pitboard database")
    if found > len(MIGRATIONS) and not _is_a_flipped_bit(found, layout):
        raise NewerDatabase("was saved by a newer version of Pitboard; upgrade to open it")
    if not 0 < found <= len(MIGRATIONS) or layout != _layout_after(*MIGRATIONS[:found]):
        raise Damaged("is damaged: its tables are not the ones that Pitboard made")
    return found


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())


def migrate(db: sqlite3.Connection, done: int) -> None:
    """Runs the remaining steps, in a transaction that the caller commits or rolls back."""
    db.executescript(
        f"BEGIN IMMEDIATE; {';'.join(MIGRATIONS[done:])};"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)};"
    )


def _is_a_flipped_bit(found: int, layout: frozenset[object]) -> bool:
    """Each migration changes the layout, so a really newer file has none that we know."""
    return any(
        (found ^ known).bit_count() == 1 and layout == _layout_after(*MIGRATIONS[:known])
        for known in range(1, len(MIGRATIONS) + 1)
    )


def _layout(db: sqlite3.Connection) -> frozenset[object]:
    """What SQLite makes of the schema's text, which itself differs between its versions."""
    return frozenset(
        row
        for part in ("table_info", "index_list", "foreign_key_list")
        for row in db.execute(
            f"SELECT m.name, p.* FROM sqlite_master AS m, pragma_{part}(m.name) AS p"
            " WHERE m.type = 'table' AND m.name NOT LIKE 'sqlite%'"
        )
    )


@cache
def _layout_after(*steps: str) -> frozenset[object]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(steps))
        return _layout(db)


# Checksums, which the tables call seals. SQLite's own check finds a broken structure, but not a 3
# that has become a 2. Stored games depend on these formulas.

_GAME = "number, position, lineup, secret, started, status, evening, results"


def checksum(*values: object) -> int:
    return zlib.crc32(ascii(values).encode())


def actions_checksum(db: sqlite3.Connection, number: int) -> int:
    (text,) = db.execute(
        "SELECT CAST(group_concat(step || quote(action) || by_hand || own_die || ';', '')"
        " AS BLOB) FROM (SELECT * FROM actions WHERE game = ? ORDER BY step)",
        (number,),
    ).fetchone()
    return zlib.crc32(text or b"")


def store_checksums(db: sqlite3.Connection, number: int, of_actions: int) -> None:
    row = db.execute(f"SELECT {_GAME} FROM games WHERE number = ?", (number,)).fetchone()
    db.execute(
        "UPDATE games SET seal = ?, actions_seal = ? WHERE number = ?",
        (checksum(*row), of_actions, number),
    )


def game_is_intact(db: sqlite3.Connection, number: int) -> bool:
    query = f"SELECT seal, actions_seal, {_GAME} FROM games WHERE number = ?"
    row = db.execute(query, (number,)).fetchone()
    return row is not None and row[:2] == (checksum(*row[2:]), actions_checksum(db, number))


def person_is_intact(row: tuple[object, ...]) -> bool:
    return row[-1] == checksum(*row[:-1])
