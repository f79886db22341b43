from pathlib import Path

import pytest

from appliance.narration.sounds import every_sound as names_of_sounds
from appliance.narration.sounds import sound as sound_named
from hardware.buzzer import note_at
from hardware.speaker import Sound
from tests.hardware.support import until

SOUNDS = {name: sound_named(name) for name in names_of_sounds()}


def drone(hertz, seconds=60):
    return Sound(Path("unused.wav"), ((hertz, seconds),))


@pytest.fixture
def podium(build, pins):
    return build(pins, sound="buzzer")


@pytest.fixture
def pitch(pins):
    return lambda: round(pins.pin(13).frequency or 0)


@pytest.mark.parametrize(("asked", "sounded"), [(440, 440), (2000, 2000), (120, 120), (50, 110)])
def test_a_note_is_in_hertz_whatever_its_size(podium, pitch, asked, sounded):
    podium.play(drone(asked))
    assert until(pitch) == sounded


def test_a_long_sound_goes_on_after_a_newer_one(podium, pitch):
    podium.play(drone(220))
    podium.play(drone(880))
    until(lambda: pitch() == 880)
    podium.hush(drone(880))
    until(lambda: pitch() == 220)
    podium.hush()
    until(lambda: pitch() == 0)


def test_a_sound_is_cut_to_the_length_that_is_asked(podium, pitch):
    podium.play(drone(220))
    podium.play(drone(880), seconds=0.02)
    assert until(lambda: pitch() == 220)


def test_no_volume_silences_it(podium, pitch):
    podium.play(drone(440))
    until(pitch)
    podium.set_volume(0)
    until(lambda: pitch() == 0)


def test_a_tune_has_rests_and_repeats():
    tune = ((440, 1), (0, 0.5), (660, 0.5))
    heard = [note_at(tune, elapsed) for elapsed in (0.25, 1.25, 1.75, 2.5)]
    assert heard == [(440, 0.75), (0, 0.25), (660, 0.25), (440, 0.5)]


def test_the_pit_stop_ends_high_and_the_stall_low():
    assert SOUNDS["pit_stop"].tune[-1][0] >= 2 * SOUNDS["stall"].tune[-1][0]


def test_a_real_pin_is_low_after_the_last_note(pi, build):
    podium = build(pins="real", sound="buzzer")
    podium.play(drone(440))
    until(pi.driven_high)
    podium.hush()
    until(lambda: not pi.driven_high())
