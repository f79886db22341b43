"""Yellow's steps 1, 2, 3, 4 are yellow, red, black, green, and so on. Red's start is step 6."""

import pytest

from appliance.games.catalogue import make_setup
from appliance.games.pawns.rules import Captured, Moved, Obstacle, Stuck
from tests.appliance.games.playing import junior, weights
from tests.support.boards import BUILT_IN


def die(state):
    (chance,) = state.chances()
    return weights(chance)


def test_the_first_listed_begins_with_no_roll_off():
    state = make_setup("junior", "referee", ["green", "red"]).start()
    assert (state.turn, state.opening, state.pawns["green"]) == ("green", False, (0, 0, 0))


def test_each_start_has_its_owners_colour():
    board = BUILT_IN["junior"]
    assert tuple(board.colours[square] for square in board.starts) == board.seats


def test_the_die_shows_the_four_colours_and_blue_twice():
    colours = {"roll yellow": 1, "roll red": 1, "roll black": 1, "roll green": 1}
    assert die(junior()) == colours | {"roll blue": 2}


def test_a_colour_moves_a_pawn_to_the_next_square_of_that_colour():
    state = junior("pawns yellow 0 0 1", "roll green", "move 1 4")
    assert (state.events, state.turn) == ((Moved("yellow", 1, (2, 3, 4), colour="green"),), "red")


def test_blue_is_the_next_square_of_any_colour_or_an_entry():
    moves = junior("pawns yellow 0 0 2", "roll blue").legal()
    assert moves == ("move 0 1", "move 2 3", "move 2 4", "move 2 5", "move 2 6")


def test_the_own_colour_is_the_next_such_square_or_an_entry():
    assert junior("pawns yellow 0 0 2", "roll yellow").legal() == ("move 0 1", "move 2 5")


def test_another_colour_enters_nothing():
    assert junior("roll red").events[-1] == Stuck("yellow", Obstacle.NEEDS_OWN_COLOUR)


def test_an_own_pawn_on_the_start_bars_entering():
    assert junior("pawns yellow 0 0 1", "roll yellow").legal() == ("move 1 5",)


@pytest.mark.parametrize("face", ["yellow", "blue"])
def test_own_colour_and_blue_earn_another_roll_even_when_nothing_can_move(face):
    assert junior(f"roll {face}", "move 0 1").turn == "yellow"
    stuck = junior("pawns red 0 0 16", f"roll {face}", no_captures=True)
    assert (stuck.events[-1], stuck.turn) == (Stuck("yellow", Obstacle.SAFE_RIVAL), "yellow")


def test_landing_on_a_rival_sends_it_to_its_yard():
    state = junior("pawns yellow 0 0 5", "pawns red 0 0 2", "roll black", "move 5 7")
    assert (state.events[-1], state.pawns["red"]) == (Captured("yellow", "red", 2), (0, 0, 0))


def test_entering_captures_too():
    assert junior("pawns red 0 0 16", "roll blue", "move 0 1").pawns["red"] == (0, 0, 0)


def test_a_rival_on_its_own_colour_is_safe_and_the_pawn_does_not_skip_on():
    state = junior("pawns yellow 0 0 7", "pawns red 0 0 5", "roll red")
    assert (state.events[-1], state.turn) == (Stuck("yellow", Obstacle.SAFE_RIVAL), "red")


def test_a_move_onto_the_own_colour_is_told_as_safe():
    assert junior("pawns yellow 0 0 2", "roll yellow", "move 2 5").events[0].safe


def test_an_own_pawn_on_the_target_blocks():
    assert junior("pawns yellow 0 2 4", "roll green").legal() == ("move 4 8",)


def test_a_colour_that_does_not_occur_before_home_leads_to_the_highest_free_step():
    assert junior("pawns yellow 0 0 18", "roll red").legal() == ("move 18 23",)
    assert junior("pawns yellow 0 18 23", "roll red").legal() == ("move 18 22",)
    assert junior("pawns yellow 0 0 18", "roll green").legal() == ("move 18 20",)


def test_blue_goes_home_only_if_some_colour_would():
    assert "move 16 21" not in junior("pawns yellow 16 22 23", "roll blue").legal()
    assert "move 17 21" in junior("pawns yellow 17 22 23", "roll blue").legal()


def test_blue_lists_the_way_home_once():
    assert junior("pawns yellow 20 22 23", "roll blue").legal() == ("move 20 21",)


def test_pawns_in_home_stay_there():
    assert junior("pawns yellow 0 0 21", "roll blue").legal() == ("move 0 1",)


def test_all_pawns_in_home_wins():
    state = junior("pawns yellow 20 22 23", "roll blue", "move 20 21")
    assert (state.winner, state.turn) == ("yellow", None)


def test_pawns_and_head_start():
    assert junior(pawns=2, head_start=True).pawns == {"yellow": (0, 1), "red": (0, 1)}


def test_no_captures_makes_every_pawn_safe_everywhere():
    state = junior("pawns yellow 0 0 5", "pawns red 0 0 2", "roll black", no_captures=True)
    assert state.events[-1] == Stuck("yellow", Obstacle.SAFE_RIVAL)


def test_blank_face_replaces_the_second_blue_and_passes_the_turn():
    assert set(die(junior(blank_face=True)).values()) == {1}
    state = junior("pawns yellow 0 0 20", "roll blank", blank_face=True)
    assert (state.events[-1], state.turn) == (Stuck("yellow", Obstacle.BLANK), "red")
