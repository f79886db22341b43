"""Checks the configuration and each device, and says how to mend what fails. It writes nothing."""

import os
import textwrap
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from appliance.base import folders
from appliance.base.i18n import LANGUAGES
from appliance.narration.sounds import sound
from appliance.narration.voices import describe_voices, speech_folders
from appliance.settings.config import Config, read_config
from appliance.settings.devices import advice_for, wires_of
from appliance.settings.settings import load_settings
from appliance.storage.folder import FolderLock
from hardware import displays
from hardware.buttons import ButtonName
from hardware.faults import DeviceError, Fault, Faults, Part, fault_from
from hardware.input import input_devices, key_name, pointer_kind
from hardware.light import Glow
from hardware.pins import uses_mock_pins
from hardware.podium import Podium
from hardware.sound_cards import find_outputs
from hardware.speech.piper import PiperVoices, try_voice
from hardware.speech.programs import Programs
from hardware.speech.quick_voices import ESPEAK_PATIENCE, QuickSpeech
from hardware.speech.sentences import Sentence
from hardware.speech.voice import Phrase
from hardware.track import grbl
from hardware.track.planner import Speeds, spin_seconds
from hardware.track.turntable import drive_of, speeds_of
from hardware.wiring import Drive, Grbl, Switch, Wiring, pin_name

SHOW_SECONDS = 2.0
HELD_BACK = 1.2
"""A controller that makes the longest spin this much longer than configured is at fault."""


class Check(NamedTuple):
    """One line of the report."""

    part: str
    ok: bool
    detail: str
    fix: str = ""

    def __str__(self) -> str:
        line = f"{'ok  ' if self.ok else 'FAIL'}  {self.part:<13}  {self.detail}"
        return "\n".join([line, *(" " * 21 + part for part in textwrap.wrap(self.fix, 79))])


class Report(NamedTuple):
    """All of the checks."""

    running: bool
    """The appliance is running, so the devices' state is its own account."""
    checks: list[Check]

    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)

    def __str__(self) -> str:
        return "\n".join(map(str, self.checks))


def examine(
    config_path: Path | None, data_dir: Path, *, show: bool = False, turn: bool = False
) -> Report:
    config, problems = read_config(config_path)
    lock = FolderLock(data_dir)
    running = lock.is_running()
    checks = [*_configuration(config_path, [*problems, *config.doubts]), _data_folder(data_dir)]
    if running:
        detail = "running; the faults are its own report, and the wiring is the file's"
        checks.append(Check("appliance", True, detail))
    if problems:
        return Report(running, checks + [_failure(fault) for fault in lock.reported() if running])
    checks += _screen(config)
    if running:
        faults = list(lock.reported())
        # A running appliance keeps its stream open.
        card = next((output.name for output in find_outputs() if output.is_playing), None)
    else:
        checks += _track_settings(config.wiring, data_dir)
        faults, card = _try_devices(config.wiring, data_dir, show=show, turn=turn)
    return Report(running, [*checks, *_parts(config.wiring, faults, card, data_dir)])


# The computer itself.


def _configuration(path: Path | None, problems: list[str]) -> list[Check]:
    if problems:
        return [Check("configuration", False, problem) for problem in problems]
    path = path or folders.default_config()
    return [Check("configuration", True, str(path) if path.exists() else f"defaults (no {path})")]


def _data_folder(folder: Path) -> Check:
    absolute = folder.absolute()
    nearest = next(each for each in (absolute, *absolute.parents) if os.path.lexists(each))
    if not (os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()):
        fix = "Make the folder writable for this user, or give another --data-dir."
        return Check("data", False, f"games cannot be saved in {folder}", fix)
    if folders.is_lost_at_reboot(folder):
        detail = f"{folder} is on an overlay filesystem, so every game is lost at reboot"
        fix = "Turn it off with `sudo raspi-config nonint disable_overlayfs`, and reboot."
        return Check("data", False, detail, fix)
    return Check("data", True, str(folder))


def _screen(config: Config) -> list[Check]:
    if config.screen == "off":
        return [Check("screen", True, "off")]
    if driver := displays.find_display():
        if driver == "kmsdrm":
            return [_panel(config), _touch()]
        return [Check("screen", True, f"a desktop, through SDL's {driver} driver")]
    if config.screen == "auto":
        return [Check("screen", True, "no display, so play is by voice")]
    return [Check("screen", False, "no display", 'Connect one, or write screen = "auto".')]


def _panel(config: Config) -> Check:
    panels = displays.connected_panels()
    chosen = displays.chosen_connector(panels) or ""
    _card, width, height = panels.pop(chosen)
    detail = f"{chosen}, {width}x{height}, rotation {config.display.rotation}"
    if panels:
        detail += f"; not used: {', '.join(panels)}"
    if displays.is_touch_panel_passed_over():
        fix = "Unplug HDMI and restart Pitboard, to get the picture on the touch panel."
        return Check("screen", False, detail, fix)
    return Check("screen", True, detail)


def _touch() -> Check:
    pointers = {
        f'"{device.name}" ({kind})': device.is_readable
        for device in input_devices()
        if (kind := pointer_kind(device))
    }
    if readable := [name for name, is_readable in pointers.items() if is_readable]:
        return Check("touch", True, ", ".join(readable))
    if pointers:
        detail = f"this user may not read {', '.join(pointers)}"
        return Check("touch", False, detail, "Run as a member of the input group.")
    fix = "Connect the panel's touch cable, which on an HDMI panel is the USB one, or a mouse."
    return Check("touch", False, "no touch panel or mouse", fix)


# What the track's settings come to.


def _track_settings(wiring: Wiring, data_dir: Path) -> list[Check]:
    drive = wiring.track
    if not isinstance(drive, Drive):
        return []
    steps = load_settings(data_dir).steps_per_turn(drive.steps_per_turn * drive.gearing)
    wanted = speeds_of(drive)
    if not isinstance(drive.driver, Grbl):
        return [Check("spin", True, _spin_time(wanted, steps))]
    try:
        controller = grbl.ask_controller(drive.driver.port)
    except DeviceError:
        return []  # The track's own check says why.
    return [_controller(controller), _spin(controller, wanted, steps)]


def _controller(controller: grbl.Controller) -> Check:
    mistakes = {}
    if controller.settings.get(grbl.SOFT_LIMITS):
        line = controller.line_for(grbl.SOFT_LIMITS, 0)
        mistakes[line] = "soft limits are on, so every spin is refused"
    if enable := controller.enable_line:
        mistakes[enable] = "with this $4 a CNC shield turns nothing, and keeps the motor on at rest"
    if controller.holds_the_motor:
        line = controller.line_for(grbl.IDLE_DELAY, 25)
        mistakes[line] = "an idle delay of 255 leaves the motor on if Pitboard is killed in a spin"
    if not mistakes:
        return Check("controller", True, f"{controller.firmware}; its settings are in order")
    detail = f"{controller.firmware}: {'; '.join(mistakes.values())}"
    return Check("controller", False, detail, _how_to_set(controller, list(mistakes)))


def _spin(controller: grbl.Controller, wanted: Speeds, steps: float) -> Check:
    real = controller.limit(wanted)
    longest, meant = (max(spin_seconds(speeds.scaled(1 / steps))) for speeds in (real, wanted))
    if longest <= HELD_BACK * meant:
        return Check("spin", True, _spin_time(real, steps))
    detail = f"{_spin_time(real, steps)}, because {controller.firmware} holds the motor back"
    return Check("spin", False, detail, _how_to_set(controller, controller.lines_for(wanted)))


def _spin_time(speeds: Speeds, steps: float) -> str:
    seconds = spin_seconds(speeds.scaled(1 / steps))
    return f"takes {min(seconds):.1f} to {max(seconds):.1f} s, and {mean(seconds):.1f} on average"


def _how_to_set(controller: grbl.Controller, lines: list[str]) -> str:
    if controller.firmware == "FluidNC":
        return f"Set these in its YAML file, and restart it: {', '.join(lines)}"
    return f"Send these, each on a line, from a serial terminal at 115200 baud: {' '.join(lines)}"


# The devices, opened as the appliance would open them.


class _FaultLog:
    """Listens to a podium, and keeps every fault, also one that has mended itself by the end."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def button_changed(self, name: ButtonName, down: bool) -> None:
        """The levels are read instead."""

    def faults_changed(self, faults: tuple[Fault, ...]) -> None:
        self.faults += faults


def _try_devices(
    wiring: Wiring, data_dir: Path, *, show: bool, turn: bool
) -> tuple[list[Fault], str | None]:
    """Gives the faults, and the sound card that Pitboard chose."""
    log, speech = _FaultLog(), speech_folders(data_dir)
    # With no Piper, which would write its sentences into the data folder.
    no_piper = speech._replace(piper=Path(os.devnull))
    with closing(Podium(wiring._replace(voices={}), log, speech_folders=no_piper)) as podium:
        podium.open()
        levels, card = podium.levels(), podium.sound_card
        buttons: tuple[ButtonName, ...] = ("cup", "roll")
        log.faults += [
            Fault(it, "stuck", "it reads as pressed") for it in buttons if levels.get(it)
        ]
        if show:
            _show(podium)
        if turn:
            _turn(podium, data_dir)
    if wiring.sound == "speaker":
        _try_voices(PiperVoices(wiring.piper, wiring.voices, speech.piper), log)
    return log.faults, card


def _try_voices(natural: PiperVoices, log: _FaultLog) -> None:
    """A voice that is installed can still fail, so each has to render a word."""
    quick = QuickSpeech(Programs(ESPEAK_PATIENCE), Faults(log.faults_changed))
    for language in LANGUAGES:
        quick.render(Sentence("1", language))
    for voice in natural.all().values():
        try:
            try_voice(voice)
        except (DeviceError, OSError) as error:
            log.faults.append(fault_from("piper", error))


def _show(podium: Podium) -> None:
    podium.glow(Glow.PRESS)
    for name in ("pit_stop", "stall"):
        podium.play(sound(name))
        time.sleep(SHOW_SECONDS)
    spoken = threading.Event()
    podium.say(Phrase("This is Pitboard.", "en"), done=spoken.set)
    spoken.wait()


def _turn(podium: Podium, data_dir: Path) -> None:
    podium.track.steps_per_turn = load_settings(data_dir).steps_per_turn(
        podium.track.configured_steps_per_turn
    )
    ended = threading.Event()
    podium.track.spin(podium.track.plan(Fraction(1), exact=True), ended.set, pace=0)
    ended.wait()


def _parts(
    wiring: Wiring, faults: list[Fault], card: str | None, data_dir: Path
) -> Iterator[Check]:
    wiring = wiring._replace(track=drive_of(wiring, uses_mock_pins(wiring)) or "none")
    first = {fault.part: fault for fault in reversed(faults)}
    on_pins, no_pins = wires_of(wiring).keys() - {"speaker"}, "pins" in first
    for part, connection in _connections(wiring, card, data_dir):
        if fault := first.pop(part, None):
            shown = part in on_pins or part == "speaker"
            yield _failure(fault, f"; {connection}" if shown else "")
        elif no_pins and part in on_pins:
            yield Check(part, False, f"{connection}; not tried, for want of the pins")
        else:
            yield Check(part, True, connection)
    # A running appliance may have started from another configuration.
    yield from map(_failure, first.values())


def _connections(wiring: Wiring, card: str | None, data_dir: Path) -> Iterator[tuple[Part, str]]:
    """Each configured part, and how it is connected."""
    wires = wires_of(wiring)
    if wires.keys() - {"speaker"}:
        yield "pins", "mock pins" if uses_mock_pins(wiring) else "the Pi's own, through lgpio"
    switches: dict[Part, Switch | None] = {"cup": wiring.cup, "roll": wiring.roll}
    for button, switch in switches.items():
        if switch:
            rest = "closed" if switch.normally_closed else "open"
            yield button, f"{pin_name(switch.pin)} to {switch.wired_to}, normally {rest}"
    keys = {"the Cup": wiring.cup_key, "the roll button": wiring.roll_key}
    if said := [
        f'{name} is key "{key_name(key)}"' for name, key in keys.items() if key is not None
    ]:
        yield "keys", ", ".join(said)
    if wiring.light:
        yield "light", pin_name(wiring.light)
    if wiring.sound == "buzzer":
        yield "buzzer", pin_name(wiring.buzzer)
    if wiring.sound == "speaker":
        cards = ", ".join(f'"{output.name}"' for output in find_outputs()) or "none to choose from"
        yield "speaker", f'"{card}" is in use; cards: {cards}' if card else f"cards: {cards}"
        yield "voice", describe_voices(wiring, data_dir)
        if wiring.voices:
            yield "piper", ", ".join(voice.name for voice in wiring.voices.values())
    if "track" in wires:
        pins = [(label, to) for label, to, _key in wires["track"] if isinstance(to, int)]
        yield "track", ", ".join(f"{label} {pin_name(gpio)}" for label, gpio in pins)
    elif isinstance(wiring.track, Drive) and isinstance(wiring.track.driver, Grbl):
        yield "track", f'GRBL, port "{wiring.track.driver.port}"'


def _failure(fault: Fault, more: str = "") -> Check:
    return Check(fault.part, False, fault.detail + more, advice_for(fault).remedy)
