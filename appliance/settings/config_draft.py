"""Changes the configuration file as its owner would: line by line, with the comments kept."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib import resources
from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.base.files import write_atomically
from appliance.base.textfile import read_text
from appliance.base.toml_text import parse_toml
from appliance.base.user_input import folded
from appliance.settings.config import KEYS, SIZE_LIMIT, config_from
from appliance.settings.config_file import HEADER, ConfigFile

Changes = Mapping[str, object]
"""By dotted key, in order. None takes out a key, or a whole table by its name."""

BEFORE = ".before"
MOST_ROUNDS = 4
"""Taking out one mistake can make another, as a [track] does that has lost its driver."""


class ConfigDraft:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self._file = ConfigFile(path, text, KEYS)
        self.config = config_from(self._file)
        self.problems = self._file.problems
        self._written: set[bytes] = set()
        """What has been saved by this draft and those that it is related to by `changed`."""

    @classmethod
    def of(cls, path: Path) -> "ConfigDraft":
        """The file with its mistakes turned into comments, or else the example."""
        with suppress(PitboardError):
            text = read_text(path, SIZE_LIMIT)
            for _round in range(MOST_ROUNDS):
                if not (draft := cls(path, text)).problems:
                    return draft
                text = _commented_out(text, draft._file.refused_lines)
        return cls(path, _example())

    def changed(self, changes: Changes) -> "ConfigDraft":
        wanted = _flat(self.text)
        for key, value in changes.items():
            wanted = {old: each for old, each in wanted.items() if key not in (old, _table(old))}
            if value is not None:
                wanted |= {_table(key): {}, key: value}
        text = _edited(self.text, changes)
        if _flat(text) != wanted:
            # Such as a list over several lines, or a table in { }. `save` keeps the old file.
            text = _edited(_example(), wanted)
        draft = ConfigDraft(self.path, text)
        draft._written = self._written
        return draft

    def save(self) -> None:
        """What was there before the first of a run of changes is kept beside it, as NAME.before."""
        path = Path(os.path.realpath(self.path))
        try:
            if path.is_file():
                if (before := path.read_bytes()) == self.text.encode():
                    return
                if before not in self._written:
                    write_atomically(path.with_name(path.name + BEFORE), before)
            elif path.exists():
                raise PitboardError(f"{path}: cannot be written: it is not an ordinary file")
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, self.text.encode())
            self._written.add(self.text.encode())
        except OSError as error:
            raise PitboardError(f"{path}: cannot be written: {error.strerror}") from error


def _example() -> str:
    return resources.files("appliance").joinpath("pitboard.toml").read_text("utf-8")


def _commented_out(text: str, numbers: set[int]) -> str:
    """A table's header takes its keys along, or they would count for the table above."""
    lines, in_bad_table = [], False
    for number, line in enumerate(text.split("\n"), 1):
        start = line.lstrip()[:1]
        if start == "[":
            in_bad_table = number in numbers
        is_bad = number in numbers or (in_bad_table and start not in ("", "#"))
        lines.append(f"# {line}" if is_bad else line)
    return "\n".join(lines)


def _table(key: str) -> str:
    return key.rpartition(".")[0]


def _flat(text: str) -> dict[str, object]:
    """Each value by its dotted key. A table is there too, as {}: an empty [light] is a light."""
    toml = parse_toml(text)
    flat: dict[str, object] = {f"line {bad.number}": bad.reason for bad in toml.bad_lines}
    for name, value in toml.data.items():
        inner = value if isinstance(value, dict) else None
        flat[folded(name)] = value if inner is None else {}
        flat |= {f"{folded(name)}.{folded(key)}": each for key, each in (inner or {}).items()}
    return flat


def _edited(text: str, changes: Changes) -> str:
    lines = text.rstrip("\n").split("\n")
    for key, value in changes.items():
        for line in ConfigFile(Path(), "\n".join(lines), KEYS).lines:
            if key in (line.key, line.table):
                lines[line.number - 1] = f"# {lines[line.number - 1]}"
        if value == {}:
            _open_table(lines, key, "")
        elif value is not None:
            _put(lines, key, value)
    return "\n".join(lines) + "\n"


def _put(lines: list[str], key: str, value: object) -> None:
    """In the place of the comment that shows the key, if its table has one."""
    table, _, name = key.rpartition(".")
    line = f"{name} = {json.dumps(value, ensure_ascii=False)}"
    start = _open_table(lines, table, line) + 1 if table else 0
    for at in _section(lines, start):
        if re.match(rf"# *{name} *=", lines[at]):
            lines[at] = line
            return
    lines.insert(start, line)


def _open_table(lines: list[str], table: str, line: str) -> int:
    """Its header's index. Of several in comments, it takes the one that shows this line."""
    headers = {
        at: header[1]
        for at, text in enumerate(lines)
        if (header := HEADER.match(text)) and folded(header[2]) == table
    }
    if not headers:
        lines += ["", f"[{table}]"]
        return len(lines) - 1

    def shows_line(at: int) -> bool:
        return any(lines[below] == f"# {line}" for below in _section(lines, at + 1))

    best = min(headers, key=lambda at: (bool(headers[at]), not shows_line(at)))
    if headers[best]:
        lines[best] = f"[{table}]"
    return best


def _section(lines: list[str], start: int) -> range:
    ends = (at for at in range(start, len(lines)) if HEADER.match(lines[at]))
    return range(start, next(ends, len(lines)))
