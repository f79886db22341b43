"""Five Dice: its scoring, its turns, and the player who knows the best move."""

from itertools import combinations_with_replacement
from random import Random
from statistics import fmean

import pytest
import yatzy_solver

from appliance.games.catalogue import make_setup
from appliance.games.engine.bots import hint
from appliance.games.engine.game import IllegalAction
from appliance.games.five import bot
from appliance.games.five.rules import BOXES, NUMBERS, score
from appliance.stats.simulation import play_games
from tests.appliance.games.playing import new
from tests.tools import solve_five

THROWS = list(combinations_with_replacement(range(1, 7), 5))


def five(*actions, players="red blue", **rules):
    return new("five", players, *actions, **rules)


def filling(box, face):
    return f"roll {' '.join(face * 5)}", f"score {box}"


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("33356", "threes", 9),
        ("33356", "three-alike", 20),
        ("33356", "four-alike", 0),
        ("22255", "full-house", 25),
        ("55555", "full-house", 0),
        ("13456", "small-straight", 30),
        ("12456", "small-straight", 0),
        ("23456", "large-straight", 40),
        ("11111", "five-alike", 50),
        ("12346", "chance", 16),
    ],
)
def test_a_box_scores(dice, box, points):
    assert score(box, list(map(int, dice))) == points


def test_a_turn_is_three_throws_and_a_box():
    state = five("roll 3 1 6 6 2", "keep 6 2 6")
    assert (state.describe()["dice"], len(state.legal())) == ([2, 6, 6], 36)
    state = state.apply("roll 6 4").apply("keep 6 6 6").apply("roll 1 6")
    assert state.legal() == tuple(f"score {box}" for box in BOXES)
    described = state.apply("score sixes").describe()
    assert (described["turn"], described["dice"]) == ("blue", [])
    assert (described["boxes"]["red"], described["points"]) == (
        {"sixes": 24},
        {"red": 24, "blue": 0},
    )


@pytest.mark.parametrize(
    "action", ["keep 3 1 6 6 2", "keep 5", "roll 1 1 1 1 1", "score ones", "win red"]
)
def test_what_is_not_possible(action):
    state = five(*filling("ones", "1"), "roll 3 1 6 6 2", players="red")
    with pytest.raises(IllegalAction):
        state.apply(action)


@pytest.mark.parametrize(("boxes", "points"), [("all", 75 + 35), ("numbers", 75)])
def test_only_the_long_game_has_a_bonus(boxes, points):
    turns = (*filling("fours", "4"), *filling("fives", "5"), *filling("sixes", "6"))
    assert five(*turns, players="red", boxes=boxes).points["red"] == points


def test_a_tie_is_a_shared_win():
    turns = [action for box in NUMBERS for action in filling(box, "1") * 2]
    assert five(*turns, boxes="numbers").winners == ("red", "blue")


def test_whoever_sat_out_catches_up_at_the_end():
    turns = [action for box in NUMBERS for action in filling(box, "1")]
    state = five("out blue", *turns, boxes="numbers")
    assert (state.over, state.turn) == (False, "blue")


@pytest.mark.parametrize("short", [False, True])
def test_the_table_agrees_with_a_turn_played_out_from_it(short):
    """The appliance's own arithmetic, which shares only `score` with the script."""
    rng = Random(1)
    cards = [
        (rng.randrange(63 if short else 8191), 0 if short else rng.randrange(64)) for _ in range(12)
    ]
    for filled, subtotal in [(0, 0), *cards]:
        _last, second = bot._keeps(short, filled, subtotal)
        best = {
            t: max(
                v for kept, v in second.items() if all(kept.count(f) <= t.count(f) for f in kept)
            )
            for t in THROWS
        }
        assert bot._averaged(best)[()] == pytest.approx(
            bot.prospect(short, filled, subtotal), abs=1e-4
        )


def test_best_play_averages_the_known_figure_and_the_script_gives_the_table():
    assert bot.prospect(False, 0, 0) == pytest.approx(245.8708, abs=1e-4)
    short = [bot.prospect(True, filled, 0) for filled in range(64)]
    assert solve_five.solve(6, 0)[:, 0] == pytest.approx(short, abs=1e-4)


def test_the_strong_robot_scores_about_that(long_run):
    games, setup = 2000 if long_run else 25, make_setup("five", players=["red"])
    mean = fmean(
        game.points["red"] for game in play_games(setup, games, {"red": "strong"}, Random(1))
    )
    # One game's standard deviation is about 40.
    assert abs(mean - 245.87) < 3 * 40 / games**0.5


def test_the_hint_stops_at_a_straight_and_keeps_four_alike():
    assert hint(five("roll 2 3 4 5 6")) == "score large-straight"
    assert hint(five("roll 5 5 1 5 5")) == "keep 5 5 5 5"


def test_every_throw_scores_in_every_box_as_an_outside_scorer_has_it():
    theirs = yatzy_solver.Variant("american")
    for box, category in zip(BOXES, theirs.categories, strict=True):
        assert [score(box, t) for t in THROWS] == [theirs.score(category, list(t)) for t in THROWS]
