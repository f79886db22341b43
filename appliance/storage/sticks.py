"""Keeps backups on a USB stick, on a thread of its own, so that a stick never holds up play.

The system mounts each stick in one folder. Pitboard writes only to `Pitboard/` on it, where each
family has its own `backups-N/`.
"""

import logging
import os
import queue
import re
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from appliance.base.errors import PitboardError
from appliance.base.files import sync, unused_name, write_atomically
from appliance.base.loop import Loop, Work
from appliance.storage import backup, folder, games, schema

log = logging.getLogger(__name__)

OUR_FOLDER = "Pitboard"
BACKUPS_KEPT = 5
LOOK_EVERY = 2.0
LAST_WRITE = 5.0
"""Seconds that switching off waits for a backup that is being written."""

Files = Callable[[], Iterable[tuple[str, bytes]]]
"""Makes files to save, and gives each with its name."""


class StickBackup(NamedTuple):
    """A sound backup on the stick."""

    path: Path
    contents: backup.Contents
    ours: bool
    """Pitboard made it there for this family, and renews it."""


class Stick(Struct, frozen=True):
    """What is known of the USB stick."""

    state: Literal["none", "new", "other", "ours"] = "none"
    """Whether there is one, and if it has no backup, only another card's, or this family's."""
    backups: tuple[StickBackup, ...] = ()
    """The best one to restore comes first."""
    offer: bool = False
    """It has just been plugged in, and is not in use yet."""
    failed: bool = False
    """The last backup could not be written."""

    @property
    def games(self) -> int:
        return self.backups[0].contents.games if self.backups else 0


class Sticks:
    """Watches for a stick. Any thread may call it, and every answer comes on `loop`."""

    def __init__(
        self,
        loop: Loop,
        mounts: Path | None,
        data_dir: Path,
        config: Path,
        changed: Callable[[Stick], None],
    ) -> None:
        """With no folder of `mounts`, there is never a stick."""
        self._loop, self._changed = loop, changed
        self._mounts, self._data_dir, self._config = mounts, data_dir, config
        self._root: Path | None = None
        self._backups: list[StickBackup] = []
        self._jobs: queue.SimpleQueue[Work | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="stick", daemon=True)
        if mounts:
            self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._jobs.put(None)
            self._thread.join(LAST_WRITE)

    def use(self) -> None:
        """Starts to keep this family's backups on the stick."""
        self._jobs.put(partial(self._back_up, start=True))

    def renew(self) -> None:
        """Adds a backup, if the stick keeps this family's."""
        if self._mounts:
            self._jobs.put(self._back_up)

    def look_again(self) -> None:
        """After a restore, other backups may be this family's."""
        self._jobs.put(partial(self._take_stock, offer=False))

    def fetch(self, source: Path, then: Callable[[Path | None], object]) -> None:
        """Gives a temporary copy of a backup, so that the restore need not wait for the stick."""

        def fetch() -> None:
            copy = None
            try:
                with tempfile.NamedTemporaryFile(suffix=".zip", delete=False) as file:
                    copy = Path(file.name)
                shutil.copyfile(source, copy)
            except OSError as error:
                log.warning("%s cannot be read: %s", source, error)
                if copy:
                    copy.unlink()
                copy = None
            self._loop.post(partial(then, copy))

        self._jobs.put(fetch)

    def save(self, files: Files, then: Callable[[bool], object]) -> None:
        """Makes the files and saves them in our folder. Gives whether all of them are there."""

        def save() -> None:
            saved = False
            try:
                for name, data in files() if self._root else ():
                    write_atomically(self._our_folder() / name, data)
                saved = self._root is not None
            except OSError as error:
                log.warning("The USB stick cannot be written: %s", error)
            finally:
                self._loop.post(partial(then, saved))

        self._jobs.put(save)

    def _serve(self) -> None:
        job: Work | None = self._look
        while job:
            try:
                self._look()
                job()
            except Exception:
                log.exception("Unexpected error with the USB stick; play goes on")
            try:
                job = self._jobs.get(timeout=LOOK_EVERY)
            except queue.Empty:
                job = self._look

    def _look(self) -> None:
        """Stays with one stick for as long as it is there. Of two, it prefers one that it knows."""
        assert self._mounts
        mounted = sorted(filter(os.path.ismount, self._mounts.glob("*")))
        if self._root in mounted or not (mounted or self._root):
            return
        self._root = max(mounted, key=lambda root: (root / OUR_FOLDER).is_dir(), default=None)
        self._take_stock(offer=True)
        ours = self._ours()
        if ours and ours[0].contents.marks != _marks(self._data_dir):
            self._back_up()

    def _take_stock(self, *, offer: bool) -> None:
        marks, found = _marks(self._data_dir), []
        if root := self._root:
            kept = _numbered(root.glob(f"{OUR_FOLDER}/backups-*/*"))
            for path in (*kept, *sorted(root.glob("[!.]*.zip"))):
                with suppress(PitboardError):
                    contents = backup.look_into(path)
                    ours = path in kept and bool(contents.marks & marks)
                    found.append(StickBackup(path, contents, ours))
        # The stick of two families offers the one with more games.
        size = {each.path.parent: each.contents.games for each in reversed(found)}
        self._backups = sorted(found, key=lambda each: (not each.ours, -size[each.path.parent]))
        self._tell(offer=offer and self._root is not None and not self._ours())

    def _ours(self) -> list[StickBackup]:
        return [each for each in self._backups if each.ours]

    def _back_up(self, *, start: bool = False) -> None:
        """An older backup is deleted only once the new one is whole and on the stick."""
        ours = self._ours()
        if ours and not (ours[0].path.exists() and ours[0].contents.marks & _marks(self._data_dir)):
            # The stick was swapped between two looks, or the data folder was.
            self._take_stock(offer=True)
            ours = self._ours()
        if not self._root or not (ours or start):
            return
        try:
            series = ours[0].path.parent if ours else unused_name(self._our_folder() / "backups")
            series.mkdir(exist_ok=True)
            sync(series.parent)
            last = max(map(_number, _numbered(series.iterdir())), default=0)
            path = series / f"backup-{last + 1}.zip"
            contents = backup.back_up(self._data_dir, path, self._config)
            self._backups.insert(0, StickBackup(path, contents, ours=True))
            for old in self._ours()[BACKUPS_KEPT:]:
                old.path.unlink(missing_ok=True)
                self._backups.remove(old)
            sync(series)
        except (OSError, PitboardError) as error:
            log.warning("The backup on the USB stick is not renewed: %s", error)
            self._tell(failed=os.path.ismount(self._root))
        else:
            self._tell()

    def _our_folder(self) -> Path:
        assert self._root
        (self._root / OUR_FOLDER).mkdir(exist_ok=True)
        return self._root / OUR_FOLDER

    def _tell(self, *, offer: bool = False, failed: bool = False) -> None:
        stick = Stick()
        if self._root:
            state: Literal["new", "other", "ours"]
            state = "ours" if self._ours() else "other" if self._backups else "new"
            stick = Stick(state, tuple(self._backups), offer, failed)
        self._loop.post(partial(self._changed, stick))


def _marks(data_dir: Path) -> set[object]:
    with (
        suppress(*schema.ERRORS),
        closing(schema.connect_to_read(data_dir / folder.DATABASE)) as db,
    ):
        return games.marks(db)
    return set()


def _numbered(paths: Iterable[Path]) -> list[Path]:
    """Those that are named as Pitboard names its backups, the newest first."""
    ours = (path for path in paths if re.fullmatch(r"backup-[0-9]+\.zip", path.name))
    return sorted(ours, key=_number, reverse=True)


def _number(path: Path) -> int:
    return int(path.stem.removeprefix("backup-"))
