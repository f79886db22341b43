"""Stands in for lgpio on a Pi 5, under gpiozero's real lgpio driver, in any process.

Each change of a pin is a line in $FAKE_PI/history. As on a Pi, a pin stays as it was left, and a
line that was claimed is busy for all others until its handle is closed or its process ends.
"""

import fcntl
import itertools
import os
import time
from pathlib import Path
from types import SimpleNamespace

import gpiozero.pins.local

SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
CHIPS = {0: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}
PULLS = {SET_PULL_UP: "up", SET_PULL_DOWN: "down"}

_folder = Path(os.environ["FAKE_PI"])
_modes = {}
_levels = {}
_chips = {}
_claims = {}
_callbacks = []
_handles = itertools.count()

gpiozero.pins.local.get_pi_revision = lambda: 0xC04170
os.chdir(os.environ.get("LG_WD", "."))
Path(".lgd-nfy0").touch()


class error(Exception):
    pass


def _record(gpio, state):
    if (_folder / f"busy-{gpio}").exists():
        raise error("GPIO busy")
    if _levels.get(gpio) != state:
        _levels[gpio] = state
        with (_folder / "history").open("a") as history:
            history.write(f"{os.getpid()} {time.monotonic()} {gpio} {state}\n")


def gpiochip_open(chip):
    if chip not in CHIPS or (_folder / "no-access").exists():
        raise error("can not open gpiochip")
    handle = next(_handles)
    _chips[handle], _claims[handle] = chip, {}
    return handle


def _claim(handle, gpio):
    assert _chips[handle] == 15
    if gpio not in _claims[handle]:
        line = _claims[handle][gpio] = (_folder / f"line-{gpio}").open("w")
        try:
            fcntl.flock(line, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            _claims[handle].pop(gpio).close()
            raise error("GPIO busy") from None


def gpiochip_close(handle):
    for line in _claims.pop(handle).values():
        line.close()
    return 0


def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{_chips[handle]}", CHIPS[_chips[handle]]]


def gpio_claim_input(handle, gpio, flags=0):
    _claim(handle, gpio)
    _record(gpio, PULLS.get(flags, "floating"))
    _modes[gpio] = flags


def gpio_claim_output(handle, gpio, level=0):
    _claim(handle, gpio)
    gpio_write(handle, gpio, level)
    _modes[gpio] = 2


def gpio_claim_alert(handle, gpio, edges, flags):
    gpio_claim_input(handle, gpio, flags)


def gpio_free(handle, gpio):
    _claims[handle].pop(gpio).close()
    del _modes[gpio]


def gpio_get_mode(handle, gpio):
    return _modes[gpio]


def gpio_read(handle, gpio):
    return _levels[gpio] in ("up", "high")


def gpio_write(handle, gpio, level):
    _record(gpio, "high" if level else "low")


def tx_pwm(handle, gpio, hertz, duty):
    """Stopped, the real one leaves the pin wherever its last pulse was."""
    if duty:
        _record(gpio, "high")


def gpio_set_debounce_micros(handle, gpio, micros):
    assert micros == 0, "lgpio's debouncing drops short presses"


def callback(handle, gpio, edges, function):
    """As in the real one, it stays until it is cancelled, also when its handle is closed."""
    _callbacks.append(entry := (gpio, function))
    return SimpleNamespace(cancel=lambda: _callbacks.remove(entry))


def drive(gpio, level):
    """For the tests: something outside pulls an input low or high."""
    _levels[gpio] = "high" if level else "low"
    for function in [function for each, function in _callbacks if each == gpio]:
        function(15, gpio, level, time.monotonic_ns())
