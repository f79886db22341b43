"""Turns lines into sound: straight from the voice, or out of the mixer in a real game."""

import io
import os
import tempfile
import threading
import time
import wave
from contextlib import closing
from pathlib import Path

from appliance.base.loop import Loop
from appliance.station import Station
from appliance.table.messages import Said
from hardware.speaker import RATE
from hardware.speech import clips
from hardware.speech.sentences import sentences
from hardware.speech.voice import PAUSE
from hardware.wiring import Wiring
from tests.hardware.support import until
from tests.support.rig import lineup
from tests.tools.speech_check.sample import Line

MIXER_CLIPS, ROLLS_A_CLIP = 4, 4
"""Whisper takes 30 seconds at a time."""


def spoken(text, language, render):
    """With the pauses that the voice leaves between sentences."""
    parts = []
    for sentence in sentences(text, language):
        with wave.open(io.BytesIO(render(sentence))) as clip:
            rate = clip.getframerate()
            parts.append(clip.readframes(clip.getnframes()))
    return clips.from_samples(bytes(2 * round(PAUSE * rate)).join(parts), rate)


def from_the_mixer(language, seed):
    """The first rolls of a Ludo game at the real pace, each as soon as the last line has ended."""
    with tempfile.TemporaryDirectory() as folder:
        tape = Path(folder, "mixer.raw")
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
        station = Station(Loop(), Wiring(pins="mock"), Path(folder), screen=True, seed=seed)
        with closing(station):
            return list(_play(station, language, tape))


def _play(station, language, tape):
    said, ended, say = [], threading.Event(), station.podium.say
    station.podium.say = lambda *phrases, done: say(*phrases, done=lambda: (done(), ended.set()))
    station.subscribe(lambda message: isinstance(message, Said) and said.append(message.text))
    station.change_settings(language=language)
    station.podium.open()
    station.begin(lineup("ludo", "yellow red black green", first="red"))
    threading.Thread(target=station.loop.run, daemon=True).start()
    ended.wait()
    for _clip in range(MIXER_CLIPS):
        start = tape.stat().st_size & ~1
        said.clear()
        for _roll in range(ROLLS_A_CLIP):
            until(lambda: station.table.ready_since is not None)
            ended.clear()
            for down in (True, False):
                station.button_changed("cup", down)
            ended.wait()
            time.sleep(0.3)
        yield Line(" ".join(said)), clips.from_samples(tape.read_bytes()[start:], RATE)
    station.loop.stop()
