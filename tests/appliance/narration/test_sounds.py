import wave
from itertools import combinations

import numpy as np
import pytest

from appliance.games.engine.seats import COLOURS
from appliance.games.piston.rules import DRIVERS
from appliance.narration.sounds import FOLDER, every_sound, sound
from tests.tools.synthesiser.__main__ import FULL_SCALE, render, write
from tests.tools.synthesiser.samples import RATE, loudness
from tests.tools.synthesiser.score import SCORE

SOUNDS = {name: sound(name) for name in every_sound()}
PLAYERS = (*COLOURS, *DRIVERS)
each_sound = pytest.mark.parametrize("name", SOUNDS)


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / FULL_SCALE


def heard(name):
    return read(SOUNDS[name].path)


def share_of_energy(samples, low, high):
    power = np.abs(np.fft.rfft(samples)) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


def test_every_sound_has_a_score_and_a_file_and_no_file_is_left_over():
    assert set(SOUNDS) == set(SCORE) == {path.stem for path in FOLDER.iterdir()}


@each_sound
def test_the_file_is_what_the_synthesiser_makes(name, tmp_path):
    write(tmp_path / "fresh.wav", render(name))
    assert np.abs(read(tmp_path / "fresh.wav") - heard(name)).max() * FULL_SCALE < 2.5


@each_sound
def test_it_is_as_loud_as_scored_with_room_to_spare_and_no_offset(name):
    samples = heard(name)
    assert np.abs(samples).max() < 0.71
    assert loudness(samples.tolist()) == pytest.approx(SCORE[name].loudness, abs=1.5)
    assert abs(samples.mean()) < 0.003


@each_sound
def test_it_carries_on_a_small_speaker_and_is_not_shrill(name):
    assert share_of_energy(heard(name), 350, 4000) > 0.85
    assert share_of_energy(heard(name), 6000, RATE) < 0.005


@pytest.mark.parametrize("name", sorted(set(SOUNDS) - {"engine"}))
def test_it_starts_and_ends_in_silence(name):
    samples = heard(name)
    assert samples[0] == 0
    assert np.abs(samples[-20:]).max() < 0.001


def test_the_engine_loops_without_a_click():
    samples = heard("engine")
    seam = np.concatenate([samples[-3:], samples[:3]])
    assert np.abs(np.diff(seam, 2)).max() <= np.abs(np.diff(samples, 2)).max()
    assert loudness(samples[-4410:].tolist()) == pytest.approx(
        loudness(samples[:4410].tolist()), abs=1
    )


def test_the_click_peaks_within_two_milliseconds():
    assert np.abs(heard("click")).argmax() < 0.002 * RATE


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("click", 0.03), ("hop", 0.06), ("tumble", 0.5), ("pit_stop", 1.2), ("stall", 1.4)]
    + [("engine", 4), ("fanfare", 3)]
    + [(player, 0.35) for player in PLAYERS],
)
def test_it_lasts_as_long_as_what_it_goes_with(name, seconds):
    assert len(heard(name)) / RATE == pytest.approx(seconds, rel=0.1)


def test_no_two_players_sound_alike():
    for one, other in combinations(map(heard, PLAYERS), 2):
        first, second = (np.abs(np.fft.rfft(it, RATE)) for it in (one, other))
        assert np.corrcoef(first, second)[0, 1] < 0.85
    assert len({one.tune for one in SOUNDS.values()}) == len(SOUNDS)


@each_sound
def test_a_buzzer_can_play_the_tune(name):
    assert SOUNDS[name].tune
    for hertz, seconds in SOUNDS[name].tune:
        assert hertz == 0 or 220 <= hertz <= 880
        assert seconds > 0


def test_on_a_buzzer_a_pit_stop_is_high_and_a_stall_is_low_and_falls():
    pit_stop, stall = (
        [hertz for hertz, _ in SOUNDS[it].tune if hertz] for it in ("pit_stop", "stall")
    )
    assert min(pit_stop) > 1.5 * max(stall)
    assert stall == sorted(stall, reverse=True)
