"""An old record means what it meant in its release, and only today's format is written."""

import json
from pathlib import Path

import pytest

from appliance.games.catalogue import make_setup
from appliance.match.record_format import Record, read_record, replay, to_json

OLD = {"format": 1, "game": "ludo", "players": ["red", "green"], "first": "red"}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "record.json").write_text(text)
        return read_record(tmp_path / "record.json")

    return read


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_released_record_is_written_in_todays_format_and_plays_alike(release, read):
    old = read_record(Path(__file__).parents[2] / "released" / release / "record.json")
    assert json.loads(to_json(old))["format"] == 3
    assert list(replay(read(to_json(old)))) == list(replay(old))


@pytest.mark.parametrize(("mode", "before"), [("companion", []), ("referee", ["mode companion"])])
@pytest.mark.parametrize(("format", "turn"), [(1, "green"), (2, "red"), (3, "red")])
def test_format_1_gives_three_tries_only_with_the_referee(mode, before, format, turn, read):
    fields = {"format": format, "mode": mode, "rules": {"Three tries": "on"}}
    record = read(json.dumps(OLD | fields | {"actions": [*before, "roll 2"]}))
    assert list(replay(record))[-1].turn == turn
    assert list(replay(read(to_json(record))))[-1].turn == turn


def test_the_referee_of_format_1_gives_three_tries(read):
    fields = {"mode": "referee", "rules": {"three_tries": True}, "actions": ["roll 2"]}
    assert list(replay(read(json.dumps(OLD | fields))))[-1].turn == "red"


def test_a_record_carries_the_head_starts(read):
    setup = make_setup("junior", "referee", ["red", "green"], helped={"Red": "2", "green": 0})
    assert json.loads(to_json(Record(setup, ())))["helped"] == {"red": 2}
    assert read(to_json(Record(setup, ()))).setup == setup


def test_format_1_may_spin_for_a_lap_after_the_laps_were_corrected(read):
    actions = ["roll 1", "roll 1", "roll 3", "pit go", "laps storm 1", "spin 7"]
    race = {"format": 1, "game": "piston", "mode": "companion", "players": ["storm", "cruz"]}
    assert list(replay(read(json.dumps(race | {"actions": actions}))))[-1].laps["storm"] == 2
