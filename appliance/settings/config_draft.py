"""Changes the configuration file, and keeps its owner's comments and layout."""

import os
from collections.abc import Mapping
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Table

from appliance.base.errors import PitboardError
from appliance.base.files import write_atomically
from appliance.base.textfile import read_text
from appliance.base.toml_text import parse_toml
from appliance.base.user_input import folded
from appliance.settings.config import KEYS, SIZE_LIMIT, config_from
from appliance.settings.config_file import ConfigFile

Changes = Mapping[str, object]
"""By dotted key, in order. None takes out a key, or a whole table by its name."""

BEFORE = ".before"
MOST_ROUNDS = 4
"""Taking out one mistake can make another, as a [track] does that has lost its driver."""


class ConfigDraft:
    """A text for the configuration file, with what it means and what is wrong with it."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self._file = ConfigFile(path, text, KEYS)
        self.config = config_from(self._file)
        self.problems = self._file.problems
        self._written: set[bytes] = set()
        """The texts saved so far in this run of changes."""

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
        document = tomlkit.parse("\n".join(parse_toml(self.text).lines))
        for key, value in changes.items():
            _change(document, key, value)
        draft = ConfigDraft(self.path, document.as_string())
        draft._written = self._written
        return draft

    def save(self) -> None:
        """Writes the file. What was there before this run of changes is kept as NAME.before."""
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


def _change(document: tomlkit.TOMLDocument, key: str, value: object) -> None:
    table_name, _, name = key.partition(".")
    table_name = _as_spelled(table_name, document)
    table = document.get(table_name, {})
    name = _as_spelled(name, table)
    if not name:
        document.pop(table_name, None)
    elif value is None:
        table.pop(name, None)
    elif name in table or (table and not isinstance(table, Table)):
        table[name] = value
    else:
        # At the top. At the end it would seem to belong to any `# [table]` in the comments there.
        fresh = tomlkit.table(isinstance(table, Table) and table.is_super_table()).add(name, value)
        for each, item in table.value.body if isinstance(table, Table) else ():
            fresh.append(each, item)
        document[table_name] = fresh


def _as_spelled(name: str, table: Mapping[str, Any]) -> str:
    return next((spelling for spelling in table if folded(spelling) == name), name)
