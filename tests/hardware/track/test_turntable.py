import random
import threading
from fractions import Fraction
from operator import attrgetter

import pytest
from gpiozero import LED

from hardware.wiring import DRIVES, Switch
from tests.hardware.support import PATIENCE, until

STEP_DIR = DRIVES["step-dir"]


def spin(podium, plan, pace=0):
    done = threading.Event()
    podium.track.spin(plan, done.set, pace=pace)
    assert done.wait(PATIENCE)


def pulses(pins):
    return len(pins.pin(23).states) // 2


def test_a_desk_spins_a_mock_motor_for_about_four_seconds(build, pins):
    podium = build(pins)
    plan = podium.track.plan(Fraction(7, 20))
    assert (plan.turns, round(plan.duration)) == (2.35, 4)
    assert all(len(pins.pin(pin).states) == 1 for pin in range(22, 26))
    spin(podium, plan)
    changes = sum(len(pins.pin(pin).states) - 1 for pin in range(22, 26))
    assert changes == pytest.approx(2.35 * podium.track.steps_per_turn, abs=3)
    assert not any(pins.pin(pin).state for pin in range(22, 26))


def test_the_desks_motor_keeps_off_pins_that_are_configured(build, heard):
    build(cup=Switch(22), light=25)
    assert heard.faults == []


def test_rounding_does_not_add_up_over_a_thousand_spins(build, pins):
    podium = build(pins, track=STEP_DIR._replace(steps_per_turn=20.37, start_speed=1, top_speed=5))
    chance = random.Random(1)
    plans = [podium.track.plan(Fraction(chance.randrange(20), 20)) for _ in range(1000)]
    for plan in plans:
        spin(podium, plan)
    assert pulses(pins) == pytest.approx(20.37 * sum(plan.turns for plan in plans), abs=0.5)


def test_gearing_multiplies_the_steps_and_calibration_replaces_them(build, pins):
    podium = build(pins, track=STEP_DIR._replace(steps_per_turn=200, gearing=2.5))
    spin(podium, podium.track.plan(Fraction(1), exact=True))
    assert pulses(pins) == podium.track.configured_steps_per_turn == 500
    podium.track.steps_per_turn = 480
    spin(podium, podium.track.plan(Fraction(1, 10), exact=True))
    assert pulses(pins) == 548


@pytest.mark.parametrize(("reverse", "turns"), [(False, -1), (True, 1), (False, 1), (True, -1)])
def test_reverse_swaps_the_direction(build, pins, reverse, turns):
    podium = build(pins, track=STEP_DIR._replace(reverse=reverse))
    spin(podium, podium.track.plan(Fraction(turns, 100), exact=True))
    assert any(change.state for change in pins.pin(24).states) == ((turns > 0) != reverse)


@pytest.mark.parametrize("steps", [0, -5, 1e-9, 1e300, float("nan"), float("inf")])
def test_no_calibration_makes_a_spin_endless(build, steps):
    podium = build(track=DRIVES["coils"], opened=False)
    podium.track.steps_per_turn = steps
    assert 0 < podium.track.plan(Fraction(1, 5)).duration < 60


@pytest.mark.parametrize("ending", ["track.stop", "close"])
def test_a_spin_that_is_stopped_is_done_once_with_the_coils_off(build, pins, ending):
    podium = build(pins, track=DRIVES["coils"])
    done = []
    podium.track.spin(podium.track.plan(Fraction(1, 2)), lambda: done.append(1), pace=10)
    until(lambda: pins.pin(23).state)
    attrgetter(ending)(podium)()
    until(lambda: done)
    podium.track.stop()
    assert done == [1]
    assert not any(pins.pin(pin).state for pin in range(22, 26))


def test_a_new_spin_ends_the_one_before_it(build):
    podium = build()
    done = []
    podium.track.spin(podium.track.plan(Fraction(1, 2)), lambda: done.append("first"), pace=10)
    podium.track.spin(podium.track.plan(Fraction(1, 2)), lambda: done.append("second"), pace=0)
    assert until(lambda: len(done) == 2 and done) == ["first", "second"]


def test_with_no_track_a_spin_only_takes_its_time(build, pins):
    podium = build(pins, track="none")
    spin(podium, podium.track.plan(Fraction(1, 2)), pace=0.01)
    assert [info.name for info in pins.pins] == ["GPIO17"]


def test_a_busy_coil_pin_leaves_the_spin_to_the_picture(build, pins, heard):
    squatter = LED(25, pin_factory=pins)
    podium = build(pins, track=DRIVES["coils"])
    spin(podium, podium.track.plan(Fraction(1, 2)))
    assert heard.faults == [("track", "failed")]
    assert len(pins.pin(22).states) == 1
    squatter.close()
    until(lambda: heard.faults == [])
