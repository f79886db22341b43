"""Changes the configuration, by the set-up's questions, and keeps its owner's comments."""

import os
from collections.abc import Mapping
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import Table

from appliance.base.errors import PitboardError
from appliance.base.files import write_atomically
from appliance.base.i18n import N_
from appliance.base.textfile import parse_toml, read_text
from appliance.base.user_input import folded
from appliance.settings.config import KEYS, SIZE_LIMIT, ConfigFile, config_from
from appliance.settings.devices import USUAL_PINS, Wire, wires_of
from hardware.faults import Part
from hardware.input import key_code
from hardware.wiring import DRIVES, PRINTED_DRIVES, Drive, Switch, Wiring, places_of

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


SPARE_PINS = (5, 6, 16, 26, 12, 13, 17, 27, 22, 23, 24, 25)
"""Those that no bus or I2S amplifier needs; first the ones that are no part's usual pin."""


class Question(NamedTuple):
    """A title and at most four answers, each with its label. All are marked for translation."""

    title: str
    answers: dict[str, str]


_NONE = {"none": N_("None")}
_BUTTON = {
    **_NONE,
    "ground": N_("Switch to ground"),
    "3.3V": N_("Switch to 3.3V"),
    "usb": N_("USB button"),
}
QUESTIONS = {
    "cup": Question(N_("Cup"), _BUTTON),
    "roll": Question(N_("Roll button"), _BUTTON),
    "light": Question(N_("Light"), {**_NONE, "led": N_("LED")}),
    "speaker": Question(
        N_("Sound"),
        {**_NONE, "speaker": N_("Speaker"), "amplifier": N_("Amplifier"), "buzzer": N_("Buzzer")},
    ),
    "track": Question(
        N_("Track"), {**_NONE, "coils": "28BYJ-48", "step-dir": "NEMA 17", "grbl": "Arduino GRBL"}
    ),
    "gears": Question(N_("Gears"), {"printed": N_("Printed podium"), "own": N_("My own")}),
}


def answers(wiring: Wiring) -> dict[str, str]:
    """The answer to each question that applies to this wiring."""
    sound = "amplifier" if wiring.sound == "speaker" and wiring.amplifier else wiring.sound
    given = {
        "cup": _button_answer(wiring.cup, wiring.cup_key),
        "roll": _button_answer(wiring.roll, wiring.roll_key),
        "light": "led" if wiring.light else "none",
        "speaker": sound,
        "track": "none",
    }
    if isinstance(drive := wiring.track, Drive):
        driver = next(key for key, it in DRIVES.items() if type(it.driver) is type(drive.driver))
        printed = drive.gearing == PRINTED_DRIVES[driver].gearing
        given |= {"track": driver, "gears": "printed" if printed else "own"}
    return given


def choose(draft: ConfigDraft, question: str, answer: str) -> ConfigDraft:
    """Answers a question. A wire whose pin is then taken twice gets a spare one."""
    before = draft.config.wiring
    if answers(before)[question] == answer:
        return draft
    draft = draft.changed(_changes(before, question, answer))
    for part, wires in wires_of(draft.config.wiring).items():
        for index, wire in enumerate(wires):
            gives_way = answer == "amplifier" or wire not in _all_wires(before)
            sharing = [each for each in _all_wires(draft.config.wiring) if each.to == wire.to]
            if wire.is_movable and gives_way and len(sharing) > 1:
                draft = move_wire(draft, part, index)
    return draft


def move_wire(draft: ConfigDraft, part: Part, index: int) -> ConfigDraft:
    """Moves one of a part's wires to the next spare pin."""
    wires = wires_of(draft.config.wiring)[part]
    moved, taken = wires[index], [wire.to for wire in _all_wires(draft.config.wiring)]
    at = SPARE_PINS.index(moved.to) if moved.to in SPARE_PINS else 0
    spare = next((pin for pin in SPARE_PINS[at:] + SPARE_PINS[:at] if pin not in taken), moved.to)
    pins = [
        spare if n == index else wire.to for n, wire in enumerate(wires) if wire.key == moved.key
    ]
    return draft.changed({moved.key: pins if len(pins) > 1 else spare})


def header_places(wiring: Wiring) -> dict[Part, list[int]]:
    """Each wire's place. Ground and 3.3 V go to a free pin that is near the wire before."""
    places: dict[Part, list[int]] = {}
    taken: set[int] = set()
    for part, wires in wires_of(wiring).items():
        own = places[part] = []
        for wire in wires:
            near = own[-1] if own else 0
            own.append(min(places_of(wire.to), key=lambda at: (at in taken, abs(at - near), -at)))
            taken.add(own[-1])
    return places


def _all_wires(wiring: Wiring) -> list[Wire]:
    return [wire for wires in wires_of(wiring).values() for wire in wires]


def _button_answer(switch: Switch | None, key: int | None) -> str:
    return "usb" if key is not None else switch.wired_to if switch else "none"


def _changes(wiring: Wiring, question: str, answer: str) -> Changes:
    match question, answer:
        case "cup", _:
            return _button_changes(wiring, "cup", wiring.cup, answer)
        case "roll", _:
            return _button_changes(wiring, "roll_button", wiring.roll, answer)
        case "light", "led":
            return {"light.pin": USUAL_PINS["light"]}
        case "light", _:
            return {"light": None}
        case "speaker", "amplifier":
            return {"sound.output": "speaker", "sound.amplifier": True, "sound.card": None}
        case "speaker", _:
            return {"sound.output": answer, "sound.amplifier": None}
        case "track", _:
            printed = answer != "none" and answers(wiring).get("gears") == "printed"
            return {"track": None, "track.driver": answer, "track.printed": printed or None}
    figures = ("steps_per_turn", "gearing", "start_speed", "top_speed")
    return {f"track.{key}": None for key in figures} | {"track.printed": answer == "printed"}


def _button_changes(wiring: Wiring, table: str, switch: Switch | None, answer: str) -> Changes:
    if answer == "none":
        return {table: None, f"{table}.pin": "none"}
    if answer == "usb":
        usual = "any" if table == "cup" else "enter"
        taken = key_code(usual) in (wiring.cup_key, wiring.roll_key)
        return {table: None, f"{table}.key": "space" if taken else usual}
    gpio = switch.pin if switch else USUAL_PINS[table]
    return {f"{table}.key": None, f"{table}.pin": gpio, f"{table}.wired_to": answer}
