"""For each part of the podium: its wires, and what to say when it is at fault."""

from typing import NamedTuple

from appliance.base.i18n import N_
from hardware.faults import Fault, Part, Symptom
from hardware.wiring import Coils, Drive, StepDir, Supply, Switch, Wiring

USUAL_PINS = {"cup": 17, "roll_button": 27, "light": 12}
"""By table of the configuration."""


class Wire(NamedTuple):
    """One wire from a part to the header."""

    label: str
    """As printed on the part."""
    to: int | Supply
    key: str = ""
    """The key of the configuration that puts it on that GPIO."""

    @property
    def is_movable(self) -> bool:
        return self.key.endswith(("pin", "pins"))


def wires_of(wiring: Wiring) -> dict[Part, list[Wire]]:
    """Only the parts that have any."""
    wires: dict[Part, list[Wire]] = {}
    if wiring.cup:
        wires["cup"] = _switch_wires(wiring.cup, "cup.pin")
    if wiring.roll:
        wires["roll"] = _switch_wires(wiring.roll, "roll_button.pin")
    if wiring.light:
        wires["light"] = [Wire("+", wiring.light, "light.pin"), Wire("-", "ground")]
    if wiring.sound == "buzzer":
        wires["buzzer"] = [Wire("+", wiring.buzzer, "sound.buzzer_pin"), Wire("-", "ground")]
    match wiring.track:
        case Drive(Coils(pins)):
            coils = [Wire(f"IN{n}", gpio, "track.coil_pins") for n, gpio in enumerate(pins, 1)]
            wires["track"] = [*coils, Wire("-", "ground")]
        case Drive(StepDir(step, direction, enable)):
            wires["track"] = [
                Wire("STEP", step, "track.step_pin"),
                Wire("DIR", direction, "track.direction_pin"),
                Wire("EN", enable, "track.enable_pin"),
                Wire("VDD", "3.3V"),
                Wire("GND", "ground"),
            ]
    if wiring.amplifier:
        wires["speaker"] = [
            Wire("BCLK", 18, "sound.amplifier"),
            Wire("VIN", "5V"),  # After BCLK, so that it gets pin 4: the screen has pin 2.
            Wire("LRC", 19, "sound.amplifier"),
            Wire("DIN", 21, "sound.amplifier"),
            Wire("GND", "ground"),
        ]
    return wires


def _switch_wires(switch: Switch, key: str) -> list[Wire]:
    terminal = "NC" if switch.normally_closed else "NO"
    return [Wire(terminal, switch.pin, key), Wire("COM", switch.wired_to)]


class Advice(NamedTuple):
    """What to say about a fault."""

    notice: str
    """One short sentence for the banner and the voice, marked for translation."""
    remedy: str
    """For the maker, in `pitboard doctor`."""


_FREE_THE_PIN = (
    "Stop the program or remove the dtoverlay that holds the pin (`gpioinfo` names it), "
    "or move the wire to a free pin and change the configuration."
)
_FREE_THE_BUTTON = (
    "Free the button, and check that its spring lifts it clear of the switch. If nothing presses "
    "it, the switch is of the other kind: change normally_closed, or use its other terminal."
)
GET_A_VOICE = (
    "Install espeak-ng: `sudo apt install espeak-ng` on Debian, `brew install espeak-ng` on macOS, "
    "or its installer on Windows, with its folder on the PATH."
)

ADVICE: dict[tuple[Part, Symptom], Advice] = {
    ("pins", "failed"): Advice(
        N_("The podium's pins cannot be opened: check the installation."),
        "Install lgpio (`sudo apt install python3-lgpio`), and run as a member of the gpio "
        'group. To play without the pins, write pins = "mock".',
    ),
    ("cup", "failed"): Advice(
        N_("The Cup's pin cannot be used: check that nothing else uses it."), _FREE_THE_PIN
    ),
    ("cup", "stuck"): Advice(
        N_("The Cup is stuck: check that it springs back up."), _FREE_THE_BUTTON
    ),
    ("roll", "failed"): Advice(
        N_("The roll button's pin cannot be used: check that nothing else uses it."), _FREE_THE_PIN
    ),
    ("roll", "stuck"): Advice(
        N_("The roll button is stuck: check that it springs back up."), _FREE_THE_BUTTON
    ),
    ("keys", "failed"): Advice(
        N_("The USB button is not connected: check its cable."),
        "Plug in the button or keyboard, run as a member of the input group, and check key "
        "under [cup] and [roll_button].",
    ),
    ("light", "failed"): Advice(
        N_("The light's pin cannot be used: check that nothing else uses it."), _FREE_THE_PIN
    ),
    ("buzzer", "failed"): Advice(
        N_("The buzzer's pin cannot be used: check that nothing else uses it."), _FREE_THE_PIN
    ),
    ("speaker", "failed"): Advice(
        N_("There is no sound: check the speaker and the sound card."),
        "Plug in a sound card, run as a member of the audio group, and check card under [sound]. "
        'To play without sound, write output = "none" there. For a MAX98357A, write '
        "amplifier = true there, and restart the Pi.",
    ),
    ("voice", "failed"): Advice(
        N_("There is no speech. To get it, install the program espeak-ng."), GET_A_VOICE
    ),
    ("voice", "silent"): Advice(
        N_("There is no speech for now: the voice does not answer."),
        "Look with `top` for a program that takes all of the processor or the memory. "
        "Pitboard keeps trying the voice.",
    ),
    ("piper", "failed"): Advice(
        N_("The Piper voice does not work: check the program and its voice files."),
        "Run `pitboard voices` again. For a voice of your own, under [voice], give the full "
        "paths of the piper program and of the .onnx file, and keep the .onnx.json file "
        "beside it. Until then a small voice speaks.",
    ),
    ("track", "failed"): Advice(
        N_("The track's motor cannot be driven: check its pins and speed."), _FREE_THE_PIN
    ),
    ("track", "unplugged"): Advice(
        N_("The track is not connected: check its USB cable."),
        "Plug in the controller with a USB cable that carries data, run as a member of the "
        "dialout group, close other programs that use it, and check port under [track].",
    ),
    ("track", "silent"): Advice(
        N_("The track does not answer: check its controller and cable."),
        "Check that port under [track] is the controller, and that it runs GRBL 1.1, grblHAL or "
        "a recent FluidNC at 115200 baud.",
    ),
    ("track", "alarm"): Advice(
        N_("The track's controller has stopped: check its power and wiring."),
        "Check the motor's own power supply. Turn the controller's limits off (in GRBL, $20=0 and "
        "$21=0), and keep the shield's Abort and Hold inputs open.",
    ),
}
"""A part's advice for `failed` serves for any symptom that is not listed."""


def advice_for(fault: Fault) -> Advice:
    return ADVICE.get((fault.part, fault.trouble), ADVICE[fault.part, "failed"])
