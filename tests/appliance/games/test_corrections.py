import pytest

from appliance.games.catalogue import make_setup
from appliance.games.engine.events import Begins, Corrected, Won
from appliance.games.engine.game import IllegalAction
from appliance.games.pawns.rules import Obstacle, Stuck
from appliance.games.piston.rules import CARDS, Car
from tests.appliance.games.playing import ALL_ROLLS, junior, ludo, piston, play

THREE = "yellow red black"
LAP_DUE = ("card mcqueen fuel up", "roll 2", "pit go", "flip fuel")


def roll_off(*actions):
    return play(make_setup("ludo", "referee", THREE.split()).start(), *actions)


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (ludo(), "turn green", "not in this game"),
        (ludo(), "pawns red 0 0 0", "each pawn: 4"),
        (ludo(), "pawns red 0 0 0 45", "from 0 to 44"),
        (ludo(), "pawns red 0 0 0 -1", "from 0 to 44"),
        (ludo(), "pawns red 0 0 0 ²", "from 0 to 44"),
        (junior(), "pawns red 0 0 24", "from 0 to 23"),
        (ludo(), "pawns red 0 0 41 41", "one square"),
        (ludo("pawns yellow 0 0 0 11"), "pawns red 0 0 0 1", "one square"),
        (ludo(), "join red", "in the game already"),
        (ludo(), "join storm", "no such player"),
        (ludo(), "join black after green", "not in this game"),
        (ludo(), "leave red", "Too few players"),
        (ludo(), "win red", "not possible"),
        (ludo(), "laps red 1", "not possible"),
        (ludo(), "mode referee", "not possible"),
        (ludo(mode="companion"), "mode companion", "not possible"),
        (ludo(mode="companion"), "pawns red 0 0 0 1", "not possible"),
        (ludo("pawns red 41", pawns=1), "turn yellow", "game is over"),
        (ludo("pawns red 41", pawns=1, play_on=True, players=THREE), "turn red", "finished"),
        (piston(laps=3), "laps storm 4", "from 0 to 3"),
        (piston(), "car storm 20", "from 0 to 19"),
        (piston("car mcqueen 4"), "car storm 4", "Another car"),
        (piston(), "card storm wings up", "no such card"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(state, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        state.apply(action)


def test_turn_discards_a_pending_move():
    state = ludo("roll 6", "turn red")
    assert (state.turn, state.roll, set(state.legal())) == ("red", None, ALL_ROLLS)
    assert state.events == (Corrected("turn red"),)


def test_turn_discards_the_roll_off():
    state = roll_off("roll 6", "turn black")
    assert (state.turn, state.opening) == ("black", False)


def test_pawns_keeps_a_pending_roll_and_works_out_its_moves_anew():
    assert ludo("roll 6", "pawns yellow 5 0 41 0").legal() == ("move 0 1", "move 5 11")


def test_pawns_passes_the_turn_if_the_pending_roll_has_no_move_left():
    state = ludo("pawns yellow 0 0 0 5", "roll 3", "pawns yellow 0 0 0 0")
    assert (state.events[-1], state.turn) == (Stuck("yellow", Obstacle.NEEDS_SIX), "red")


def test_pawns_can_win_the_game_out_of_turn():
    state = ludo("roll 6", "pawns red 41 42 43 44")
    assert state.events == (Corrected("pawns red 41 42 43 44"), Won(("red",)))
    assert state.legal() == ()


def test_with_play_on_a_pawn_taken_out_of_home_puts_its_owner_back_in_play():
    state = ludo("pawns red 41", "pawns red 39", "roll 1", pawns=1, play_on=True, players=THREE)
    assert (state.places, state.turn) == ((), "red")


def test_a_joiner_is_last_in_order_unless_a_neighbour_is_named():
    assert ludo("join green").players == ("yellow", "red", "green")
    assert ludo("join green after yellow").players == ("yellow", "green", "red")


def test_a_joiner_starts_like_everyone_did():
    assert ludo("join black", head_start=True).pawns["black"] == (0, 0, 0, 1)
    assert piston("join cruz").cars["cruz"] == Car()


def test_a_joiner_has_no_head_start_if_the_start_is_taken():
    state = ludo("pawns yellow 0 0 0 21", "join black", head_start=True)
    assert state.pawns["black"] == (0, 0, 0, 0)


def test_a_leaver_takes_their_pawns_and_their_turn_along():
    state = ludo("roll 6", "leave yellow", players=THREE)
    assert (set(state.pawns), state.turn, state.roll) == ({"red", "black"}, "red", None)


def test_with_play_on_the_game_ends_when_a_leaver_leaves_one_playing():
    state = ludo("pawns red 41", "leave black", pawns=1, play_on=True, players=THREE)
    assert (state.over, state.places) == (True, ("red", "yellow"))


def test_the_roll_off_follows_joining_and_leaving():
    assert roll_off("roll 6", "join green", "roll 1", "roll 1").turn == "green"
    assert roll_off("roll 2", "roll 4", "leave black").events[-1] == Begins("red")
    assert roll_off("roll 5", "roll 5", "roll 1", "leave yellow").events[-1] == Begins("red")


@pytest.mark.parametrize("mode", ["referee", "companion"])
def test_laps_can_win(mode):
    assert piston("laps storm 5", mode=mode).events[-1] == Won(("storm",))


def test_laps_turn_cards_over_and_back():
    state = piston("card storm fuel up", "laps storm 2")
    assert state.cars["storm"] == Car(0, (), ("fuel", "plugs"), laps=2)
    assert state.apply("laps storm 1").cars["storm"] == Car(0, ("plugs",), ("fuel",), laps=1)


def test_a_used_card_is_a_lap():
    state = piston("card storm fuel used")
    assert state.laps["storm"] == 1
    assert state.apply("card storm fuel none").cars["storm"] == Car()
    assert piston(*(f"card storm {card} used" for card in CARDS)).winner == "storm"


def test_a_card_turned_for_a_lap_that_is_never_driven_goes_face_up_again():
    assert piston(*LAP_DUE, "turn storm").cars["mcqueen"] == Car(2, ("fuel",))


def test_turning_back_the_card_just_flipped_asks_for_the_card_again():
    assert piston(*LAP_DUE, "card mcqueen fuel up").legal() == ("flip fuel",)


def test_a_due_lap_survives_a_correction_of_another_card():
    assert piston(*LAP_DUE, "card mcqueen tools used", "spin 3").laps["mcqueen"] == 2


def test_adding_the_lap_that_is_due_by_hand_does_not_count_it_twice():
    state = piston(*LAP_DUE, "laps mcqueen 1")
    assert (state.cars["mcqueen"], state.turn) == (Car(2, (), ("fuel",), laps=1), "storm")


def test_a_car_moved_off_its_cone_has_no_pit_stop():
    assert piston("roll 2", "car mcqueen 3").turn == "storm"


def test_dropping_to_companion_mode_keeps_turn_laps_and_places():
    state = piston("laps storm 3", "roll 1", "mode companion")
    assert (state.mode, state.setup.mode) == ("companion", "referee")
    assert (state.turn, state.laps) == ("storm", {"mcqueen": 0, "storm": 3})
    state = ludo("pawns red 41", "mode companion", pawns=1, play_on=True, players=THREE)
    assert (state.places, state.events) == (("red",), (Corrected("mode companion"),))


def test_a_pending_roll_stands_when_dropping_to_companion_mode():
    assert ludo("roll 6", "mode companion").turn == "yellow"
    assert ludo("pawns yellow 0 0 0 5", "roll 3", "mode companion").turn == "red"


def test_a_pending_pit_stop_or_spin_stays_on_offer_in_companion_mode():
    assert piston(*LAP_DUE[:2], "mode companion", "pit go", "spin 1").laps["mcqueen"] == 1
    assert piston(*LAP_DUE, "mode companion", "spin 1").laps["mcqueen"] == 1
    assert piston("roll 6", "mode companion", "spin 1").laps["mcqueen"] == 0
