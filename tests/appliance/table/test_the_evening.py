"""Head starts, the last round, breaks, changes of rule, and the moments that are noticed."""

from dataclasses import replace

import pytest

from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.game import IllegalAction
from appliance.match.record_format import read_record, replay, to_json
from appliance.people import Person
from appliance.table.messages import Counted
from hardware.light import Glow
from tests.appliance.games.playing import new
from tests.support.rig import QUIET, lineup
from tests.support.tables import rolls

TOM = Person("tom", "frog", "Tom", head_start=2)
LUDO = lineup("ludo", "red green black", first="red")


def correct(rig, action):
    rig.table.correct(rig.snapshot.serial, action)
    rig.settle()


@pytest.mark.parametrize(
    ("game", "rules", "left"),
    [
        ("ludo", {}, 2),
        ("junior", {}, 1),
        ("piston", {}, 3),
        ("ludo", {"pawns": 2}, 1),
        ("piston", {"laps": 1}, 1),
    ],
)
def test_a_head_start_always_leaves_something_to_play(game, rules, left):
    helped, other = GAMES[game].usual_seats[:2]
    state = make_setup(game, "referee", [helped, other], None, rules, helped={helped: 2}).start()
    assert (state.still_needs(helped), state.over) == (left, False)


def test_a_persons_head_start_is_said_recorded_and_loads_no_die(start_rig, tmp_path):
    def first_rolls(person):
        rig = start_rig()
        rig.station.save_person(person)
        rig.station.begin(replace(LUDO, people={"green": person}), roll=True)
        rig.settle()
        while len(rig.actions) < 20:
            rig.take("roll")
        return rig

    usual = first_rolls(replace(TOM, head_start=0)).actions
    rig = first_rolls(TOM)
    assert rig.said[0] == "Tom has a head start: put 2 pieces at the finish. Your turn, Red."
    assert rig.actions == usual
    (tmp_path / "game.json").write_text(to_json(rig.table.match.record()))
    assert read_record(tmp_path / "game.json").setup.helped == {"green": 2}
    rig.station.save_person(replace(TOM, head_start=0))
    rig.station.begin(rig.station.same_again())
    assert rig.state.setup.helped == {}


def test_the_voice_counts_a_helped_players_steps_and_nobody_elses(start_rig):
    rig = start_rig(screen=False)
    rig.seat(replace(LUDO, people={"green": TOM}), *rolls("61616"))
    for face in "332":
        rig.load_the_dice(f"roll {face}")
        rig.take("roll")
    assert [message.number for message in rig.messages if isinstance(message, Counted)] == [1, 2]
    assert "1. 2. " in rig.said[-1]


@pytest.mark.parametrize(("head_start", "waits"), [(0, False), (1, True)])
def test_a_robot_waits_longer_for_a_helped_player(start_rig, head_start, waits):
    rig, game = (
        start_rig(pace=1),
        lineup("ludo", "red green", "referee", "red", bots={"green": "gentle"}),
    )
    rig.seat(replace(game, people={"red": replace(TOM, head_start=head_start)}), "roll 2")
    rig.advance(4.5)
    assert (len(rig.actions) == 1) == waits


@pytest.mark.parametrize("before", range(3))
def test_in_a_last_round_everyone_ends_with_as_many_turns(before):
    state, turns = new("ludo", "red green black", *rolls("1" * before), "last round"), before
    while not state.over:
        state, turns = state.apply("roll 1"), turns + 1
    assert turns == (6 if before else 3)


def test_the_referee_names_the_furthest_and_else_the_table_is_asked():
    ending = "last round", "roll 1", "roll 1"
    state = new("ludo", "red green", "pawns green 0 0 0 9", *ending)
    assert state.apply("move 9 10").winner == "green"
    state = new("ludo", "red green", *ending, mode="companion")
    assert (state.turn, state.legal()) == (None, ("win red", "win green", "win everyone"))


def test_five_minutes_outlast_undo_and_end_with_awards(start_rig):
    rig = start_rig(pace=1)
    rig.seat(LUDO)
    correct(rig, "last round in 5")
    assert rig.said[-1].startswith("In 5 minutes")
    rig.advance(200)
    rig.take("roll")
    rig.advance(101)
    assert rig.actions[-1] == "last round" and "Then comes the last one!" in rig.said[-1]
    rig.table.undo(rig.snapshot.serial)
    rig.advance(2)
    assert rig.actions == ["last round in 5", "last round"]
    while rig.snapshot.offer("roll"):
        rig.take("roll")
        rig.advance(2)
    rig.table.take(rig.snapshot.serial, rig.snapshot.choices[-1])
    rig.advance(1)
    assert [each.stickers for each in rig.station.store.standings(tonight=True)] == [1, 1, 1]


def test_the_minutes_begin_again_after_a_power_cut_and_can_be_called_off(start_rig):
    start_rig().seat(LUDO, "last round in 10")
    rig = start_rig()
    rig.station.resume(rig.station.store.unfinished().number)
    rig.advance(601)
    assert rig.actions[-1] == "last round"
    correct(rig, "play on")
    rig.advance(1000)
    assert (rig.actions[-1], rig.state.rounds_left) == ("play on", None)


def test_a_player_on_a_break_keeps_their_pieces_and_is_passed_over():
    state = new("ludo", "red green black", "pawns green 0 0 0 9", "out green", "roll 1")
    assert (state.turn, state.pawns["green"]) == ("black", (0, 0, 0, 9))
    assert state.apply("back green").apply("roll 1").apply("roll 1").turn == "green"
    with pytest.raises(IllegalAction):
        state.apply("out red").apply("out black")


def test_a_change_of_rule_is_replayed_and_undone(rig):
    game = lineup("ludo", "red green", "referee", "red")
    rig.seat(game, "pawns red 0 0 2 19", "pawns green 0 0 0 1", "roll 2")
    assert "move 19 21" in rig.state.choices()
    rig.table.pause()
    correct(rig, "rule no_captures on")
    assert list(replay(rig.table.match.record()))[-1].choices() == ("move 2 4",)
    rig.table.undo(rig.snapshot.serial)
    assert "move 19 21" in rig.state.choices()


def test_same_again_lets_the_next_player_begin_with_no_roll_off(rig):
    rig.seat(lineup("ludo", "red green black"), *rolls("1524"), "win red")
    rig.station.begin(rig.station.same_again())
    assert (rig.state.turn, rig.state.opening) == ("black", False)


@pytest.mark.parametrize(
    ("game", "before", "face", "line"),
    [
        (LUDO, rolls("1" * 30), "6", "At last!"),
        (
            lineup("ludo", "red green", "referee", "red"),
            ["pawns red 0 39 43 44"],
            "3",
            "One more piece, Red!",
        ),
        (
            lineup("ludo", "red green", "referee", "red", pawns=1),
            ["pawns red 7", "pawns green 9", *["turn red"] * 40],
            "3",
            "Red takes the lead!",
        ),
    ],
)
def test_a_moment_is_marked_once_and_holds_nothing_up(rig, game, before, face, line):
    rig.seat(game, *before)
    rig.load_the_dice(f"roll {face}")
    rig.take("roll")
    assert line in rig.said[-1] and rig.snapshot.offer("roll")
    rig.take("roll")
    assert sum(line in said for said in rig.said) == 1


def test_no_leader_is_named_where_the_board_is_unknown(rig):
    rig.begin("junior", "red green")
    for _ in range(150):
        rig.take("roll")
    assert not any("lead" in said or "One more" in said for said in rig.said)


def test_a_first_win_is_marked_and_the_light_and_the_track_join_in(start_rig):
    rig, glows, turns = start_rig(wiring=QUIET._replace(light=12)), [], []
    rig.station.podium.glow = glows.append
    rig.station.podium.track.spin = lambda plan, *_, **__: turns.append(plan.turns)
    for first in (True, False):
        rig.seat(replace(LUDO, people={"green": TOM}))
        glows.clear()
        correct(rig, "win green")
        assert ("very first win for Tom" in rig.said[-1]) == first
        assert (glows[0], glows[-1]) == (Glow.PRESS, Glow.OFF)
    assert turns == [1, 1]
