from fractions import Fraction

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.house_rules import read_rules
from tests.support.boards import BUILT_IN, unchecked

TWO = ["yellow", "red"]


def test_names_may_be_typed_in_any_case():
    assert make_setup(" Ludo", "REFEREE", ["Yellow ", "RED"], "Red") == make_setup(
        "ludo", "referee", TWO, "red"
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "chess"}, "'chess' is not possible; choose from ludo, junior, piston"),
        ({"mode": "podium"}, "choose from companion, referee"),
        ({"players": ["red"]}, "2 to 6 players"),
        ({"players": ["red", "pink"]}, "'pink' is not possible; choose from yellow, red, black"),
        ({"players": ["red", "Red"]}, "red is listed twice"),
        ({"first": "green"}, "first player: 'green' is not possible; choose from yellow, red"),
        ({"rules": {"laps": 3}}, "'laps' is not possible; choose from pawns, head_start"),
        ({"rules": {"pawns": 1, "Pawns": 2}}, "given twice"),
        ({"board": BUILT_IN["junior"]}, "for junior, not for ludo"),
        ({"board": unchecked("ludo", 4)}, "from 20 to 80"),
    ],
)
def test_a_bad_set_up_is_refused_with_what_is_possible(options, message):
    with pytest.raises(PitboardError, match=message):
        make_setup(**{"game": "ludo", "players": TWO} | options)


@pytest.mark.parametrize(
    ("name", "spellings", "value"),
    [
        ("mercy", [True, 1, "on", "True", " YES ", "1"], True),
        ("no-stealing", [False, 0, "off", "false", "no", "0"], False),
        ("laps", [3, 3.0, "3", " 3 "], 3),
        ("pit_odds", [0.5, "0.5", ".5", "0,5", "1/2", "2 / 4", "50%"], Fraction(1, 2)),
        ("pit_odds", [2 / 3, "2/3", Fraction(2, 3)], Fraction(2, 3)),
        ("pit_odds", [1, 1.0, "1"], Fraction(1)),
    ],
)
def test_a_rule_is_read_as_people_type_it(name, spellings, value):
    for spelling in spellings:
        read = read_rules(GAMES["piston"].house_rules, {name: spelling})[name.replace("-", "_")]
        assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("mercy", ["maybe", "", 2, None, []]),
        ("laps", [0, 6, 2.5, True, "three", "9" * 5000, 10**5000, float("inf")]),
        ("pit_odds", [0, -1, 1.5, True, "1/0", "3/2", "1e999999999", float("nan"), 1e-300, ""]),
    ],
    ids=["switch", "count", "odds"],
)
def test_a_value_that_a_rule_cannot_have_is_refused(name, values):
    for value in values:
        with pytest.raises(PitboardError, match=f"{name} must be"):
            read_rules(GAMES["piston"].house_rules, {name: value})


@pytest.mark.parametrize("game", [game for game in GAMES if game != "dice"])
def test_a_screen_can_reach_every_default_and_preset(game):
    assert list(GAMES[game].presets) == ["book", "quick", "gentle"][: 2 if game == "five" else 3]
    for preset in GAMES[game].presets.values():
        rules = make_setup(game, players=GAMES[game].usual_seats, rules=preset).rules
        assert all(rules[rule.name] in rule.options for rule in GAMES[game].house_rules)
