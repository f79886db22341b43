"""Rendered sentences, kept in a folder of bounded size. Losing any of them loses nothing."""

import hashlib
import logging
import shutil
import threading
from collections import OrderedDict
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from hardware.speech import clips

FOLDER_BYTES = 128 * 1024 * 1024
"""At least 50 minutes of speech."""
MEMORY_BYTES = 4 * 1024 * 1024
LEAVE_FREE = 256 * 1024 * 1024
"""The games come first on a card that is filling up."""

log = logging.getLogger(__name__)


def key_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32] + ".wav"


class Cache:
    """`has_kept` and `keep` are for one thread. What the folder cannot take stays in memory."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._memory: OrderedDict[str, bytes] = OrderedDict()

    def has_kept(self, key: str) -> bool:
        """Asking makes it the last to be dropped."""
        if key not in self._files or self._read(key) is None:
            return False
        self._files.move_to_end(key)
        return True

    def get(self, key: str) -> bytes | None:
        with self._lock:
            if wav := self._memory.get(key):
                self._memory.move_to_end(key)
                return wav
        return self._read(key)

    def remember(self, key: str, wav: bytes) -> None:
        """In memory only, so that the caller does not wait for the card."""
        with self._lock:
            self._memory[key] = wav
            while sum(map(len, self._memory.values())) > MEMORY_BYTES:
                self._memory.popitem(last=False)

    def keep(self, key: str, wav: bytes) -> bool:
        """Whether it reached the folder."""
        try:
            if self._folder and self._write(self._folder, key, wav):
                with self._lock:
                    self._memory.pop(key, None)
                return True
        except OSError as error:
            log.debug("A sentence is not kept: %s", error)
        self.remember(key, wav)
        return False

    def _read(self, key: str) -> bytes | None:
        with suppress(OSError):
            if self._folder and clips.is_whole(wav := (self._folder / key).read_bytes()):
                return wav
        return None

    def _write(self, folder: Path, key: str, wav: bytes) -> bool:
        folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(folder).free < LEAVE_FREE:
            return False
        (folder / key).write_bytes(wav)
        self._files[key] = len(wav)
        while sum(self._files.values()) > FOLDER_BYTES:
            (folder / self._files.popitem(last=False)[0]).unlink(missing_ok=True)
        return True

    @cached_property
    def _files(self) -> OrderedDict[str, int]:
        """Each file's size, with the one that was wanted longest ago first."""
        found = []
        with suppress(OSError):
            paths = self._folder.glob("*.wav") if self._folder else ()
            found = sorted(
                ((path.stat(), path.name) for path in paths), key=lambda f: f[0].st_mtime
            )
        return OrderedDict((name, status.st_size) for status, name in found)
