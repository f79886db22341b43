"""A child who cannot read touches every picture, and loses nothing by it."""

import random
from dataclasses import replace
from itertools import product

import pytest

from appliance.people import Person
from appliance.remote import OPEN_SECONDS
from tests.support.listener import Listener
from tests.support.rig import lineup
from tests.support.tables import ROUND, family, rolls
from tests.ui.touch.test_setting_up import choose_by_cup, drafted

FOUR = "yellow red black green"
SHOWING_A_RESULT = [
    (("ludo", FOUR), {"head_start": True}, ["roll 3"]),
    (("ludo", FOUR, "referee"), {}, ["roll 3"]),
    (("junior", FOUR), {"head_start": True}, ["roll green"]),
    (("piston", "cruz storm"), {}, ["roll 3", "land fuel"]),
    (("piston", "cruz storm", "referee"), {}, ["roll 3"]),
    (("dice", FOUR), {"dice": 3}, ["roll 1 5 3"]),
    (("five", FOUR, "referee"), {}, ["roll 1 5 3 3 3", "score threes"]),
]


@pytest.mark.parametrize("edges", ["", ROUND])
@pytest.mark.parametrize(("game", "rules", "actions"), SHOWING_A_RESULT)
def test_only_the_big_die_rolls(glass, game, rules, actions, edges):
    glass.seat(family(*game, edges=edges, **rules), *actions)
    undo = glass.find("undo").box
    for point in product(range(20, 800, 55), range(20, 480, 55)):
        die = glass.find("die").box
        if not (die.holds(point) or undo.holds(point)):
            glass.tap(point)
    assert glass.actions == actions
    if not hasattr(glass.page, "board"):
        assert 1 / 6 < die.width * die.height / (800 * 480) < 2 / 5
    before = len(glass.actions)
    glass.hold("die", 2)
    assert [action.split()[0] for action in glass.actions[before:]] == ["roll"]


@pytest.mark.parametrize("picture", ["pips", "footprints"])
def test_touching_the_pips_or_the_footprints_counts_along(start_glass, picture):
    glass = start_glass(pace=1)
    glass.seat(family("ludo", "red green", head_start=True), "roll 3")
    listener, lit, (move,) = Listener(glass), [], glass.page.card.places
    glass.finger_up(glass.finger_down(glass.place_of("die 0" if picture == "pips" else move)))
    while listener.speaking:
        lit.append(glass.text("counted"))
        listener.finish()
        glass.advance(1)
    assert (listener.lines, lit) == (["1.", "2.", "3."], ["1", "2", "3"])


def test_any_game_draws_no_footprints(glass):
    glass.seat(family("dice", "red green"), "roll 3")
    assert (glass.thrown, glass.page.card.places) == ("3", {})


def test_drumming_on_undo_takes_back_one_roll_and_each_hold_one_more(start_glass):
    glass = start_glass(pace=1)
    glass.seat(lineup("ludo", "red green", first="red"), *rolls("1234512345"))
    glass.tap(*["undo"] * 15)
    assert len(glass.actions) == 9
    glass.hold("undo")
    assert len(glass.actions) == 8


@pytest.mark.parametrize(("mode", "shown"), [({}, False), ({"capture_bonus": True}, True)])
def test_an_extra_roll_is_on_the_page_only_where_a_rule_could_give_one(glass, mode, shown):
    glass.seat(family("ludo", "red green", head_start=True, **mode), "roll 3")
    assert ("again" in glass.tags()) == shown


@pytest.mark.parametrize(
    "way",
    [
        ["limits"],
        ["games"],
        ["people", "person Child 1"],
        ["service", "hardware"],
        ["service", "calibrate"],
    ],
)
def test_the_parents_question_guards_it_and_stays_answered_for_a_while(glass, way):
    def go():
        glass.screen.go_home()
        glass.settle()
        for tag in ("settings", *way):
            glass.hold(tag)
        return glass.page_name == "ParentsPage"

    for id_ in "12":
        glass.station.save_person(Person(id_, "fox", f"Child {id_}"))
    glass.seat(lineup("ludo", "red green"), "win red")
    assert go()
    glass.tap("digit 1", "digit 1")
    assert go()
    glass.answer_the_sums()
    assert not go()
    glass.advance(OPEN_SECONDS)
    assert go()


@pytest.mark.parametrize(
    "taps", ["red blue fox red frog", "fox frog blue red red", "red fox frog blue"]
)
def test_two_children_at_the_screen_become_two_players(glass, taps):
    """Where a face could be meant for either colour, a page asks, and the next tap answers."""
    glass.tap("ludo", *taps.split())
    assert sorted(drafted(glass)) == [("Fox", "red"), ("Frog", "blue")]


def test_with_no_touch_a_driver_can_say_that_she_has_no_card(start_glass):
    glass = start_glass()
    choose_by_cup(glass, "piston", "mcqueen", "cruz", "go")
    glass.seat(glass.snapshot.lineup, *rolls("123"), "pit go")
    glass.press_cup()
    glass.advance(3)
    glass.press_cup()
    choose_by_cup(glass, "nocard")
    assert glass.actions[-1] == "nocard" and glass.page.is_game


def test_five_dice_is_played_to_its_end_by_touch(glass):
    glass.tap("five", "red", "blue", "go")
    rng = random.Random(1)
    while not glass.state.over:
        if not glass.snapshot.offer("score"):
            glass.tap("die")
        faces = glass.thrown.split()
        glass.touch("die 1")
        glass.touch("die 3")
        glass.tap("die")
        assert sorted(glass.actions[-2].split()[1:]) == sorted(faces[1::2])
        assert glass.thrown.split()[1::2] == faces[1::2]
        offer = rng.choice([offer for offer in glass.snapshot.offers if offer.kind == "score"])
        promised = glass.text(offer.action)
        glass.tap(offer.action)
        assert glass.actions[-1].startswith("roll") and "Tap it again" in glass.said[-1]
        glass.tap(offer.action)
        assert str(glass.state.cards[offer.player][offer.action.split()[1]]) == promised
    assert glass.page_name == "CelebrationPage"
    assert [len(card) for card in glass.state.cards.values()] == [13, 13]


def test_drumming_on_the_die_does_not_say_where_the_car_stopped(start_glass):
    glass = start_glass(pace=1)
    glass.seat(lineup("piston", "cruz storm"))
    glass.load_the_dice("roll 3")
    die = glass.find("die").box.centre
    for _ in range(12):
        glass.finger_up(glass.finger_down(die))
        glass.advance(0.4)
    assert glass.actions == ["roll 3"]
    glass.advance(1)
    glass.tap(die)
    assert glass.actions[1].startswith("land")


def test_only_a_parent_describes_a_board(glass):
    glass.tap("junior", "box", "describe")
    assert glass.page_name == "ParentsPage"


def test_after_the_last_round_a_tap_on_her_own_picture_wins_nothing(glass):
    glass.seat(family("ludo", "red green"), "last round", "roll 1", "roll 2")
    before = glass.picture()
    glass.tap("win green")
    glass.advance(3)
    assert not glass.state.over and glass.picture() == before
    glass.hold("win green")
    assert glass.state.winners == ("green",)


def test_a_grandmother_hears_her_own_language_at_set_up_and_about_her_points(glass):
    glass.station.save_person(Person("1", "owl", "Oma", language="de"))
    glass.tap("five", "person Oma")
    assert "Oma, tipp" in glass.said[-1]
    glass.tap("go")
    glass.tap(glass.page.seats.places[glass.state.players[0]].centre)
    assert glass.said[-1] == "Oma hat 0 Punkte."


def test_her_die_and_her_choices_are_in_her_own_language(glass):
    game = lineup("piston", "cruz storm", first="cruz")
    game = replace(game, people={"cruz": Person("1", "rabbit", language="de")})
    glass.seat(game)
    assert glass.text("turn") == "Hase"
    glass.seat(game, "card cruz fuel up", "roll 6")
    assert glass.text("take tyres") == "Reifen"
