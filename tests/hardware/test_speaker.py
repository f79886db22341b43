"""These listen to the mixer's real output, which SDL writes to a file."""

import signal
import subprocess
import sys
import wave
from array import array

import pytest

from appliance.narration.sounds import sound as sound_named
from hardware.speaker import BUFFER, RATE, Sound
from hardware.speech.voice import Phrase
from tests.hardware.support import until


class Tape:
    def __init__(self, path):
        self.path = path

    def samples(self):
        data = self.path.read_bytes()
        return array("h", data[: len(data) // 2 * 2])

    def after_silence(self):
        """What was played, without the silence round it, once it has ended."""

        def ended():
            samples = self.samples()
            return any(samples) and not any(samples[-RATE // 2 :]) and samples

        return trimmed(until(ended))


def trimmed(samples):
    loud = [index for index, sample in enumerate(samples) if sample]
    return samples[loud[0] : loud[-1] + 1]


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    return Tape(tmp_path / "tape.raw")


@pytest.fixture
def hum(tmp_path):
    """Makes a sound that stays at one level."""

    def hum(level, seconds):
        path = tmp_path / f"{level}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", [level]) * round(seconds * RATE))
        return Sound(path, ())

    return hum


@pytest.mark.parametrize("name", ["pit_stop", "stall"])
def test_the_verdict_comes_out_of_the_mixer_sample_for_sample(tape, build, name):
    build(sound="speaker").play(sound_named(name))
    with wave.open(str(sound_named(name).path)) as file:
        assert tape.after_silence() == trimmed(array("h", file.readframes(file.getnframes())))


def test_a_sound_is_in_the_next_buffer_that_is_mixed(tape, build, hum):
    podium = build(sound="speaker")
    podium.play(hum(1000, 0.1))
    written = len(tape.samples())
    tape.after_silence()
    file_buffer = tape.path.stat().st_blksize // 2
    assert tape.samples().index(1000) <= written + 2 * BUFFER + file_buffer


def test_effects_overlap_and_one_can_be_hushed(tape, build, hum):
    podium = build(sound="speaker")
    low, high = hum(1000, 1), hum(4000, 1)
    podium.play(low, seconds=60)
    podium.play(high, seconds=60)
    until(lambda: 5000 in tape.samples()[-BUFFER:])
    podium.hush(high)
    until(lambda: set(tape.samples()[-BUFFER:]) == {1000})
    podium.hush()
    until(lambda: not any(tape.samples()[-BUFFER:]))


@pytest.mark.parametrize("own_length", [0.1, 3])
def test_a_sound_is_repeated_or_cut_to_length_and_fades(tape, build, hum, own_length):
    build(sound="speaker").play(hum(8000, own_length), seconds=1)
    played = tape.after_silence()
    assert len(played) == pytest.approx(RATE, abs=10)
    assert played[RATE // 2] == 8000
    assert played[-100] < 100


def test_the_volume_holds_from_before_opening_and_reaches_what_is_playing(tape, build, hum):
    podium = build(sound="speaker", opened=False)
    podium.set_volume(0.5)
    podium.open()
    podium.play(hum(8000, 1), seconds=60)
    assert until(lambda: max(tape.samples(), default=0)) == 4000
    podium.set_volume(0)
    until(lambda: not any(tape.samples()[-BUFFER:]))


def test_speech_comes_out_of_the_mixer(tape, build):
    build(sound="speaker").say(Phrase("Six", "en"))
    assert len(tape.after_silence()) > RATE / 5


def test_a_missing_file_is_no_fault_of_the_speaker(build, heard, tmp_path):
    build(sound="speaker").play(Sound(tmp_path / "gone.wav", ()))
    assert heard.faults == []


def test_no_sound_card_is_said_once_and_one_that_turns_up_is_used(build, heard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    build(sound="speaker").play(sound_named("click"))
    assert heard.faults == [("speaker", "failed")]
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    until(lambda: heard.faults == [])
    assert len(heard.reports) == 2


def test_a_named_card_is_no_fault_where_the_system_chooses(build, heard):
    build(sound="speaker", card="USB").play(sound_named("click"))
    assert heard.faults == []


def test_the_mixer_leaves_sigterm_working():
    script = """
import os, signal, time
from hardware.speaker import Speaker
Speaker()
os.kill(os.getpid(), signal.SIGTERM)
time.sleep(5)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, result.returncode) == ("", -signal.SIGTERM)


CLOSING_AS_SOUNDS_END = """
import sys, threading, time
from appliance.narration.sounds import sound
from hardware.speaker import Speaker

def keep_python_busy(until):
    while time.monotonic() < until:
        pass

sys.setswitchinterval(0.03)
for _ in range(20):
    speaker = Speaker()
    for channel in range(1, 9):
        speaker.play(sound("click"), 0.02 * channel)
    busy = threading.Thread(target=keep_python_busy, args=[time.monotonic() + 0.15])
    busy.start()
    speaker.close()
    busy.join()
"""


def test_closing_while_sounds_come_to_their_end_does_not_crash():
    assert subprocess.run([sys.executable, "-c", CLOSING_AS_SOUNDS_END]).returncode == 0
