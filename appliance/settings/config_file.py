"""The configuration's values by dotted key, and words for what is wrong with the file."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from appliance.base.fields import as_written, read_fields
from appliance.base.toml_text import parse_toml
from appliance.base.user_input import either, folded, meant

HEADER = re.compile(r"\s*(#*)\s*\[+([^\]]*)\]")


class ConfigLine(NamedTuple):
    """A line that opens a table or sets a key."""

    number: int
    table: str
    name: str
    """Empty on the table's own line."""
    commented_table: str
    """That of a `# [table]` between the line and its real table."""

    @property
    def key(self) -> str:
        return f"{self.table}.{self.name}".strip(".")


class ConfigFile:
    """The values that a file gives for the known `keys`, and its mistakes, each with its line."""

    def __init__(self, path: Path, content: str, keys: Mapping[str, Any]) -> None:
        self.path = path
        self.values: dict[str, Any] = {}
        self.tables: set[str] = set()
        self._keys = keys
        self._table_names = sorted({key.partition(".")[0] for key in keys if "." in key})
        toml = parse_toml(content)
        lines = list(self._outline(toml.lines))
        self._line_of = {line.key: line.number for line in reversed(lines)}
        self._strays = {line.number: line for line in lines if self._is_stray(line)}
        self._problems = [(bad.number, f"{bad.reason}; {bad.fix}") for bad in toml.bad_lines]
        for name, value in toml.data.items():
            if (table := folded(name)) in self._table_names and isinstance(value, dict):
                self.tables.add(table)
                self._read({f"{table}.{key.strip()}": inner for key, inner in value.items()})
            else:
                self._read({name: value})

    @property
    def problems(self) -> list[str]:
        """In the order of the file. Where a table is commented out, that is the cause to name."""
        found = {
            (at, self._stray(self._strays[at]) if at in self._strays else text): None
            for at, text in sorted(self._problems, key=lambda problem: problem[0])
        }
        return [self._placed(at, text) for at, text in found]

    @property
    def doubts(self) -> list[str]:
        """Lines that are valid, but seem meant for a table that is commented out."""
        strays = (line for at, line in self._strays.items() if at not in self.refused_lines)
        return [self._placed(line.number, self._stray(line)) for line in strays]

    @property
    def refused_lines(self) -> set[int]:
        return {at for at, _ in self._problems}

    def given(self, table: str, names: Iterable[str]) -> dict[str, Any]:
        keys = {name: f"{table}.{name}" for name in names}
        return {name: self.values[key] for name, key in keys.items() if key in self.values}

    def line_of(self, key: str) -> int:
        return self._line_of.get(key, 0)

    def refuse(self, key: str, problem: str) -> None:
        self._problems.append((self.line_of(key), problem))

    def _placed(self, at: int, text: str) -> str:
        return f"{self.path}, line {at}: {text}" if at else f"{self.path}: {text}"

    def _read(self, given: Mapping[str, object]) -> None:
        fields = read_fields(given, self._keys)
        for key in (*fields.twice, *(fields.values.keys() & self.values.keys())):
            self.refuse(key, f"{key} is set twice; remove one")
        for key, (value, wanted) in fields.unfit.items():
            self.refuse(key, f"{key} cannot be {as_written(value)}; write {wanted}")
        for key, value in fields.unknown.items():
            self.refuse(key, self._unknown(key, value))
        self.values = fields.values | self.values

    def _unknown(self, key: str, value: object) -> str:
        if key in self._table_names:
            return f"{key} is a table; write [{key}] on a line, and its keys below it"
        table, _, name = key.rpartition(".")
        if not table and isinstance(value, dict):
            tables = [f"[{each}]" for each in self._table_names]
            return f"unknown table [{as_written(key)[1:-1]}]; {_guess(f'[{key}]', tables)}"
        places = [each.rpartition(".") for each in self._keys]
        homes = [home for home, _, each in places if each == name]
        neighbours = [each for home, _, each in places if home == table]
        if homes == [""]:
            fix = "move it above the first table"
        elif homes and not (table and any(name in each for each in neighbours)):
            fix = f"it belongs under {either(f'[{home}]' for home in homes)}"
        else:
            fix = _guess(name, neighbours or [each for _, _, each in places])
        return f"unknown key {as_written(key)}; {fix}"

    def _outline(self, lines: list[str]) -> Iterator[ConfigLine]:
        table = commented = ""
        for number, line in enumerate(lines, 1):
            header = HEADER.match(line)
            if header and header[1]:
                commented = folded(header[2])
            elif header:
                table, commented = folded(header[2]).replace('"', ""), ""
                yield ConfigLine(number, table, "", "")
            elif "=" in line and not line.lstrip().startswith("#"):
                name = folded(line.partition("=")[0]).replace('"', "")
                yield ConfigLine(number, table, name, commented)

    def _is_stray(self, line: ConfigLine) -> bool:
        meant_for = f"{line.commented_table}.{line.name}"
        return line.commented_table != line.table and meant_for in self._keys

    def _stray(self, line: ConfigLine) -> str:
        table = f"[{line.commented_table}]"
        now = f"counts for [{line.table}]" if line.table else "is in no table"
        return f"{line.name} {now}, because {table} above it is a comment; take the # off {table}"


def _guess(name: str, known: Collection[str]) -> str:
    close = meant(name, known) or [each for each in known if name in each]
    return f"did you mean {either(close)}?" if close else f"write {either(known)}"
