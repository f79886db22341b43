"""The speaker or the buzzer, and the programs that speak."""

import os
from pathlib import Path
from typing import Literal

from appliance.base.i18n import LANGUAGES, N_
from appliance.settings.config_file import ConfigFile
from appliance.settings.devices.kind import (
    ABSENT,
    FREE_THE_PIN,
    Advice,
    DeviceKind,
    Wire,
    name,
    pin,
)
from hardware.gpio.header import pin_name
from hardware.wiring import Wiring


def _card(value: object) -> str:
    return "" if value == "" else name(value)


class SpeakerKind(DeviceKind):
    part = "speaker"
    title = N_("Sound")
    choices = {**ABSENT, "speaker": N_("Speaker"), "buzzer": N_("Buzzer")}
    keys = {"sound.output": Literal["speaker", "buzzer", "none"], "sound.card": _card}
    advice = {
        "failed": Advice(
            N_("There is no sound: check the speaker and the sound card."),
            "Plug in a sound card, run as a member of the audio group, and check card under "
            '[sound]. To play without sound, write output = "none" there. A MAX98357A needs '
            "dtoverlay=max98357a,no-sdmode in the boot partition's config.txt.",
        )
    }

    def configure(self, wiring: Wiring, file: ConfigFile) -> Wiring:
        get = file.values.get
        return wiring._replace(
            sound=get("sound.output", wiring.sound), card=get("sound.card", wiring.card)
        )

    def connection(self, wiring: Wiring) -> str | None:
        if wiring.sound != "speaker":
            return None
        return f'the card "{wiring.card}"' if wiring.card else "the default card"

    def chosen(self, wiring: Wiring) -> str:
        return wiring.sound

    def changes(self, wiring: Wiring, choice: str) -> dict[str, object]:
        return {"sound.output": choice}


class BuzzerKind(DeviceKind):
    part = "buzzer"
    title = N_("Buzzer")
    wiring_note = N_("Put a resistor of 220 ohms in one of the wires.")
    keys = {"sound.buzzer_pin": pin}
    advice = {
        "failed": Advice(
            N_("The buzzer's pin cannot be used: check that nothing else uses it."), FREE_THE_PIN
        )
    }

    def configure(self, wiring: Wiring, file: ConfigFile) -> Wiring:
        if "sound.buzzer_pin" in file.values and "sound.output" not in file.values:
            file.refuse("sound.buzzer_pin", 'sound.buzzer_pin needs output = "buzzer" beside it')
        return wiring._replace(buzzer=file.values.get("sound.buzzer_pin", wiring.buzzer))

    def wires(self, wiring: Wiring) -> list[Wire]:
        if wiring.sound != "buzzer":
            return []
        return [Wire("+", wiring.buzzer, "sound.buzzer_pin"), Wire("-", "ground")]

    def connection(self, wiring: Wiring) -> str | None:
        return pin_name(wiring.buzzer) if wiring.sound == "buzzer" else None


class VoiceKind(DeviceKind):
    part = "voice"
    advice = {
        "failed": Advice(
            N_("There is no speech: check that espeak-ng is installed."),
            "Run `sudo apt install espeak-ng`.",
        ),
        "silent": Advice(
            N_("There is no speech for now: the voice does not answer."),
            "Look with `top` for a program that takes all of the processor or the memory. "
            "Pitboard keeps trying the voice.",
        ),
    }

    def connection(self, wiring: Wiring) -> str | None:
        return "espeak-ng" if wiring.sound == "speaker" else None


class PiperKind(DeviceKind):
    part = "piper"
    keys = {f"voice.{key}": name for key in ("piper", *LANGUAGES)}
    advice = {
        "failed": Advice(
            N_("The Piper voice does not work: check the program and its voice files."),
            "Run `pitboard voices` again. For a voice of your own, under [voice], give the full "
            "paths of the piper program and of the .onnx file, and keep the .onnx.json file "
            "beside it. Until then a small voice speaks.",
        )
    }

    def configure(self, wiring: Wiring, file: ConfigFile) -> Wiring:
        piper = file.values.get("voice.piper", wiring.piper)
        voices = file.given("voice", LANGUAGES)
        return wiring._replace(
            piper=str(_beside(file, piper)) if "/" in piper else piper,
            voices={language: _beside(file, path) for language, path in voices.items()},
        )

    def connection(self, wiring: Wiring) -> str | None:
        voices = ", ".join(voice.name for voice in wiring.voices.values())
        return voices if voices and wiring.sound == "speaker" else None


def _beside(file: ConfigFile, path: str) -> Path:
    # Not pathlib's expanduser, which raises for an unknown user.
    return file.path.absolute().parent / os.path.expanduser(path)  # noqa: PTH111
