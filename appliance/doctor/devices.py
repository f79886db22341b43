"""Opens each device as the appliance would, and uses it only when asked."""

import threading
import time
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from appliance.base.i18n import LANGUAGES
from appliance.narration.sounds import sound
from appliance.narration.voices import speech_folders
from appliance.settings.devices import KINDS
from appliance.settings.settings import load_settings
from hardware.audio.cards import find_outputs
from hardware.audio.mixer import card_names
from hardware.faults import Fault, Faults, Part
from hardware.gpio.light import Glow
from hardware.podium import Podium
from hardware.presses import ButtonName
from hardware.speech.rendering import Renderer
from hardware.speech.voice import Phrase
from hardware.wiring import Wiring

SHOW_SECONDS = 2.0


class Findings(NamedTuple):
    faults: list[Fault]
    sound_card: str | None
    """The one in use, if Pitboard chose it."""


class _Witness:
    """Keeps every fault, also one that has mended itself by the end."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def button_changed(self, name: ButtonName, down: bool) -> None:
        """The levels are read instead."""

    def faults_changed(self, faults: tuple[Fault, ...]) -> None:
        self.faults += faults


def parts(wiring: Wiring) -> Iterator[tuple[Part, str]]:
    """Each configured part, and how it is connected."""
    for part, kind in KINDS.items():
        if (connection := kind.connection(wiring)) and (part != "pins" or on_pins(wiring)):
            yield part, connection


def on_pins(wiring: Wiring) -> list[Part]:
    return [part for part, kind in KINDS.items() if kind.wires(wiring)]


def sound_cards() -> str:
    try:
        names = card_names()
    except ImportError:
        names = []
    return ", ".join(f'"{name}"' for name in names) or "none"


def playing_card() -> str | None:
    """A running appliance keeps its stream open."""
    return next((output.name for output in find_outputs() if output.is_playing), None)


def try_each(wiring: Wiring, data_dir: Path, *, show: bool, turn: bool) -> Findings:
    witness = _Witness()
    podium = Podium(wiring, witness)
    try:
        podium.open()
        levels, sound_card = podium.levels(), podium.sound_card
        buttons: tuple[ButtonName, ...] = ("cup", "roll")
        witness.faults += [
            Fault(name, "stuck", "it reads as pressed") for name in buttons if levels.get(name)
        ]
        if show:
            _show(podium)
        if turn:
            _turn(podium, data_dir)
    finally:
        podium.close()
    if wiring.sound == "speaker":
        _render_speech(wiring, data_dir, witness)
    return Findings(witness.faults, sound_card)


def _render_speech(wiring: Wiring, data_dir: Path, witness: _Witness) -> None:
    """An engine that is installed can still fail, so each has to render a phrase."""
    folders = speech_folders(data_dir)
    Renderer(wiring, folders, Faults(witness.faults_changed)).try_every_voice(LANGUAGES)


def _show(podium: Podium) -> None:
    podium.glow(Glow.PRESS)
    for name in ("pit_stop", "stall"):
        podium.play(sound(name))
        time.sleep(SHOW_SECONDS)
    spoken = threading.Event()
    podium.say(Phrase("This is Pitboard.", "en"), done=spoken.set)
    spoken.wait()


def _turn(podium: Podium, data_dir: Path) -> None:
    podium.steps_per_turn = load_settings(data_dir).steps_per_turn(podium.configured_steps_per_turn)
    ended = threading.Event()
    podium.spin(podium.plan(Fraction(1), exact=True), ended.set, pace=0)
    ended.wait()
