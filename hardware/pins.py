"""Chooses between real and mock pins. gpiozero's own choice falls back silently, so is not used."""

import contextlib
import os
import tempfile
from collections import deque
from importlib import import_module
from pathlib import Path
from typing import Any, TypeAlias

from hardware.faults import NoPins
from hardware.wiring import Wiring

PinFactory: TypeAlias = Any
"""A gpiozero pin factory. gpiozero has no type hints."""

MODEL_FILE = Path("/sys/firmware/devicetree/base/model")
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
CHIP_NUMBERS = range(64)
MOCK_HISTORY = 16


def uses_mock_pins(wiring: Wiring) -> bool:
    if wiring.pins != "auto":
        return wiring.pins == "mock"
    try:
        return b"Raspberry Pi" not in MODEL_FILE.read_bytes()
    except OSError:
        return True


def mock_pins() -> PinFactory:
    from gpiozero.pins.mock import MockFactory, MockPWMPin

    class ForgetfulPin(MockPWMPin):  # type: ignore[misc]
        """gpiozero's mock pins remember every change for ever."""

        states: Any

        def clear_states(self) -> None:
            super().clear_states()
            self.states = deque(self.states, maxlen=MOCK_HISTORY)

    return MockFactory(pin_class=ForgetfulPin)


def real_pins() -> PinFactory:
    """The header's pins through lgpio, the only library that serves a Pi 5."""
    _lgpio, chip = _find_header()
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip)


class SteadyOutput:
    """A real output that is inactive from the moment it is claimed, and stays so once closed.

    gpiozero claims an output low and leaves it floating. Both would switch a motor driver on.
    """

    def __init__(self, gpio: int, active_high: bool) -> None:
        self._lgpio, chip = _find_header()
        self._gpio, self._active_high = gpio, active_high
        self._chip = self._lgpio.gpiochip_open(chip)
        try:
            self._lgpio.gpio_claim_output(self._chip, gpio, int(not active_high))
        except self._lgpio.error:
            self._lgpio.gpiochip_close(self._chip)
            raise

    def on(self) -> None:
        self._lgpio.gpio_write(self._chip, self._gpio, int(self._active_high))

    def off(self) -> None:
        self._lgpio.gpio_write(self._chip, self._gpio, int(not self._active_high))

    def close(self) -> None:
        pull = self._lgpio.SET_PULL_DOWN if self._active_high else self._lgpio.SET_PULL_UP
        self._lgpio.gpio_claim_input(self._chip, self._gpio, pull)
        self._lgpio.gpiochip_close(self._chip)


def _find_header() -> tuple[Any, int]:
    """Gives lgpio, and the number of the header's chip."""
    try:
        lgpio = _import_lgpio()
        return lgpio, _header_chip(lgpio)
    except Exception as error:
        raise NoPins(str(error)) from error


def _import_lgpio() -> Any:
    """The import makes a pipe in LG_WD and moves there. Each process needs a pipe of its own."""
    with tempfile.TemporaryDirectory(prefix="pitboard-") as folder, contextlib.chdir(folder):
        os.environ["LG_WD"] = folder
        try:
            lgpio = import_module("lgpio")
        finally:
            del os.environ["LG_WD"]
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("the installed lgpio is the empty placeholder, version 0.0.0.2")
    return lgpio


def _header_chip(lgpio: Any) -> int:
    """The chip's number changes between kernels; its label does not."""
    for number in CHIP_NUMBERS:
        with contextlib.suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                *_, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label in HEADER_CHIPS:
                return number
    raise OSError("no /dev/gpiochip* that this user may open belongs to a Raspberry Pi's header")
