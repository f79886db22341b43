from random import Random

import pytest

from appliance.games.catalogue import GAMES
from appliance.stats.review import tally

PIPS = list("123456")
COLOURS = ["yellow", "red", "black", "green", "blue", "blue"]


def test_counts_stand_beside_what_chance_predicts():
    result = tally(GAMES["junior"].die({"blank_face": False}), ["red", "red", "blue"])
    assert result.counts == {"yellow": 0, "red": 2, "black": 0, "green": 0, "blue": 1}
    assert result.expected == {"yellow": 0.5, "red": 0.5, "black": 0.5, "green": 0.5, "blue": 1}
    assert tally(GAMES["junior"].die({"blank_face": True}), []).counts["blank"] == 0


def test_a_few_rolls_get_no_verdict():
    assert tally(GAMES["ludo"].die({"blank_face": False}), ["1"] * 29).verdict == "too_few"
    assert tally(GAMES["ludo"].die({"blank_face": False}), PIPS * 5).verdict == "ordinary"


def test_a_loaded_die_is_found_out():
    assert (
        tally(GAMES["ludo"].die({"blank_face": False}), (PIPS + ["1"] * 3) * 10).verdict
        == "unusual"
    )
    assert tally(GAMES["ludo"].die({"blank_face": False}), PIPS[:5] * 16).verdict == "unusual"


@pytest.mark.parametrize(
    ("game", "sides", "rolls"), [("ludo", PIPS, 82), ("junior", COLOURS, 40), ("piston", PIPS, 30)]
)
def test_a_fair_die_alarms_one_of_four_players_in_under_one_game_in_a_hundred(game, sides, rolls):
    rng = Random(game)

    def alarmed():
        result = tally(GAMES[game].die({"blank_face": False}), rng.choices(sides, k=rolls))
        return result.verdict == "unusual"

    games = 2000
    assert sum(any(alarmed() for _ in range(4)) for _ in range(games)) < games / 100
