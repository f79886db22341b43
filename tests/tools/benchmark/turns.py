"""An ordinary turn: from its tap until the next is accepted, and the length of its spoken line."""

import io
import random
import statistics
import tempfile
import wave
from contextlib import closing
from functools import cache, partial
from itertools import islice
from pathlib import Path

from appliance.base.i18n import LANGUAGES
from hardware.speech.programs import Programs
from hardware.speech.quick_voices import installed_for
from tests.support.rig import Rig
from tests.support.tables import family
from tests.tools.benchmark.row import Row
from tests.tools.speech_check.recording import spoken

FOUR = "red green yellow black"
GAMES = {
    "Ludo": family("ludo", FOUR),
    "Junior": family("junior", FOUR),
    "Piston Cup": family("piston", "mcqueen cruz storm"),
    "Ludo with the referee": family("ludo", FOUR, "referee"),
    "Any game, five dice": family("dice", FOUR, dice=5),
}
FIRST, ROLLS = 30, 90
"""The first rolls are explained at length, and are not ordinary."""


@cache
def seconds_to_say(text, language):
    render = partial(installed_for(language)[0].render, programs=Programs(60))
    with wave.open(io.BytesIO(spoken(text, language, render))) as clip:
        return clip.getnframes() / clip.getframerate()


def turns(game, language, screen):
    """For each roll: the seconds until the table takes input again, and what it said."""
    rng = random.Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Rig(Path(folder), pace=1, screen=screen)) as rig,
    ):
        rig.station.change_settings(language=language)
        rig.station.begin(game)
        rig.advance(5)
        while not rig.state.over:
            offers = [offer for offer in rig.snapshot.offers if not offer.in_menu]
            offer, began = rig.snapshot.offer("roll") or rng.choice(offers), rig.clock.time
            rig.messages.clear()
            rig.table.take(rig.snapshot.serial, offer)
            rig.table.stop_spin()
            while rig.table.ready_since is None or rig.table.match.acts_alone:
                rig.advance(0.01)
            if offer.kind == "roll":
                yield rig.clock.time - began, " ".join(rig.said)


def ordinary(game, language, screen=True):
    return list(islice(turns(game, language, screen), FIRST, FIRST + ROLLS))


def line_seconds(game, language, screen=True):
    lines = (line for _wait, line in ordinary(game, language, screen))
    return statistics.median(seconds_to_say(line, language) for line in lines if line)


def measure():
    for name, game in GAMES.items():
        wait = statistics.median(wait for wait, _line in ordinary(game, "en"))
        yield Row(f"{name}: a tap until the next", wait, 2, "s", 1)
        longest, language = max((line_seconds(game, code), code) for code in LANGUAGES)
        yield Row(f"{name}: its line, longest in `{language}`", longest, 2, "s", 1)
    by_ear = GAMES["Any game, five dice"]
    longest, language = max((line_seconds(by_ear, code, False), code) for code in LANGUAGES)
    yield Row(f"The same by ear, longest in `{language}`", longest, 2.5, "s", 1)
