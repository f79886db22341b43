"""Palms, double taps and second fingers do nothing that was not meant."""

import pytest
from kivy.base import ExceptionManager

from tests.support.rig import lineup
from ui.touch.app import KeepPlaying
from ui.touch.overlay import DIM_AFTER_MINUTES

LUDO = lineup("ludo", "red green yellow black", first="red")


@pytest.fixture
def glass(start_glass):
    return start_glass(pace=1)


def poke(glass, where):
    """Unlike `tap`, with no look at the screen first."""
    glass.finger_up(glass.finger_down(where))


def open_seats(glass):
    glass.seat(LUDO)
    glass.hold("menu")
    glass.tap("players")
    glass.advance(1)


def test_a_palm_wakes_the_screen_and_does_nothing_else(glass):
    glass.seat(LUDO, "roll 3")
    glass.advance(60 * DIM_AFTER_MINUTES + 1)
    palm = []
    for where in ((600, 30), "die", "undo", "turn"):
        palm.append(glass.finger_down(where))
        glass.advance(0.6)
    for finger in palm:
        glass.finger_up(finger)
    poke(glass, "die")
    glass.advance(1)
    assert (glass.actions, glass.screen.overlay.dimmed) == (["roll 3"], False)
    poke(glass, "die")
    assert len(glass.actions) == 2


def test_a_hand_that_never_comes_off_does_not_deafen_the_screen(glass):
    glass.seat(LUDO)
    glass.advance(60 * DIM_AFTER_MINUTES + 1)
    glass.finger_down((620, 250))
    glass.advance(5)
    glass.finger_down((610, 250))
    glass.advance(2)
    poke(glass, "die")
    assert len(glass.actions) == 2


def test_a_flat_hand_on_the_die_and_on_undo_counts_once(glass):
    glass.seat(LUDO, "roll 3", "roll 2")
    glass.finger_down("undo")
    glass.advance(0.1)
    glass.finger_down("die")
    assert glass.touches == ["undo"]


@pytest.mark.parametrize("apart", [0, 0.1, 0.9])
def test_two_fingers_on_one_spot_are_one_touch(glass, apart):
    open_seats(glass)
    x, y = glass.find("leave red").box.centre
    glass.finger_down((x - 15, y))
    glass.advance(apart)
    glass.finger_down((x + 15, y))
    assert (glass.page_name, glass.state.players) == ("SeatsPage", ("green", "yellow", "black"))


@pytest.mark.parametrize(("apart", "page"), [(0.5, "SeatsPage"), (2, "AfterPage")])
def test_two_taps_on_leave_remove_one_player(glass, apart, page):
    open_seats(glass)
    spot = glass.find("leave red").box.centre
    poke(glass, spot)
    glass.advance(apart)
    poke(glass, spot)
    assert (glass.page_name, glass.state.players) == (page, ("green", "yellow", "black"))


def test_a_double_tap_does_not_answer_the_page_that_it_opened(glass):
    glass.seat(LUDO)
    glass.hold("menu")
    glass.advance(1)
    for _ in range(2):
        poke(glass, (100, 200))
        glass.advance(0.5)
    assert (glass.page_name, glass.actions) == ("MenuPage", [])


def test_taps_on_the_trophy_record_no_win(glass):
    glass.seat(LUDO)
    glass.tap("trophy", "trophy")
    assert glass.page_name == "TurnsPage"


def test_a_start_that_fails_leaves_the_screen_taking_touches(glass, monkeypatch):
    monkeypatch.setattr(glass.station, "begin", lambda *_, **__: 1 / 0)
    glass.screen.begin(LUDO)
    with pytest.raises(ZeroDivisionError):
        glass.settle()
    glass.advance(0.5)
    glass.tap("ludo")
    assert glass.page_name != "HomePage"


def test_an_animation_that_fails_does_so_once(glass):
    glass.screen.stage.motion.run("owner", 6, lambda share: share and 1 / 0)
    with pytest.raises(ZeroDivisionError):
        glass.advance(0.1)
    glass.advance(0.1)
    assert not glass.screen.stage.motion.busy


@pytest.mark.parametrize(("apart", "ends"), [(60, False), (1, False), (1 / 60, True)])
def test_only_faults_without_pause_end_the_program(apart, ends):
    times = (count * apart for count in range(300))
    handler = KeepPlaying(lambda: next(times))
    verdicts = {handler.handle_exception(ValueError()) for _ in range(300)}
    assert (ExceptionManager.RAISE in verdicts) == ends
