"""What release 1.2 saved must open whole in every later one. Never rewrite the files in 1.2/.

Its database is that of 1.1 after the upgrade, with three more games and a deleted person.
"""

from pathlib import Path

from appliance.games.catalogue import GAMES
from appliance.match.draft import kept_rules
from appliance.match.record_format import read_record, replay
from appliance.settings.config import read_config

SAVED = Path(__file__).parent / "1.2"


def test_every_game_is_there_and_is_its_record(store):
    games = store.past_games(None, 20)
    assert len(games) == 10
    for game, name in zip(games, ("piston", "dice", "five"), strict=False):
        assert store.load(game.number).record() == read_record(SAVED / f"record-{name}.json")


def test_the_records_end_as_they_did():
    five, dice, race = (
        list(replay(read_record(SAVED / f"record-{name}.json")))[-1]
        for name in ("five", "dice", "piston")
    )
    assert (five.over, five.points) == (True, {"red": 324, "blue": 222})
    assert (dice.winners, dice.points) == (("blue", "red"), {"red": 9, "blue": 9})
    assert (race.laps, race.cars["cruz"].cards) == ({"storm": 2, "cruz": 0}, ("tyres",))


def test_the_people_have_their_head_starts_and_the_deleted_one_is_gone(store):
    people = {each.person.name: each.person.head_start for each in store.people()}
    assert people == {"Zoë": 0, "Oma": 0, "Tom": 1}


def test_a_hand_over_can_still_be_undone(store):
    match = store.unfinished()
    assert match.lineup.name("cruz") == "Oma"
    match.undo()
    assert match.lineup.name("cruz") == "Zoë"


def test_the_settings_and_the_configuration_hold(store):
    kept = kept_rules(store.load_settings(), GAMES["dice"])
    assert [(rules["faces"], rules["throws"]) for rules in kept] == [("1-12 / colours", 2)]
    config, problems = read_config(SAVED / "pitboard.toml")
    assert (problems, config.wiring.amplifier, config.wiring.track.gearing) == ([], True, 0.5)
