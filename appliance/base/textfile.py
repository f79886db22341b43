"""Reads the text and TOML files that people write, however they were typed, pasted or saved."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from appliance.base.errors import PitboardError
from appliance.base.user_input import as_written, truth

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_text(path: Path, limit: int) -> str:
    """The file's text with plain line ends. A file of more than `limit` bytes is refused."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise PitboardError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise PitboardError(f"{path}: is larger than the limit of {limit // 1024:,} KiB")
    from charset_normalizer import from_bytes

    # With no sample to judge by its looks, valid UTF-8 always wins: "€3" looks better in cp1252.
    best = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None or "\0" in (text := str(best)):
        raise PitboardError(f"{path}: is not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


MOST_BAD_LINES = 50
MOST_KEY_PARTS = 20
"""tomllib's memory grows with the square of the parts in `a.a.a`."""

_PART = r"""(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')"""
_DEEP_KEY = rf"(?:^|[{{,])[\s\[]*+(?:{_PART}\s*+\.\s*+){{{MOST_KEY_PARTS}}}"


class BadLine(NamedTuple):
    number: int
    """From 1; 0 if the document as a whole is too deep, or holds a huge number."""
    reason: str
    fix: str


class Toml(NamedTuple):
    data: dict[str, Any]
    lines: list[str]
    """With plain spaces and quotes."""
    bad_lines: list[BadLine]


def parse_toml(text: str) -> Toml:
    """Leaves out each line that is not TOML, so that the rest can still be used."""
    # Text from a web page or a word processor has no-break spaces and curly quotes.
    lines = re.sub("[\u00a0\u202f]", " ", text).split("\n")
    deep = [number for number, line in enumerate(lines, 1) if _has_deep_key(line)]
    if not deep:
        with suppress(RecursionError, ValueError):
            return Toml(_loads(lines), lines, [])
    lines = list(map(_straightened, lines))
    bad = [BadLine(number, "The key has too many dots", "write key = value") for number in deep]
    good = ["" if number in deep else line for number, line in enumerate(lines, 1)]
    while len(bad) < MOST_BAD_LINES:
        try:
            return Toml(_loads(good), lines, bad)
        except tomllib.TOMLDecodeError as error:
            bad.append(_bad_line(good, error))
            good[bad[-1].number - 1] = ""
        except (RecursionError, ValueError):
            bad.append(BadLine(0, "holds a value that is far too long or deep", "remove it"))
            break
    return Toml({}, lines, bad[:MOST_BAD_LINES])


def _loads(lines: list[str]) -> dict[str, Any]:
    data = tomllib.loads("\n".join(lines))
    as_written(data)  # Fails for a value that no message could quote.
    return data


def _has_deep_key(line: str) -> bool:
    if line.count(".") < MOST_KEY_PARTS or line.lstrip().startswith("#"):
        return False
    return bool(re.search(_DEEP_KEY, line))


def _straightened(line: str) -> str:
    line = re.sub("[“”„]", '"', line)
    # Between double quotes, a single one is an apostrophe.
    return line if '"' in line else re.sub("[\u2018\u2019\u201a]", "'", line)


def _bad_line(lines: list[str], error: tomllib.TOMLDecodeError) -> BadLine:
    reason, _, place = str(error).rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    return BadLine(number, reason, _fix(lines[number - 1], reason))


def _fix(line: str, reason: str) -> str:
    key, equals, value = (part.strip() for part in line.partition("#")[0].partition("="))
    if "twice" in reason or "overwrite" in reason:
        return "write each table and each key once"
    if key.startswith("["):
        return "write a table's name as [name], alone on its line"
    if not equals:
        return "write key = value, and start a comment with #"
    if re.fullmatch(r"[0-9][0-9,. ]*", value):
        return "write a plain number, such as 4075.77, and a list as [22, 23, 24, 25]"
    if truth(value) is not None and value.lower() not in ("on", "off"):
        return f"write {key[:60]} = {as_written(truth(value))}"
    if re.fullmatch(r"[\w/:. -]{1,60}", value):
        return f'write {key[:60]} = "{value}"'
    return "put words between quotes, and close each quote and bracket"
