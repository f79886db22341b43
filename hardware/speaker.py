"""The speaker, through pygame's mixer. The stream stays open: I2S amplifiers pop when it opens."""

import io
import logging
import os
import re
import sys
import threading
from array import array
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from hardware.faults import DeviceError
from hardware.sound import Sound

RATE = 44100
BUFFER = 512
EFFECT_CHANNELS = 8
HUSH_MS = 120
FADE_SECONDS = 0.4
CARDS_FILE = Path("/proc/asound/cards")
UNWANTED_MODULES = ("pygame.surfarray", "pygame.sndarray", "pkg_resources")
"""pygame does without these, and with them takes seven times as long to import."""

log = logging.getLogger(__name__)


def _import_mixer() -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Otherwise SDL turns SIGTERM into an event that nobody reads.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    blocked = [name for name in UNWANTED_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    try:
        from pygame import mixer
    finally:
        for name in blocked:
            sys.modules.pop(name, None)
    _silence_alsa()
    return mixer


@cache
def _silence_alsa() -> None:
    """ALSA prints eight lines each time that it finds no card, and we try again and again."""
    import ctypes

    with suppress(OSError):
        bundled = re.findall(r"/.*/libasound-.*", Path("/proc/self/maps").read_text())
        for library in (*set(bundled), "libasound.so.2"):
            # Any harmless C function will do. One in Python would stall the audio thread.
            ctypes.CDLL(library).snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def card_names() -> list[str]:
    _import_mixer()
    from pygame._sdl2 import audio, sdl2

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return list(audio.get_audio_device_names(False))
    except RuntimeError:
        return []


def _find_card(wanted: str) -> str:
    names = card_names()
    for name in sorted(names, key=len):
        if wanted.casefold() in name.casefold():
            return name
    raise DeviceError(f"no sound card has {wanted!r} in its name")


def _plugged_in() -> bytes:
    try:
        return CARDS_FILE.read_bytes()
    except OSError:
        return b""


def _fitted(raw: bytes, seconds: float) -> bytes:
    """The samples, repeated or cut to that length, and fading at the end."""
    samples = array("h", raw or bytes(2))
    count = max(1, round(seconds * RATE))
    samples = (samples * (count // len(samples) + 1))[:count]
    fade = min(count // 2, round(FADE_SECONDS * RATE))
    for left in range(fade):
        samples[-1 - left] = samples[-1 - left] * left // fade
    return samples.tobytes()


class Speaker:
    def __init__(self, card: str = "") -> None:
        self._mixer = _import_mixer()
        self._cards = _plugged_in()
        self._mixer.init(
            RATE, -16, 1, BUFFER, devicename=_find_card(card) if card else None, allowedchanges=0
        )
        self._mixer.set_num_channels(1 + EFFECT_CHANNELS)
        self._speech = self._mixer.Channel(0)
        self._effects: dict[Any, Sound | None] = {
            self._mixer.Channel(1 + index): None for index in range(EFFECT_CHANNELS)
        }
        """What each channel played last, the oldest first."""
        self._clips: dict[Path, Any] = {}
        self._volume = 1.0
        self._lock = threading.Lock()

    def play(self, sound: Sound, seconds: float | None = None) -> None:
        with self._lock:
            clip = self._clip(sound.path)
            if clip is None:
                return
            if seconds is not None:
                clip = self._mixer.Sound(buffer=_fitted(clip.get_raw(), seconds))
            channel = min(self._effects, key=lambda each: each.get_busy())
            del self._effects[channel]
            self._effects[channel] = sound
            self._start(clip, channel)

    def hush(self, sound: Sound | None = None) -> None:
        with self._lock:
            for channel, playing in self._effects.items():
                if sound in (None, playing):
                    channel.fadeout(HUSH_MS)

    def speak(self, wav: bytes) -> float:
        """Plays a line in place of the last one, and gives its length in seconds."""
        with self._lock:
            clip = self._mixer.Sound(file=io.BytesIO(wav))
            self._start(clip, self._speech)
            return float(clip.get_length())

    def stop_speech(self) -> None:
        with self._lock:
            self._speech.stop()

    def set_volume(self, volume: float) -> None:
        with self._lock:
            self._volume = volume
            for channel in (self._speech, *self._effects):
                if (clip := channel.get_sound()) is not None:
                    clip.set_volume(volume)

    def check(self) -> None:
        # SDL plays on into nothing when its card is pulled out.
        cards = _plugged_in()
        if set(self._cards.splitlines()) - set(cards.splitlines()):
            raise DeviceError("a sound card was unplugged")
        self._cards = cards

    def close(self) -> None:
        with self._lock:
            self._clips.clear()
            self._mixer.quit()

    def _start(self, clip: Any, channel: Any) -> None:
        clip.set_volume(self._volume)
        channel.play(clip)

    def _clip(self, path: Path) -> Any:
        if path not in self._clips:
            try:
                self._clips[path] = self._mixer.Sound(file=str(path))
            except (OSError, RuntimeError) as error:
                log.warning("%s cannot be played: %s", path, error)
                self._clips[path] = None
        return self._clips[path]
