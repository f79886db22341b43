"""Input devices as the kernel shows them: a folder in sysfs, and a pipe as the node."""

import itertools
import os
import shutil

import pytest

from hardware.input import (
    BTN_LEFT,
    BTN_TOUCH,
    EV_ABS,
    EV_KEY,
    EV_SYN,
    EVENT,
    MT_SLOT,
    MT_TRACKING_ID,
    MT_X,
    MT_Y,
    Axis,
    InputDevice,
    X,
    Y,
)

KEYBOARD = {"key": range(1, 120)}
ARCADE = {"key": range(0x120, 0x12C), "abs": (X, Y)}
MOUSE = {"key": (BTN_LEFT,), "rel": (X, Y)}
MULTI_TOUCH = {"key": (BTN_TOUCH,), "abs": (X, Y, MT_SLOT, MT_X, MT_Y, MT_TRACKING_ID)}
RESISTIVE = {"key": (BTN_TOUCH,), "abs": (X, Y)}
CLICKING_PANEL = {"key": (BTN_LEFT,), "abs": (X, Y)}
POWER_BUTTON = {"key": (116,), "bus": 0x19}
LEAST, MOST = 100, 1100


def bitmap(codes):
    bits = sum(1 << code for code in codes)
    return " ".join(f"{bits >> 64 * n & (1 << 64) - 1:x}" for n in reversed(range(12)))


class Plugged:
    def __init__(self, folder, number, kind):
        self._kind = kind
        self._event = folder / f"sys/event{number}"
        device = folder / f"input{number}"
        files = {"name": f"Device {number}", "id/bustype": f"{kind.get('bus', 3):04x}"}
        files |= {f"capabilities/{n}": bitmap(kind.get(n, ())) for n in ("key", "rel", "abs")}
        for name, text in files.items():
            (device / name).parent.mkdir(parents=True, exist_ok=True)
            (device / name).write_text(f"{text}\n")
        os.mkfifo(folder / self._event.name)
        self._node = os.open(folder / self._event.name, os.O_RDWR)
        self._event.mkdir(parents=True)
        (self._event / "device").symlink_to(device)

    def send(self, *events):
        report = (*events, (EV_SYN, 0, 0))
        os.write(self._node, b"".join(EVENT.pack(0, 0, *event) for event in report))

    def press(self, key):
        for value in (1, 2, 0):
            self.send((EV_KEY, key, value))

    def finger(self, across, down, slot=0):
        x, y = (round(LEAST + share * (MOST - LEAST)) for share in (across, down))
        axes = {MT_SLOT: slot, MT_TRACKING_ID: slot, MT_X: x, MT_Y: y, X: x, Y: y}
        self._report(axes, 1)

    def lift(self, slot=0):
        self._report({MT_SLOT: slot, MT_TRACKING_ID: -1, X: 0, Y: 0}, 0)

    def _report(self, axes, down):
        moves = [(EV_ABS, axis, value) for axis, value in axes.items() if axis in self._kind["abs"]]
        self.send(*moves, (EV_KEY, self._kind["key"][0], down))

    def unplug(self):
        if self._event.exists():
            shutil.rmtree(self._event)
            os.close(self._node)


@pytest.fixture(name="plug_in")
def input_desk(tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.input.INPUTS", tmp_path / "sys")
    monkeypatch.setattr("hardware.input.NODES", tmp_path)
    # A pipe answers no ioctl. The boot test has the real one.
    monkeypatch.setattr(InputDevice, "axis", lambda _device, _code: Axis(0, LEAST, MOST))
    numbers, plugged = itertools.count(), []

    def plug_in(kind):
        plugged.append(Plugged(tmp_path, next(numbers), kind))
        return plugged[-1]

    yield plug_in
    for device in plugged:
        device.unplug()
