"""Any game, from the command line."""

import json

import pytest
from click.testing import CliRunner

from ui.cli import main


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def record(tmp_path):
    def record(*actions, **rules):
        data = {"format": 2, "game": "dice", "mode": "companion", "players": ["red", "blue"]}
        path = tmp_path / "game.json"
        path.write_text(json.dumps(data | {"rules": rules, "actions": actions}))
        return str(path)

    return record


def test_replay_follows_doubles_and_missed_turns(record):
    path = record("roll 4 4", "roll 3 5", "miss red", dice=2, again="doubles")
    end = json.loads(run("replay", path, "--json").stdout)
    assert (end["turn"], end["misses"]) == ("blue", {"red": 1, "blue": 0})
    assert len(end["legal"]) == 36


def test_replay_says_that_everyone_won(record):
    assert "Winner: everyone" in run("replay", record("win everyone")).stdout


def test_a_wrong_throw_is_refused_without_listing_thousands(record):
    result = run("replay", record("roll 1 2", dice=5))
    assert result.exit_code == 1
    assert "roll 6 6 6 6 6 (7,776 in all)" in result.stderr
    assert len(result.stderr) < 400


def test_simulate_and_print_name_the_games_that_they_take(tmp_path):
    for result in run("simulate", "dice"), run("print", "dice", "-o", f"{tmp_path}/a.pdf"):
        assert result.exit_code == 2
        assert "'dice' is not one of 'ludo', 'junior', 'piston'" in result.stderr
    assert not (tmp_path / "a.pdf").exists()
