"""The checked copies of the database that Pitboard falls back on."""

import errno
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from appliance.base.files import replacing, sync
from appliance.storage import database, disk
from appliance.storage.upkeep import soundness

FOLDER = "copies"
KEPT = 3
PAGES_AT_ONCE = 256


def newest_first(data_dir: Path) -> list[Path]:
    """The copies from before an upgrade come last."""
    return [*_numbered(data_dir, "games"), *_numbered(data_dir, "format")]


def was_wiped(path: Path) -> bool:
    """The database is empty, or it is missing and has left its log or copies behind."""
    if database.size_of(path):
        return False
    return path.exists() or database.has_log(path) or bool(newest_first(path.parent))


def make(db: sqlite3.Connection, data_dir: Path) -> None:
    """Raises, and keeps the older ones, if the copy is not sound."""
    older = _numbered(data_dir, "games")
    number = _number(older[0]) + 1 if older else 1
    _keep(db, data_dir, f"games-{number}.db")
    for path in older[KEPT - 1 :]:
        path.unlink()


def make_before_upgrade(db: sqlite3.Connection, data_dir: Path, version: int) -> None:
    _keep(db, data_dir, f"format-{version}.db")


def need_room(data_dir: Path, times: int) -> None:
    """Raises unless the database fits on its disk that many times more."""
    if shutil.disk_usage(data_dir).free < times * database.size_of(
        data_dir / database.DATABASE_FILE
    ):
        raise OSError(errno.ENOSPC, "There is no room for a copy of the games")


def remove_all(data_dir: Path) -> None:
    for path in newest_first(data_dir):
        path.unlink()


def write(db: sqlite3.Connection, path: Path) -> None:
    """One moment of `db`, in a new file that needs no log."""

    def flush(*_: int) -> None:
        # Little by little, so that a roll's own write never queues behind much.
        sync(path)
        disk.still_working()

    with closing(database.connect(path)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        copy.execute("PRAGMA locking_mode = EXCLUSIVE")
        copy.execute(f"PRAGMA cache_size = {PAGES_AT_ONCE}")
        db.execute("BEGIN")
        try:
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            db.backup(copy, pages=PAGES_AT_ONCE, progress=flush)
        finally:
            db.rollback()


def _keep(db: sqlite3.Connection, data_dir: Path, name: str) -> None:
    # The game that is being played has the first right to the room on the card.
    need_room(data_dir, 2)
    (data_dir / FOLDER).mkdir(exist_ok=True)
    with replacing(data_dir / FOLDER / name) as draft:
        write(db, draft)
        soundness.check_file(draft, with_log=False)


def _numbered(data_dir: Path, kind: str) -> list[Path]:
    with suppress(OSError):
        paths = (data_dir / FOLDER).iterdir()
        ours = [path for path in paths if re.fullmatch(rf"{kind}-[0-9]+\.db", path.name)]
        return sorted(ours, key=_number, reverse=True)
    return []


def _number(path: Path) -> int:
    return int(path.stem.partition("-")[2])
