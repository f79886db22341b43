"""`kill -9` at random moments: no announced roll is lost or doubled, and it always starts again."""

import random
import re
import shutil
import subprocess
import time
from dataclasses import replace
from pathlib import Path

import pytest

from appliance.base.errors import PitboardError
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.people import Person
from appliance.storage.backup import back_up, restore
from appliance.storage.reading import latest_game
from tests.support.family import play_through
from tests.support.process import PITBOARD
from tests.support.rig import lineup

BOARD = Path(__file__).parents[1] / "released" / "1.1" / "boards" / "attic.toml"
SIX = "--players red,green,blue,yellow,orange,purple --first red"
PEOPLE = {"red": Person("1", "frog", "Tom"), "green": Person("2", "owl", "Zoë")}
NEW_GAMES = [
    ["ludo", "--players", "red,green", "--first", "red"],
    f"dice {SIX} --rule dice=2 --rule again=doubles".split(),
    [*["ludo", "--players", "blue,orange,white", "--rule", "three_sixes=on", "--board"], BOARD],
    f"ludo {SIX}".split(),
    ["junior", "--players", "red,green"],
    replace(lineup("ludo", "red green", first="red"), people=PEOPLE),
]
"""What follows `pitboard play`. People cannot be named there, so their game is stored first."""
KILLS_A_GAME = 25
FACES = "one two three four five six seven eight nine ten eleven twelve yellow red black green blue"
FACE = "|".join([*FACES.split(), "[0-9]+"])
CALL = re.compile(rf"(?im)^(?:\w+(?:,| rolls| gets) |(?=\w+!))({FACE})[.!]")
"""A new roll, with or without its player. A resumed game recalls its last one in the past tense."""


def stored(folder):
    try:
        return latest_game(folder)
    except PitboardError as error:
        assert "No game" in str(error)
        return None


def run_and_kill(folder, new_game, rng):
    """Gives the rolls that were announced. One kill in four comes while it starts."""
    arguments = ["play", *new_game] if new_game else []
    arguments += ["--no-screen", "--pace", "0", "--data-dir", folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([PITBOARD, *arguments], **pipes, text=True) as app:
        app.stdin.write(("" if new_game else "hold\n") + "\n" * 5000)
        app.stdin.flush()
        heard = ""
        if rng.random() < 0.25:
            time.sleep(rng.uniform(0, 0.6))
        else:
            while not CALL.search(heard):
                heard += (line := app.stdout.readline())
                assert line, f"it did not start again: {heard}{app.stderr.read()}"
            time.sleep(rng.uniform(0, 0.04))
        app.kill()
        heard += app.stdout.read()
        assert app.stderr.read() == ""
    return list(map(in_words, CALL.findall(heard)))


def in_words(face):
    return FACES.split()[int(face) - 1] if face.isdigit() else face.lower()


def start_family(folder, game):
    folder.mkdir()
    (folder / "settings.json").write_text('{"language": "en"}')
    if isinstance(game, Lineup):
        play_through(folder, [Match(game, b"secret")])


def faces(match):
    if match is None:
        return []
    setup = match.lineup.setup
    throws = (step.last_roll.face for step in match.steps)
    return [in_words(setup.game.wording.throw_name(throw, setup.die)) for throw in throws]


@pytest.mark.parametrize(
    "game", NEW_GAMES, ids=["ludo", "dice", "board", "six", "junior", "people"]
)
def test_kills_lose_and_double_nothing(game, tmp_path, long_run):
    rng, announced = random.Random(NEW_GAMES.index(game)), 0
    for kill in range(170 if long_run else 3):
        folder = tmp_path / str(kill // KILLS_A_GAME)
        if not folder.exists():
            start_family(folder, game)
        before = stored(folder)
        heard = run_and_kill(folder, None if before else game, rng)
        after = stored(folder)
        # The last roll may have been saved and not yet called.
        assert faces(before) + heard in (faces(after), faces(after)[:-1])
        announced += len(heard)
        if after:
            assert after.record().actions == rolled_without_a_break(after, len(after.steps))
            assert before is None or (after.lineup, after.secret) == (before.lineup, before.secret)
            # The folder is as the kill left it, with its log not yet folded in.
            assert moved_by_backup(folder, tmp_path).record() == after.record()
    assert announced > 0
    print(f"{announced} announced rolls")


def moved_by_backup(folder, scratch):
    shutil.rmtree(scratch / "new card", ignore_errors=True)
    back_up(folder, scratch / f"{folder.name}.zip")
    restore(scratch / f"{folder.name}.zip", scratch / "new card")
    return latest_game(scratch / "new card")


def rolled_without_a_break(match, count):
    again = Match(match.lineup, match.secret)
    for _ in range(count):
        again.push(again.outcome(again.state.chances()[0]), True)
    return again.record().actions
