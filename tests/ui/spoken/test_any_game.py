"""Any game, with the Cup and the speaker alone."""

import pytest

from tests.support.rig import lineup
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
    family.pick("new game", "Any game", "One to three", "2 dice", "No extra roll")
    seat_two(family)
    assert family.rig.state.setup.rules.items() >= {"dice": 2, "faces": "1-3"}.items()
    family.rig.load_the_dice("roll 3 1")
    family.tap()
    assert family.heard.startswith("Four!")
    family.open_menu()
    family.pick("Miss a turn", "Yellow")
    family.tap()
    assert "Yellow misses this turn." in family.heard
    family.open_menu()
    family.pick("Someone has won", "Everyone together", "Yes")
    assert "Everyone wins!" in family.heard
    family.tap()
    family.pick("Play Any game again")
    assert (family.rig.actions, len(family.rig.state.setup.die.dice)) == ([], 2)


def test_dice_that_were_made_on_the_screen_come_first(family):
    family.pick("new game", "Any game")
    assert "2 dice. Red, the raven. A double rolls again." in family.heard
    family.hold()
    seat_two(family)
    assert family.rig.state.setup.rules["faces"] == "red raven"


def test_five_dice_says_that_it_needs_a_screen(family):
    family.pick("new game", "Five Dice")
    assert any("Five Dice needs a screen." in line for line in family.rig.said[-2:])
    assert family.rig.snapshot is None


def test_a_game_that_all_have_lost_is_not_offered_as_unfinished(family, boot):
    family.rig.seat(lineup("dice", "red green"), "win nobody")
    family = boot()
    for _ in range(8):
        assert "Carry on" not in family.heard
        family.tap()
