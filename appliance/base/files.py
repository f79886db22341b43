"""Handling files so that a power cut or a damaged one loses nothing."""

import itertools
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

log = logging.getLogger(__name__)


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place only once it is whole.

    A link is followed, and a pipe or a device is written to directly. What is not `durable` does
    not wait for the disk, and may be missing or empty after a power cut.
    """
    if path.exists() and not path.is_file():
        yield path
        return
    target = Path(os.path.realpath(path))
    # Always the same name, so that the drafts of killed processes do not pile up.
    draft = target.with_name(f".{target.name[-50:]}.new")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        if durable:
            sync(draft)
        draft.replace(target)
        if durable:
            sync(target)  # FAT keeps its length in the folder, where the new name starts empty.
            sync(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    with replacing(path, durable=durable) as draft:
        draft.write_bytes(data)


def sync(path: Path) -> None:
    """Waits until a file, or a folder's list of names, is on the disk."""
    windows = sys.platform == "win32"
    if windows and path.is_dir():
        return  # It cannot open a folder, and it syncs only a file that is open for writing.
    descriptor = os.open(path, os.O_RDWR if windows else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def unused_name(stem: Path, endings: tuple[str, ...] = ("",)) -> Path:
    """`stem` with the first number that is free, under each of the endings too."""
    names = (f"{stem}-{number}" for number in itertools.count(1))
    return Path(next(n for n in names if not any(os.path.lexists(n + e) for e in endings)))


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> None:
    """Renames a damaged file, and those beside it that end in `companions`, to an unused name."""
    endings = (*companions, "")
    name = unused_name(Path(f"{path}.damaged"), endings)
    for ending in endings:
        if os.path.lexists(f"{path}{ending}"):
            Path(f"{path}{ending}").rename(f"{name}{ending}")
    log.warning("%s is damaged, and is kept as %s", path, name)
