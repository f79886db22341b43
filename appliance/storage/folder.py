"""The files in the data folder: what they are called, and how they are swapped or removed."""

import os
import shutil
from pathlib import Path

from appliance.base.files import sync, unused_name
from appliance.settings.settings import SETTINGS_FILE

DATABASE = "games.db"
LOG_ENDINGS = ("-wal", "-shm", "-journal")
"""Of the files that SQLite keeps beside a database."""
MENDED = f"{DATABASE}.mended"
"""A rebuilt database that is about to take the damaged one's place."""
COPIES = "copies"
CONFIGURATION = "backed-up-configuration.toml"
"""A restore only hands it back. Put to use on another podium, it would drive the wrong pins."""
BELONGINGS = (SETTINGS_FILE, "boards", CONFIGURATION)
"""The files and folders that a backup holds beside the database. Add a new kind of file here."""
REPLACED = (DATABASE, *(DATABASE + ending for ending in LOG_ENDINGS), MENDED, COPIES, *BELONGINGS)
"""What a restore moves out of the way."""

UNPACKING, RESTORING, MENDING = ".unpacking", ".restoring", ".mending"
_BEFORE_RESTORE = "before-restore"


def finish_restore(data_dir: Path) -> Path | None:
    """Swaps in the files of an unpacked backup. After a power cut, the next call does the rest.

    The caller holds the folder's lock. Gives the folder with what was replaced, if it made one.
    """
    work, kept = data_dir / RESTORING, None
    if not work.exists():
        return None
    old, new = work / "old", work / "new"
    if old.exists():
        for name in REPLACED:
            if os.path.lexists(data_dir / name):
                (data_dir / name).rename(old / name)
        sync(old)
        if any(old.iterdir()):
            kept = old.rename(unused_name(data_dir / _BEFORE_RESTORE))
        else:
            old.rmdir()
        sync(work)
    if new.exists():
        for path in list(new.iterdir()):
            path.rename(data_dir / path.name)
        sync(data_dir)
        new.rmdir()
    work.rmdir()
    sync(data_dir)
    return kept


def files_set_aside(data_dir: Path) -> list[Path]:
    """What damage and restores have left. It may hold names, and cannot be cleaned of one."""
    patterns = ("*.damaged-*", "*.stray-log-*", f"{_BEFORE_RESTORE}-*")
    return [path for pattern in patterns for path in data_dir.glob(pattern)]


def remove_old_data(data_dir: Path) -> None:
    """Removes each file but the database that could still hold a deleted person or game."""
    copies = [path for path in data_dir.glob(f"{COPIES}/*") if path.name != SETTINGS_FILE]
    drafts = [data_dir / UNPACKING, data_dir / MENDING, data_dir / f".{SETTINGS_FILE}.new"]
    for path in (*files_set_aside(data_dir), *copies, *drafts):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
