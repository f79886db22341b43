"""The lessons, on the real table."""

import pytest

from appliance.base.i18n import LANGUAGES
from appliance.games.catalogue import GAMES
from appliance.games.pawns.events import Captured, Moved
from appliance.games.piston.events import PitStop, Spun, TookCard
from appliance.table.table import Phase

TAUGHT = [game for game in GAMES if GAMES[game].lesson]
A_CHILD_TAKES = 2.0
"""Seconds to find what to tap."""


def follow(rig, game):
    """Gives what happened, and the seconds that it took outside the track's turn."""
    rig.station.begin_lesson(GAMES[game])
    began = rig.clock.time
    while rig.snapshot.cue.share < 1 or rig.table.phase is not Phase.READY:
        assert rig.clock.time < began + 200
        rig.table.stop_spin()
        if rig.table.phase is Phase.READY and rig.snapshot.offers:
            (offer,) = rig.snapshot.offers
            rig.advance(A_CHILD_TAKES)
            rig.table.take(rig.snapshot.serial, offer)
        rig.advance(0.1)
    return rig.table.match.recent_events(99), rig.clock.time - began


@pytest.mark.parametrize("game", ["ludo", "junior"])
def test_a_pawn_comes_out_captures_and_comes_home(rig, game):
    events, _seconds = follow(rig, game)
    moves = [event for event in events if isinstance(event, Moved) and event.player == "yellow"]
    assert (moves[0].origin, moves[-1].came_home) == (0, True)
    assert [(e.player, e.victim) for e in events if isinstance(e, Captured)] == [("yellow", "red")]


def test_a_driver_takes_a_card_makes_a_pit_stop_and_drives_a_lap(rig):
    events, _seconds = follow(rig, "piston")
    assert TookCard("mcqueen", "tools", None) in events
    assert [event.go for event in events if isinstance(event, PitStop)] == [False, True]
    assert [event.laps for event in events if isinstance(event, Spun)] == [1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", TAUGHT)
def test_it_takes_about_a_minute(start_rig, game, language):
    rig = start_rig(pace=1)
    rig.station.change_settings(language=language)
    assert 40 < follow(rig, game)[1] < 80


@pytest.mark.parametrize("game", TAUGHT)
def test_it_stores_no_game_and_uses_up_no_seeded_roll(start_rig, tmp_path, game):
    rig = start_rig()
    follow(rig, game)
    rig.station.end_lesson()
    assert rig.station.store.past_games(None, 9) == []
    assert (rig.station.store.unfinished(), rig.station.same_again()) == (None, None)
    rig.begin("ludo", "red green")
    secret = rig.table.match.secret
    rig = start_rig()
    rig.begin("ludo", "red green")
    assert rig.table.match.secret == secret


def test_a_game_that_it_interrupts_comes_back_as_it_was(rig):
    rig.begin("junior", "red green", "referee", bots={"green": "strong"})
    rig.take("roll")
    before = rig.snapshot.number, rig.actions
    follow(rig, "ludo")
    rig.station.begin_lesson(GAMES["piston"])
    rig.station.end_lesson()
    rig.advance(60)
    assert (rig.snapshot.number, rig.actions) == before
    assert (rig.snapshot.paused, rig.snapshot.cue) == (True, None)


def test_a_power_cut_in_a_lesson_leaves_the_unfinished_game(start_rig):
    rig = start_rig()
    rig.begin("junior", "red green")
    rig.take("roll")
    actions = rig.actions
    follow(rig, "junior")
    rig = start_rig()
    assert list(rig.station.store.unfinished().record().actions) == actions
    assert rig.station.settings.lessons_had == ("junior",)


def test_drumming_on_the_cup_does_not_cut_the_words_short(start_rig):
    rig = start_rig(pace=1)
    rig.station.begin_lesson(GAMES["ludo"])
    for _ in range(20):
        rig.press_cup(0.1)
    assert rig.actions == []
    rig.advance(3)
    rig.press_cup()
    assert rig.actions == ["roll 6"]
