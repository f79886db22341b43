"""All of the devices behind one object, which any thread may call at any time."""

import shutil
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from hardware.buttons import STUCK, ButtonName, PinButton, Presses, Trial
from hardware.buzzer import Buzzer
from hardware.faults import Fault, Faults, Reconnecting, call_safely
from hardware.input import KeyButtons
from hardware.light import Glow, Light
from hardware.pins import PinFactory, mock_pins, real_pins, uses_mock_pins
from hardware.speaker import Sound, Speaker, plugged_in
from hardware.speech.voice import Phrase, SpeechFolders, Voice
from hardware.track.turntable import DESK_DRIVE, Turntable, drive_of, open_motor
from hardware.wiring import ANY_KEY, Switch, Wiring

TEND_EVERY = 2.0
CLOSING_TIME = 5.0
"""Seconds for which closing waits for a device that is being opened or checked."""


class Listener(Protocol):
    """Hears of the buttons and the faults, from any thread."""

    def button_changed(self, name: ButtonName, down: bool) -> None:
        """Debounced, strictly alternating, and starting with a down."""

    def faults_changed(self, faults: tuple[Fault, ...]) -> None:
        """All of the current faults."""


class _Devices:
    """The devices of one wiring. Making them opens none."""

    def __init__(
        self,
        wiring: Wiring,
        *,
        pins: Callable[[], PinFactory],
        mock: bool,
        presses: Presses,
        faults: Faults,
        speech_folders: SpeechFolders,
    ) -> None:
        self.wiring = wiring
        self._pins, self._presses, self._faults = pins, presses, faults
        self.others: list[Reconnecting[Any]] = []
        """All but the sounder, in the order of opening."""
        self._fit_buttons()
        self._fit_keys()
        self._fit_sound(speech_folders)
        self._fit_light()
        self._fit_track(mock)  # Last: a GRBL controller takes seconds to start.

    def close(self) -> None:
        self.turntable.close()
        if self.voice:
            self.voice.close()
        if self.sounder:
            self.sounder.close()
        for device in self.others:
            device.close()

    def _fit_buttons(self) -> None:
        wiring = self.wiring
        switches: dict[ButtonName, Switch | None] = {"cup": wiring.cup, "roll": wiring.roll}
        self.buttons = {
            name: Reconnecting(name, partial(self._open_button, name, switch), self._faults)
            for name, switch in switches.items()
            if switch
        }
        self.others += self.buttons.values()

    def _fit_keys(self) -> None:
        wiring = self.wiring
        codes: dict[ButtonName, int | None] = {"cup": wiring.cup_key, "roll": wiring.roll_key}
        self.key_codes = {name: code for name, code in codes.items() if code is not None}
        opener = partial(KeyButtons, self.key_codes, self._presses.key)
        self.keys = Reconnecting("keys", opener, self._faults)
        if self.key_codes:
            self.others.append(self.keys)

    def _fit_sound(self, speech_folders: SpeechFolders) -> None:
        wiring, faults = self.wiring, self._faults
        self.sounder: Reconnecting[Speaker] | Reconnecting[Buzzer] | None = None
        self.voice: Voice | None = None
        if wiring.sound == "speaker":
            # ALSA prints eight lines at each failure, so the next try waits for a change.
            speaker = Reconnecting("speaker", partial(Speaker, wiring.card), faults, plugged_in)
            self.sounder, self.voice = speaker, Voice(wiring, speech_folders, faults, speaker)
        elif wiring.sound == "buzzer":
            self.sounder = Reconnecting(
                "buzzer", lambda: Buzzer(wiring.buzzer, self._pins()), faults
            )

    def _fit_light(self) -> None:
        self.light: Reconnecting[Light] | None = None
        if (pin := self.wiring.light) is not None:
            self.light = Reconnecting("light", lambda: Light(pin, self._pins()), self._faults)
            self.others.append(self.light)

    def _fit_track(self, mock: bool) -> None:
        """With no motor the turntable still keeps time, for the drawn track."""
        drive = drive_of(self.wiring, mock)
        opener = partial(open_motor, drive or DESK_DRIVE, self._pins if mock else None)
        motor = Reconnecting("track", opener, self._faults)
        self.turntable = Turntable(drive or DESK_DRIVE, motor)
        if drive:
            self.others.append(motor)

    def _open_button(self, name: ButtonName, switch: Switch) -> PinButton:
        def stuck(is_stuck: bool) -> None:
            fault = Fault(name, "stuck", f"GPIO{switch.pin} has been pressed for {STUCK:g} seconds")
            self._faults.set(f"{name} stuck", fault if is_stuck else None)

        # The button may have failed while it was down.
        stuck(False)
        self._presses.pin(name, False)
        return PinButton(switch, self._pins(), partial(self._presses.pin, name), stuck)


class Podium:
    """The buttons, light, sound, voice and track. A device that is absent or at fault is skipped.

    A `pin_factory` that is passed in must be a mock one.
    """

    def __init__(
        self,
        wiring: Wiring,
        listener: Listener,
        *,
        speech_folders: SpeechFolders,
        pin_factory: PinFactory = None,
    ) -> None:
        self.mock = pin_factory is not None or uses_mock_pins(wiring)
        self._faults = Faults(listener.faults_changed)
        self._presses = Presses(lambda name, down: listener.button_changed(name, down))
        self._factory = pin_factory
        self._owns_factory = pin_factory is None
        self._speech_folders = speech_folders
        self._opening = threading.Lock()
        self._tending = threading.RLock()
        self._closed = threading.Event()
        # What is set outlasts a device that comes and goes.
        self._setting = threading.RLock()
        self._glow = Glow.OFF
        self._volume = 1.0
        self._speech_speed = 1.0
        self._fit = partial(
            _Devices,
            pins=self._pins,
            mock=self.mock,
            presses=self._presses,
            faults=self._faults,
            speech_folders=speech_folders,
        )
        self._devices = self._fit(wiring)
        """Replaced only as a whole, so no thread sees half of a rewiring."""

    @property
    def wiring(self) -> Wiring:
        return self._devices.wiring

    @property
    def track(self) -> Turntable:
        return self._devices.turntable

    def open(self) -> None:
        """Tries each device once, and from then on looks after them in the background."""
        if self._closed.is_set() or not self._opening.acquire(blocking=False):
            return
        with self._tending:
            self._open_devices()
        threading.Thread(target=self._keep_tending, name="podium", daemon=True).start()

    def rewire(self, wiring: Wiring, fitted: Callable[[], None]) -> None:
        """Replaces every device, calls `fitted`, and then opens them, which can take seconds."""
        with self._tending:
            self._devices.close()
            self._free_pins()
            self._faults.clear()
            for name in self._devices.buttons:
                self._presses.pin(name, False)
            with self._setting:
                if self._closed.is_set():
                    return
                self._devices = self._fit(wiring)
                self.set_speech_speed(self._speech_speed)
            fitted()
            self._open_devices()

    def close(self) -> None:
        with self._setting:
            self._closed.set()
        self._devices.close()
        # pygame crashes if the program ends while another thread is still in its mixer.
        if self._tending.acquire(timeout=CLOSING_TIME):
            self._tending.release()
        self._free_pins()

    # Buttons and the light.

    @property
    def has_roll_button(self) -> bool:
        return self.wiring.roll is not None or self.wiring.roll_key is not None

    def reads_key(self, code: int) -> bool:
        """If so, the window must not count that key as well."""
        devices = self._devices
        return bool(devices.keys.device and {code, ANY_KEY} & set(devices.key_codes.values()))

    def try_buttons(self, trial: Trial | None) -> None:
        """Until this is called with None, presses go to `trial` and not to the listener."""
        self._presses.trial = trial

    def work_cup(self, down: bool) -> None:
        """Presses or releases the Cup, for the Space key and the drawn Cup."""
        cup = self._devices.buttons.get("cup")
        on_pin = self.mock and cup is not None and cup.device is not None
        if cup and on_pin:
            cup.use(lambda button: button.work(down))
        # The pin may have been opened since the key went down.
        if not (on_pin and down):
            self._presses.hand("cup", down)

    def levels(self) -> dict[str, bool]:
        devices = self._devices
        levels: dict[str, bool] = {name: self._presses.is_down(name) for name in devices.key_codes}
        for name, button in devices.buttons.items():
            levels[name] = levels.get(name) or bool(button.use(lambda it: it.is_pressed))
        return levels

    def glow(self, glow: Glow) -> None:
        with self._setting:
            self._glow = glow
            if light := self._devices.light:
                light.use(lambda it: it.show(glow))

    # Sound and speech.

    @property
    def sound_card(self) -> str | None:
        """The name of the one in use, if Pitboard chose it."""
        sounder = self._devices.sounder
        device = sounder and sounder.device
        return device.output.name if isinstance(device, Speaker) and device.output else None

    def play(self, sound: Sound, *, seconds: float | None = None) -> None:
        """With `seconds`, the sound is repeated or cut to that length."""
        if (sounder := self._devices.sounder) and (seconds is None or seconds > 0):
            sounder.use(lambda it: it.play(sound, seconds))

    def hush(self, sound: Sound | None = None) -> None:
        if sounder := self._devices.sounder:
            sounder.use(lambda it: it.hush(sound))

    def set_volume(self, volume: float) -> None:
        with self._setting:
            self._volume = min(max(volume, 0.0), 1.0)
            if sounder := self._devices.sounder:
                sounder.use(lambda it: it.set_volume(self._volume))

    def say(self, *phrases: Phrase, done: Callable[[], None] | None = None) -> None:
        """`done` fires when the line has been spoken or cannot be, and not if it is cut off."""
        if voice := self._devices.voice:
            voice.say(phrases, done)
        elif done:
            call_safely(done)

    def rehearse_speech(self, lines: Iterable[Iterable[Phrase]]) -> None:
        if voice := self._devices.voice:
            voice.rehearse(lines)

    def forget_speech(self) -> None:
        """Deletes every prepared sentence, since they have people's names in them."""
        if voice := self._devices.voice:
            voice.forget()
        shutil.rmtree(self._speech_folders.cache, ignore_errors=True)

    def set_speech_speed(self, speed: float) -> None:
        with self._setting:
            self._speech_speed = speed
            if voice := self._devices.voice:
                voice.speed = speed

    def stop_speech(self) -> None:
        if voice := self._devices.voice:
            voice.stop()

    def _open_devices(self) -> None:
        self._tend_sounder()
        if voice := self._devices.voice:
            voice.open()
        self._tend_others()

    def _keep_tending(self) -> None:
        while not self._closed.wait(TEND_EVERY):
            with self._tending:
                self._tend_sounder()
                self._tend_others()

    def _tend_sounder(self) -> None:
        if sounder := self._devices.sounder:
            sounder.tend()
            with self._setting:
                self.set_volume(self._volume)

    def _tend_others(self) -> None:
        for device in self._devices.others:
            device.tend()
            with self._setting:
                self.glow(self._glow)

    def _pins(self) -> PinFactory:
        if self._factory is None:
            self._factory = mock_pins() if self.mock else real_pins()
        return self._factory

    def _free_pins(self) -> None:
        """lgpio keeps a closed device's pin from the motor's process until the factory closes."""
        with self._setting:
            if self._owns_factory and self._factory:
                with suppress(Exception):
                    self._factory.close()
                self._factory = None
