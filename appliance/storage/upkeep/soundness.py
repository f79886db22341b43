"""Judges whether a database is sound, and whether the log beside it is its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from appliance.storage import database, disk, games, people, schema, scores, seals


def check(db: sqlite3.Connection) -> int:
    """Reads all of it, and gives its version. Raises `Damaged` only for a fault in the file."""
    try:
        version = schema.version(db)
        verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except database.ERRORS as error:
        if database.is_from_surroundings(error):
            raise
        raise schema.Damaged(f"is damaged: {error}") from error
    if verdict != "ok":
        raise schema.Damaged(f"is damaged: {verdict.splitlines()[-1]}")
    if version == len(schema.MIGRATIONS):
        _check_contents(db)
    return version


def check_file(path: Path, *, with_log: bool = True) -> int:
    """Changes nothing, and sees one moment of a database that is in use."""
    try:
        with closing(
            database.connect_to_read(path) if with_log else database.connect_without_log(path)
        ) as db:
            db.execute("BEGIN")
            return check(db)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise schema.Damaged(f"is damaged: {error}") from error
        raise


def has_strange_log(path: Path) -> bool:
    """The file is sound by itself, and was copied over the one that the log belongs to."""
    if (
        not database.has_log(path)
        or path.stat().st_ctime_ns < Path(f"{path}-wal").stat().st_mtime_ns
    ):
        return False
    # The times prove nothing yet, because a Pi's clock can jump back.
    try:
        return _log_spoils(path) and check_file(path, with_log=False) > 0
    except (*database.ERRORS, schema.Damaged, schema.NewerDatabase):
        return False


def _log_spoils(path: Path) -> bool:
    """With its log the file is damaged, or lacks games that it has without."""
    try:
        # In 1.0 a deletion could stay in the log for long, and looks just like hidden games.
        if check_file(path) == 1:
            return False
    except schema.Damaged:
        return True
    with (
        closing(database.connect_without_log(path)) as alone,
        closing(database.connect_to_read(path)) as logged,
    ):
        return not set(games.numbers(alone)) <= set(games.numbers(logged))


def _check_contents(db: sqlite3.Connection) -> None:
    for number in games.numbers(db):
        disk.still_working()
        if not seals.holds(db, number):
            raise schema.Damaged("is damaged: a game is not as it was saved")
    if not all(map(people.is_sealed, db.execute("SELECT * FROM people"))):
        raise schema.Damaged("is damaged: a person is not as they were saved")
    if not scores.add_up(db):
        raise schema.Damaged("is damaged: the scores are not those of the games")
