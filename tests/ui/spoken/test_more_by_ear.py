"""People, boxes, awards and laps, through the mock Cup pin alone."""

from dataclasses import replace

import pytest

from appliance.narration.announcer import IDLE_SECONDS
from appliance.people import Person
from appliance.table.messages import Spinning
from tests.support.listener import Listener
from tests.support.process import exported, pitboard
from tests.support.rig import lineup
from ui.spoken.dialogue import ABANDONED_SECONDS, ANSWER_SECONDS


def next_choices(family, count):
    return [(family.heard, family.tap())[0] for _ in range(count)]


def test_each_menu_has_carrying_on_first_and_the_way_out_last(boot):
    def assert_offers(*words):
        heard = next_choices(family, len(words))
        assert all(word in line for word, line in zip(words, heard, strict=True)), heard

    family = boot()
    assert_offers("new game", "Scores", "Settings", "Switch off", "new game")
    family.pick("new game")
    assert next_choices(family, 10)[-2:] == ["Go back.", "Ludo Original."]
    family.pick("Podium")
    family.rig.seat(lineup("ludo", "red green", first="red"), "roll 4")
    family.open_menu()
    heard = next_choices(family, 20)
    assert heard[0].endswith("Carry on.") and heard[heard.index("Carry on.") - 1] == "Switch off."
    family = boot()
    assert_offers("Carry on", "again", "new game")


def test_six_play_from_the_six_player_box(boot):
    family = boot()
    family.pick("new game", "Another box", "Six")
    next_choices(family, 6)
    setup = family.rig.state.setup
    assert setup.players == ("red", "green", "purple", "yellow", "black", "blue")
    assert setup.rules["head_start"] and setup.board.seating == setup.players
    family = boot()
    family.pick("new game", "Another box")
    assert "Six" in family.heard


def test_any_of_the_eight_colours_can_play(boot):
    family = boot()
    family.pick("new game", "Another box", "Any colours")
    family.join("Red")
    assert "more colours" in family.heard
    family.tap()
    family.join("Blue", "Orange")
    assert family.rig.state.players == ("red", "blue", "orange")


def test_calling_stops_when_the_table_is_full(boot):
    family = boot()
    family.pick("new game", "Another box", "Any colours")
    next_choices(family, 7)
    assert len(family.rig.state.players) == 6


def test_people_are_made_known_and_rewarded_by_ear(boot):
    family = boot()
    family.rig.station.store.save_person(Person("1", "fox", "Tom"))
    family.pick("new game", "own names", "Junior")
    for wishes in (("Someone new", "Frog"), ("Tom",), ("guest",)):
        family.tap()
        family.pick(*wishes)
    family.rig.advance(ANSWER_SECONDS)
    family.pick("Frog")
    assert family.heard == "Your turn, Frog."
    next_choices(family, 6)
    family.open_menu()
    family.pick("has won", "Tom", "Yes")
    awards = family.heard.split("!", 1)[1]
    assert all(name in awards for name in ("Frog", "Tom", "Black"))
    family.tap()
    family.pick("awards")
    assert all(line in awards for line in next_choices(family, 3))
    family.pick("Go back", "Scores")
    assert {"Tom. One win. One sticker.", "Frog. One sticker."} <= set(next_choices(family, 3))

    family = boot()
    family.pick("Settings", "one player", "Tom", "Deutsch", "new game", "Ludo Original")
    family.hold()
    family.tap()
    assert family.heard == "Who are you? Tom."
    family.hold()
    family.tap()
    assert "Tom" not in " ".join(next_choices(family, 4))
    family.pick("guest")
    family.hold()
    assert family.rig.snapshot.lineup.language("red") == "de"


def test_the_last_to_join_is_welcomed_too(boot):
    family = boot()
    family.pick("new game", "Ludo Original")
    family.join("Red", "Green")
    assert family.rig.said[-2] == "Green is playing."


def test_a_roll_is_repeated_in_the_language_of_its_player(boot):
    family = boot()
    family.pick("new game", "Podium")
    oma = Person("1", "owl", "Oma", language="de")
    game = replace(lineup("ludo", "red green", first="red"), people={"red": oma})
    family.rig.seat(game, "roll 4")
    listener = Listener(family.rig)
    family.open_menu()
    family.pick("Carry on")
    assert listener.phrases == [
        ("Oma hat eine Vier gewürfelt.", "de"),
        ("Your turn, Green.", "en"),
    ]


def test_with_no_people_the_language_of_one_player_says_what_is_missing(boot):
    family = boot()
    family.pick("Settings", "one player")
    assert family.heard == "First play with your own names. Go back."


def test_the_rules_are_read_and_the_speed_is_set(boot):
    family = boot()
    family.pick("Settings", "speed", "Slow", "new game", "Ludo Original")
    assert family.rig.station.settings.speech_speed == "slow"
    family.join("Red", "Green")
    family.open_menu()
    family.pick("Rules")
    assert len(set(next_choices(family, 3))) == 3
    family.hold()
    family.tap()
    assert len(family.rig.actions) == 1


@pytest.mark.parametrize("pace", [0, 1])
def test_holding_on_leads_out_of_podium_mode(boot, pace):
    family = boot(pace=pace)
    family.pick("new game", "Podium")
    family.rig.advance(1)
    assert "Keep holding for the menu" in family.heard
    family.open_menu()
    assert any(isinstance(message, Spinning) for message in family.rig.messages)
    family.pick("new game", "Yes")
    assert "Which game" in family.heard


def test_a_spin_that_is_let_go_opens_no_menu(boot):
    family = boot()
    family.pick("new game", "Podium")
    family.hold()
    family.rig.advance(10)
    assert "menu" not in family.heard


@pytest.fixture
def lap_due(boot):
    family = boot()
    family.pick("new game", "Podium")
    family.listener = Listener(family.rig)
    family.rig.seat(lineup("piston", "storm cruz"), "roll 1", "roll 1", "roll 3", "pit go")
    return family


def ask_about_the_card(family):
    family.tap()
    while family.listener.speaking:
        family.listener.finish()
    family.rig.advance(3)
    family.tap()


def test_drumming_on_the_cup_loses_no_lap(lap_due):
    next_choices(lap_due, 5)
    assert lap_due.listener.speaking.startswith("Hold it longer!")
    lap_due.hold()
    assert lap_due.rig.state.laps["storm"] == 1


@pytest.mark.parametrize(
    ("wishes", "laps"), [(["Carry on"], 1), (["no card", "No"], 1), (["no card", "Yes"], 0)]
)
def test_a_driver_can_say_that_she_has_no_card(lap_due, wishes, laps):
    ask_about_the_card(lap_due)
    lap_due.pick(*wishes)
    if laps:
        lap_due.hold()
    assert (lap_due.rig.state.laps["storm"], lap_due.rig.state.turn) == (laps, "cruz")


def test_a_question_about_the_card_that_nobody_answers_leaves_the_lap_due(lap_due):
    ask_about_the_card(lap_due)
    lap_due.tap()
    lap_due.rig.advance(ABANDONED_SECONDS)
    lap_due.hold()
    assert lap_due.rig.state.laps["storm"] == 1


def test_the_reminder_calls_the_driver_whose_lap_is_due(lap_due):
    lap_due.rig.advance(IDLE_SECONDS)
    assert "waiting for you, Storm" in lap_due.heard and "hold the Cup" in lap_due.heard


def test_a_script_can_give_up_a_lap():
    game = "play piston --players mcqueen,cruz --first mcqueen --seed 3 --rule pit_odds=1"
    to_the_lap, to_give_it_up = "\n\n\nhold\n", "\n\n\nhold\n\nhold\n"
    pitboard(*game.split(), "--no-screen", "--pace", 0, typed=to_the_lap + to_give_it_up)
    assert exported()["actions"][-2:] == ["pit go", "nocard"]
