"""Keys of a keyboard or an arcade encoder as buttons. They need neither a screen nor a console."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from hardware.faults import DeviceError
from hardware.input.devices import EV_KEY, InputDevice, Readers
from hardware.wiring import ANY_KEY

BUSES = (0x03, 0x05, 0x11)
"""USB, Bluetooth and a laptop's own. Not the Pi 5's power button, or a television's remote."""
POINTER_BUTTONS = frozenset((*range(0x110, 0x120), *range(0x140, 0x150)))
REPEAT = 2

Name = TypeVar("Name")

HIGHEST_CODE = 0x2FF
_ROWS = {2: "1234567890", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm"}

KEY_CODES = {
    "any": ANY_KEY,
    "space": 57,
    "enter": 28,
    "escape": 1,
    "tab": 15,
    "backspace": 14,
    "left_ctrl": 29,
    "left_shift": 42,
    "left_alt": 56,
    "up": 103,
    "left": 105,
    "right": 106,
    "down": 108,
    "page_up": 104,
    "page_down": 109,
    **{name: first + n for first, row in _ROWS.items() for n, name in enumerate(row)},
    **{f"f{n + 1}": 59 + n for n in range(10)},
    # Arcade encoders call themselves a joystick or a gamepad.
    **{f"button_{n + 1}": 0x120 + n for n in range(16)},
    **{f"pad_{n + 1}": 0x130 + n for n in range(15)},
}
"""The kernel's key codes by name. A letter is the key that has it on an American keyboard."""


def key_name(code: int) -> str:
    return next((name for name, each in KEY_CODES.items() if each == code), f"code_{code}")


def key_code(name: str) -> int | None:
    number = name.removeprefix("code_")
    if number != name and number.isdecimal() and len(number) < 4:
        return int(number) if 0 < int(number) <= HIGHEST_CODE else None
    return KEY_CODES.get(name)


class KeyButtons(Generic[Name]):
    """Watches every keyboard for the keys that are buttons.

    `changed` gets the button, the device, the key's code, and whether it went down.
    """

    def __init__(
        self, keys: Mapping[Name, int], changed: Callable[[Name, str, int, bool], None]
    ) -> None:
        self._buttons = {code: name for name, code in keys.items()}
        self._changed = changed
        self._readers = Readers(self._decoder_for)
        try:
            self.check()
        except DeviceError:
            self.close()
            raise

    def check(self) -> None:
        if not self._readers.look():
            wanted = " or ".join(f'"{key_name(code)}"' for code in self._buttons)
            raise DeviceError(f"nothing that this user may read has the key {wanted}", "unplugged")

    def close(self) -> None:
        self._readers.close()

    def _decoder_for(self, device: InputDevice) -> "_Keyboard | None":
        codes = device.keys - POINTER_BUTTONS if device.bus in BUSES else ()
        buttons = {
            code: name
            for code in codes
            if (name := self._buttons.get(code, self._buttons.get(ANY_KEY)))
        }

        def changed(code: int, down: bool) -> None:
            if code in buttons:
                self._changed(buttons[code], device.id, code, down)

        return _Keyboard(changed) if buttons else None


class _Keyboard:
    """Decodes one device's events into keys that go down and up."""

    def __init__(self, changed: Callable[[int, bool], None]) -> None:
        self._changed = changed
        self._down: set[int] = set()

    def event(self, kind: int, code: int, value: int) -> None:
        if kind == EV_KEY and value != REPEAT:
            self._down = self._down | {code} if value else self._down - {code}
            self._changed(code, bool(value))

    def unplugged(self) -> None:
        for code in self._down:
            self._changed(code, False)
