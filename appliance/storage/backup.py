"""A whole family in one file: a ZIP archive of the database and of `BELONGINGS`."""

import json
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from appliance.base.errors import PitboardError
from appliance.base.files import replacing, sync
from appliance.base.user_input import shown
from appliance.health.folder_lock import FolderLock
from appliance.storage import database, games, restoring, schema
from appliance.storage.database import DATABASE_FILE
from appliance.storage.reading import sound_copy
from appliance.storage.upkeep import soundness

FORMAT = 1
LABEL = "pitboard-backup.json"
MIB = 1024 * 1024
LARGEST_DATABASE = 512 * MIB
LARGEST_OTHER_FILE = MIB
MOST_FILES = 500

_BROKEN_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Outcome(NamedTuple):
    games: int
    files: int
    """Apart from the database."""
    warnings: tuple[str, ...] = ()
    kept: Path | None = None
    """Where a restore has put what it replaced."""

    @property
    def summary(self) -> str:
        games, files = ("" if count == 1 else "s" for count in (self.games, self.files))
        return f"{self.games:,} game{games} and {self.files} other file{files}"


def back_up(data_dir: Path, target: Path, config: Path | None = None) -> Outcome:
    with sound_copy(data_dir) as (copy, damage):
        files, passed_over = _belongings(data_dir)
        if not copy and not files:
            raise PitboardError(f"There is nothing to back up in {data_dir}.")
        if config and os.access(config, os.R_OK) and config.is_file():
            files[restoring.CONFIGURATION] = config
        if _is_one_of_ours(target, data_dir) or (config and target.resolve() == config.resolve()):
            raise PitboardError(f"{target}: is one of Pitboard's own files; give another name")
        contents = ({DATABASE_FILE: copy} if copy else {}) | files
        _check_limits({name: path.stat().st_size for name, path in contents.items()})
        try:
            with (
                replacing(target) as draft,
                draft.open("wb") as file,
                zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zip_,
            ):
                zip_.writestr(LABEL, json.dumps({"format": FORMAT, "files": list(contents)}))
                for name, path in contents.items():
                    zip_.write(path, name)
        except OSError as error:
            raise PitboardError(f"{target}: cannot be written: {error.strerror}") from error
        return Outcome(_count(copy), len(files), tuple(filter(None, (damage, *passed_over))))


def restore(source: Path, data_dir: Path) -> Outcome:
    """Nothing in the folder changes until all of the backup has been unpacked and checked."""
    lock, draft = FolderLock(data_dir), data_dir / ".unpacking"
    with _open(source) as archive:
        lock.claim()
        try:
            restoring.finish(data_dir)
            shutil.rmtree(draft, ignore_errors=True)
            outcome = _unpack(archive, source, draft / "new")
            (draft / "old").mkdir()
            _hand_over(draft, data_dir.stat())
            draft.rename(data_dir / restoring.FOLDER)
            sync(data_dir)
            return outcome._replace(kept=restoring.finish(data_dir))
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise PitboardError(f"{source} cannot be restored into {data_dir}: {reason}") from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)
            lock.release()


def _belongings(data_dir: Path) -> tuple[dict[str, Path], list[str]]:
    """The files by their names in the archive, and why any others are left out."""
    files, passed_over = {}, []
    for path in _files_of(data_dir):
        name = path.relative_to(data_dir).as_posix()
        if not os.access(path, os.R_OK) or not _is_a_belonging(name):
            passed_over.append(f"{shown(name)} is left out: it cannot be read, or its name is odd.")
        elif path.stat().st_size > LARGEST_OTHER_FILE:
            passed_over.append(f"{shown(name)} is left out: it is larger than 1 MiB.")
        else:
            files[name] = path
    return files, passed_over


def _files_of(data_dir: Path) -> Iterator[Path]:
    for name in restoring.BELONGINGS:
        for path in (data_dir / name, *sorted((data_dir / name).rglob("*"))):
            if path.is_file() and not path.name.startswith("."):
                yield path


def _is_a_belonging(name: str) -> bool:
    parts = name.split("/")
    plain = not {"", ".", ".."} & set(parts) and len(parts) < 10 and name.isprintable()
    return plain and parts[0] in restoring.BELONGINGS


def _is_one_of_ours(target: Path, data_dir: Path) -> bool:
    path, folder = (PurePosixPath(os.path.realpath(each)) for each in (target, data_dir))
    return any(path.is_relative_to(folder / name) for name in restoring.REPLACED)


def _check_limits(sizes: dict[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise PitboardError(f"a backup holds at most {MOST_FILES} files, not {len(sizes):,}")
    for name, size in sizes.items():
        limit = LARGEST_DATABASE if name == DATABASE_FILE else LARGEST_OTHER_FILE
        if size > limit:
            raise PitboardError(f"{shown(name)} is larger than the limit of {limit // MIB} MiB")


def _open(source: Path) -> zipfile.ZipFile:
    try:
        if source.exists() and not source.is_file():
            raise PitboardError(f"{source}: is not a file that `pitboard backup` wrote")
        if source.stat().st_size > LARGEST_DATABASE:
            raise PitboardError(
                f"{source}: is larger than the limit of {LARGEST_DATABASE // MIB} MiB"
            )
        return zipfile.ZipFile(source)
    except OSError as error:
        raise PitboardError(f"{source}: cannot be read: {error.strerror}") from error
    except _BROKEN_ARCHIVE as error:
        raise PitboardError(f"{source}: is not a Pitboard backup, or is cut short") from error


def _unpack(archive: zipfile.ZipFile, source: Path, folder: Path) -> Outcome:
    folder.mkdir(parents=True)
    try:
        names = _listed(archive)
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            # It reads no more than the size that was checked, and compares a checksum.
            with archive.open(name) as packed, (folder / name).open("wb") as file:
                shutil.copyfileobj(packed, file)
        copy = folder / DATABASE_FILE if DATABASE_FILE in names else None
        if copy and not soundness.check_file(copy, with_log=False):
            raise schema.Damaged("has an empty database")
    except PitboardError as error:
        raise PitboardError(f"{source}: {error}") from error
    except _BROKEN_ARCHIVE as error:
        raise PitboardError(f"{source}: is damaged; try another copy of it") from error
    return Outcome(_count(copy), len(names) - bool(copy))


def _listed(archive: zipfile.ZipFile) -> list[str]:
    """The files that the label names. Whatever else the archive has gained is passed over."""
    sizes = {info.filename: info.file_size for info in archive.infolist()}
    if LABEL not in sizes:
        raise PitboardError("is not a Pitboard backup")
    _check_limits({LABEL: sizes[LABEL]})
    label = json.loads(archive.read(LABEL))
    if not isinstance(label, dict) or not isinstance(label.get("files"), list):
        raise PitboardError("is not a Pitboard backup")
    if label.get("format") != FORMAT:
        raise PitboardError("was made by a newer version of Pitboard; upgrade to restore it")
    names = list(dict.fromkeys(map(str, label["files"])))
    for name in names:
        if name != DATABASE_FILE and not _is_a_belonging(name):
            raise PitboardError(
                f"holds {shown(name)}, which this version of Pitboard does not keep"
            )
        if name not in sizes:
            raise PitboardError(f"is damaged: {shown(name)} is missing from it")
    _check_limits({name: sizes[name] for name in names})
    return names


def _hand_over(folder: Path, owner: os.stat_result) -> None:
    """Onto the disk, and to the service's user if it is root who restores."""
    for path in (*folder.rglob("*"), folder):
        if os.geteuid() == 0:
            os.chown(path, owner.st_uid, owner.st_gid)
        sync(path)


def _count(path: Path | None) -> int:
    if path is None:
        return 0
    with closing(database.connect_without_log(path)) as db:
        return len(games.numbers(db))
