"""The Cup and the roll button: each a switch on a pin, a key on USB, or both."""

import re
from typing import Any, ClassVar

from appliance.base.fields import Unfit
from appliance.base.i18n import N_
from appliance.base.user_input import folded
from appliance.settings.config_file import ConfigFile
from appliance.settings.devices.kind import (
    ABSENT,
    FREE_THE_PIN,
    Advice,
    DeviceKind,
    Wire,
    is_none,
    optional_pin,
)
from hardware.gpio.header import pin_name
from hardware.input.key_names import key_code, key_name
from hardware.wiring import Switch, Wiring

FREE_THE_BUTTON = (
    "Free the button, and check that its spring lifts it clear of the switch. If nothing presses "
    "it, the switch is of the other kind: change normally_closed, or use its other terminal."
)


def _supply(value: object) -> str:
    word = re.sub(r"[\s+]", "", str(value).lower())
    if word in ("ground", "gnd", "0v"):
        return "ground"
    if re.fullmatch(r"3[.,]3v?|3v3", word):
        return "3.3V"
    raise Unfit('"ground" or "3.3V"; 5 V would destroy the pin')


def _key(value: object) -> int | None:
    if is_none(value):
        return None
    if (code := key_code(folded(str(value)))) is None:
        raise Unfit('"any", or a key such as "space", "enter", "a" or "button_1"')
    return code


def _switch_keys(table: str) -> dict[str, Any]:
    types = {"pin": optional_pin, "normally_closed": bool, "wired_to": _supply}
    return {f"{table}.{name}": each for name, each in types.items()}


class _Button(DeviceKind):
    """Its part is also its field of the wiring."""

    table: ClassVar[str]
    usual_pin: ClassVar[int]
    usual_key: ClassVar[str]
    choices = {
        **ABSENT,
        "ground": N_("Switch to ground"),
        "3.3V": N_("Switch to 3.3V"),
        "usb": N_("USB button"),
    }
    wiring_note = N_("A button with two terminals can go either way round.")

    def configure(self, wiring: Wiring, file: ConfigFile) -> Wiring:
        wanted = self.table in file.tables or self._switch(wiring)
        usual = self.usual_pin if file.values.get(f"{self.table}.key") is None else None
        gpio = file.values.get(f"{self.table}.pin", usual) if wanted else None
        switch = Switch(gpio, **file.given(self.table, Switch._fields[1:])) if gpio else None
        change: dict[str, Any] = {self.part: switch}
        return wiring._replace(**change)

    def wires(self, wiring: Wiring) -> list[Wire]:
        switch = self._switch(wiring)
        if not switch:
            return []
        terminal = "NC" if switch.normally_closed else "NO"
        return [Wire(terminal, switch.pin, f"{self.table}.pin"), Wire("COM", switch.wired_to)]

    def connection(self, wiring: Wiring) -> str | None:
        switch = self._switch(wiring)
        if not switch:
            return None
        rest = "closed" if switch.normally_closed else "open"
        return f"{pin_name(switch.pin)} to {switch.wired_to}, normally {rest}"

    def is_fitted(self, wiring: Wiring) -> bool:
        """On USB it has no connection of its own: that is the keys'."""
        return self.chosen(wiring) != "none"

    def chosen(self, wiring: Wiring) -> str:
        if getattr(wiring, f"{self.part}_key") is not None:
            return "usb"
        return switch.wired_to if (switch := self._switch(wiring)) else "none"

    def changes(self, wiring: Wiring, choice: str) -> dict[str, object]:
        table, switch = self.table, self._switch(wiring)
        if choice == "none":
            return {table: None, f"{table}.pin": "none"}
        if choice == "usb":
            keys = (wiring.cup_key, wiring.roll_key)
            key = next(each for each in (self.usual_key, "space") if key_code(each) not in keys)
            return {table: None, f"{table}.key": key}
        gpio = switch.pin if switch else self.usual_pin
        return {f"{table}.key": None, f"{table}.pin": gpio, f"{table}.wired_to": choice}

    def _switch(self, wiring: Wiring) -> Switch | None:
        switch: Switch | None = getattr(wiring, self.part)
        return switch


class Cup(_Button):
    part = "cup"
    table = "cup"
    title = N_("Cup")
    usual_pin, usual_key = 17, "any"
    keys = _switch_keys(table)
    advice = {
        "failed": Advice(
            N_("The Cup's pin cannot be used: check that nothing else uses it."), FREE_THE_PIN
        ),
        "stuck": Advice(N_("The Cup is stuck: check that it springs back up."), FREE_THE_BUTTON),
    }


class RollButton(_Button):
    part = "roll"
    table = "roll_button"
    title = N_("Roll button")
    usual_pin, usual_key = 27, "enter"
    keys = _switch_keys(table)
    advice = {
        "failed": Advice(
            N_("The roll button's pin cannot be used: check that nothing else uses it."),
            FREE_THE_PIN,
        ),
        "stuck": Advice(
            N_("The roll button is stuck: check that it springs back up."), FREE_THE_BUTTON
        ),
    }


class KeysKind(DeviceKind):
    part = "keys"
    keys = {"cup.key": _key, "roll_button.key": _key}
    advice = {
        "failed": Advice(
            N_("The USB button is not connected: check its cable."),
            "Plug in the button or keyboard, run as a member of the input group, and check key "
            "under [cup] and [roll_button].",
        )
    }

    def configure(self, wiring: Wiring, file: ConfigFile) -> Wiring:
        cup, roll = map(file.values.get, self.keys)
        if cup is not None and cup == roll:
            file.refuse("roll_button.key", "cup.key and roll_button.key are the same; change one")
        return wiring._replace(cup_key=cup, roll_key=roll)

    def connection(self, wiring: Wiring) -> str | None:
        keys = {"the Cup": wiring.cup_key, "the roll button": wiring.roll_key}
        said = (f'{name} is key "{key_name(key)}"' for name, key in keys.items() if key is not None)
        return ", ".join(said) or None
