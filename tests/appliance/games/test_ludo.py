"""Red's start is yellow's step 11, and yellow's start is red's step 31."""

import pytest

from appliance.games.catalogue import make_setup
from appliance.games.engine.events import Begins, Finished, Tied, Won
from appliance.games.engine.game import IllegalAction
from appliance.games.pawns.rules import Captured, Moved, Obstacle, Stuck
from tests.appliance.games.playing import ALL_ROLLS, ludo, play


@pytest.fixture(params=["referee", "companion"])
def opening(request):
    return make_setup("ludo", request.param, ["yellow", "red", "black"]).start()


def test_everyone_rolls_once_and_the_highest_begins_with_a_fresh_roll(opening):
    assert opening.opening
    state = play(opening, "roll 2", "roll 6", "roll 3")
    assert state.events[-1] == Begins("red")
    assert (state.turn, state.opening, set(state.legal())) == ("red", False, ALL_ROLLS)


def test_only_those_tied_for_highest_roll_again(opening):
    state = play(opening, "roll 5", "roll 2", "roll 5")
    assert state.events[-1] == Tied(("yellow", "black"))
    assert play(state, "roll 1").turn == "black"
    assert play(state, "roll 1", "roll 2").events[-1] == Begins("black")


def test_a_tie_below_the_highest_does_not_matter(opening):
    assert play(opening, "roll 2", "roll 2", "roll 3").events[-1] == Begins("black")


def test_whoever_has_no_move_passes_without_input():
    state = ludo("roll 5")
    assert state.events[-1] == Stuck("yellow", Obstacle.NEEDS_SIX)
    assert state.turn == "red"


def test_turns_follow_the_order_of_the_players_whatever_their_colours():
    assert ludo("roll 1", players="yellow green red").turn == "green"


def test_a_six_enters_a_pawn_or_moves_one_six_steps():
    state = ludo("pawns yellow 0 0 0 4", "roll 6")
    assert (state.roll, state.legal()) == ("6", ("move 0 1", "move 4 10"))


def test_the_roll_after_a_six_may_move_any_pawn():
    state = ludo("pawns yellow 0 0 0 9", "roll 6", "move 0 1", "roll 2")
    assert state.legal() == ("move 1 3", "move 9 11")


def test_every_six_earns_another_roll_even_unused_and_without_limit():
    state = ludo("pawns yellow 40 42 43 44", *["roll 6"] * 10)
    assert (state.turn, state.pawns["yellow"]) == ("yellow", (40, 42, 43, 44))


def test_pawns_pass_each_other_and_there_are_no_blockades():
    state = ludo("pawns yellow 0 0 10 11", "pawns red 0 0 2 3", "roll 4", "move 10 14")
    assert state.pawns == {"yellow": (0, 0, 11, 14), "red": (0, 0, 2, 3)}


def test_landing_on_a_rival_sends_it_to_its_yard_even_from_its_own_start():
    state = ludo("pawns yellow 0 0 0 9", "pawns red 0 0 0 1", "roll 2", "move 9 11")
    assert state.events == (Moved("yellow", 9, (10, 11)), Captured("yellow", "red", 1))
    assert state.pawns["red"] == (0, 0, 0, 0)


def test_entering_captures_too():
    assert ludo("pawns red 0 0 0 31", "roll 6", "move 0 1").pawns["red"] == (0, 0, 0, 0)


def test_with_fewer_players_each_colour_keeps_its_own_start():
    state = ludo("pawns green 0 0 0 11", "roll 6", "move 0 1", players="yellow green")
    assert state.events[-1] == Captured("yellow", "green", 11)


def test_landing_on_an_own_pawn_is_not_a_move():
    assert ludo("pawns yellow 0 0 1 7", "roll 6").legal() == ("move 7 13",)


def test_a_ring_pawn_that_overshoots_counts_back_from_d():
    state = ludo("pawns yellow 0 0 0 40", "roll 6", "move 40 42")
    path = (41, 42, 43, 44, 43, 42)
    assert state.events == (Moved("yellow", 40, path, came_home=True, counted_back=True),)


def test_counting_back_onto_an_occupied_square_is_not_a_move():
    state = ludo("pawns yellow 0 0 40 43", "roll 5")
    assert state.events[-1] == Stuck("yellow", Obstacle.OWN_PAWN)


def test_a_pawn_inside_home_moves_forward_and_may_jump():
    assert ludo("pawns yellow 0 0 41 42", "roll 2").legal() == ("move 41 43", "move 42 44")


def test_a_pawn_inside_home_never_counts_back():
    assert ludo("pawns yellow 0 0 0 43", "roll 3").turn == "red"


def test_all_pawns_in_home_wins():
    state = ludo("pawns yellow 39 41 42 44", "roll 6", "move 39 43")
    assert state.events[-1] == Won(("yellow",))
    assert (state.winner, state.over, state.turn, state.legal()) == ("yellow", True, None, ())


def test_with_fewer_pawns_any_home_squares_will_do():
    assert ludo("pawns yellow 40 43", "roll 1", "move 40 41", pawns=2).winner == "yellow"


def test_head_start_puts_one_pawn_on_step_one():
    assert ludo(head_start=True, pawns=2).pawns == {"yellow": (0, 1), "red": (0, 1)}


@pytest.mark.parametrize("steps", ["0 0 0 0", "0 0 0 44", "0 42 43 44"])
def test_three_tries_while_every_pawn_is_in_the_yard_or_packed_in_home(steps):
    state = ludo(f"pawns yellow {steps}", "roll 1", three_tries=True)
    assert state.events[-1] == Stuck("yellow", Obstacle.NEEDS_SIX, tries_left=2)
    assert play(state, "roll 2").turn == "yellow"
    assert play(state, "roll 2", "roll 3").turn == "red"


def test_no_three_tries_while_a_home_pawn_could_still_move_up():
    assert ludo("pawns yellow 0 0 0 43", "roll 5", three_tries=True).turn == "red"


def test_the_count_of_tries_restarts_after_a_six():
    state = ludo("pawns red 0 0 0 31", "roll 1", "roll 1", three_tries=True, no_captures=True)
    assert play(state, "roll 6", "roll 1").events[-1].tries_left == 2


def test_each_player_gets_three_tries_of_their_own():
    assert ludo(*["roll 1"] * 4, three_tries=True).events[-1] == Stuck("red", Obstacle.NEEDS_SIX, 2)


@pytest.mark.parametrize(
    ("steps", "roll", "moves"),
    [
        pytest.param("0 0 1 9", 2, {"move 1 3"}, id="the start must be cleared"),
        pytest.param("0 0 0 9", 6, {"move 0 1"}, id="a six must enter"),
        pytest.param("0 1 7 9", 6, {"move 7 13", "move 9 15"}, id="neither can"),
        pytest.param("1 9 43 44", 2, {"move 1 3", "move 9 11"}, id="nobody waits"),
    ],
)
def test_must_enter(steps, roll, moves):
    assert set(ludo(f"pawns yellow {steps}", f"roll {roll}", must_enter=True).legal()) == moves


def test_exact_home_makes_overshooting_no_move():
    state = ludo("pawns yellow 0 0 0 40", "roll 5", exact_home=True)
    assert state.events[-1] == Stuck("yellow", Obstacle.OVERSHOOTS)


@pytest.mark.parametrize(
    ("steps", "roll"),
    [
        pytest.param("0 0 40 42", 3, id="coming in"),
        pytest.param("0 0 40 44", 5, id="counting back passes d"),
    ],
)
def test_no_home_jump_forbids_passing_an_occupied_home_square(steps, roll):
    state = ludo(f"pawns yellow {steps}", f"roll {roll}", no_home_jump=True)
    assert state.events[-1] == Stuck("yellow", Obstacle.NO_JUMPING)


def test_no_home_jump_holds_inside_home_but_not_on_the_ring():
    state = ludo("pawns yellow 5 6 41 42", "roll 2", no_home_jump=True)
    assert state.legal() == ("move 5 7", "move 6 8", "move 42 44")


def test_no_captures_makes_a_rival_block_the_target():
    state = ludo("pawns yellow 0 0 0 9", "pawns red 0 0 0 1", "roll 2", no_captures=True)
    assert state.events[-1] == Stuck("yellow", Obstacle.SAFE_RIVAL)


def test_play_on_goes_on_without_the_finishers_until_one_is_left():
    state = ludo(
        "pawns yellow 40", "roll 6", "move 40 42", players="yellow red black", pawns=1, play_on=True
    )
    assert state.events[-1] == Finished("yellow", 1)
    assert (state.winner, state.over, state.turn) == ("yellow", False, "red")
    assert play(state, "roll 1", "roll 1").turn == "red"

    state = play(state, "pawns black 40", "roll 1", "roll 1", "move 40 41")
    assert state.events[-2:] == (Finished("black", 2), Won(("yellow",)))
    assert (state.over, state.places) == (True, ("yellow", "black", "red"))


class TestFaultsSeenInOtherPrograms:
    def test_the_turn_passes_when_the_only_pawn_cannot_move(self):
        assert ludo("pawns yellow 40 42 43 44", "roll 2").turn == "red"

    def test_the_die_does_not_roll_while_a_move_is_due(self):
        state = ludo("roll 6")
        assert state.chances() == ()
        with pytest.raises(IllegalAction):
            state.apply("roll 3")

    def test_three_tries_are_not_granted_with_a_pawn_on_the_ring(self):
        assert ludo("pawns yellow 0 0 40 44", "roll 4", three_tries=True).turn == "red"

    def test_the_win_goes_to_the_mover_and_not_to_the_next_player(self):
        assert ludo("pawns red 40 42 43 44", "roll 1", "roll 1", "move 40 41").winner == "red"
