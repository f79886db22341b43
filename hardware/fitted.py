"""The devices of one wiring. Making them opens none."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hardware.audio.speaker import Speaker
from hardware.faults import Fault, Faults
from hardware.gpio.button import PinButton
from hardware.gpio.buzzer import Buzzer
from hardware.gpio.debounce import STUCK
from hardware.gpio.light import Light
from hardware.gpio.pins import PinFactory
from hardware.input.keys import KeyButtons
from hardware.presses import ButtonName, Presses
from hardware.reconnecting import Reconnecting
from hardware.speech.rendering import Renderer, SpeechFolders
from hardware.speech.voice import Voice
from hardware.track.drivers import drive_of, open_motor
from hardware.track.motor import Motor
from hardware.track.turntable import DESK_DRIVE, Turntable
from hardware.wiring import Switch, Wiring


class FittedDevices:
    def __init__(
        self,
        wiring: Wiring,
        *,
        pins: Callable[[], PinFactory],
        mock: bool,
        presses: Presses,
        faults: Faults,
        speech_folders: SpeechFolders | None,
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

    def _fit_sound(self, speech_folders: SpeechFolders | None) -> None:
        wiring, faults = self.wiring, self._faults
        self.sounder: Reconnecting[Speaker] | Reconnecting[Buzzer] | None = None
        self.voice: Voice | None = None
        if wiring.sound == "speaker":
            self.sounder = speaker = Reconnecting("speaker", partial(Speaker, wiring.card), faults)
            self.voice = Voice(Renderer(wiring, speech_folders, faults), speaker)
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
        motor: Reconnecting[Motor] = Reconnecting("track", opener, self._faults)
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
