"""What the tests of the devices share."""

import sys
import time
from pathlib import Path
from typing import NamedTuple

import pytest
from gpiozero.pins.local import LocalPiFactory

FAKE_LGPIO = Path(__file__).parent / "fake_pi"
PATIENCE = 20


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)
    return result


class Heard:
    """A podium's listener."""

    def __init__(self):
        self.presses = []
        self.reports = []

    def button_changed(self, name, down):
        self.presses.append((name, down))

    def faults_changed(self, faults):
        self.reports.append(faults)

    @property
    def faults(self):
        return [(fault.part, fault.trouble) for report in self.reports[-1:] for fault in report]


class Change(NamedTuple):
    process: int
    time: float
    pin: int
    state: str


class FakePi:
    def __init__(self, folder):
        self.folder = folder
        (folder / "history").touch()

    def history(self, *pins):
        lines = (self.folder / "history").read_text().split("\n")[:-1]
        changes = (Change(int(a), float(b), int(c), d) for a, b, c, d in map(str.split, lines))
        return [change for change in changes if not pins or change.pin in pins]

    def states(self, pin):
        return [change.state for change in self.history(pin)]

    def driven_high(self):
        latest = {change.pin: change.state for change in self.history()}
        return {pin for pin, state in latest.items() if state == "high"}


@pytest.fixture(name="pi")
def fake_pi(tmp_path, monkeypatch):
    """Puts the stand-in for lgpio in reach of this process and its children."""
    folder = tmp_path / "pi"
    folder.mkdir()
    monkeypatch.setenv("FAKE_PI", str(folder))
    monkeypatch.setenv("PYTHONPATH", str(FAKE_LGPIO))
    monkeypatch.syspath_prepend(FAKE_LGPIO)
    yield FakePi(folder)
    LocalPiFactory.pins.clear()
    for name in ("lgpio", "gpiozero.pins.lgpio"):
        sys.modules.pop(name, None)
