"""The pages around a game."""

import pytest

from appliance.notices import Trouble
from tests.hardware.support import until
from tests.support.rig import QUIET, lineup
from ui.touch.overlay import BANNER_SECONDS, DIM_AFTER_MINUTES

pytestmark = pytest.mark.usefixtures("parent")

LUDO = lineup("ludo", "red green black", first="red")


def overlay_text(glass):
    return " ".join(written.text for written in glass.screen.overlay.written)


def test_the_first_start_asks_the_language_and_the_second_does_not(start_glass):
    glass = start_glass(language=None)
    glass.tap("nl", "ludo")
    assert "Rood" in glass.text()
    assert start_glass(language=None).page_name == "HomePage"


def test_the_next_start_offers_the_same_game_at_the_same_roll(start_glass):
    start_glass().seat(LUDO, "roll 6", "roll 3")
    glass = start_glass()
    glass.tap("resume")
    assert (glass.thrown, glass.page.card.player) == ("3", "red")
    assert glass.up == "green"


def test_the_menu_settings_and_ending_need_a_hold(glass):
    glass.tap("settings")
    assert glass.page_name == "HomePage"
    glass.seat(LUDO, "roll 2")
    glass.hold("menu", 0.5)
    glass.advance(5)
    assert glass.page_name == "TurnsPage"
    glass.hold("menu")
    glass.tap("close", "yes", "yes")
    assert glass.page_name == "ConfirmPage"
    glass.hold("yes")
    assert glass.page_name == "HomePage"
    assert "resume" not in glass.tags()
    glass.tap("scores", "games", "game 0", "resume")
    assert glass.thrown == "2"


def test_a_double_tap_does_not_reach_the_next_page(start_glass):
    glass = start_glass(pace=1)
    for _ in range(2):
        glass.finger_up(glass.finger_down((100, 200)))
        glass.advance(0.15)
    assert (glass.page_name, glass.page.draft.order) == ("PlayersPage", [])


def test_the_turn_and_the_seats_are_corrected(glass):
    glass.seat(LUDO)
    glass.hold("menu")
    glass.tap("players", "join yellow", "red", "leave green", "leave black", "leave red")
    assert glass.state.players == ("red", "yellow")
    glass.tap("back", "turn", "yellow", "die")
    assert glass.page.card.player == "yellow"


def test_with_play_on_the_trophy_gives_each_place(glass):
    glass.seat(lineup("ludo", "red green black", first="red", play_on=True))
    glass.hold("trophy")
    glass.tap("green")
    assert "place 1" in glass.text("caption")
    glass.hold("trophy")
    glass.tap("black")
    assert "Green wins the game!" in glass.text()
    assert "2." in glass.text("award black") and "3." in glass.text("award red")


def test_volume_mute_and_speech_are_kept(start_glass):
    glass = start_glass()
    glass.hold("settings")
    glass.tap("quieter", "quieter", "louder", "brief")
    glass.seat(LUDO)
    glass.tap("mute")
    assert not glass.station.settings.muted
    glass.hold("mute")
    settings = start_glass().station.settings
    assert (settings.volume, settings.speech, settings.muted) == (6, "brief", True)


def test_the_screen_dims_and_the_touch_that_wakes_it_does_not_roll(glass):
    glass.seat(LUDO)
    bright = sum(glass.picture().getpixel((30, 360)))
    glass.advance(60 * DIM_AFTER_MINUTES - 1)
    glass.tap("die")
    glass.advance(60 * DIM_AFTER_MINUTES - 1)
    assert not glass.screen.overlay.dimmed
    glass.advance(2)
    assert sum(glass.picture().getpixel((30, 360))) < bright / 2
    glass.tap("die")
    assert len(glass.actions) == 1 and not glass.screen.overlay.dimmed
    glass.tap("die")
    assert len(glass.actions) == 2


def test_a_notice_passes_but_not_saving_stays(glass):
    for trouble in (Trouble.GAMES_SET_ASIDE, Trouble.NOT_SAVING):
        glass.station.report(trouble, True)
    glass.settle()
    assert "damaged" in overlay_text(glass)
    glass.advance(BANNER_SECONDS)
    assert "memory card" in overlay_text(glass)
    glass.advance(200)
    assert overlay_text(glass) == "Not saving"
    glass.station.report(Trouble.NOT_SAVING, False)
    glass.settle()
    assert overlay_text(glass) == ""


def test_a_bad_configuration_is_shown_and_play_can_go_on(start_glass):
    glass = start_glass(mistake="pitboard.toml, line 3: no such key")
    assert "line 3: no such key" in glass.text()
    glass.tap("back")
    assert glass.page_name == "HomePage"


def test_power_off_on_a_desk_only_closes_pitboard(glass):
    closed = []
    glass.station.on_quit = lambda: closed.append(True)
    glass.tap("power")
    assert "Close Pitboard?" in glass.text()
    glass.hold("yes")
    assert closed == [True]


@pytest.fixture
def service(start_glass):
    glass = start_glass(wiring=QUIET._replace(light=12))
    glass.hold("settings")
    glass.tap("service")
    return glass


def test_the_service_page_shows_the_cup_and_works_the_light(service):
    assert "Cup\nup" in service.text("levels")
    with service.edge():
        service.pins.pin(17).drive_low()
    service.advance(0.1)
    assert "Cup\ndown" in service.text("levels")
    service.tap("light")
    until(lambda: service.pins.pin(12).state)
    service.tap("back")
    until(lambda: not service.pins.pin(12).state)


def test_the_cup_stops_a_test_turn(start_glass):
    glass = start_glass(pace=10)
    glass.hold("settings")
    glass.tap("service")
    glass.station.podium.track.steps_per_turn = 10_000
    glass.tap("turn")
    until(lambda: not glass.motor_is_off())
    glass.press_pin()
    until(glass.motor_is_off)


def test_calibration_counts_the_steps_of_one_real_turn(service):
    def tap_and_wait(tag):
        service.tap(tag)
        until(lambda: service.settle() or not service.page.turning)

    configured = service.station.podium.track.steps_per_turn
    service.tap("calibrate", "save")
    assert service.station.settings.calibration is None
    for tag in ("turn", "nudge 10", "nudge -1", "save"):
        tap_and_wait(tag)
    assert service.station.podium.track.steps_per_turn == pytest.approx(configured * 369 / 360)
    assert service.motor_is_off()
    service.tap("reset")
    assert service.station.podium.track.steps_per_turn == configured


def test_opening_the_menu_during_the_winning_spin_leaves_the_game_alive(start_glass):
    glass = start_glass(pace=1)
    last_lap = ("laps storm 4", "card storm fuel up", "roll 3", "land cone", "pit go", "flip fuel")
    glass.seat(lineup("piston", "storm cruz"), *last_lap)
    glass.press_cup(0.7)
    glass.hold("menu")
    glass.advance(10)
    assert glass.page_name == "CelebrationPage"
    glass.hold("undo")
    glass.answer_the_sums()
    assert glass.page_name == "RaceCompanionPage" and glass.actions[-1] == "flip fuel"


def test_the_menu_stays_shut_while_the_winning_pawn_walks(start_glass):
    glass = start_glass(pace=1)
    glass.seat(lineup("ludo", "red green", "referee", "red", pawns=1), "pawns red 36")
    glass.load_the_dice("roll 6")
    glass.tap("die")
    while not glass.state.over:
        glass.advance(0.1)
    glass.hold("menu")
    assert glass.page.is_game
    glass.advance(2)
    assert "Red wins the game!" in glass.text()


def test_same_again_seats_those_who_finished_the_game(glass):
    glass.seat(LUDO, "leave red", "join yellow after green", "win yellow")
    glass.tap("again")
    assert (glass.state.players, glass.state.opening) == (("green", "yellow", "black"), True)


def test_coming_back_to_the_winner_does_not_celebrate_again(start_glass):
    glass = start_glass(pace=1)
    glass.seat(LUDO)
    glass.table.correct(glass.snapshot.serial, "win red")
    glass.advance(10)
    glass.tap("scores", "back", "home")
    assert glass.page_name == "HomePage"


def test_a_notice_from_before_the_language_was_chosen_is_shown_again(start_glass):
    glass = start_glass(language=None)
    glass.station.report(Trouble.GAMES_SET_ASIDE, True)
    glass.advance(60)
    glass.tap("de")
    assert "beschädigt" in overlay_text(glass)
