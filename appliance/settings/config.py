"""The configuration: its TOML file's keys and mistakes, and the display and wiring it describes."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from appliance.base import folders
from appliance.base.errors import PitboardError
from appliance.base.i18n import LANGUAGES
from appliance.base.textfile import parse_toml, read_text
from appliance.base.user_input import Unfit, as_written, between, either, folded, meant, read_fields
from appliance.settings.devices import USUAL_PINS, wires_of
from hardware.input import key_code
from hardware.wiring import (
    DRIVES,
    LONGEST_TURN,
    PRINTED_DRIVES,
    USB_ID,
    Coils,
    Drive,
    Grbl,
    StepDir,
    Switch,
    Wiring,
)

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


SIZE_LIMIT = 64 * 1024
PINS = range(2, 28)
FASTEST_ON_PINS = 4000


def _name(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise Unfit("a name between quotes")
    return value.strip()


def _pin(value: object) -> int:
    match = re.fullmatch(r"(?:gpio|bcm)?[ _-]?([0-9]{1,2})", str(value).strip().lower())
    if not match or int(match[1]) not in PINS:
        raise Unfit(
            f'a GPIO number from {PINS[0]} to {PINS[-1]}, such as 17 or "GPIO17", '
            "and not the pin's place on the header"
        )
    return int(match[1])


def _is_none(value: object) -> bool:
    return folded(str(value)) in ("none", "off", "false")


def _optional_pin(value: object) -> int | None:
    return None if _is_none(value) else _pin(value)


def _four_pins(value: object) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != 4:
        raise Unfit("the pins for IN1 to IN4, such as [22, 23, 24, 25]")
    return tuple(map(_pin, value))


def _supply(value: object) -> str:
    word = re.sub(r"[\s+]", "", str(value).lower())
    if word in ("ground", "gnd", "0v"):
        return "ground"
    if re.fullmatch(r"3[.,]3v?|3v3", word):
        return "3.3V"
    raise Unfit('"ground" or "3.3V"; 5 V would destroy the pin')


def _key(value: object) -> int | None:
    if _is_none(value):
        return None
    if (code := key_code(folded(str(value)))) is None:
        raise Unfit('"any", or a key such as "space", "enter", "a" or "button_1"')
    return code


def _card(value: object) -> str:
    return "" if value == "" else _name(value)


def _port(value: object) -> str:
    port = _name(value)
    if port.startswith("/"):
        return port
    if port.lower() == "auto" or USB_ID.fullmatch(port):
        return port.lower()
    raise Unfit('"auto", a path such as "/dev/ttyACM0", or a USB id like "2341:0043"')


_BUTTON_KEYS = {"pin": _optional_pin, "normally_closed": bool, "wired_to": _supply, "key": _key}
KEYS: dict[str, Any] = {
    "screen": Literal["auto", "on", "off"],
    "pins": Literal["auto", "real", "mock"],
    "display.rotation": Literal[0, 90, 180, 270],
    "display.touch_swap_xy": bool,
    "display.touch_invert_x": bool,
    "display.touch_invert_y": bool,
    **{f"cup.{name}": kind for name, kind in _BUTTON_KEYS.items()},
    **{f"roll_button.{name}": kind for name, kind in _BUTTON_KEYS.items()},
    "light.pin": _optional_pin,
    "sound.output": Literal["speaker", "buzzer", "none"],
    "sound.amplifier": bool,
    "sound.card": _card,
    "sound.buzzer_pin": _pin,
    **{f"voice.{name}": _name for name in ("piper", *LANGUAGES)},
    "track.driver": Literal["coils", "step-dir", "grbl", "none"],
    "track.printed": bool,
    "track.coil_pins": _four_pins,
    "track.step_pin": _pin,
    "track.direction_pin": _pin,
    "track.enable_pin": _pin,
    "track.port": _port,
    "track.steps_per_turn": between(20, 100_000),
    "track.gearing": between(0.1, 100),
    "track.reverse": bool,
    "track.start_speed": between(1, FASTEST_ON_PINS),
    "track.top_speed": between(10, 30_000),
}
"""Each dotted key's type, as `read_fields` takes it."""
_ONLY_FOR = {
    "track.coil_pins": ("coils",),
    "track.step_pin": ("step-dir",),
    "track.direction_pin": ("step-dir",),
    "track.enable_pin": ("step-dir",),
    "track.start_speed": ("coils", "step-dir"),
    "track.port": ("grbl",),
}


class Display(NamedTuple):
    """How the picture is turned, and how the panel's touches lie on it."""

    rotation: int = 0
    touch_swap_xy: bool = False
    touch_invert_x: bool = False
    touch_invert_y: bool = False


class Config(NamedTuple):
    """All that the file says."""

    wiring: Wiring = Wiring()
    screen: Literal["auto", "on", "off"] = "auto"
    display: Display = Display()
    doubts: tuple[str, ...] = ()
    """About lines that are in force, but probably not as they were meant."""


def read_config(path: Path | None) -> tuple[Config, list[str]]:
    """As much of the file as is good, and what is wrong with the rest. None is the usual file."""
    if path is None:
        path = folders.default_config()
        if not os.path.lexists(path):
            return Config(), []
    try:
        file = ConfigFile(path, read_text(path, SIZE_LIMIT), KEYS)
    except PitboardError as error:
        return Config(), [str(error)]
    return config_from(file), file.problems


def config_from(file: ConfigFile) -> Config:
    """Adds to the file's problems those of keys that do not go together."""
    get = file.values.get
    piper = get("voice.piper", "piper")
    wiring = Wiring(
        pins=get("pins", "auto"),
        cup=_switch(file, "cup"),
        cup_key=get("cup.key"),
        roll=_switch(file, "roll_button") if "roll_button" in file.tables else None,
        roll_key=get("roll_button.key"),
        light=get("light.pin", USUAL_PINS["light"]) if "light" in file.tables else None,
        sound=get("sound.output", "speaker"),
        amplifier=get("sound.amplifier", False),
        card=get("sound.card", ""),
        buzzer=get("sound.buzzer_pin", Wiring().buzzer),
        piper=piper if Path(piper).name == piper else str(_beside(file, piper)),
        voices={code: _beside(file, at) for code, at in file.given("voice", LANGUAGES).items()},
        track=_track(file),
    )
    if wiring.cup_key is not None and wiring.cup_key == wiring.roll_key:
        file.refuse("roll_button.key", "cup.key and roll_button.key are the same; change one")
    if "sound.buzzer_pin" in file.values and "sound.output" not in file.values:
        file.refuse("sound.buzzer_pin", 'sound.buzzer_pin needs output = "buzzer" beside it')
    _check_pins(file, wiring)
    display = Display(**file.given("display", Display._fields))
    return Config(wiring, get("screen", "auto"), display, tuple(file.doubts))


def _switch(file: ConfigFile, table: str) -> Switch | None:
    """A key on USB takes the place of the usual pin, but not of one that is named."""
    usual = USUAL_PINS[table] if file.values.get(f"{table}.key") is None else None
    gpio = file.values.get(f"{table}.pin", usual)
    return Switch(gpio, **file.given(table, ("normally_closed", "wired_to"))) if gpio else None


def _beside(file: ConfigFile, path: str) -> Path:
    # Not pathlib's expanduser, which raises for an unknown user.
    return file.path.absolute().parent / os.path.expanduser(path)  # noqa: PTH111


def _track(file: ConfigFile) -> Drive | Literal["auto", "none"]:
    driver = file.values.get("track.driver")
    if driver in DRIVES:
        return _drive(file, driver)
    if driver:
        return "none"
    refused_already = file.line_of("track.driver")
    if any(key.startswith("track.") for key in file.values) and not refused_already:
        file.refuse("track", '[track] needs driver = "coils", "step-dir" or "grbl"')
    return "auto"


def _drive(file: ConfigFile, driver: str) -> Drive:
    for key, drivers in _ONLY_FOR.items():
        if key in file.values and driver not in drivers:
            file.refuse(key, f'{key} does not go with driver = "{driver}"; remove it')
    usual = (PRINTED_DRIVES if file.values.get("track.printed") else DRIVES)[driver]
    drive = usual._replace(driver=_driver(file, usual), **file.given("track", Drive._fields[1:]))
    if "track.start_speed" not in file.values:
        drive = drive._replace(start_speed=min(drive.start_speed, drive.top_speed))
    _check_speeds(file, drive)
    return drive


def _driver(file: ConfigFile, usual: Drive) -> Coils | StepDir | Grbl:
    get = file.values.get
    if isinstance(usual.driver, Coils):
        return Coils(get("track.coil_pins", usual.driver.pins))
    if isinstance(usual.driver, Grbl):
        return Grbl(get("track.port", usual.driver.port))
    wires = usual.driver._asdict()
    return StepDir(*(get(f"track.{wire}_pin") or wires[wire] for wire in wires))


def _check_speeds(file: ConfigFile, drive: Drive) -> None:
    if drive.start_speed > drive.top_speed:
        file.refuse(
            "track.start_speed",
            f"track.start_speed is above top_speed; write {drive.top_speed:g} or less",
        )
    if drive.top_speed > FASTEST_ON_PINS and not isinstance(drive.driver, Grbl):
        file.refuse(
            "track.top_speed",
            f"track.top_speed is too fast for pins; write {FASTEST_ON_PINS} or less, "
            "and use fewer microsteps",
        )
    seconds = drive.steps_per_turn * drive.gearing / drive.top_speed
    if seconds > LONGEST_TURN:
        file.refuse(
            "track",
            f"a turn of the track would take {seconds:.0f} seconds, and the limit is "
            f"{LONGEST_TURN:g}; raise track.top_speed, or check steps_per_turn and gearing",
        )


def _check_pins(file: ConfigFile, wiring: Wiring) -> None:
    owners: dict[int, str] = {}
    for _label, gpio, key in (wire for wires in wires_of(wiring).values() for wire in wires):
        if not isinstance(gpio, int):
            continue
        if gpio in owners:
            both = (owners[gpio], key)
            names = (each if each in file.values else f"{each} (by default)" for each in both)
            file.refuse(
                key if key in file.values else owners[gpio],
                f"GPIO{gpio} is used twice, by {' and '.join(dict.fromkeys(names))}; "
                "give each wire a pin of its own",
            )
        owners[gpio] = key
