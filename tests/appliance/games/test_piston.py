import pytest

from appliance.games.engine.events import RollsAgain
from appliance.games.piston.rules import CARDS, Car, Drove, NothingToTake, PitStop, Spun, TookCard
from tests.appliance.games.playing import piston, play, weights
from tests.support.boards import BUILT_IN

THREE = "mcqueen storm cruz"
AT_A_CONE = ("card mcqueen fuel up", "roll 2")


def test_the_built_in_board():
    assert " ".join(BUILT_IN["piston"].spaces) == (
        "start plugs cone tools tyres speedometer fuel cone plugs tools "
        "tyres speedometer cone fuel plugs tools tyres cone speedometer fuel"
    )


def test_a_card_space_gives_its_card_and_ends_the_turn():
    state = piston("roll 3")
    assert state.events[1:] == (
        Drove("mcqueen", 0, (1, 2, 3), "tools"),
        TookCard("mcqueen", "tools"),
    )
    assert (state.cars["mcqueen"], state.turn) == (Car(3, ("tools",)), "storm")


@pytest.mark.parametrize("side", ["up", "used"])
def test_a_card_that_is_held_already_is_not_taken_again(side):
    state = piston(f"card mcqueen tools {side}", "roll 3")
    assert state.events[-1] == NothingToTake("mcqueen", "tools")


def test_a_car_drives_on_to_the_first_free_space_and_that_one_counts():
    state = piston("car storm 2", "car cruz 3", "roll 2", players=THREE)
    assert state.events[1] == Drove("mcqueen", 0, (1, 2, 3, 4), "tyres", skipped=2)
    assert state.cars["mcqueen"].cards == ("tyres",)


def test_start_holds_any_number_of_cars_and_gives_another_roll():
    state = piston("car mcqueen 18", "roll 2")
    assert (state.events[-1], state.turn) == (RollsAgain("mcqueen"), "mcqueen")
    assert state.cars["mcqueen"].space == state.cars["storm"].space == 0


def test_passing_start_does_nothing():
    state = piston("car mcqueen 18", "roll 3")
    assert (state.cars["mcqueen"], state.turn) == (Car(1, ("plugs",)), "storm")


def test_the_cup_is_pressed_on_a_cone_even_with_no_card():
    state = piston("roll 2")
    assert state.legal() == ("pit go", "pit stall")
    state = state.apply("pit go")
    assert (state.events, state.turn) == ((PitStop("mcqueen", True, no_card=True),), "storm")


def test_a_stall_ends_the_turn():
    assert piston(*AT_A_CONE, "pit stall").turn == "storm"


def test_after_go_a_card_is_turned_over_and_the_lap_counts_at_the_spin():
    state = piston(*AT_A_CONE, "pit go")
    assert state.legal() == ("flip fuel",)
    state = state.apply("flip fuel")
    assert state.cars["mcqueen"] == Car(2, (), ("fuel",), laps=0)
    state = state.apply("spin 13")
    assert state.events == (Spun("mcqueen", 11, 20, laps=1, origin=2, stop=13, lands=13),)
    assert (state.laps, state.turn) == ({"mcqueen": 1, "storm": 0}, "storm")


def test_a_six_takes_from_a_rival_who_has_the_card_face_up_or_else_from_the_stack():
    held = ("card mcqueen plugs up", "card mcqueen tools used")
    rivals = ("card storm fuel up", "card cruz fuel up", "card storm tyres used")
    state = piston(*held, *rivals, "roll 6", players=THREE)
    assert state.legal() == ("take tyres", "take speedometer", "take fuel storm", "take fuel cruz")
    state = state.apply("take fuel cruz")
    assert [state.cars[driver].cards for driver in state.players] == [
        ("plugs", "fuel"),
        ("fuel",),
        (),
    ]


def test_a_six_does_not_drive_and_its_spin_is_no_lap_and_earns_no_roll():
    state = piston("roll 6", "take fuel")
    assert state.cars["mcqueen"].space == 0
    state = state.apply("spin 5")
    assert (state.cars["mcqueen"], state.turn) == (Car(5, ("fuel",)), "storm")


def test_with_all_five_held_a_six_only_spins():
    state = piston(*(f"card mcqueen {card} up" for card in CARDS), "roll 6")
    assert (state.events[-1], state.chances()[0].kind) == (NothingToTake("mcqueen"), "spin")


def test_a_spin_is_uniform_over_the_spaces():
    (spin,) = piston("roll 6", "take fuel").chances()
    assert weights(spin) == {f"spin {space}": 1 for space in range(20)}


@pytest.mark.parametrize(
    ("cars", "stop", "lands"),
    [
        pytest.param(["car storm 9"], 9, 10, id="forward on a tie"),
        pytest.param(["car storm 9", "car cruz 10"], 9, 8, id="back when that is nearer"),
        pytest.param(["car mcqueen 9"], 9, 9, id="the space it left is free"),
        pytest.param(["car storm 19"], 19, 0, id="start is always free"),
    ],
)
def test_a_spin_ends_on_the_nearest_free_space(cars, stop, lands):
    state = piston(*cars, "roll 6", "take fuel", f"spin {stop}", players=THREE)
    assert state.cars["mcqueen"].space == lands


@pytest.mark.parametrize("stop", [0, 1, 2])
def test_the_space_after_a_spin_triggers_nothing(stop):
    state = piston("roll 6", "take fuel", f"spin {stop}")
    assert (state.cars["mcqueen"].cards, state.turn) == (("fuel",), "storm")


def test_the_fifth_lap_wins():
    state = piston("laps mcqueen 4", *AT_A_CONE, "pit go", "flip fuel")
    assert state.winner is None
    assert state.apply("spin 4").winner == "mcqueen"


def test_the_laps_rule_shortens_the_race():
    assert piston(*AT_A_CONE, "pit go", "flip fuel", "spin 4", laps=1).winner == "mcqueen"


def test_pit_odds():
    assert weights(piston("roll 2").chances()[0]) == {"pit go": 2, "pit stall": 1}
    assert weights(piston("roll 2", pit_odds=0.25).chances()[0]) == {"pit go": 1, "pit stall": 3}
    assert piston("roll 2", pit_odds=1).legal() == ("pit go",)


def test_mercy_allows_only_go_after_a_drivers_two_stalls_in_a_row():
    back_to_the_cone = ("turn mcqueen", "car mcqueen 0", "roll 2")
    state = piston("roll 2", "pit stall", *back_to_the_cone, "pit stall", mercy=True)
    assert "pit stall" in play(state, "car storm 5", "roll 2").legal()
    state = play(state, *back_to_the_cone)
    assert state.legal() == ("pit go",)
    assert "pit stall" in play(state, "pit go", *back_to_the_cone).legal()


def test_no_stealing_always_takes_from_the_stack():
    state = piston("card storm fuel up", "roll 6", no_stealing=True)
    assert state.legal() == tuple(f"take {card}" for card in CARDS)
