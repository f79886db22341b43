"""A passive piezo buzzer between a pin and ground."""

import math
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

from hardware.pins import PinFactory
from hardware.speaker import Sound

LOWEST, MIDDLE, HIGHEST = 110.0, 880.0, 7040.0
OCTAVES = 3


def note_at(tune: Sequence[tuple[float, float]], elapsed: float) -> tuple[float, float]:
    """The pitch so far into a tune that repeats, and how much longer it lasts."""
    elapsed %= sum(seconds for _, seconds in tune)
    for hertz, seconds in tune:
        if elapsed < seconds:
            return hertz, seconds - elapsed
        elapsed -= seconds
    return tune[0]


class _Playing(NamedTuple):
    """A tune, and the times between which it sounds."""

    sound: Sound
    start: float
    end: float


class Buzzer:
    """Plays tunes, one note at a time: the newest is heard, and a longer one goes on after it."""

    def __init__(self, pin: int, pins: PinFactory) -> None:
        from gpiozero import TonalBuzzer

        self._buzzer = TonalBuzzer(pin, mid_tone=MIDDLE, octaves=OCTAVES, pin_factory=pins)
        self._wake = threading.Condition()
        self._playing: list[_Playing] = []
        self._muted = False
        self._closed = False
        self._error: Exception | None = None
        threading.Thread(target=self._perform, name="buzzer", daemon=True).start()

    def play(self, sound: Sound, seconds: float | None = None) -> None:
        length = sum(duration for _, duration in sound.tune)
        if length > 0:
            with self._wake:
                now = time.monotonic()
                end = now + (length if seconds is None else seconds)
                self._playing.append(_Playing(sound, now, end))
                self._wake.notify()

    def hush(self, sound: Sound | None = None) -> None:
        with self._wake:
            self._playing = [each for each in self._playing if sound not in (None, each.sound)]
            self._wake.notify()

    def set_volume(self, volume: float) -> None:
        with self._wake:
            self._muted = volume <= 0
            self._wake.notify()

    def check(self) -> None:
        if self._error:
            raise self._error

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify()
            try:
                self._silence()
            finally:
                self._buzzer.close()

    def _silence(self) -> None:
        """lgpio stops its pulses wherever they are, which is high half of the time."""
        self._buzzer.stop()
        self._buzzer.pwm_device.off()

    def _perform(self) -> None:
        with self._wake:
            try:
                while not self._closed:
                    self._wake.wait(self._sound_note(time.monotonic()))
            except Exception as error:
                self._error = error

    def _sound_note(self, now: float) -> float | None:
        """Sounds the note that is due, and gives the time until the next."""
        self._playing = [each for each in self._playing if each.end > now]
        if not self._playing:
            self._silence()
            return None
        newest = self._playing[-1]
        hertz, left = note_at(newest.sound.tune, now - newest.start)
        if hertz <= 0 or self._muted:
            self._silence()
        else:
            # By value, not by Tone, which takes a number below 128 for a MIDI note.
            self._buzzer.value = math.log2(min(max(hertz, LOWEST), HIGHEST) / MIDDLE) / OCTAVES
        return min(left, newest.end - now)
