"""What is connected, and where. Pins are BCM numbers."""

import re
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

LONGEST_TURN = 45.0
"""Seconds that one turn of the track may take at top speed. This bounds every move."""
ANY_KEY = 0
USB_ID = re.compile(r"[0-9a-f]{4}:[0-9a-f]{4}", re.IGNORECASE)


class Switch(NamedTuple):
    """A button between a pin and ground, or 3.3 V."""

    pin: int
    normally_closed: bool = False
    wired_to: Literal["ground", "3.3V"] = "ground"


class Coils(NamedTuple):
    """A 28BYJ-48 on a ULN2003."""

    pins: tuple[int, ...] = (22, 23, 24, 25)


class StepDir(NamedTuple):
    """An A4988, DRV8825 or TMC2209."""

    step: int = 23
    direction: int = 24
    enable: int = 5


class Grbl(NamedTuple):
    """The X axis of a GRBL 1.1 controller."""

    port: str = "auto"
    """A device's path, a USB id such as `2341:0043`, or `auto`."""


class Drive(NamedTuple):
    """The track's motor. Speeds are in steps a second."""

    driver: Coils | StepDir | Grbl
    steps_per_turn: float
    start_speed: float
    top_speed: float
    gearing: float = 1.0
    """Turns of the motor for one turn of the track."""
    reverse: bool = False


DRIVES = {
    "coils": Drive(Coils(), steps_per_turn=4096, start_speed=200, top_speed=500),
    "step-dir": Drive(StepDir(), steps_per_turn=1600, start_speed=100, top_speed=1200),
    "grbl": Drive(Grbl(), steps_per_turn=3200, start_speed=0, top_speed=2400),
}
"""The defaults for each driver."""
PRINTED_DRIVES = {
    "coils": DRIVES["coils"]._replace(gearing=0.5, start_speed=100),
    "step-dir": DRIVES["step-dir"]._replace(gearing=2, top_speed=1600),
    "grbl": DRIVES["grbl"]._replace(steps_per_turn=1600, gearing=2, top_speed=1600),
}
"""The defaults in the printed podium, whose gears have 56 and 28 teeth."""


class Wiring(NamedTuple):
    """Every device, as the configuration describes it."""

    pins: Literal["auto", "real", "mock"] = "auto"
    cup: Switch | None = Switch(17)
    roll: Switch | None = None
    light: int | None = None
    sound: Literal["speaker", "buzzer", "none"] = "speaker"
    card: str = ""
    """Part of the sound card's name; empty for the best that opens."""
    buzzer: int = 13
    piper: str = "piper"
    voices: Mapping[str, Path] = MappingProxyType({})
    """Piper's voice files, by language."""
    track: Drive | Literal["auto", "none"] = "auto"
    """`auto` is a mock motor on mock pins, and no motor on real ones."""
    cup_key: int | None = None
    """The kernel's code of a key on USB, or ANY_KEY. It works beside the pin."""
    roll_key: int | None = None
    amplifier: bool = False
    """A MAX98357A is on the I2S pins, and needs its overlay in config.txt."""


Supply = Literal["ground", "3.3V", "5V"]

# fmt: off
HEADER: tuple[int | Supply, ...] = (
    "3.3V", "5V", 2, "5V", 3, "ground", 4, 14, "ground", 15,
    17, 18, 27, "ground", 22, 23, "3.3V", 24, 10, "ground",
    9, 25, 11, 8, "ground", 7, 0, 1, 5, "ground",
    6, 12, 13, "ground", 19, 16, 26, 20, "ground", 21,
)
# fmt: on
"""The Pi's 40-pin header, from place 1. Odd places are in the row nearer the middle."""


def places_of(pin: int | Supply) -> list[int]:
    """Counted from 1. A GPIO has one place, and a supply several."""
    return [place for place, each in enumerate(HEADER, 1) if each == pin]


def pin_name(gpio: int) -> str:
    return f"GPIO{gpio} (header pin {places_of(gpio)[0]})"
