"""The English and six-player boards, and the house rules of other boxes.

On the English board green's start is red's step 14, and red's start is green's step 40.
"""

from random import Random

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.games.engine.events import Rolled, RollsAgain
from appliance.games.engine.game import IllegalAction
from appliance.games.pawns.rules import Barred, Captured, Obstacle, Stuck, Walled
from appliance.stats.simulation import play_games
from tests.appliance.games.playing import lines, ludo, play, scene
from tests.support.boards import BOXES, LUDO

SHORT_COLUMN = decode_board({"game": "ludo", "ring": 40, "finish": "centre"})


def english(*actions, players="red green", **rules):
    return ludo(*actions, players=players, board=LUDO["english"], **rules)


class TestWhatUsersOfOtherProgramsAskedFor:
    @pytest.mark.parametrize("mode", ["referee", "companion"])
    def test_a_third_six_ends_the_turn(self, mode):
        moves = ("move 0 1", "move 1 7") if mode == "referee" else ()
        state = english("roll 6", *moves[:1], "roll 6", *moves[1:], mode=mode, three_sixes=True)
        after = state.apply("roll 6")
        assert after.events == (Rolled("red", "6", False), Stuck("red", Obstacle.THIRD_SIX))
        assert (after.turn, after.pieces()) == ("green", state.pieces())

    @pytest.mark.parametrize("roll", [2, 5], ids=["land", "pass"])
    def test_two_pawns_make_a_wall(self, roll):
        state = english("pawns red 0 0 0 14", "pawns green 0 0 3 3", f"roll {roll}", blocks=True)
        assert state.events[-1] == Stuck("red", Obstacle.BLOCK)
        assert lines(state)[0].text == "A wall is in the way."

    def test_a_pawn_on_its_start_is_safe(self):
        before = "pawns red 0 0 0 12", "pawns green 0 0 0 1"
        state = english(*before, "roll 2", "move 12 14", safe_squares=True)
        assert state.pawns == {"red": (0, 0, 0, 14), "green": (0, 0, 0, 1)}
        assert english(*before, "roll 2", "move 12 14").pawns["green"] == (0, 0, 0, 0)

    def test_coming_home_earns_a_roll(self):
        state = ludo("pawns yellow 0 0 0 39", "roll 3", "move 39 42", home_bonus=True)
        assert (state.turn, state.events[-1]) == ("yellow", RollsAgain("yellow"))
        assert play(state, "roll 1", "move 42 43").turn == "red"

    def test_a_six_from_step_51_of_the_english_board_reaches_the_centre(self):
        state = english("pawns red 51 57 57 57", "roll 6")
        assert state.legal() == ("move 51 57",)
        assert state.apply("move 51 57").winner == "red"

    def test_blue_plays(self):
        assert ludo("roll 3", mode="companion", players="blue white").turn == "white"
        assert english("roll 6", "move 0 1", players="blue red").pawns["blue"] == (0, 0, 0, 1)


def test_a_referee_takes_only_the_colours_that_the_board_seats():
    with pytest.raises(PitboardError, match="no place for black; it seats red, green, yellow"):
        english(players="red black")
    with pytest.raises(IllegalAction, match="no place"):
        english("join black")
    assert "black" in english("mode companion", "join black").players


def test_six_play_at_most():
    six = "red green purple yellow black blue"
    with pytest.raises(PitboardError, match="2 to 6 players"):
        ludo(mode="companion", players=six + " white")
    with pytest.raises(IllegalAction, match="full"):
        ludo("join white", mode="companion", players=six)


def test_the_column_is_not_the_finish_and_takes_only_an_exact_roll():
    state = english("pawns red 50 57 57 57", "roll 5", "move 50 55", home_bonus=True)
    assert (state.over, state.turn) == (False, "green")
    assert play(state, "roll 1", "roll 3").events[-1] == Stuck("red", Obstacle.OVERSHOOTS)


def test_a_pawn_in_its_column_is_not_on_the_square_that_it_skips():
    # Green's step 39 is the square before red's start.
    state = english("pawns green 0 0 0 52", "pawns red 0 0 0 11", "roll 2", "move 11 13")
    assert state.pawns["green"] == (0, 0, 0, 52)
    state = english("pawns green 0 0 0 39", "pawns red 0 0 0 50", "roll 2", "move 50 52")
    assert state.pawns["green"] == (0, 0, 0, 39)


def test_the_centre_is_never_in_the_way():
    state = ludo("pawns yellow 0 0 40 44", "roll 5", board=SHORT_COLUMN, no_home_jump=True)
    assert state.legal() == ("move 40 43",)


@pytest.mark.parametrize(("steps", "turn"), [("0 0 57 57", "red"), ("0 0 56 57", "green")])
def test_three_tries_need_each_pawn_in_the_yard_or_the_centre(steps, turn):
    assert english(f"pawns red {steps}", "roll 3", three_tries=True).turn == turn


def test_pawns_stack_on_the_ring_and_in_a_column_but_not_on_home_squares():
    assert "move 3 5" in english("pawns red 0 0 3 5", "roll 2", stacking=True).legal()
    assert "move 51 53" in english("pawns red 0 0 51 53", "roll 2", stacking=True).legal()
    assert "move 51 53" not in english("pawns red 0 0 51 53", "roll 2").legal()
    assert "move 40 42" not in ludo("pawns yellow 0 0 40 42", "roll 2", stacking=True).legal()


def test_a_stack_moves_one_at_a_time_and_is_captured_whole():
    state = english("pawns red 0 0 14 14", "pawns green 0 0 3 3", "roll 2", stacking=True)
    assert state.legal() == ("move 14 16",)
    state = state.apply("move 14 16")
    assert state.pawns == {"red": (0, 0, 14, 16), "green": (0, 0, 0, 0)}
    assert state.events[1:] == (Captured("red", "green", 3),) * 2
    assert len(lines(state)) == 2


def test_a_block_bars_entering_and_its_owner_may_join_or_pass_it():
    assert english("pawns green 0 0 40 40", "roll 6", blocks=True).events[-1].why is Obstacle.BLOCK
    state = english("pawns red 0 3 5 5", "roll 2", blocks=True)
    assert state.apply("move 3 5").events[-1] == Walled("red")
    assert "move 3 7" in english("pawns red 0 3 5 5", "roll 4", blocks=True).legal()


def test_two_pawns_on_a_protected_square_are_no_block():
    rules = {"blocks": True, "safe_squares": True}
    state = english("pawns red 0 0 12 13", "pawns green 0 0 1 1", "roll 2", **rules)
    assert state.legal() == ("move 12 14", "move 13 15")


def test_rivals_share_a_safe_square_even_without_captures_and_own_pawns_only_when_stacking():
    before = "pawns red 0 0 0 7", "pawns green 0 0 0 48", "roll 2"
    assert english(*before, safe_squares=True, no_captures=True).legal() == ("move 7 9",)
    assert english("pawns red 0 0 7 9", "roll 2", safe_squares=True).legal() == ("move 9 11",)


def test_any_other_roll_restarts_the_count_of_sixes():
    rules = {"three_sixes": True, "capture_bonus": True}
    state = english("pawns green 0 0 0 48", "roll 6", "move 0 1", "roll 6", "move 1 7", **rules)
    assert play(state, "roll 2", "move 7 9", "roll 6").roll == "6"


def test_correcting_pawns_keeps_the_counts_and_correcting_the_turn_restarts_them():
    state = english("roll 6", "move 0 1", "roll 6", "move 1 7", three_sixes=True)
    assert play(state, "pawns red 0 0 0 8", "roll 6").turn == "green"
    assert play(state, "turn red", "roll 6").turn == "red"
    state = english("roll 1", "roll 1", three_tries=True)
    assert play(state, "pawns green 0 0 0 8", "roll 1").turn == "green"
    assert play(state, "turn red", "roll 1").turn == "red"


def test_one_move_earns_one_extra_roll_at_most():
    before = "pawns red 0 0 0 10", "pawns green 0 0 0 3"
    state = english(*before, "roll 6", "move 10 16", capture_bonus=True)
    assert (state.turn, play(state, "roll 1", "move 16 17").turn) == ("red", "green")


def test_must_capture_chooses_among_what_must_enter_leaves():
    before = "pawns red 0 0 10 30", "pawns green 0 0 0 3", "roll 6"
    state = english(*before, must_capture=True)
    assert state.legal() == ("move 10 16",)
    assert state.events[-1] == Barred("red", Obstacle.MUST_CAPTURE)
    state = english(*before, must_capture=True, must_enter=True)
    assert state.legal() == ("move 0 1",)
    assert state.events[-1] == Barred("red", Obstacle.MUST_ENTER)


def test_with_stacking_must_enter_leaves_both_entering_and_clearing_the_start():
    state = english("pawns red 0 0 1 20", "roll 6", stacking=True, must_enter=True)
    assert state.legal() == ("move 0 1", "move 1 7")


def test_landing_on_an_own_pawn_in_the_column_is_no_jump_but_counting_back_onto_it_is():
    rules = {"board": SHORT_COLUMN, "stacking": True, "no_home_jump": True}
    assert "move 40 43" in ludo("pawns yellow 0 0 40 43", "roll 3", **rules).legal()
    state = ludo("pawns yellow 0 0 40 43", "roll 5", **rules)
    assert state.events[-1] == Stuck("yellow", Obstacle.NO_JUMPING)


def test_a_correction_may_share_only_what_the_rules_let_pawns_share():
    english("pawns red 9 9 57 57", "pawns green 0 0 0 48", stacking=True, safe_squares=True)
    for corrections in (["pawns red 0 0 9 9"], ["pawns red 0 0 0 9", "pawns green 0 0 0 48"]):
        with pytest.raises(IllegalAction, match="one square"):
            english(*corrections)
    assert english("pawns red 53 54 55 56").winner is None


def test_each_pawn_that_cannot_move_has_its_reason():
    state = english("pawns red 0 14 30 56", "pawns green 0 0 3 3", "roll 4", blocks=True)
    reasons = [state.setup.game.wording.why_barred(step, scene(state)) for step in (0, 14, 30, 56)]
    assert [line and line.text for line in reasons] == [
        "You need a six to start.",
        "A wall is in the way.",
        None,
        "That is too many to get home.",
    ]


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_a_box_is_a_playable_set_up_and_its_board_alone_changes_no_rule(box):
    setup = make_setup("ludo", "referee", box.seats, None, box.rules | box.household, box.board)
    assert next(play_games(setup, 1, {}, Random(1))).winners[0] in box.seats
    plain = make_setup("ludo", "referee", box.seats, board=box.board)
    assert plain.rules == {rule.name: rule.default for rule in GAMES["ludo"].house_rules}


@pytest.mark.parametrize("game", [GAMES["ludo"], GAMES["junior"]], ids=repr)
def test_every_house_rule_changes_the_rules_pages_and_no_topic_is_told_twice(game):
    for board in game.boards.built_in.values():
        book = game.sections({}, board)
        for rule in game.house_rules:
            sections = game.sections({rule.name: rule.options[rule.default is False]}, board)
            # On the English board no roll from the ring can overshoot.
            assert (sections != book) != (rule.name == "exact_home" and board.home >= 6), rule
            assert len({section.title for section in sections}) == len(sections)
            assert {"Getting ready", "Moving", "Coming home", "Winning"} < {
                s.title for s in sections
            }
