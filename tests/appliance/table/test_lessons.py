"""The lessons, on the real table."""

from random import Random

import pytest

from appliance.base.i18n import LANGUAGES
from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.offers import Controls
from appliance.games.pawns.rules import Captured, Moved
from appliance.games.piston.rules import PitStop, Spun, TookCard
from appliance.match.match import LessonMatch
from appliance.table.table import Phase
from tests.support.boards import random_ludo_board

TAUGHT = [game for game in GAMES if GAMES[game].lesson]
A_CHILD_TAKES = 2.0
"""Seconds to find what to tap."""


def setup_of(game, mode="referee", board=None, **rules):
    seats = (board and board.seating) or GAMES[game].usual_seats
    return make_setup(game, mode, seats[:2], rules=rules, board=board)


def follow(rig, game, mode="referee"):
    """Gives what happened, and the seconds that it took outside the track's turn."""
    rig.station.begin_lesson(setup_of(game, mode))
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


@pytest.mark.parametrize("mode", ["companion", "referee"])
def test_a_driver_takes_a_card_rolls_a_six_and_drives_a_lap(rig, mode):
    events, _seconds = follow(rig, "piston", mode)
    assert [event.rival for event in events if isinstance(event, TookCard)] == [None, "storm"]
    assert [event.go for event in events if isinstance(event, PitStop)] == [True]
    assert [event.laps for event in events if isinstance(event, Spun)] == [None, 1]
    assert rig.state.mode == mode


@pytest.mark.parametrize("game", TAUGHT)
def test_every_mode_board_and_house_rule_has_a_lesson_that_obeys_it(game):
    """The rules themselves play each action as the lesson is written, and refuse a wrong one."""
    rng, built_in = (
        Random(game),
        GAMES[game].boards.built_in.values() if GAMES[game].boards else [None],
    )
    modes = [name for name, mode in GAMES[game].modes.items() if mode.seated]
    for number in range(150):
        rules = {rule.name: rng.choice(rule.options) for rule in GAMES[game].house_rules}
        own = random_ludo_board(rng, rng.randint(20, 60)) if game == "ludo" and number % 2 else None
        setup = setup_of(game, rng.choice(modes), own or rng.choice(list(built_in)), **rules)
        lesson = LessonMatch(setup)
        taught, words = lesson.lineup.setup, " ".join(cue.text for cue in lesson.cues())
        assert (taught.mode, taught.rules, taught.board) == (setup.mode, setup.rules, setup.board)
        assert not (rules.get("no_captures") and "back to" in words)
        assert not (rules.get("no_stealing") and "even from" in words)
        while lesson.cue.share < 1:
            (offer,) = lesson.offers(Controls.TOUCH)
            lesson.push(offer.action or lesson.outcome(None), True)
        assert "is home!" not in words or lesson.state.events[0].came_home


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", TAUGHT)
def test_it_takes_about_a_minute(start_rig, game, language):
    rig = start_rig(pace=1)
    rig.station.change_settings(language=language)
    assert 20 < follow(rig, game)[1] < 80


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
    rig.station.begin_lesson(setup_of("piston"))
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
    rig.station.begin_lesson(setup_of("ludo"))
    for _ in range(20):
        rig.press_cup(0.1)
    assert rig.actions == []
    rig.advance(3)
    rig.press_cup()
    assert rig.actions == ["roll 6"]
