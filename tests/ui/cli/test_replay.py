import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from ui.cli import main

ROOT = Path(__file__).parents[3]
EXAMPLE = json.loads(
    re.findall(r"```json\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.DOTALL)[0]
)
RACE = {"game": "piston", "players": ["storm", "cruz"], "first": None, "rules": {}}


@pytest.fixture
def record(tmp_path):
    def record(name="game.json", **fields):
        (tmp_path / name).write_text(json.dumps(EXAMPLE | fields))
        return str(tmp_path / name)

    return record


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *arguments], catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_shows_where_the_documented_record_ends(record):
    (end,) = objects(replay(record(), "--json"))
    assert (end["turn"], end["winner"], end["legal"]) == ("black", None, ["move 0 1", "move 4 10"])
    assert end["pawns"] == {"yellow": [0, 0, 0, 0], "black": [0, 0, 0, 4]}


def test_each_gives_one_object_after_each_action(record):
    steps = objects(replay(record(), "--json", "--each"))
    assert [step["action"] for step in steps] == EXAMPLE["actions"]
    assert replay(record(actions=[]), "--json", "--each").stdout == ""


def test_a_finished_game_has_no_turn_and_nothing_legal(record):
    (end,) = objects(replay(record(actions=["pawns yellow 41 42 43 44"]), "--json"))
    assert (end["turn"], end["winner"], end["legal"]) == (None, "yellow", [])


def test_the_piston_cup_shows_cars(record):
    path = record(**RACE, actions=["card storm tyres used", "car storm 3", "roll 3"])
    (end,) = objects(replay(path, "--json"))
    assert end["cars"]["storm"] == {"space": 6, "cards": ["fuel"], "used": ["tyres"], "laps": 1}


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({}, "black    steps 0 0 0 4"),
        ({"mode": "companion", "actions": ["win black"]}, "Winner: black"),
        (RACE | {"actions": ["roll 1"]}, "storm    laps 0, space 1, cards: plugs, used: none"),
        (RACE | {"mode": "companion", "actions": ["laps cruz 2"]}, "cruz     laps 2"),
        (RACE | {"mode": "podium", "actions": []}, "Possible: pit go, pit stall, spin 0"),
    ],
)
def test_without_json_it_is_for_people(record, fields, line):
    assert line in replay(record(**fields)).stdout


def test_an_illegal_action_gives_one_message_and_hides_no_other_file(record):
    result = replay(record("bad.json", actions=["roll 6", "roll 6"]), record(), "--json")
    (message,) = result.stderr.splitlines()
    assert re.search(r"bad.json: action 2 .*move 0 1", message)
    assert (result.exit_code, len(objects(result))) == (1, 1)


def test_a_missing_file_is_named(tmp_path):
    result = replay(str(tmp_path / "gone.json"))
    assert result.exit_code == 1
    assert "gone.json: cannot be read" in result.stderr


def test_it_loads_no_screen_or_device_library(record):
    script = (
        "import sys; from ui.cli import main; main(sys.argv[1:], standalone_mode=False);"
        "print({'kivy', 'pygame', 'gpiozero'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, "replay", record()]
    assert subprocess.check_output(command, cwd=ROOT, text=True).endswith("set()\n")
