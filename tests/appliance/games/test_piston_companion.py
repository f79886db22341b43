import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from appliance.games.catalogue import make_setup
from appliance.games.engine.events import RollsAgain
from appliance.games.engine.game import IllegalAction
from appliance.games.piston.circuit import Circuit
from appliance.games.piston.events import Drove, PitStop, TookCard
from appliance.games.piston.hand import Hand
from appliance.games.piston.pieces import CARDS, DRIVERS
from tests.appliance.games.playing import outcome, piston, play

MAYBE_A_CARD = "roll 1", "roll 1"
SURELY_A_CARD = "roll 6", "roll 1"
GO = "roll 2", "pit go"


def race(*actions, **options):
    return piston(*actions, mode="companion", **options)


def lines(state):
    scene = SimpleNamespace(state=state, name=str.title, is_computer=lambda _player: False)
    wording = state.setup.game.wording
    told = [line for event in state.events for line in wording.explain(event, scene)]
    asked = (wording.prompt(offer, scene) for offer in state.offers(cup_only=False))
    return told + [line for line in asked if line]


def said(state):
    return " ".join(line.text for line in lines(state))


def kinds(state):
    return [offer.kind for offer in state.offers(cup_only=False)]


@pytest.mark.parametrize(
    "before", [(), (*GO, "roll 1"), (*MAYBE_A_CARD, *GO, "spin 3", "roll 1")], ids=str
)
def test_a_lap_that_cannot_have_been_earned_is_not_offered(before):
    state = race(*before, *GO)
    assert state.events == (PitStop("mcqueen", go=True, no_card=True),)
    assert (kinds(state), state.turn) == (["roll", "again"], "storm")


def test_an_earned_lap_waits_for_its_driver():
    state = race(*SURELY_A_CARD, *GO)
    assert (kinds(state), state.turn) == (["spin"], "mcqueen")
    for action in ("again", "nocard"):
        with pytest.raises(IllegalAction):
            state.apply(action)
    assert (state.apply("spin 4").laps["mcqueen"], state.apply("spin 4").turn) == (1, "storm")


def test_no_card_gives_up_the_lap_and_is_remembered():
    state = race(*MAYBE_A_CARD, *MAYBE_A_CARD, *GO)
    assert (kinds(state), "Have a card?" in said(state)) == (["spin", "nocard"], True)
    state = state.apply("nocard")
    assert (state.laps["mcqueen"], state.turn) == (0, "storm")
    assert play(state, "roll 1", *GO).events[0].no_card


@pytest.mark.parametrize(
    ("no_stealing", "offered"), [(False, ["spin", "nocard"]), (True, ["spin"])]
)
def test_a_rivals_six_may_have_taken_the_card(no_stealing, offered):
    assert kinds(race("roll 6", "roll 6", *GO, no_stealing=no_stealing)) == offered


def test_a_lap_counted_by_hand_is_not_waited_for_too():
    state = race(*SURELY_A_CARD, *GO, "laps mcqueen 1")
    assert (state.turn, "spin" in kinds(state)) == ("storm", False)


@pytest.mark.parametrize(
    "turn", [("roll 3",), ("roll 6",), ("roll 6", "spin 2"), ("roll 2", "pit stall"), GO], ids=str
)
def test_an_extra_roll_can_follow_any_turn(turn):
    state = race(*turn)
    (offer,) = (offer for offer in state.offers(cup_only=False) if offer.kind == "again")
    assert offer.player == state.apply(offer.action).turn == "mcqueen"


def test_what_format_1_allowed_is_accepted_and_not_offered():
    assert "spin 7" not in race(*GO).legal()
    assert race(*GO, "spin 7").laps["mcqueen"] == 1
    assert "roll 4" not in race(*MAYBE_A_CARD, *GO).legal()
    assert race(*MAYBE_A_CARD, *GO, "roll 4").laps["mcqueen"] == 0


def test_the_words_use_what_the_rolls_prove():
    assert "from the stack" in said(race("roll 6"))
    assert "from a driver" in said(race("roll 1", "roll 6"))
    assert "On a new card?" in said(race("roll 1"))
    five = SURELY_A_CARD * 5
    assert "all five" in said(race(*five, "roll 6"))
    assert "card" not in said(race(*five, "roll 1"))
    assert "Missing a card?" in said(race(*MAYBE_A_CARD * 5, "roll 6"))


def some_race(rng):
    spaces = rng.choices([*CARDS, "cone"], k=rng.randint(6, 24))
    board = Circuit(game="piston", ring=len(spaces) + 2, spaces=("start", "cone", *spaces))
    drivers = rng.sample(list(DRIVERS), rng.randint(2, 4))
    rules = {"no_stealing": rng.random() < 0.3, "mercy": rng.random() < 0.3}
    referee = make_setup("piston", "referee", drivers, drivers[0], rules, board)
    return referee.start(), replace(referee, mode="companion").start()


def check_orders(companion, referee, car, rivals_hold):
    """`car` is the driver's before the action, and `rivals_hold` whether a card could be taken."""
    for line in (line for line in lines(companion) if not line.if_possible):
        move = line.move[0].split() if line.move else [line.picture]
        if move[0] == "drive" and "Taken?" in line.text:
            drove = next(event for event in referee.events if isinstance(event, Drove))
            assert int(move[1]) == len(drove.path) - drove.skipped
        elif move == ["take_card"]:
            assert referee.due == "take"
            assert "from a driver" in line.text or not rivals_hold
        elif move == ["flip_card"]:
            assert referee.due == "flip"
        elif move == ["hold_cup"]:
            assert referee.due in ("take", "flip", "spin")
        elif move == ["icon check"]:
            assert not car.missing()
        elif move == ["no_card"]:
            assert not car.cards
        else:
            assert move[0].startswith("stalled"), line
    if referee.events and isinstance(referee.events[-1], TookCard) and referee.due == "roll":
        assert any(line.move == ("on_card",) for line in lines(companion))


@pytest.mark.parametrize("seed", range(4))
def test_no_companion_line_orders_what_the_referee_forbids(seed):
    rng = random.Random(seed)
    for _game in range(12):
        referee, companion = some_race(rng)
        while not referee.over:
            if referee.choices():
                referee = referee.apply(rng.choice(referee.choices()))
                continue
            driver, car = referee.turn, referee.cars[referee.turn]
            rivals_hold = referee.may_steal and any(
                other.cards for rival, other in referee.cars.items() if rival != driver
            )
            action = outcome(referee.chances()[0], rng)
            referee, companion = referee.apply(action), companion.apply(action)
            if not action.startswith("spin"):
                check_orders(companion, referee, car, rivals_hold)
            if referee.events[0] == PitStop(driver, True, True) and companion.choices():
                companion = companion.apply("nocard")
            if RollsAgain(driver) in referee.events:
                companion = companion.apply("again")
            if referee.due == "roll":
                assert (companion.laps, companion.turn) == (referee.laps, referee.turn)
                for each, hand in companion.hands.items():
                    assert hand.fewest <= len(referee.cars[each].cards) <= hand.most
        assert companion.winner == referee.winner


def test_dropping_the_referee_keeps_what_it_knew():
    state = piston("roll 1", "roll 3", "roll 1", "pit go", "flip plugs", "mode companion")
    assert state.hands == {"mcqueen": Hand(1, 1), "storm": Hand(1, 1)}
    assert state.apply("spin 2").hands["mcqueen"] == Hand(0, 0, used=1)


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
