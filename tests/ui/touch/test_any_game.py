"""Any game, on the screen."""

from dataclasses import replace

from tests.support.rig import lineup


def test_the_total_shows_and_a_missed_turn_outlasts_a_restart_and_can_be_undone(start_glass):
    glass = start_glass()
    glass.begin("dice", "red blue", dice=2)
    glass.load_the_dice("roll 3 5")
    glass.tap("die")
    assert glass.text("total") == "8"
    glass.hold("miss")
    glass = start_glass()
    glass.tap("resume", "die")
    assert (glass.state.turn, "Red misses this turn." in glass.text()) == ("blue", True)
    glass.tap("undo")
    glass.hold("undo")
    assert glass.actions == ["roll 3 5"]


def test_own_dice_are_tapped_in_one_by_one(glass):
    glass.seat(replace(lineup("dice", "red blue", dice=3, faces="1-3"), own_die=True))
    glass.tap("face 3", "face 1")
    assert glass.actions == []
    glass.tap("face 3")
    assert (glass.actions, glass.text("total")) == (["roll 3 1 3"], "7")
