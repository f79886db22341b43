"""What a kind of device declares, and the types of value that several kinds have."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from appliance.base.fields import Unfit
from appliance.base.i18n import N_
from appliance.base.user_input import folded
from appliance.settings.config_file import ConfigFile
from hardware.faults import Part, Symptom
from hardware.gpio.header import Supply
from hardware.wiring import Wiring

PINS = range(2, 28)
ABSENT = {"none": N_("None")}
FREE_THE_PIN = (
    "Stop the program or remove the dtoverlay that holds the pin (`gpioinfo` names it), "
    "or move the wire to a free pin and change the configuration."
)


class Advice(NamedTuple):
    notice: str
    """One short sentence for the banner and the voice, marked for translation."""
    remedy: str
    """For the maker, in `pitboard doctor`."""


class Wire(NamedTuple):
    label: str
    """As printed on the device, if it has more than one terminal."""
    to: int | Supply
    key: str = ""
    """The one that sets the GPIO."""


class DeviceKind:
    """All that the configuration, the notices, the doctor and the wiring picture know of one."""

    part: ClassVar[Part]
    keys: ClassVar[Mapping[str, Any]] = {}
    """Dotted keys, and their types as `read_fields` takes them."""
    advice: ClassVar[Mapping[Symptom, Advice]]
    """That for `failed` serves for any other symptom too."""

    # For the set-up on the screen. The texts are marked for translation.
    title: ClassVar[str] = ""
    choices: ClassVar[Mapping[str, str]] = {}
    """At most four ways to connect it, each with its label."""
    wiring_note: ClassVar[str] = ""

    def configure(self, wiring: Wiring, file: ConfigFile) -> Wiring:
        """Adds what its keys say, and tells the file of those that do not go together."""
        return wiring

    def wires(self, wiring: Wiring) -> list[Wire]:
        """Those that go to the header."""
        return []

    def connection(self, wiring: Wiring) -> str | None:
        """How it is connected, for the doctor. None if it is left out."""
        raise NotImplementedError

    def is_fitted(self, wiring: Wiring) -> bool:
        return self.connection(wiring) is not None

    def chosen(self, wiring: Wiring) -> str:
        """Which of the choices the wiring has."""
        raise NotImplementedError

    def changes(self, wiring: Wiring, choice: str) -> dict[str, object]:
        """What makes it so, as `ConfigDraft.changed` takes it."""
        raise NotImplementedError


def name(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise Unfit("a name between quotes")
    return value.strip()


def pin(value: object) -> int:
    match = re.fullmatch(r"(?:gpio|bcm)?[ _-]?([0-9]{1,2})", str(value).strip().lower())
    if not match or int(match[1]) not in PINS:
        raise Unfit(
            f'a GPIO number from {PINS[0]} to {PINS[-1]}, such as 17 or "GPIO17", '
            "and not the pin's place on the header"
        )
    return int(match[1])


def is_none(value: object) -> bool:
    return folded(str(value)) in ("none", "off", "false")


def optional_pin(value: object) -> int | None:
    return None if is_none(value) else pin(value)
