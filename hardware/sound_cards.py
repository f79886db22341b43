"""Linux's sound cards, best first. ALSA's own default is card 0, which on a Pi is silent."""

import logging
import os
import re
import subprocess
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

NODES = Path("/dev/snd")
LISTS = Path("/proc/asound")
CONTROLS = ("Master", "PCM", "Speaker", "Headphone")

_CARD = re.compile(r"^ ?(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAYBACK = re.compile(r"^(\d+)-(\d+): .*? : (.*?) : playback", re.MULTILINE)

log = logging.getLogger(__name__)


class Socket(IntEnum):
    """How a card is attached. The more trouble it took to fit, the surer that it is meant."""

    USB = 0
    I2S = 1
    """And any other card that is built in."""
    HDMI = 2
    JACK = 3


class Output(NamedTuple):
    """One playback device of a card. Outputs sort best first."""

    socket: Socket
    card: int
    device: int
    card_id: str
    name: str
    """As `aplay -L` gives it."""

    @property
    def alsa_name(self) -> str:
        """Through `plug`: a Pi's HDMI takes only IEC958 frames, and some cards no mono."""
        if self.card_id.startswith("vc4hdmi"):
            return f"plug:hdmi:{self.card_id}"
        return f"plughw:CARD={self.card_id},DEV={self.device}"

    def answers_to(self, wanted: str) -> bool:
        names = (self.name, self.card_id, self.socket.name)
        return any(wanted.casefold() in name.casefold() for name in names)

    @property
    def is_playing(self) -> bool:
        """Whether any process has a stream running on it."""
        return "RUNNING" in _read(f"card{self.card}/pcm{self.device}p/sub0/status")


def is_ours_to_choose() -> bool:
    """On a desktop the sound server chooses, and so does whoever names a driver or a device."""
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR", os.devnull))
    served = any(os.path.lexists(runtime / socket) for socket in ("pipewire-0", "pulse/native"))
    named = os.environ.get("SDL_AUDIODRIVER", "alsa") != "alsa" or "AUDIODEV" in os.environ
    return LISTS.parent.is_dir() and not (served or named or "PULSE_SERVER" in os.environ)


def find_outputs() -> list[Output]:
    """The outputs to choose from. A new card counts once udev has let this user open it."""
    cards = {int(number): names for number, *names in _CARD.findall(_read("cards"))}
    outputs = []
    for number, device, stream in _PLAYBACK.findall(_read("pcm")):
        if (card := int(number)) in cards and os.access(NODES / f"controlC{card}", os.R_OK):
            card_id, driver, card_name = cards[card]
            name = f"{card_name}, {stream}"
            outputs.append(Output(_socket(driver, name), card, int(device), card_id, name))
    return sorted(outputs) if is_ours_to_choose() else []


def turn_up(output: Output) -> None:
    """ALSA leaves a new card at -20 dB. Pitboard has a volume of its own, so this goes to 0 dB."""
    try:
        for control in CONTROLS:
            # Some controls have no decibels, and on some USB speakers 0 dB is the very bottom.
            if _set_level(output, control, "0dB") < 50:
                _set_level(output, control, "100%")
    except (OSError, subprocess.SubprocessError) as error:
        log.info("The mixer of %s cannot be set: %s", output.name, error)


def _set_level(output: Output, control: str, level: str) -> int:
    """Gives the percentage at which the control then stands, or 0 if it refuses."""
    command = ["amixer", "--card", str(output.card), "sset", control, "playback", level, "unmute"]
    shown = re.search(
        rb"\[(\d+)%\]", subprocess.run(command, capture_output=True, timeout=5).stdout
    )
    return int(shown[1]) if shown else 0


def _read(name: str) -> str:
    with suppress(OSError):
        return (LISTS / name).read_text(errors="replace")
    return ""


def _socket(driver: str, name: str) -> Socket:
    if driver == "USB-Audio":
        return Socket.USB
    if "hdmi" in name.lower():
        return Socket.HDMI
    return Socket.JACK if name.startswith("bcm2835") else Socket.I2S
