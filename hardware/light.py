"""The light in the Cup: an LED and a resistor between a pin and ground."""

import threading
from enum import Enum, auto

from hardware.pins import PinFactory


class Glow(Enum):
    """What the light shows."""

    OFF = auto()
    PRESS = auto()
    """Short flashes."""
    HOLD = auto()
    """Long ones."""
    ON = auto()


BLINKS = {Glow.PRESS: (0.15, 0.45), Glow.HOLD: (1.2, 0.3)}
"""Seconds on and off."""


class Light:
    """The LED, which blinks by itself."""

    def __init__(self, pin: int, pins: PinFactory) -> None:
        from gpiozero import LED

        self._led = LED(pin, pin_factory=pins)
        self._lock = threading.Lock()
        self._glow = Glow.OFF

    def show(self, glow: Glow) -> None:
        with self._lock:
            if glow is self._glow:
                return
            self._glow = glow
            if glow in BLINKS:
                self._led.blink(*BLINKS[glow])
            else:
                self._led.value = glow is Glow.ON

    def check(self) -> None:
        """An LED gives no sign of life."""

    def close(self) -> None:
        with self._lock:
            self._led.off()
            self._led.close()
