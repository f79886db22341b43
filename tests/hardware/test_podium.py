import subprocess
import sys
import threading
from fractions import Fraction
from pathlib import Path

import pytest
from gpiozero import LED

from hardware.faults import Faults, Reconnecting
from hardware.light import BLINKS, Glow
from hardware.pins import MOCK_HISTORY, mock_pins
from hardware.podium import Podium
from hardware.speaker import Sound
from hardware.speech.voice import Phrase
from hardware.wiring import DRIVES, Switch, Wiring
from tests.hardware.support import until

TAP = [("cup", True), ("cup", False)]


def tap(pin, heard):
    count = len(heard.presses)
    pin.drive_low()
    until(lambda: len(heard.presses) == count + 1)
    pin.drive_high()
    until(lambda: len(heard.presses) == count + 2)


def test_each_button_reports_its_own_pin(build, pins, heard):
    podium = build(pins, roll=Switch(27))
    tap(pins.pin(17), heard)
    tap(pins.pin(27), heard)
    assert heard.presses == [*TAP, ("roll", True), ("roll", False)]
    pins.pin(27).drive_low()
    assert podium.levels() == {"cup": False, "roll": True}
    assert podium.has_roll_button


def test_a_normally_closed_switch_is_pressed_when_it_opens(build, pins, heard):
    podium = build(pins, cup=Switch(17, normally_closed=True))
    assert podium.levels() == {"cup": False}
    pins.pin(17).drive_high()
    until(lambda: heard.presses == TAP[:1])
    podium.work_cup(False)
    assert heard.presses == TAP


def test_a_button_that_is_down_at_start_is_silent_then_stuck_then_fine(
    build, pins, heard, monkeypatch
):
    monkeypatch.setattr("hardware.buttons.STUCK", 0.05)
    with monkeypatch.context() as jammed:
        jammed.setattr(pins.pin(17), "drive_high", lambda: None)
        build(pins)
    until(lambda: heard.faults == [("cup", "stuck")])
    monkeypatch.setattr("hardware.buttons.STUCK", 60)
    pins.pin(17).drive_high()
    until(lambda: heard.faults == [])
    tap(pins.pin(17), heard)
    assert heard.presses == TAP
    assert len(heard.reports) == 2


def test_a_listener_that_raises_leaves_the_button_working(build, pins, heard):
    def clumsy(name, down):
        heard.presses.append((name, down))
        raise RuntimeError

    heard.button_changed = clumsy
    build(pins)
    tap(pins.pin(17), heard)
    tap(pins.pin(17), heard)
    assert heard.presses == TAP * 2


def test_an_edge_that_was_lost_is_made_up_for(build, pins, heard):
    build(pins)
    pins.pin(17).edges = "rising"
    tap(pins.pin(17), heard)
    assert heard.presses == TAP


def test_the_key_drives_the_mock_pin_and_no_tap_is_too_short(build, pins, heard):
    podium = build(pins)
    pins.pin(17).clear_states()
    for down in (True, True, False, False) * 20:
        podium.work_cup(down)
    assert heard.presses == TAP * 20
    assert [change.state for change in pins.pin(17).states[1:]] == [False, True] * 20


def test_a_key_that_is_held_while_the_podium_opens_is_one_press(build, heard):
    podium = build(opened=False)
    podium.work_cup(True)
    podium.open()
    podium.work_cup(False)
    assert heard.presses == TAP


def test_the_drawn_cup_works_with_no_button(build, heard):
    podium = build(cup=None)
    podium.work_cup(True)
    podium.work_cup(False)
    assert heard.presses == TAP
    assert podium.levels() == {}


def test_a_busy_pin_is_one_fault_and_is_picked_up_when_it_is_free(build, pins, heard):
    squatter = LED(17, pin_factory=pins)
    build(pins)
    assert heard.faults == [("cup", "failed")]
    squatter.close()
    until(lambda: heard.faults == [])
    tap(pins.pin(17), heard)
    assert len(heard.reports) == 2


def test_the_light_shows_what_was_asked_before_it_opened(build, pins):
    podium = build(pins, light=12, opened=False)
    podium.glow(Glow.ON)
    podium.open()
    assert pins.pin(12).state == 1
    podium.close()
    assert pins.pin(12).state == 0


@pytest.mark.parametrize("glow", [Glow.PRESS, Glow.HOLD])
def test_an_invitation_blinks_until_it_is_withdrawn(build, pins, monkeypatch, glow):
    monkeypatch.setitem(BLINKS, glow, (0.005, 0.005))
    podium = build(pins, light=12)
    podium.glow(glow)
    until(lambda: len(pins.pin(12).states) > 5)
    podium.glow(Glow.OFF)
    assert pins.pin(12).state == 0


def test_the_desks_mock_pins_forget_their_history():
    pin = mock_pins().pin(22)
    pin.function = "output"
    for step in range(1000):
        pin.state = step % 2
    assert len(pin.states) == MOCK_HISTORY


@pytest.mark.parametrize("closed", [False, True])
def test_everything_can_be_called_before_opening_and_after_closing(build, monkeypatch, closed):
    monkeypatch.setattr("hardware.speech.voice.SPEAKER_WAIT", 0)
    podium = build(opened=closed, sound="speaker", light=12, track=DRIVES["coils"])
    if closed:
        podium.close()
        podium.close()
        podium.open()
    ended = []
    podium.glow(Glow.HOLD)
    podium.play(Sound(Path("none.wav"), ((440, 1),)))
    podium.hush()
    podium.set_volume(0.5)
    podium.stop_speech()
    podium.track.stop()
    podium.say(Phrase("Hello", "en"), done=lambda: ended.append("line"))
    podium.track.spin(podium.track.plan(Fraction(1, 2)), lambda: ended.append("spin"), pace=0)
    until(lambda: sorted(ended) == ["line", "spin"])
    assert podium.levels() == {"cup": False}


def test_closing_ends_every_thread(build):
    before = set(threading.enumerate())
    podium = build(sound="speaker", light=12, roll=Switch(27))
    podium.glow(Glow.PRESS)
    podium.track.spin(podium.track.plan(Fraction(1, 2)), lambda: None)
    podium.close()
    assert until(lambda: set(threading.enumerate()) <= before)


def test_no_device_library_loads_before_opening():
    script = """
import sys, unittest.mock
from hardware.podium import Podium
from hardware.wiring import DRIVES, Wiring
Podium(Wiring(track=DRIVES["grbl"]), unittest.mock.Mock(), speech_folders=unittest.mock.Mock())
print({"gpiozero", "pygame", "serial"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize("normally_closed", [False, True])
def test_a_button_can_be_wired_to_3_3_volts(build, pins, heard, normally_closed):
    build(pins, cup=Switch(17, normally_closed, "3.3V"))
    pin = pins.pin(17)
    assert pin.pull == "down"
    (pin.drive_low if normally_closed else pin.drive_high)()
    until(lambda: heard.presses == [("cup", True)])


def test_a_podium_that_is_closed_during_a_rewiring_takes_no_pin(pins, heard):
    heard.faults_changed = lambda faults: faults or podium.close()
    with LED(17, pin_factory=pins):
        podium = Podium(Wiring(sound="none"), heard, pin_factory=pins, speech_folders=None)
        podium.open()
        podium.rewire(Wiring(sound="none", light=12), lambda: None)
    assert pins.pin(12).function == "input"


def test_rewiring_frees_the_old_pins_and_forgets_the_old_faults(pi, build, heard):
    (pi.folder / "busy-12").touch()
    podium = build(pins="real", light=12)
    assert heard.faults == [("light", "failed")]
    podium.rewire(podium.wiring._replace(cup=Switch(6), light=17), lambda: None)
    podium.glow(Glow.ON)
    assert (heard.faults, pi.driven_high(), pi.states(6)[-1]) == ([], {17}, "up")


def test_a_device_that_failed_is_not_opened_again_until_it_is_closed():
    story = []

    class Port:
        def __init__(self):
            story.append("opened")

        def close(self):
            port.tend()
            story.append("closed")

    port = Reconnecting("track", Port, Faults(lambda _faults: None))
    port.tend()
    port.use(lambda _device: 1 / 0)
    port.tend()
    assert story == ["opened", "closed", "opened"]
