"""A whole family in one file: a ZIP archive of the database and of `folder.BELONGINGS`."""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from appliance.base.errors import PitboardError
from appliance.base.files import replacing, sync
from appliance.base.user_input import shown
from appliance.settings.settings import SETTINGS_FILE
from appliance.storage import checks, disk, folder, games, schema, settings_file
from appliance.storage.folder import DATABASE, FolderLock
from appliance.storage.people import Roster
from appliance.storage.reading import blaming_the_temporary_folder, sound_copy

FORMAT = 1
LABEL = "pitboard-backup.json"
MIB = 1024 * 1024
LARGEST_DATABASE = 512 * MIB
LARGEST_OTHER_FILE = MIB
MOST_FILES = 500

_BROKEN_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_UTF_8_NAMES = 0x800
"""The flag by which a ZIP archive says so."""


class Contents(NamedTuple):
    """What a backup holds."""

    games: int
    people: int
    files: frozenset[str]
    """Apart from the database."""
    marks: frozenset[object]
    """Two backups of one family share some of these."""
    warnings: tuple[str, ...] = ()
    kept: Path | None = None
    """Where a restore has put what it replaced."""

    @property
    def summary(self) -> str:
        games, files = ("" if count == 1 else "s" for count in (self.games, len(self.files)))
        return f"{self.games:,} game{games} and {len(self.files)} other file{files}"

    def renews(self, old: "Contents") -> bool:
        """Whether both are the same family's. A backup with no games or people is anyone's."""
        return bool(self.marks & old.marks) or (
            not (old.games or old.people) and old.files <= self.files
        )


class _Packed(NamedTuple):
    """A file in an archive, or in a folder that it was unpacked to."""

    size: int
    open: Callable[[], IO[bytes]]


# Making one.


def back_up(
    data_dir: Path, target: Path, config: Path | None = None, *, force: bool = False
) -> Contents:
    """Replaces an existing file only if it is this family's backup, or with `force`."""
    with sound_copy(data_dir) as copy:
        files, warnings = _belongings(data_dir, copy.scratch)
        if not copy.path and not files:
            raise PitboardError(f"There is nothing to back up in {data_dir}.")
        if config and os.access(config, os.R_OK) and config.is_file():
            files[folder.CONFIGURATION] = config
        if _is_one_of_ours(target, data_dir) or (config and target.resolve() == config.resolve()):
            raise PitboardError(f"{target}: is one of Pitboard's own files; give another name")
        if copy.path:
            files = {DATABASE: copy.path} | files
        _check_limits({name: path.stat().st_size for name, path in files.items()})
        contents = _contents(files, [*filter(None, [copy.warning]), *warnings])
        if not force and os.path.isfile(target) and target.stat().st_size:  # noqa: PTH113
            _refuse_unless_renewing(contents, target)
        _pack(files, target)
        return contents


def _refuse_unless_renewing(new: Contents, target: Path) -> None:
    try:
        old = look_into(target)
    except PitboardError as error:
        raise PitboardError(f"{error}. To replace it all the same, add --force.") from error
    if not new.renews(old):
        raise PitboardError(
            f"{target}: is a backup of {old.summary} that were never on this Pitboard. To bring"
            " them here, use `pitboard restore`. To replace it all the same, add --force."
        )


def _pack(files: dict[str, Path], target: Path) -> None:
    try:
        with (
            replacing(target) as draft,
            draft.open("wb") as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            archive.writestr(LABEL, json.dumps({"format": FORMAT, "files": list(files)}))
            for name, path in files.items():
                archive.write(path, name)
    except OSError as error:
        raise PitboardError(f"{target}: cannot be written: {error.strerror}") from error


def _belongings(data_dir: Path, scratch: Path) -> tuple[dict[str, Path], list[str]]:
    """The files by their names in the archive, and what is wrong with any others."""
    files, warnings = {}, []
    settings = settings_file.read(data_dir)
    if settings.trouble or settings.unreadable:
        rest = "as much as can be rescued is backed up" if settings.values else "is left out"
        warnings.append(f"{SETTINGS_FILE} is damaged or missing, and {rest}.")
    if settings.values:
        with blaming_the_temporary_folder():
            (scratch / SETTINGS_FILE).write_bytes(settings.encode())
        files[SETTINGS_FILE] = scratch / SETTINGS_FILE
    for belonging in (data_dir / name for name in folder.BELONGINGS if name != SETTINGS_FILE):
        for path in (belonging, *sorted(belonging.rglob("*"))):
            name = path.relative_to(data_dir).as_posix()
            if not path.is_file() or path.name.startswith("."):
                continue
            if not os.access(path, os.R_OK) or not _is_a_belonging(name):
                warnings.append(f"{shown(name)} is left out: it is unreadable, or its name is odd.")
            elif path.stat().st_size > LARGEST_OTHER_FILE:
                warnings.append(f"{shown(name)} is left out: it is larger than 1 MiB.")
            else:
                files[name] = path
    return files, warnings


def _is_a_belonging(name: str) -> bool:
    parts = name.split("/")
    plain = not {"", ".", ".."} & set(parts) and len(parts) < 10 and name.isprintable()
    return plain and "\\" not in name and parts[0] in folder.BELONGINGS


def _is_one_of_ours(target: Path, data_dir: Path) -> bool:
    path, ours = (Path(os.path.realpath(each)) for each in (target, data_dir))
    return any(path.is_relative_to(ours / name) for name in folder.REPLACED)


def _check_limits(sizes: dict[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise PitboardError(f"a backup holds at most {MOST_FILES} files, not {len(sizes):,}")
    for name, size in sizes.items():
        limit = LARGEST_DATABASE if name == DATABASE else LARGEST_OTHER_FILE
        if size > limit:
            raise PitboardError(f"{shown(name)} is larger than the limit of {limit // MIB} MiB")


def _contents(files: dict[str, Path], warnings: list[str]) -> Contents:
    others = frozenset(files) - {DATABASE}
    if DATABASE not in files:
        return Contents(0, 0, others, frozenset(), tuple(warnings))
    with closing(schema.connect_without_log(files[DATABASE])) as db:
        counts = len(games.numbers(db)), len(Roster(db).people())
        return Contents(*counts, others, frozenset(games.marks(db)), tuple(warnings))


# Restoring one.


def look_into(source: Path) -> Contents:
    """Checks all of a backup, and changes nothing."""
    with (
        _opened(source) as packed,
        blaming_the_temporary_folder(),
        tempfile.TemporaryDirectory(prefix="pitboard-") as scratch,
    ):
        return _unpack(packed, source, Path(scratch))


def restore(source: Path, data_dir: Path) -> Contents:
    """Refuses a folder that a running Pitboard is using."""
    with _opened(source), FolderLock(data_dir).held():
        return swap_in(source, data_dir)


def swap_in(source: Path, data_dir: Path) -> Contents:
    """Changes nothing until all of the backup is unpacked and checked. Needs the folder's lock."""
    draft = data_dir / folder.UNPACKING
    try:
        folder.finish_restore(data_dir)
        shutil.rmtree(draft, ignore_errors=True)
        (draft / "new").mkdir(parents=True)
        (draft / "old").mkdir()
        with _opened(source) as packed:
            contents = _unpack(packed, source, draft / "new")
        warnings = contents.warnings + _mend_settings(draft / "new", data_dir)
        _hand_over(draft, data_dir.stat())
        draft.rename(data_dir / folder.RESTORING)
        sync(data_dir)
        return contents._replace(warnings=warnings, kept=folder.finish_restore(data_dir))
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", error)
        raise PitboardError(f"{source} cannot be restored into {data_dir}: {reason}") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _mend_settings(unpacked: Path, data_dir: Path) -> tuple[str, ...]:
    """A setting that the backup has lost stays as it is here, such as the parents' limits."""
    theirs, ours = settings_file.read(unpacked), settings_file.read(data_dir)
    if theirs.values and not theirs.trouble:
        return ()
    (unpacked / SETTINGS_FILE).unlink(missing_ok=True)
    if values := ours.values | theirs.values:
        (unpacked / SETTINGS_FILE).write_bytes(settings_file.Found(values).encode())
    warning = f"The backup's {SETTINGS_FILE} is damaged. What it has lost stays as it was set here."
    return (warning,) if theirs.trouble else ()


@contextmanager
def _opened(source: Path) -> Iterator[dict[str, _Packed]]:
    """The files in an archive or a folder, by their names there."""
    try:
        if source.is_dir():
            # An unpacked backup, perhaps in a folder of its own.
            label = next((p for up in ("", "*/") for p in source.glob(up + LABEL)), None)
            paths = islice(label.parent.rglob("*"), 10 * MOST_FILES) if label else ()
            archive, files = (
                None,
                {
                    path.relative_to(source).as_posix(): _Packed(path.stat().st_size, _reader(path))
                    for path in paths
                    if path.is_file()
                },
            )
        else:
            archive = _open_archive(source)
            files = {
                _name_of(info): _Packed(info.file_size, partial(archive.open, info))
                for info in archive.infolist()
            }
    except OSError as error:
        raise PitboardError(f"{source}: cannot be read: {error.strerror}") from error
    except _BROKEN_ARCHIVE as error:
        raise PitboardError(f"{source}: is not a Pitboard backup, or is cut short") from error
    try:
        yield files
    finally:
        if archive:
            archive.close()


def _reader(path: Path) -> Callable[[], IO[bytes]]:
    return lambda: path.open("rb")


def _open_archive(source: Path) -> zipfile.ZipFile:
    if source.exists() and not source.is_file():
        raise PitboardError(f"{source}: is not a file that `pitboard backup` wrote")
    if source.stat().st_size > LARGEST_DATABASE:
        raise PitboardError(f"{source}: is larger than the limit of {LARGEST_DATABASE // MIB} MiB")
    return zipfile.ZipFile(source)


def _name_of(info: zipfile.ZipInfo) -> str:
    """Some tools write UTF-8 names without the flag for it, and some write backslashes."""
    name = info.filename.replace("\\", "/")
    if not info.flag_bits & _UTF_8_NAMES:
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


def _unpack(packed: dict[str, _Packed], source: Path, target: Path) -> Contents:
    try:
        taken, warnings = _choose(packed)
        for name, each in taken.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            # An archive gives no more than the size that was checked, and compares a checksum.
            with each.open() as original, (target / name).open("wb") as file:
                while block := original.read(MIB):
                    file.write(block)
                    disk.still_working()
        if DATABASE in taken and not checks.check_file(target / DATABASE, with_log=False):
            raise schema.Damaged("has an empty database")
    except PitboardError as error:
        raise PitboardError(f"{source}: {error}") from error
    except _BROKEN_ARCHIVE as error:
        raise PitboardError(f"{source}: is damaged; try another copy of it") from error
    return _contents({name: target / name for name in taken}, warnings)


def _choose(packed: dict[str, _Packed]) -> tuple[dict[str, _Packed], list[str]]:
    """The files to restore, by their names in the data folder, and a warning for each other."""
    found = _beside_the_label(packed)
    listed = _listed(found.pop(LABEL))
    for name in listed:
        if name != DATABASE and not _is_a_belonging(name):
            refusal = f"holds {shown(name)}, which this version of Pitboard does not keep"
            raise PitboardError(refusal)
    taken = {n: each for n, each in found.items() if n == DATABASE or _is_a_belonging(n)}
    missing = [name for name in listed if name not in taken]
    # A board may have been renamed, by its owner or by a tool with another alphabet.
    renamed = sum(name.startswith("boards/") and name not in listed for name in taken)
    if missing and (len(missing) > renamed or not all(n.startswith("boards/") for n in missing)):
        raise PitboardError(f"is damaged: {shown(missing[0])} is missing from it")
    _check_limits({name: each.size for name, each in taken.items()})
    others = sorted(found.keys() - taken.keys())[:20]
    return taken, [f"{shown(name)} is left out: boards belong in boards/." for name in others]


def _beside_the_label(packed: dict[str, _Packed]) -> dict[str, _Packed]:
    """Without the top folder, the hidden files and the split accents that zipping again adds."""
    labels = [name for name in packed if name.rpartition("/")[2] == LABEL]
    if not labels:
        raise PitboardError("is not a Pitboard backup")
    top = min(labels, key=len).removesuffix(LABEL)
    return {
        unicodedata.normalize("NFC", name.removeprefix(top)): each
        for name, each in packed.items()
        if name.startswith(top) and name.rpartition("/")[2][:1] not in ("", ".")
    }


def _listed(label: _Packed) -> list[str]:
    _check_limits({LABEL: label.size})
    with label.open() as file:
        data = json.load(file)
    if not isinstance(data, dict) or not isinstance(data.get("files"), list):
        raise PitboardError("is not a Pitboard backup")
    if data.get("format") != FORMAT:
        raise PitboardError("was made by a newer version of Pitboard; upgrade to restore it")
    return [unicodedata.normalize("NFC", str(name)) for name in data["files"]]


def _hand_over(draft: Path, owner: os.stat_result) -> None:
    """Waits until all is on the disk, and gives it to the service's user if root restores."""
    for path in (*draft.rglob("*"), draft):
        if sys.platform != "win32" and os.geteuid() == 0:
            os.chown(path, owner.st_uid, owner.st_gid)
        sync(path)
        disk.still_working()
