"""Follows a real car by the motor's steps, and compares it with the screen and the voice."""

import random
import re

import pytest

from appliance.games.piston.rules import Spun
from appliance.table.messages import Spinning
from hardware.track.stepper import StepDirStepper
from hardware.wiring import DRIVES
from tests.hardware.support import until
from tests.support.rig import QUIET, Rig, lineup
from ui.touch.pages.settings.podium_check import CalibratePage

pytestmark = pytest.mark.usefixtures("parent")

RING, STEPS = 20, 407.5
WIRING = QUIET._replace(
    track=DRIVES["step-dir"]._replace(steps_per_turn=STEPS, start_speed=20, top_speed=200)
)


pulses, rests = [], []


@pytest.fixture(autouse=True)
def count_pulses(monkeypatch):
    step = StepDirStepper.step
    monkeypatch.setattr(StepDirStepper, "step", lambda stepper: pulses.append(step(stepper)))
    release = StepDirStepper.release
    monkeypatch.setattr(
        StepDirStepper, "release", lambda it: rests.append(len(pulses)) or release(it)
    )
    pulses.clear()


def ride(rig, space):
    """Where a car ends up that is put on the track beside that space."""
    before = len(pulses)
    rests.clear()
    rig.take("spin")
    # Its first rest: after a win the track turns once more.
    return (space + (rests[0] - before) / STEPS * RING) % RING


def is_at(place, space):
    return abs((place - space + RING / 2) % RING - RING / 2) < 0.06


def spun(rig):
    return next(event for event in rig.state.events if isinstance(event, Spun))


@pytest.fixture
def rig(tmp_path, seed):
    rig = Rig(tmp_path, seed=seed, wiring=WIRING)
    yield rig
    rig.close()


@pytest.mark.parametrize("seed", range(3))
def test_through_a_whole_game_the_car_stops_at_the_space_that_is_named(rig, seed):
    rig.begin("piston", "mcqueen storm cruz", mode="referee")
    choose, spins = random.Random(seed).choice, 0
    while not rig.state.over:
        if not rig.snapshot.offer("spin"):
            rig.table.take(rig.snapshot.serial, choose(rig.snapshot.offers))
            rig.settle()
            continue
        place, spins = ride(rig, rig.state.cars[rig.state.turn].space), spins + 1
        assert is_at(place, spun(rig).stop)
        if spun(rig).stop == spun(rig).lands and not rig.state.over:
            named = re.search(r"Stop (\w+) spaces? past Start|stops on Start", rig.said[-1])
            assert is_at(place, int({"one": 1, None: 0}.get(named[1], named[1])))
    assert spins >= 5


@pytest.mark.parametrize("mode", ["referee", "companion"])
def test_the_drawn_car_goes_as_far_as_the_real_one(start_glass, mode):
    glass = start_glass(wiring=WIRING, pace=1)
    space = 3 if mode == "referee" else 0  # The companion's track knows no board.
    placed = ["car storm 3"] if space else []
    glass.seat(lineup("piston", "storm cruz", mode, "storm"), *placed, "roll 6", "take fuel")
    track = glass.page.track
    glass.take("spin")
    (spin,) = (message for message in glass.messages if isinstance(message, Spinning))
    glass.clock.time += spin.seconds
    glass.screen.frame()
    drawn = track.car_angle / 360 * RING
    glass.wait_for(lambda: not glass.table.spinning)
    assert is_at(space + len(pulses) / STEPS * RING, drawn)


def test_after_a_stopped_spin_the_space_is_still_named_and_the_next_car_arrives(start_glass):
    glass = start_glass(wiring=WIRING, pace=1)
    glass.seat(lineup("piston", "storm cruz", "referee", "storm"), "roll 6", "take fuel")
    glass.load_the_dice("spin 13")
    glass.take("spin")
    until(lambda: len(pulses) > 3)
    glass.press_cup()
    glass.advance(3)
    assert "13 spaces past Start" in glass.said[-1]
    assert not glass.station.podium.track.last_move_whole

    glass.seat(lineup("piston", "storm cruz", "referee", "cruz"), "roll 6", "take fuel")
    glass.load_the_dice("spin 5")
    before = len(pulses)
    glass.take("spin")
    glass.wait_for(lambda: not glass.table.spinning)
    assert is_at((len(pulses) - before) / STEPS * RING, 5)


@pytest.mark.parametrize("stopped", ["turn", "nudge 10"])
def test_a_move_that_the_cup_stopped_cannot_be_saved_as_a_calibration(start_glass, stopped):
    def finish():
        until(lambda: glass.settle() or not glass.page.turning)

    glass = start_glass(wiring=WIRING)
    glass.screen.open(CalibratePage(glass.screen))
    glass.answer_the_sums()
    if stopped != "turn":
        glass.tap("turn")
        finish()
    glass.station.pace = 1000
    glass.tap(stopped)
    glass.press_cup()
    finish()
    glass.station.pace = 0
    assert "did not finish" in glass.text()
    glass.tap("nudge 10", "save")
    assert glass.station.settings.calibration is None
    for tag in ("turn", "nudge 10", "save"):
        glass.tap(tag)
        finish()
    assert glass.station.podium.track.steps_per_turn == pytest.approx(STEPS * 370 / 360, abs=0.01)


def test_a_tap_and_a_hold_look_different(glass):
    def cup(*actions):
        glass.seat(lineup("piston", "storm cruz", "referee", "storm"), *actions)
        box = glass.find("cup").box
        picture = glass.picture().crop((box.x, box.y, box.x + box.width, box.y + box.height))
        return list(picture.resize((40, 40)).get_flattened_data())

    pairs = zip(cup("roll 2"), cup("roll 6", "take fuel"), strict=True)
    assert sum(abs(tap[2] - hold[2]) > 80 for tap, hold in pairs) > 0.08 * 40 * 40
