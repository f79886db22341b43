from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.stats import simulation
from appliance.stats.simulation import SimulatedGame, Summary, play_game, play_games
from tests.support.boards import BOXES


def setup_of(game, players=4, board=None, mode="referee", **rules):
    own = board and decode_board({"game": game, **board})
    return make_setup(game, mode, list(GAMES[game].usual_seats)[:players], rules=rules, board=own)


def mean_rolls(setup, games):
    return mean(result.rolls for result in play_games(setup, games, {}, Random(1)))


@pytest.mark.parametrize(
    ("game", "preset", "rolls"),
    [
        ("ludo", "book", 326),
        ("ludo", "quick", 109),
        ("junior", "book", 157),
        ("junior", "gentle", 100),
        ("piston", "book", 111),
    ],
)
def test_games_are_as_long_as_the_rules_lead_one_to_expect(game, preset, rolls):
    setup = setup_of(game, **GAMES[game].presets[preset])
    assert mean_rolls(setup, 300) == pytest.approx(rolls, rel=0.05)
    assert setup.game.minutes(setup) == pytest.approx(
        rolls * GAMES[game].length.seconds_a_roll / 60, rel=0.1
    )


@pytest.mark.parametrize(
    "setup",
    [
        setup_of("ludo", 2),
        setup_of("ludo", 3, {"ring": 72}, pawns=2, three_tries=True),
        setup_of("ludo", 4, {"ring": 28}, no_captures=True, play_on=True),
        setup_of("ludo", 4, pawns=3, must_enter=True, no_home_jump=True),
        setup_of("junior", 2, pawns=1, head_start=True),
        setup_of("junior", 3, {"ring": 36}, blank_face=True),
        setup_of("piston", 2, laps=3, pit_odds=1),
        setup_of("piston", 4, laps=2, pit_odds="1/3", mercy=True),
        setup_of("piston", 3, {"spaces": "start" + " plugs tools tyres cone speedometer fuel" * 5}),
    ],
)
def test_the_estimate_follows_players_rules_and_board(setup):
    assert setup.game.length.rolls(setup) == pytest.approx(mean_rolls(setup, 80), rel=0.2)


@pytest.mark.parametrize(
    ("box", "rolls", "games"), [("english", 412, 200), ("mensch", 424, 200), ("six", 1059, 80)]
)
def test_the_games_of_other_boxes_are_as_long_as_documented(box, rolls, games):
    box = BOXES[box]
    setup = make_setup("ludo", "referee", box.seats, None, box.rules, box.board)
    assert mean_rolls(setup, games) == pytest.approx(rolls, rel=0.07)
    for mode in ("referee", "companion"):
        assert setup.game.length.rolls(replace(setup, mode=mode)) == pytest.approx(rolls, rel=0.15)


def test_the_first_player_rotates():
    results = play_games(setup_of("ludo", 3, pawns=1), 4, {}, Random(1))
    assert [result.first for result in results] == ["yellow", "red", "black", "yellow"]


def test_a_game_that_would_take_days_is_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_ROLLS", 1000)
    with pytest.raises(PitboardError, match="over 1,000 rolls"):
        play_game(setup_of("piston", pit_odds="1/1000000"), {}, Random(1))


def test_a_summary_counts_wins_by_player_and_by_place_in_the_order_of_play():
    summary = Summary(("yellow", "red", "black"))
    for rolls in range(1, 101):
        summary.add(SimulatedGame("black", ("yellow" if rolls % 2 else "black",), {}, rolls, 0.5))
    assert (summary.games, summary.rolls, summary.seconds) == (100, 5050, 50)
    assert (summary.wins, summary.wins_by_turn) == ({"yellow": 50, "black": 50}, {0: 50, 1: 50})
    assert (summary.length_at(0), summary.length_at(1)) == (1, 100)
    assert summary.interval(50) == pytest.approx((0.404, 0.596), abs=0.001)
