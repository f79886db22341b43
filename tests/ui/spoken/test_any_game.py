"""Any game, with the Cup and the speaker alone."""

import pytest

from ui.spoken.dialogue import ANSWER_SECONDS


@pytest.fixture
def family(boot):
    family = boot()
    kept = {"dice": [{"dice": 2, "again": "doubles", "faces": "red raven"}]}
    family.rig.station.change_settings(kept_rules=kept)
    return family


def seat_two(family):
    family.tap()
    family.tap()
    while "birthday" not in family.heard:
        family.rig.advance(ANSWER_SECONDS)
    family.hold()


def test_dice_are_chosen_turns_are_missed_and_everyone_wins(family):
    family.pick("new game", "Any game", "One to three", "Two dice", "No extra roll")
    seat_two(family)
    assert family.rig.state.setup.rules == {"dice": 2, "again": "never", "faces": "1-3"}
    family.rig.load_the_dice("roll 3 1")
    family.tap()
    assert "four" in family.heard
    family.open_menu()
    family.pick("Yellow misses a turn")
    family.tap()
    assert "Yellow misses this turn." in family.heard
    family.open_menu()
    family.pick("Someone has won", "Everyone together", "Yes")
    assert "Everyone wins!" in family.heard
    family.tap()
    family.pick("Play Any game again")
    assert (family.rig.actions, family.rig.state.setup.die.count) == ([], 2)


def test_dice_that_were_made_on_the_screen_come_first(family):
    family.pick("new game", "Any game")
    assert "Two dice. Red and the raven. A double rolls again." in family.heard
    family.hold()
    seat_two(family)
    assert family.rig.state.setup.rules["faces"] == "red raven"


def test_the_games_of_release_1_0_keep_their_places_in_the_menu(family):
    family.pick("new game")
    for words in (
        "Ludo Original",
        "Ludo Junior",
        "Piston Cup",
        "Podium only",
        "Go back",
        "Any game",
    ):
        assert words in family.heard
        family.tap()
