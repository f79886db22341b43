from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.chance import draw
from appliance.games.piston.rules import pit_chance, spin_chance
from tests.appliance.games.playing import weights

SECRET = b"a secret for the tests"
DRAWS = 18_000
DIE = GAMES["ludo"].die({"blank_face": False}).chance("red")
# Chi-squared values that a fair source exceeds once in 1,000 times, by degrees of freedom.
LIMITS = {1: 10.83, 4: 18.47, 5: 20.52, 19: 43.82, 35: 66.62}


def draws(chance, secret=SECRET, count=DRAWS):
    return [draw(secret, chance, number) for number in range(count)]


def fits(sample, weights):
    seen = Counter(sample)
    expected = {
        key: weight / sum(weights.values()) * seen.total() for key, weight in weights.items()
    }
    distance = sum((seen[key] - count) ** 2 / count for key, count in expected.items())
    return seen.keys() == weights.keys() and distance < LIMITS[len(weights) - 1]


@pytest.mark.parametrize(
    "chance",
    [
        DIE,
        GAMES["junior"].die({"blank_face": False}).chance("red"),
        GAMES["junior"].die({"blank_face": True}).chance("red"),
        spin_chance(20, "storm"),
        pit_chance(make_setup("piston", "podium"), None),
        pit_chance(make_setup("piston", "podium", rules={"pit_odds": "0.137"}), None),
    ],
    ids=["pips", "colours", "blank", "spin", "pit", "pit at odd odds"],
)
def test_outcomes_come_as_often_as_their_weights_say(chance):
    assert fits(draws(chance), weights(chance))


def test_a_roll_says_nothing_about_the_next():
    rolls = draws(DIE)
    pairs = zip(rolls[::2], rolls[1::2], strict=True)
    assert fits(pairs, dict.fromkeys(product(DIE.outcomes, repeat=2), 1))


@pytest.mark.parametrize(
    ("chance", "secret"),
    [(replace(DIE, player="black"), SECRET), (replace(DIE, kind="spin"), SECRET), (DIE, b"other")],
    ids=["player", "kind", "secret"],
)
def test_another_player_kind_or_secret_draws_independently(chance, secret):
    pairs = zip(draws(DIE, count=3600), draws(chance, secret, count=3600), strict=True)
    assert fits(pairs, dict.fromkeys(product(DIE.outcomes, chance.outcomes), 1))


def test_a_saved_game_gets_the_same_rolls_from_every_version():
    assert "".join(roll[-1] for roll in draws(DIE, count=12)) == "634216666264"
