"""Loads pygame's mixer, and finds what it can play on."""

import os
import re
import sys
import threading
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from hardware.audio import cards
from hardware.audio.cards import Output
from hardware.display.connectors import connected_panels
from hardware.faults import DeviceError

_NOT_FOR_SOUND = """
    cursors display draw fastevent font image imageext key mask mouse pixelarray pixelcopy
    pkgdata scrap sndarray sprite surface surfarray threads time transform
"""
UNWANTED_MODULES = ("pkg_resources", *(f"pygame.{name}" for name in _NOT_FOR_SOUND.split()))
"""With these pygame takes seven times as long to import, and 3 MB more.

pygame-ce's mixer cannot do without `joystick`.
"""
MIXER_LOCK = threading.RLock()
"""pygame has one mixer for the process, and crashes if it is used while it quits."""


def import_mixer() -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Otherwise SDL turns SIGTERM into an event that nobody reads.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    blocked = [name for name in UNWANTED_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    try:
        with warnings.catch_warnings(action="ignore"):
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
    if outputs := plugged_in().outputs:
        return [output.name for output in outputs]
    mixer = import_mixer()
    from pygame._sdl2 import audio, sdl2

    with MIXER_LOCK:
        if mixer.get_init():
            return list(audio.get_audio_device_names(False))
        try:
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            return list(audio.get_audio_device_names(False))
        except RuntimeError:
            return []
        finally:
            mixer.quit()  # With SDL's audio left running, `mixer.init` would open nothing.


def find_card(wanted: str) -> str:
    names = card_names()
    for name in sorted(names, key=len):
        if wanted.casefold() in name.casefold():
            return name
    raise DeviceError(f"no sound card has {wanted!r} in its name")


class Plugs(NamedTuple):
    outputs: list[Output]
    displays: list[str]
    """An HDMI card is always there, but opens only with a display on it."""


def plugged_in() -> Plugs:
    outputs = cards.find_outputs() if cards.is_ours_to_choose() else []
    return Plugs(outputs, list(connected_panels()) if outputs else [])
