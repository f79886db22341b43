"""Reads and writes settings.json, so that one bad value or one bad read costs no other."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from appliance.base.errors import PitboardError
from appliance.base.files import set_aside, write_atomically
from appliance.notices import Trouble
from appliance.settings.settings import SETTINGS_FILE, Settings, read_values, settings_from, usable
from appliance.storage import folder

log = logging.getLogger(__name__)

TRIES = 3


class Found(NamedTuple):
    """The settings as the file has them, helped out by its copy."""

    values: dict[str, Any]
    """Also the keys of a later release."""
    trouble: Trouble | None = None
    unreadable: bool = False
    """The card gave an error, so the file may well be sound."""

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self.values))


def read(data_dir: Path) -> Found:
    """Changes no file."""
    path, spare = data_dir / SETTINGS_FILE, {}
    with suppress(OSError, PitboardError):
        spare = _without_people(usable(read_values(data_dir / folder.COPIES / SETTINGS_FILE)))
    try:
        stored = _without_people(_read_patiently(path))
    except (FileNotFoundError, NotADirectoryError):
        return Found(spare, Trouble.SETTINGS_MISSING if spare else None)
    except OSError as error:
        log.warning("%s", error)
        return Found(spare, unreadable=True)
    except PitboardError as error:
        log.warning("%s", error)
        return Found(spare, Trouble.SETTINGS_SET_ASIDE)
    values = usable(stored)
    if bad := [key for key in stored if key not in values or values[key] != stored[key]]:
        log.warning("%s: cannot use the value of %s", path, ", ".join(bad))
    spared = {key: spare[key] for key in bad if key in spare}
    return Found(spared | values, Trouble.SETTING_RESET if bad else None)


def load(data_dir: Path) -> tuple[Settings, Trouble | None]:
    """Reads the settings, and brings the file and its copy up to date if it can."""
    found = read(data_dir)
    if (found.values or found.trouble) and not found.unreadable:
        with suppress(OSError):
            _write(data_dir, found)
    return settings_from(found.values), found.trouble


def save(data_dir: Path, before: Settings, settings: Settings) -> None:
    """Changes only the values that have changed, so as to keep those that we never saw."""
    found = read(data_dir)
    old, new = msgspec.to_builtins(before), msgspec.to_builtins(settings)
    changed = {key: value for key, value in new.items() if value != old[key]}
    _write(data_dir, found._replace(values=new | found.values | changed))


def _write(data_dir: Path, found: Found) -> None:
    path, spare = data_dir / SETTINGS_FILE, data_dir / folder.COPIES / SETTINGS_FILE
    if (found.trouble or found.unreadable) and path.exists():
        set_aside(path)
    data = found.encode()
    if not _holds(path, data):
        write_atomically(path, data)
    with suppress(OSError):
        if not _holds(spare, data):
            spare.parent.mkdir(exist_ok=True)
            write_atomically(spare, data, durable=False)


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == data
    return False


def _read_patiently(path: Path) -> dict[str, Any]:
    """A worn card may fail one read and answer the next."""
    for _ in range(TRIES - 1):
        with suppress(OSError):
            return read_values(path)
    return read_values(path)


def _without_people(values: dict[str, Any]) -> dict[str, Any]:
    """Releases 1.0 and 1.1 kept names in the last line-ups."""
    values.pop("last_lineup", None)
    lineups = values.get("lineups")
    for lineup in lineups.values() if isinstance(lineups, dict) else ():
        for key in ("names", "people") if isinstance(lineup, dict) else ():
            lineup.pop(key, None)
    return values
