"""Companion and podium mode, which know no positions."""

import pytest

from appliance.games.catalogue import make_setup
from appliance.games.engine.events import Corrected, Finished, Rolled, RollsAgain, Won
from appliance.games.engine.game import IllegalAction
from appliance.games.piston.rules import PitStop, Spun
from tests.appliance.games.playing import junior, ludo, piston, play


def race(*actions, **options):
    return piston(*actions, mode="companion", **options)


def on_offer(state):
    return [(chance.kind, chance.player) for chance in state.chances()] + list(state.choices())


@pytest.mark.parametrize(
    ("game", "face", "again"),
    [
        (ludo, "5", False),
        (ludo, "6", True),
        (junior, "red", False),
        (junior, "yellow", True),
        (junior, "blue", True),
    ],
)
def test_a_roll_passes_the_turn_unless_it_earns_another(game, face, again):
    state = game(f"roll {face}", mode="companion")
    assert state.events[0] == Rolled("yellow", face, again)
    assert state.turn == ("yellow" if again else "red")


def test_a_rule_that_needs_positions_has_no_effect():
    assert ludo("roll 1", mode="companion", capture_bonus=True).turn == "red"


def test_naming_the_winner_ends_the_game():
    state = ludo("win red", mode="companion")
    assert (state.events, state.over) == ((Corrected("win red"), Won(("red",))), True)


def test_with_play_on_each_win_adds_a_place():
    state = ludo("win yellow", mode="companion", players="yellow red black", play_on=True)
    assert (state.events[-1], state.turn) == (Finished("yellow", 1), "red")
    assert state.apply("win black").places == ("yellow", "black", "red")


def test_after_one_to_five_the_roller_has_one_pit_stop_or_the_start_button():
    state = race("roll 3")
    assert on_offer(state) == [("roll", "storm"), ("pit", "mcqueen"), "again"]
    assert on_offer(state.apply("pit stall")) == [("roll", "storm")]


def test_start_returns_the_turn_to_the_roller():
    state = race("roll 3", "again")
    assert (state.events, on_offer(state)) == ((RollsAgain("mcqueen"),), [("roll", "mcqueen")])


def test_go_offers_a_spin_that_counts_a_lap():
    state = race("roll 1", "roll 1", "roll 3", "pit go")
    assert on_offer(state) == [("spin", "mcqueen"), "nocard"]
    state = state.apply("spin 7")
    assert (state.events, on_offer(state)) == (
        (Spun("mcqueen", 7, 20, laps=1),),
        [("roll", "storm")],
    )


def test_the_last_lap_wins_for_the_roller():
    assert race("laps mcqueen 4", "roll 3", "pit go", "spin 0").winner == "mcqueen"


def test_a_six_offers_a_spin_that_is_no_lap():
    state = race("roll 6")
    assert on_offer(state) == [("roll", "storm"), ("spin", "mcqueen")]
    assert state.apply("spin 7").laps == {"mcqueen": 0, "storm": 0}


def test_rolling_on_dismisses_what_was_on_offer():
    state = race("roll 3", "pit go", "roll 2")
    assert on_offer(state) == [("roll", "mcqueen"), ("pit", "storm"), "again"]


def test_mercy_works_without_positions():
    state = race(*["roll 1", "pit stall", "roll 1"] * 2, "roll 1", mercy=True)
    assert "pit stall" not in state.legal()


def test_a_pit_stop_outlasts_anyone_leaving_but_the_roller():
    state = race("roll 3", players="mcqueen storm cruz")
    assert on_offer(state.apply("leave storm")) == [("roll", "cruz"), ("pit", "mcqueen"), "again"]
    assert on_offer(state.apply("leave mcqueen")) == [("roll", "storm")]


def test_the_podium_always_offers_a_verdict_and_a_spin():
    state = play(make_setup("piston", "podium").start(), "pit stall")
    assert state.events == (PitStop(None, go=False),)
    state = state.apply("spin 19")
    assert (state.events, state.turn, state.over) == ((Spun(None, 19, 20),), None, False)
    assert on_offer(state) == [("pit", None), ("spin", None)]
    with pytest.raises(IllegalAction):
        state.apply("roll 3")
