"""The saved games, for commands that only look. They work beside the running appliance."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from appliance.base.errors import PitboardError
from appliance.match.match import Match
from appliance.storage import checks, folder, games, repair, schema
from appliance.storage.folder import FolderLock


class NoGames(PitboardError):
    """The data folder holds no game, or is not there."""

    def __init__(self, data_dir: Path) -> None:
        super().__init__(f"No game has been saved in {data_dir} yet.")


class Copy(NamedTuple):
    """A temporary copy of the database, which is sound and of today's format."""

    scratch: Path
    """The temporary folder, which the caller may use too."""
    path: Path | None
    """None if there is no database."""
    warning: str = ""
    """Says how many games are missing, if any are."""


def latest_game(data_dir: Path) -> Match:
    path, match = data_dir / folder.DATABASE, None
    with _naming(path):
        _finish_a_restore(data_dir)
        if checks.was_wiped(path):
            raise PitboardError("is empty or missing; start Pitboard to mend it")
        if path.exists():
            with closing(_connect(path)) as db:
                if schema.version(db) == len(schema.MIGRATIONS):
                    db.execute("BEGIN")
                    match = games.read_latest(db)
                else:
                    with closing(repair.upgraded_in_memory(db)) as upgraded:
                        match = games.read_latest(upgraded)
    if match is None:
        raise NoGames(data_dir)
    return match


@contextmanager
def sound_copy(data_dir: Path) -> Iterator[Copy]:
    path = data_dir / folder.DATABASE
    with _naming(path):
        _finish_a_restore(data_dir)
        version = _version_if_sound(path)
    with ExitStack() as stack:
        with blaming_the_temporary_folder():
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pitboard-")))
            copy = _copy(path, scratch, version)
        yield copy


@contextmanager
def blaming_the_temporary_folder() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        place = tempfile.tempdir or "The temporary folder"
        reason = getattr(error, "strerror", None) or error
        raise PitboardError(
            f"{place}: cannot take a copy of the games: {reason}. Set TMPDIR to a folder with room."
        ) from error


def _connect(path: Path) -> sqlite3.Connection:
    foreign = checks.has_foreign_log(path)
    return schema.connect_without_log(path) if foreign else schema.connect_to_read(path)


def _version_if_sound(path: Path) -> int | None:
    """Zero if there is no database, and None if it is damaged."""
    if not checks.was_wiped(path):
        with suppress(schema.Damaged):
            with_log = path.exists() and not checks.has_foreign_log(path)
            return checks.check_file(path, with_log=with_log) if path.exists() else 0
    return None


def _copy(path: Path, scratch: Path, version: int | None) -> Copy:
    if version == 0:
        return Copy(scratch, None)
    if version:
        with closing(_connect(path)) as db:
            checks.write_copy(db, scratch / "copy.db")
        with closing(schema.connect(scratch / "copy.db")) as db:
            repair.upgrade(db)
        return Copy(scratch, scratch / "copy.db")
    new, mended = repair.rebuild(path, scratch)
    lost = "any others" if mended.lost is None else f"{mended.lost:,}"
    warning = f"{path}: is damaged. {mended.kept:,} of its games can be read, and {lost} cannot."
    return Copy(scratch, new, "" if mended.lost == 0 else warning)


def _finish_a_restore(data_dir: Path) -> None:
    if (data_dir / folder.RESTORING).exists():
        with FolderLock(data_dir).held():
            folder.finish_restore(data_dir)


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
