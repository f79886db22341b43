"""Reads values as people type them, alone or as the fields of a document."""

import json
import re
import reprlib
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

import msgspec

from appliance.base.errors import PitboardError
from appliance.base.i18n import _

_quoting = reprlib.Repr()
_quoting.maxstring = 60
_quoting.maxlevel = 1
_OTHER_SPELLINGS = {"tires": "tyres", "center": "centre"}
_TRUTH = {
    **dict.fromkeys(("true", "on", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "off", "no", "n", "0"), False),
}


def shown(value: object) -> str:
    """A value for an error message: quoted, on one line and short, whatever was given."""
    if isinstance(value, int) and value.bit_length() > 64:
        return _("a huge number")
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return _quoting.repr(value)


def tidy(text: str) -> str:
    """Lower case, with single spaces between the words."""
    return " ".join(text.lower().split())


def folded(name: str) -> str:
    """A key as we spell it: `Top Speed` and `top-speed` are `top_speed`."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def printable(text: str) -> str:
    """On one line, and without the invisible characters that a screen font cannot draw."""
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())


def whole_number(value: object) -> int | None:
    """The number in `4`, `4.0` or `"4"`; None for anything else, `true` included."""
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*[0-9]{1,9}\s*", value, re.ASCII) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


def truth(value: object) -> bool | None:
    """What `true`, `1`, `"Yes"` or `"off"` says; None for anything else."""
    if isinstance(value, str):
        return _TRUTH.get(tidy(value))
    return bool(value) if value in (0, 1) else None


def meant(name: str, known: Collection[str], likeness: float = 0.6) -> list[str]:
    """The known name that a slip of the finger turns into `name`, or those at its ends."""
    from difflib import get_close_matches

    return get_close_matches(name[:100], known, n=1, cutoff=likeness) or [
        each for each in known if name.startswith(each) or name.endswith(each)
    ]


def either(options: Iterable[str]) -> str:
    *most, last = options
    return f"{', '.join(most)} or {last}" if most else last


def one_of(value: object, names: Collection[str], what: str) -> str:
    """The name that `value` spells. `what` says in the refusal what was being read."""
    name = tidy(value) if isinstance(value, str) else ""
    if (name := _OTHER_SPELLINGS.get(name, name)) in names:
        return name
    raise PitboardError(
        _("{what}: {value} is not possible; choose from {names}").format(
            what=what, value=shown(value), names=", ".join(names)
        )
    )


_WANTED = {
    bool: "true or false",
    str: "text in quotes",
    list: "a list in [ ]",
    dict: "an object in { }",
}


class Unfit(ValueError):
    """The message is what was wanted, such as "true or false"."""


class Fields(NamedTuple):
    """By folded key."""

    values: dict[str, Any]
    unfit: dict[str, tuple[object, str]]
    """What was given, and what was wanted."""
    unknown: dict[str, object]
    twice: list[str]


def between(least: float, most: float) -> Any:
    wanted = f"a number from {least:g} to {most:g}, with a point for decimals"
    return Annotated[float, msgspec.Meta(ge=least, le=most, description=wanted)]


def as_written(value: object) -> str:
    """As in a TOML or JSON file, and short."""
    written = json.dumps(value, default=str, ensure_ascii=False)
    return written if len(written) <= 60 else f"{written[:57]}..."


def read_fields(given: Mapping[str, object], types: Mapping[str, Any]) -> Fields:
    """A type is one in `_WANTED`, `object`, a `Literal`, `between(...)`, or a function that reads
    the value and raises `Unfit`.
    """
    fields = Fields({}, {}, {}, [])
    for spelling, value in given.items():
        if (key := folded(spelling)) not in types:
            fields.unknown[key] = value
        elif key in fields.values or key in fields.unfit:
            fields.twice.append(key)
        else:
            try:
                fields.values[key] = read_value(value, types[key])
            except Unfit as wanted:
                fields.unfit[key] = value, str(wanted)
    return fields


def read_value(value: object, kind: Any) -> Any:
    if not get_origin(kind) and not isinstance(kind, type):
        return kind(value)
    try:
        return msgspec.convert(_loosened(value, kind), kind)
    except msgspec.ValidationError:
        raise Unfit(_wanted(kind)) from None


def _loosened(value: object, kind: Any) -> object:
    """The value as msgspec wants it, if it is another spelling of one that fits."""
    if kind is bool:
        return truth(value)
    if get_origin(kind) is Literal:
        options = {folded(str(option)): option for option in get_args(kind)}
        # `screen = false` and "off" for "none" are what people write first.
        word = folded(str(value))
        word = {"true": "on", "false": "off"}.get(word, word)
        return options.get(word, options.get("none") if word == "off" else None)
    if get_origin(kind) is Annotated and isinstance(value, str):
        with suppress(ValueError):
            return float(value)
    return value


def _wanted(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return either(map(as_written, get_args(kind)))
    return str(get_args(kind)[1].description) if get_origin(kind) is Annotated else _WANTED[kind]
