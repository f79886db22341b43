"""The saved games, for commands that only look. They work beside the running appliance."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.health.folder_lock import FolderLock
from appliance.match.match import Match
from appliance.storage import database, games, restoring, schema
from appliance.storage.upkeep import copies, soundness


class NoGames(PitboardError):
    def __init__(self, data_dir: Path) -> None:
        super().__init__(f"No game has been saved in {data_dir} yet.")


def latest_game(data_dir: Path) -> Match:
    path, match = data_dir / database.DATABASE_FILE, None
    with _naming(path):
        _finish_a_restore(data_dir)
        if copies.was_wiped(path):
            raise PitboardError("is empty or missing; start Pitboard to mend it")
        if path.exists():
            with closing(_connect(path)) as db:
                db.execute("BEGIN")
                match = games.read_latest(db) if schema.version(db) else None
    if match is None:
        raise NoGames(data_dir)
    return match


@contextmanager
def sound_copy(data_dir: Path) -> Iterator[tuple[Path | None, str]]:
    """A temporary copy, if there is a database, and a warning if games are missing from it."""
    path = data_dir / database.DATABASE_FILE
    with tempfile.TemporaryDirectory(prefix="pitboard-") as scratch:
        with _naming(path):
            _finish_a_restore(data_dir)
            found = _copy(path, Path(scratch))
        yield found


def _connect(path: Path) -> sqlite3.Connection:
    strange = soundness.has_strange_log(path)
    return database.connect_without_log(path) if strange else database.connect_to_read(path)


def _copy(path: Path, scratch: Path) -> tuple[Path | None, str]:
    if not copies.was_wiped(path):
        if not path.exists():
            return None, ""
        with suppress(schema.Damaged):
            if not soundness.check_file(path, with_log=not soundness.has_strange_log(path)):
                return None, ""
            with closing(_connect(path)) as db:
                copies.write(db, scratch / "copy.db")
            return scratch / "copy.db", ""
    from appliance.storage.upkeep import salvage

    new, mended = salvage.rebuild(path, scratch)
    lost = "any others" if mended.lost is None else f"{mended.lost:,}"
    warning = f"{path}: is damaged. {mended.kept:,} of its games can be read, and {lost} cannot."
    return new, "" if mended.lost == 0 else warning


def _finish_a_restore(data_dir: Path) -> None:
    if (data_dir / restoring.FOLDER).exists():
        lock = FolderLock(data_dir)
        lock.claim()
        try:
            restoring.finish(data_dir)
        finally:
            lock.release()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except PitboardError as error:
        raise PitboardError(f"{path}: {error}") from error
    except UnicodeDecodeError as error:
        raise PitboardError(f"{path}: is damaged; start Pitboard to mend it") from error
    except (sqlite3.Error, MemoryError, OSError) as error:
        raise PitboardError(f"{path}: cannot be read: {error}") from error
