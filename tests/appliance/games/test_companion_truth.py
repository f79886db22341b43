"""Companion mode says only what is true, whatever the players choose on their real board."""

from collections import Counter
from random import Random

import pytest

from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.events import RollsAgain
from appliance.games.engine.game import IllegalAction
from appliance.games.engine.offers import Controls
from appliance.games.pawns.rules import Advised, Obstacle, Stuck
from tests.appliance.games.playing import junior, lines, ludo, outcome, play


def said(game, *rolls, **rules):
    state = game(*(f"roll {face}" for face in rolls), mode="companion", **rules)
    return " ".join(line.text for line in lines(state))


def allows(referee, picture):
    """Whether the referee has a move that the picture shows."""
    moves = referee.moves.values()
    match picture.split():
        case ["leave_corner", _]:
            return any(move.origin == 0 for move in moves)
        case ["footprints", count]:
            return any(move.origin and len(move.path) == int(count) for move in moves)
        case ["square", _, colour]:
            return any(move.origin and move.colour == colour for move in moves)
        case ["any_square", _, *colours]:
            return {move.colour for move in moves if move.origin} >= set(colours)
        case ["stay", _]:
            return not moves


def check(referee, companion, seen):
    line = lines(companion)[0]
    hedged = "you can" in line.text
    assert hedged or all(allows(referee, picture) for picture in line.move), (line, referee)
    # Nor does it leave out what the referee allows.
    kinds = {picture.split()[0] for picture in line.move}
    for move in referee.moves.values():
        assert kinds & ({"footprints", "square", "any_square"} if move.origin else {"leave_corner"})
    seen[hedged, min(kinds)] += 1


@pytest.mark.parametrize("game", [GAMES["ludo"], GAMES["junior"]], ids=repr)
def test_no_line_orders_what_a_referee_forbids_on_the_same_rolls(game):
    rng, seen = Random(game.id), Counter()
    for number in range(250):
        board = rng.choice(list(game.boards.built_in.values()))
        players = rng.sample(board.seats, rng.randint(2, len(board.seats)))
        rules = {r.name: rng.choice(r.options) for r in game.house_rules if rng.random() < 0.5}
        referee, companion = (
            make_setup(game.id, mode, players, players[0], rules, board).start()
            for mode in ("referee", "companion")
        )
        # The proofs run out early in a game, so most of these stop there.
        for _roll in range(50 if number % 25 else 2000):
            if referee.places:
                break
            if companion.turn != referee.turn:
                # An extra roll that only the table knows of takes one tap.
                companion = companion.apply("again")
            assert companion.turn == referee.turn
            roll = outcome(referee.chances()[0], rng)
            referee, companion = referee.apply(roll), companion.apply(roll)
            check(referee, companion, seen)
            if referee.moves:
                referee = referee.apply(rng.choice(referee.choices()))
    sure = {kind for hedged, kind in seen if not hedged}
    assert sure >= {"stay", "leave_corner"} and sure & {"footprints", "square"}


@pytest.mark.parametrize(
    ("rolls", "rules", "text"),
    [
        ("1", {}, "You need a six to start."),
        ("6", {}, "Start a new piece."),
        ("66", {}, "Move 6 squares."),
        ("66", {"stacking": True}, "Start a new piece, or move six squares."),
        ("63", {}, "Move 3 squares."),
        ("6321", {}, "Move one square."),
        ("6326", {}, "Start a new piece, or move six squares."),
        ("6326", {"must_enter": True}, "Start a new piece."),
        ("63611", {}, "Move one square if you can."),
        ("63616", {}, "If you can, start a new piece or move six squares."),
        ("4", {"head_start": True}, "Move 4 squares."),
        ("666", {"three_sixes": True}, "Three sixes! That ends your turn."),
        ("12", {"three_tries": True}, "You need a six to start. One more try!"),
    ],
)
def test_ludo_says_all_that_the_rolls_prove(rolls, rules, text):
    assert said(ludo, *rolls, **rules) == text


@pytest.mark.parametrize(
    ("rolls", "text"),
    [
        ("black", "You need your own colour, or blue."),
        ("blue", "Start a new piece."),
        ("blue blue", "Pick any colour."),
        ("yellow black", "Go to the next black square."),
        ("yellow black red green black", "Go to the next black square if you can."),
        ("blue" + " yellow" * 4 + " green red green green", "None ahead? Then go home."),
    ],
)
def test_junior_says_all_that_the_rolls_prove(rolls, text):
    assert said(junior, *rolls.split()).endswith(text)


def test_juniors_referee_speaks_of_colours():
    state = junior("pawns yellow 0 0 1", "roll green", "move 1 4")
    assert [line.text for line in lines(state)] == ["Yellow goes to the next green square."]


def test_three_tries_last_until_that_players_first_six():
    state = ludo("roll 1", "roll 1", mode="companion", three_tries=True)
    assert (state.turn, state.apply("roll 1").turn) == ("yellow", "red")
    state = play(state, "roll 6", "roll 1", "roll 1", "roll 1")
    assert (state.turn, state.events[-1]) == ("red", Stuck("red", Obstacle.NEEDS_SIX, 1))
    assert play(state, "roll 1", "roll 1").turn == "red"


def test_there_are_no_three_tries_with_a_head_start():
    assert ludo("roll 1", mode="companion", three_tries=True, head_start=True).turn == "red"


@pytest.mark.parametrize("game", [ludo, junior])
def test_the_last_roller_can_take_one_extra_roll_at_a_time(game):
    state = game("roll 2" if game is ludo else "roll black", mode="companion")
    assert state.offers(Controls.TOUCH)[-1][:3] == ("again", "yellow", "again")
    state = state.apply("again")
    assert (state.turn, state.events) == ("yellow", (RollsAgain("yellow"),))
    with pytest.raises(IllegalAction):
        state.apply("again")


def test_stopping_the_referee_keeps_what_is_certain_and_the_counts():
    state = ludo("pawns yellow 0 0 0 9", "mode companion", "roll 2")
    assert state.events[-1] == Advised("yellow", "2", False, True, sure=False, near_home=True)
    assert state.apply("roll 2").events[-1] == Stuck("red", Obstacle.NEEDS_SIX)
    state = ludo("roll 6", "move 0 1", "roll 6", "mode companion", "roll 6", three_sixes=True)
    assert state.events[-1] == Stuck("yellow", Obstacle.THIRD_SIX)
