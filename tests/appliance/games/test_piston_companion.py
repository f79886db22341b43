"""The Piston Cup with no referee: it follows the cards by touch, and asks by ear."""

import random
from dataclasses import replace

import pytest

from appliance.games.catalogue import make_setup
from appliance.games.engine.events import RollsAgain
from appliance.games.engine.game import IllegalAction
from appliance.games.engine.offers import Controls
from appliance.games.piston.rules import CARDS, DRIVERS, Circuit, Drove, PitStop, TookCard
from tests.appliance.games.playing import lines, outcome, piston, play, scene

A_ROUND = "roll 1", "roll 1"
GO = "roll 2", "pit go"


def race(*actions, **options):
    return piston(*actions, mode="companion", **options)


def said(state, controls=Controls.CUP):
    asked = (state.setup.game.wording.prompt(o, scene(state)) for o in state.offers(controls))
    return " ".join(line.text for line in (*lines(state), *asked) if line)


def offered(state, controls=Controls.TOUCH):
    return [offer.action or offer.kind for offer in state.offers(controls) if not offer.in_menu]


def test_by_touch_the_driver_says_where_the_car_stopped_before_anyone_rolls():
    state = race("roll 3")
    assert set(offered(state)) == {f"land {space}" for space in (*CARDS, "cone", "start")}
    assert state.apply("land fuel").cars["mcqueen"].cards == ("fuel",)
    assert offered(state.apply("land cone")) == ["pit"]
    assert (state.apply("land start").turn, offered(state.apply("land start"))) == (
        "mcqueen",
        ["roll"],
    )


def test_a_six_takes_the_card_from_whoever_has_it():
    state = race("roll 3", "land fuel", "roll 6")
    assert {"take fuel mcqueen", "take tools"} <= set(offered(state))
    state = state.apply("take fuel mcqueen")
    assert state.events == (TookCard("storm", "fuel", "mcqueen"),)
    assert (state.cars["mcqueen"].cards, offered(state)) == ((), ["spin"])


def test_a_parent_who_gives_the_missing_card_back_gives_the_lap_back():
    state = race("roll 2", "land cone", "pit go")
    assert state.events == (PitStop("mcqueen", go=True, no_card=True),)
    assert offered(state.apply("card mcqueen tyres up")) == ["flip tyres"]


def test_by_ear_only_a_very_first_roll_surely_has_no_card():
    assert race(*GO).events[0].no_card
    state = race(*GO, "roll 1")
    # A child presses the Cup after every roll, wherever her car has stopped.
    for lap in range(1, 5):
        state = play(state, *GO)
        assert "Have a card?" in said(state) and "no card to use" not in said(state)
        assert (offered(state, Controls.CUP), state.turn) == (["spin"], "mcqueen")
        assert "Have a card?" in said(play(state, "nocard", "roll 1", *GO))
        state = play(state, "spin 4", "roll 1")
        assert state.laps["mcqueen"] == lap


def test_cards_that_were_never_reported_are_asked_for_by_touch():
    state = race(*A_ROUND, "roll 2", "land cone", "pit go")
    assert offered(state) == [*(f"flip {card}" for card in CARDS), "nocard"]
    assert "already" not in said(race("roll 1", "land fuel", "roll 6", "roll 1", "land fuel"))


def test_a_lap_counted_by_hand_is_not_waited_for_too():
    state = race(*A_ROUND, *GO, "laps mcqueen 1")
    assert (state.turn, offered(state), state.laps["mcqueen"]) == ("storm", ["roll"], 1)


@pytest.mark.parametrize(
    "turn", [("roll 3",), ("roll 6",), ("roll 6", "spin 2"), ("roll 2", "pit stall"), GO], ids=str
)
def test_an_extra_roll_can_follow_any_turn_from_the_menu(turn):
    state = race(*turn)
    (offer,) = (offer for offer in state.offers(Controls.TOUCH) if offer.kind == "again")
    assert offer.in_menu and offer.player == state.apply(offer.action).turn == "mcqueen"


def test_what_old_records_hold_is_accepted_and_not_offered():
    assert "spin 7" not in race(*GO).legal()
    assert race(*GO, "spin 7").laps["mcqueen"] == 1
    assert "roll 4" not in race(*A_ROUND, *GO).legal()
    assert race(*A_ROUND, *GO, "roll 4").laps["mcqueen"] == 0
    assert race(*A_ROUND, *GO, "again").turn == "mcqueen"


def test_after_a_ride_the_space_is_named_by_its_picture_and_nothing_is_counted():
    (park,) = lines(race("roll 6", "spin 18"))
    assert (park.move, park.steps) == (("park mcqueen speedometer",), 0)


def test_the_last_driver_of_a_last_round_still_gets_the_lap():
    state = race("card storm fuel up", "last round", "roll 1", "land tools", "roll 2")
    assert offered(state, Controls.CUP) == ["pit", "done"] and state.apply("done").over
    assert state.apply("land start").apply("roll 1").apply("land tools").over
    assert play(state, "land cone", "pit go", "flip fuel", "spin 1").winner == "storm"


def test_fewer_laps_in_mid_race_never_end_it_by_themselves():
    state = race("laps storm 2")
    assert state.apply("rule laps 3").still_needs("storm") == 1
    with pytest.raises(IllegalAction, match="that many laps"):
        state.apply("rule laps 2")


def some_race(rng):
    spaces = rng.choices([*CARDS, "cone"], k=rng.randint(6, 24))
    board = Circuit(game="piston", ring=len(spaces) + 2, spaces=("start", "cone", *spaces))
    drivers = rng.sample(list(DRIVERS), rng.randint(2, 4))
    rules = {"no_stealing": rng.random() < 0.3, "mercy": rng.random() < 0.3}
    referee = make_setup("piston", "referee", drivers, drivers[0], rules, board)
    return referee.start(), replace(referee, mode="companion", board=race().setup.board).start()


@pytest.mark.parametrize("seed", range(4))
def test_told_where_the_cars_stop_it_knows_what_the_referee_knows_on_any_board(seed):
    rng = random.Random(seed)
    for _game in range(12):
        referee, companion = some_race(rng)
        while not referee.over:
            action = rng.choice(referee.choices() or [outcome(referee.chances()[0], rng)])
            assert (action if referee.choices() else action.split()[0]) in offered(companion)
            referee = referee.apply(action)
            companion = companion.apply("spin 1" if action.startswith("spin") else action)
            for drove in (event for event in referee.events if isinstance(event, Drove)):
                companion = companion.apply(f"land {drove.space}")
            for driver, car in referee.cars.items():
                assert companion.cars[driver] == car._replace(space=0)
            assert not companion.unknown_hands
            assert (RollsAgain in map(type, referee.events)) == (
                RollsAgain in map(type, companion.events)
            )
        assert companion.winner == referee.winner


def test_dropping_the_referee_keeps_the_cards_and_the_lap_that_is_due():
    state = piston("roll 1", "roll 3", "roll 1", "pit go", "flip plugs", "mode companion")
    assert (state.cars["storm"].cards, offered(state)) == (("tools",), ["spin"])
    assert state.apply("spin 2").laps == {"mcqueen": 1, "storm": 0}


@pytest.mark.parametrize(
    ("rules", "told", "untold"),
    [
        ({}, "5 laps", "two stalls"),
        ({"laps": 3}, "3 laps", "5 laps"),
        ({"laps": 1}, "drive a lap", "laps"),
        ({"no_stealing": True}, "lack from the stack", "from a driver"),
        ({"mercy": True}, "two stalls", "lack from the stack"),
        ({"mercy": True, "pit_odds": "1"}, "That is a lap", "stall"),
    ],
)
def test_the_rules_page_follows_the_house_rules(rules, told, untold):
    setup = race(**rules).setup
    page = " ".join(section.text for section in setup.game.sections(setup.rules))
    assert (told in page, untold in page) == (True, False)
