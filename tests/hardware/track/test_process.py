"""The real stepping process, on a stand-in for lgpio."""

import os
import signal
import subprocess
import sys
import threading
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest

from hardware.wiring import DRIVES
from tests.hardware.support import PATIENCE, until

COILS = (22, 23, 24, 25)
ENDLESS = DRIVES["coils"]._replace(start_speed=100, top_speed=100)


def start_spin(podium, turns=Fraction(1)):
    done = threading.Event()
    podium.track.spin(podium.track.plan(turns, exact=True), done.set, pace=0)
    return done


def stepping_process(pi):
    """Waits for a coil to come on."""
    until(pi.driven_high)
    return pi.history(*COILS)[-1].process


def has_ended(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


def test_another_process_steps_and_never_faster_than_the_top_rate(pi, build, heard):
    drive = DRIVES["step-dir"]._replace(start_speed=400, top_speed=500)
    podium = build(pins="real", track=drive)
    assert "high" not in pi.states(23)
    assert start_spin(podium, Fraction(1, 16)).wait(PATIENCE)
    steps = [change for change in pi.history(23) if change.state == "high"]
    assert len(steps) == 100
    assert steps[0].process != os.getpid()
    assert min(b.time - a.time for a, b in pairwise(steps)) >= 0.999 / 500
    assert heard.faults == []


def test_the_enable_pin_is_low_only_during_a_move(pi, build):
    podium = build(pins="real", track=DRIVES["step-dir"])
    assert start_spin(podium, Fraction(1, 400)).wait(PATIENCE)
    podium.close()
    assert pi.states(5) == ["high", "low", "high", "up"]
    assert has_ended(pi.history(5)[-1].process)


def test_a_stop_releases_the_coils_and_the_next_move_works(pi, build, heard):
    podium = build(pins="real", track=ENDLESS)
    done = start_spin(podium)
    process = stepping_process(pi)
    assert "SDL" not in Path(f"/proc/{process}/maps").read_text()
    podium.track.stop()
    assert done.wait(PATIENCE)
    assert not pi.driven_high()
    changes = len(pi.history())
    assert start_spin(podium, Fraction(8, 4096)).wait(PATIENCE)
    assert len(pi.history()) >= changes + 10
    assert heard.faults == []


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_the_coils_are_released_when_the_main_process_is_killed(pi, ending):
    script = """
import time, unittest.mock
from hardware.podium import Podium
from hardware.wiring import DRIVES, Wiring
drive = DRIVES["coils"]._replace(start_speed=100, top_speed=100)
wiring = Wiring("real", cup=None, sound="none", track=drive)
podium = Podium(wiring, unittest.mock.Mock(), speech_folders=None)
podium.open()
podium.track.spin(podium.track.plan(0), print)
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", script]) as main:
        try:
            process = stepping_process(pi)
        finally:
            main.send_signal(ending)
    until(lambda: has_ended(process))
    assert not pi.driven_high()


def test_the_stepping_process_releases_the_coils_itself_on_sigterm(pi, build):
    done = start_spin(build(pins="real", track=ENDLESS))
    process = stepping_process(pi)
    os.kill(process, signal.SIGTERM)
    assert done.wait(PATIENCE)
    last_words = {change.pin: change.state for change in pi.history() if change.process == process}
    assert last_words == dict.fromkeys(COILS, "down")


def test_a_stepping_process_that_is_killed_is_cleaned_up_after_and_replaced(pi, build, heard):
    done = start_spin(build(pins="real", track=ENDLESS))
    os.kill(stepping_process(pi), signal.SIGKILL)
    assert done.wait(PATIENCE)
    assert heard.reports[0][0].part == "track"
    until(lambda: heard.faults == [])
    assert not pi.driven_high()


@pytest.mark.parametrize(("obstacle", "part"), [("busy-24", "track"), ("no-access", "pins")])
def test_what_stops_the_process_from_starting_is_a_fault(pi, build, heard, obstacle, part):
    (pi.folder / obstacle).touch()
    podium = build(pins="real", cup=None, track=ENDLESS)
    assert heard.faults == [(part, "failed")]
    assert start_spin(podium).wait(PATIENCE)
