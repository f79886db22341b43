"""What release 1.0 saved must open whole in every later one. Never rewrite the files in 1.0/."""

import json
import shutil
from pathlib import Path

import pytest

from appliance.match.board_files import read_board
from appliance.settings.config import Display, read_config
from appliance.table.messages import Noticed
from hardware.wiring import Drive, StepDir, Switch
from tests.support.process import exported, pitboard

SAVED = Path(__file__).parent / "1.0"
RECORD = json.loads((SAVED / "record.json").read_text())


@pytest.fixture
def reopened(start_rig, data_dir):
    shutil.copytree(SAVED, data_dir)
    return start_rig()


def test_every_game_and_win_is_there(reopened):
    store = reopened.station.store
    matches = [store.load(game.number) for game in store.past_games(None, 9)]
    assert [
        (m.lineup.setup.game.id, m.state.mode, len(m.steps), m.state.winner) for m in matches
    ] == [
        ("piston", "companion", 63, None),
        ("piston", "podium", 4, None),
        ("junior", "referee", 47, "yellow"),
        ("ludo", "companion", 19, "red"),
    ]
    assert (matches[2].lineup.bots, matches[2].lineup.setup.board.ring) == ({"black": "strong"}, 24)
    standings = store.standings(tonight=False)
    wins = [(s.person.name if s.person else s.seat, s.wins) for s in standings if s.wins]
    assert wins == [("Zoë", 1), ("yellow", 1)]
    reopened.settle()
    assert not any(isinstance(message, Noticed) for message in reopened.messages)


def test_the_unfinished_game_goes_on_with_the_roll_that_was_coming(reopened):
    reopened.table.seat(reopened.station.store.unfinished(), "resume")
    reopened.settle()
    assert (RECORD | {"format": 3}).items() <= exported().items()
    reopened.table.correct(reopened.snapshot.serial, "land tools")
    reopened.settle()
    reopened.take("roll")
    assert (reopened.snapshot.last_roll.player, reopened.actions[-1]) == ("mcqueen", "roll 5")


def test_the_settings_hold(reopened):
    settings = reopened.station.settings
    assert (settings.language, settings.volume, settings.speech) == ("nl", 4, "brief")
    assert settings.steps_per_turn(4000) == 4031.5
    assert reopened.station.same_again().typed_names == {"cruz": "Éloïse"}


def test_the_record_replays():
    end = json.loads(pitboard("replay", SAVED / "record.json", "--json").stdout)
    assert (end["turn"], end["laps"]) == ("mcqueen", {"cruz": 1, "storm": 1, "mcqueen": 1})
    assert {"again", "pit go", "roll 1"} <= set(end["legal"])


def test_the_boards_read():
    junior = read_board(SAVED / "boards" / "travel.toml")
    assert (junior.name, junior.ring, junior.starts) == ("Travel edition", 24, (0, 5, 14, 19))
    circuit = read_board(SAVED / "boards" / "short-circuit.toml")
    assert list(circuit.spaces) == RECORD["board"]["spaces"]


def test_the_configuration_reads():
    config, problems = read_config(SAVED / "pitboard.toml")
    assert problems == []
    wiring = config.wiring
    assert (config.screen, config.display) == ("on", Display(270, True, True, False))
    assert (wiring.pins, wiring.cup, wiring.roll) == ("mock", Switch(17, True), Switch(27, False))
    assert (wiring.light, wiring.card, wiring.piper) == (12, "USB", "/opt/piper/bin/piper")
    assert wiring.voices["en"].name == "en_US-ljspeech-medium.onnx"
    assert wiring.track == Drive(
        StepDir(step=23, direction=24, enable=5),
        steps_per_turn=1600,
        gearing=2.5,
        reverse=True,
        start_speed=100,
        top_speed=1200,
    )
