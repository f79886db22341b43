import re

import pytest

from appliance.people import Person
from tests.support.rig import lineup


@pytest.fixture
def family(boot):
    return boot()


def answer_the_sum(family):
    a, b = re.search(r"(\d) times (\d)", family.heard).groups()
    family.pick(f"{int(a) * int(b)}.")


def pass_the_sums(family):
    family.pick("Settings", "For parents")
    answer_the_sum(family)
    answer_the_sum(family)


def test_one_lucky_guess_does_not_reach_the_limits(family):
    family.pick("Settings", "For parents")
    answer_the_sum(family)
    family.hold()
    assert "Start a new game" in family.heard


def test_leaning_on_the_cup_does_not_reach_the_limits(family):
    for _ in range(3):
        family.pick("Settings", "For parents")
        family.hold()
        assert "Start a new game" in family.heard


def test_the_spoken_menu_sets_the_ceiling_and_obeys_it(family):
    pass_the_sums(family)
    family.pick("Never louder", "5.", "Settings", "Change the volume", "louder", "louder")
    assert "The volume is 5." in family.rig.said[-2:]


def test_with_no_screen_it_switches_off_when_idle(family):
    off = []
    family.rig.station.on_quit = lambda: off.append(True)
    pass_the_sums(family)
    family.pick("when idle", "30 minutes")
    family.rig.advance(29 * 60)
    family.tap()
    family.rig.advance(29 * 60)
    assert not off
    family.rig.advance(61)
    assert off


def test_a_win_is_undone_only_by_a_parent(family):
    family.rig.seat(lineup("ludo", "red green"), "win red")
    family.tap()
    family.pick("Undo")
    answer_the_sum(family)
    answer_the_sum(family)
    assert family.rig.state.over
    family.pick("Yes")
    assert not family.rig.state.over


def test_a_head_start_is_given_by_ear(family):
    family.rig.station.save_person(Person("1", "frog", "Tom"))
    pass_the_sums(family)
    family.pick("Head start", "Tom", "2 pieces")
    assert "That counts from the next game." in family.rig.said
    assert family.rig.station.store.people()[0].person.head_start == 2
