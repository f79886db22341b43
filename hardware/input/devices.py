"""The kernel's input devices, and a thread for each that reads its events."""

import os
import select
import struct
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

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
