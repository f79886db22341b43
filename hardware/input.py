"""Reads keyboards, touch panels and mice from the kernel. They need no screen and no console."""

import os
import select
import struct
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from hardware.faults import DeviceError
from hardware.wiring import ANY_KEY

INPUTS = Path("/sys/class/input")
NODES = Path("/dev/input")

# From the kernel's input.h.
EV_SYN, EV_KEY, EV_REL, EV_ABS = range(4)
EVENT = struct.Struct("llHHi")
_AXIS = struct.Struct("6i")
_ASK_AXIS = 0x80184540
_WORD_BITS = 8 * struct.calcsize("l")


class Axis(NamedTuple):
    """Where an absolute axis stands, and its range."""

    value: int
    least: int
    most: int


class InputDevice(NamedTuple):
    """A keyboard, panel or mouse, and the codes that it can send."""

    id: str
    """New each time that it is plugged in, unlike its node."""
    node: Path
    name: str
    bus: int
    keys: frozenset[int]
    relative_axes: frozenset[int]
    axes: frozenset[int]

    def axis(self, code: int) -> Axis:
        import fcntl  # Windows lacks it, and has no such devices either.

        with self.node.open("rb", buffering=0) as node:
            return Axis(*_AXIS.unpack(fcntl.ioctl(node, _ASK_AXIS + code, bytes(_AXIS.size)))[:3])

    @property
    def is_readable(self) -> bool:
        """A new node is root's alone for a moment, until udev has seen it."""
        return os.access(self.node, os.R_OK)


class Decoder(Protocol):
    """Makes sense of one device's events. It is called on the device's thread."""

    def event(self, kind: int, code: int, value: int) -> None: ...

    def unplugged(self) -> None:
        """Lets go of whatever was down."""


def input_devices() -> Iterator[InputDevice]:
    for event in sorted(INPUTS.glob("event*")):
        with suppress(OSError, ValueError):
            yield _described(event)


def _described(event: Path) -> InputDevice:
    device = (event / "device").resolve()
    name = (device / "name").read_text(errors="replace").strip()
    bus = int((device / "id/bustype").read_text(), 16)
    codes = (_codes((device / "capabilities" / kind).read_text()) for kind in ("key", "rel", "abs"))
    return InputDevice(str(device), NODES / event.name, name, bus, *codes)


def _codes(bitmap: str) -> frozenset[int]:
    bits = sum(int(word, 16) << _WORD_BITS * n for n, word in enumerate(reversed(bitmap.split())))
    return frozenset(code for code in range(bits.bit_length()) if bits >> code & 1)


class Readers:
    """Reads each device for which `decoder_for` gives a decoder, also one that comes later."""

    def __init__(self, decoder_for: Callable[[InputDevice], Decoder | None]) -> None:
        self._decoder_for = decoder_for
        self._threads: dict[str, threading.Thread] = {}
        self._closing, self._close = os.pipe()

    def look(self) -> int:
        """Starts reading any new device, and gives the number that are being read."""
        self._threads = {name: each for name, each in self._threads.items() if each.is_alive()}
        for device in input_devices():
            with suppress(OSError):
                if device.id not in self._threads and (decoder := self._decoder_for(device)):
                    self._start(device, decoder)
        return len(self._threads)

    def close(self) -> None:
        os.close(self._close)
        for thread in self._threads.values():
            thread.join()
        os.close(self._closing)

    def _start(self, device: InputDevice, decoder: Decoder) -> None:
        node = os.open(device.node, os.O_RDONLY | os.O_NONBLOCK)
        thread = threading.Thread(
            target=self._read, args=(node, decoder), name="input", daemon=True
        )
        thread.start()
        self._threads[device.id] = thread

    def _read(self, node: int, decoder: Decoder) -> None:
        with suppress(OSError):
            while self._closing not in select.select([node, self._closing], [], [])[0]:
                if not (events := os.read(node, 64 * EVENT.size)):
                    break
                for _seconds, _microseconds, *event in EVENT.iter_unpack(events):
                    decoder.event(*event)
        os.close(node)
        decoder.unplugged()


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


# From the kernel's input-event-codes.h.
X, Y = 0x00, 0x01
MT_SLOT, MT_X, MT_Y, MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
BTN_LEFT, BTN_TOUCH = 0x110, 0x14A
SYN_REPORT = 0

PointerKind = Literal["multi-touch", "single-touch", "mouse"]


class Contact(NamedTuple):
    """A finger's place, from 0 to 1 across and down the panel as it reports them."""

    finger: Hashable
    x: float
    y: float
    down: bool


class MouseMove(NamedTuple):
    """A movement in the mouse's own counts, to the right and towards the user."""

    x: int
    y: int
    down: bool


Report = Callable[[Contact | MouseMove], None]


def pointer_kind(device: InputDevice) -> PointerKind | None:
    if {MT_SLOT, MT_X, MT_Y} <= device.axes:
        return "multi-touch"
    if not {BTN_LEFT, BTN_TOUCH} & device.keys:
        return "single-touch" if {MT_X, MT_Y} <= device.axes else None
    if {X, Y} <= device.axes or {MT_X, MT_Y} <= device.axes:
        return "single-touch"
    return "mouse" if {X, Y} <= device.relative_axes else None


def decoder_for(device: InputDevice, report: Report) -> Decoder | None:
    kind = pointer_kind(device)
    if kind == "mouse":
        return _Mouse(report)
    return _Panel(device, kind == "multi-touch", report) if kind else None


@dataclass
class _Finger:
    """What the panel has said of one finger, and where it was last reported."""

    x: int
    y: int
    down: bool = False
    reported: tuple[int, int] | None = None


class _Panel:
    """Decodes a touch panel's events into contacts."""

    def __init__(self, device: InputDevice, has_slots: bool, report: Report) -> None:
        self._id = device.id
        self._report = report
        self._has_slots = has_slots
        self._has_button = bool({BTN_LEFT, BTN_TOUCH} & device.keys)
        self._codes = (MT_X, MT_Y) if {MT_X, MT_Y} <= device.axes else (X, Y)
        self._axes = x, y = [device.axis(code) for code in self._codes]
        self._slot = device.axis(MT_SLOT).value if has_slots else 0
        # The kernel sends only what has changed, so a finger starts where the last one was.
        self._fingers: dict[int, _Finger] = defaultdict(lambda: _Finger(x.value, y.value))
        self._placed = False

    def event(self, kind: int, code: int, value: int) -> None:
        finger = self._fingers[self._slot]
        if (kind, code) == (EV_SYN, SYN_REPORT):
            if not (self._has_slots or self._has_button):
                # The oldest panels have no button, and send an empty report when let go.
                finger.down, self._placed = self._placed, False
            self._report_changes()
        elif kind == EV_KEY and code in (BTN_LEFT, BTN_TOUCH) and not self._has_slots:
            finger.down = bool(value)
        elif kind == EV_ABS and code in self._codes:
            setattr(finger, "x" if code == self._codes[0] else "y", value)
            self._placed = True
        elif (kind, code) == (EV_ABS, MT_SLOT):
            self._slot = value
        elif (kind, code) == (EV_ABS, MT_TRACKING_ID) and self._has_slots:
            finger.down = value >= 0

    def unplugged(self) -> None:
        for finger in self._fingers.values():
            finger.down = False
        self._report_changes()

    def _report_changes(self) -> None:
        for slot, finger in self._fingers.items():
            place = finger.x, finger.y
            if (now := place if finger.down else None) != finger.reported:
                # Resistive panels report nonsense as the finger lifts.
                x, y = (
                    (value - axis.least) / max(1, axis.most - axis.least)
                    for value, axis in zip(now or finger.reported or place, self._axes, strict=True)
                )
                finger.reported = now
                self._report(Contact((self._id, slot), x, y, finger.down))


class _Mouse:
    """Decodes a mouse's events into moves."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._moved = [0, 0]
        self._down = False

    def event(self, kind: int, code: int, value: int) -> None:
        if kind == EV_REL and code in (X, Y):
            self._moved[code] += value
        elif (kind, code) == (EV_KEY, BTN_LEFT):
            self._down = bool(value)
        elif (kind, code) == (EV_SYN, SYN_REPORT):
            self._report(MouseMove(self._moved[X], self._moved[Y], self._down))
            self._moved = [0, 0]

    def unplugged(self) -> None:
        self._report(MouseMove(0, 0, False))
