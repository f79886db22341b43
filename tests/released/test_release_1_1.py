"""What release 1.1 saved must open whole in every later one. Never rewrite the files in 1.1/.

Its database is that of 1.0 after the upgrade, three more games, a merge and a deleted person.
"""

import json
from pathlib import Path

from appliance.games.catalogue import GAMES
from appliance.match.board_files import read_board
from appliance.match.draft import kept_rules
from appliance.match.record_format import read_record, replay
from appliance.people import Person
from appliance.settings.config import read_config
from hardware.wiring import ANY_KEY, Switch

SAVED = Path(__file__).parent / "1.1"
TOM = Person("5c1d0e7a9b3f2468", "frog", "Tom")
OMA = Person("0a7e44c1d2b39f58", "owl", "Oma", "Ohma", "de")


def test_every_game_is_there(store):
    matches = [store.load(game.number) for game in store.past_games(None, 9)]
    assert [(m.lineup.setup.game.id, len(m.steps)) for m in matches] == [
        ("ludo", 5),
        ("dice", 15),
        ("ludo", 147),
        ("piston", 63),
        ("piston", 4),
        ("junior", 47),
        ("ludo", 19),
    ]
    assert matches[2].lineup.people == {"blue": TOM, "orange": OMA}
    assert matches[2].record() == read_record(SAVED / "record.json")
    assert matches[1].state.over and set(matches[1].lineup.people) == {"purple", "green"}


def test_the_people_have_their_wins_and_stickers(store):
    standings = store.standings(tonight=False)
    assert {s.person.name if s.person else s.who: (s.wins, s.stickers) for s in standings} == {
        "Zoë": (2, 2),
        "Tom": (1, 2),
        "Oma": (0, 1),
        "Éloïse": (0, 0),
        "computer:gentle": (1, 1),
        "computer:strong": (0, 1),
        "player:yellow": (1, 1),
        "player:black": (0, 1),
    }
    assert store.sticker_book(TOM.id) == {"award balloons": 1, "start_flag": 1}
    assert store.people()[2:] == [
        (OMA, ("yellow", "orange"), "top"),
        (TOM, ("blue", "purple"), "left"),
    ]


def test_the_unfinished_game_goes_on_with_the_roll_that_was_coming(store):
    match = store.unfinished()
    assert [step.own_die for step in match.steps] == [True, True, False, False, False]
    assert (match.lineup.own_die, match.lineup.edges) == (True, {"blue": "left", "yellow": "top"})
    assert (match.state.turn, match.outcome(match.state.chances()[0])) == ("yellow", "roll 1")


def test_the_settings_and_the_board_hold(store, data_dir):
    settings = store.load_settings()
    assert (settings.loudest, settings.idle_minutes, settings.flat) == (6, 30, True)
    assert (settings.speech_speed, settings.pace, settings.own_die) == ("slow", "quick", True)
    assert (settings.boxes, settings.board_turns) == ({"ludo": "english"}, {"ludo": 1})
    assert (settings.ask_who_plays, settings.lessons_had) == (True, ("junior",))
    assert [(r["dice"], r["again"]) for r in kept_rules(settings, GAMES["dice"])] == [
        (2, "doubles")
    ]
    assert read_board(data_dir / "boards" / "attic.toml") == store.load(101).lineup.setup.board


def test_the_record_replays():
    *_, end = replay(read_record(SAVED / "record.json"))
    assert (json.loads((SAVED / "record.json").read_text())["format"], end.winner) == (2, "white")


def test_the_record_of_any_game_replays_and_is_the_stored_one(store):
    record = read_record(SAVED / "record-dice.json")
    assert record == store.load(store.past_games(None, 2)[1].number).record()
    *_, end = replay(record)
    assert end.over


def test_the_configuration_reads():
    config, problems = read_config(SAVED / "pitboard.toml")
    wiring = config.wiring
    assert (problems, wiring.card) == ([], "I2S")
    assert (wiring.cup, wiring.cup_key) == (None, 0x120)
    assert (wiring.roll, wiring.roll_key) == (Switch(27, wired_to="3.3V"), ANY_KEY)
