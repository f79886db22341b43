import pytest

from appliance.games.engine.game import IllegalAction
from appliance.games.engine.offers import Controls
from appliance.storage.reading import latest_game
from appliance.table import pacing
from appliance.table.messages import Accepted, Snapshot, Spinning
from tests.support.rig import lineup

LUDO = lineup("ludo", "red green", first="red")
RACE = lineup("piston", "storm cruz")
REFEREE = lineup("ludo", "red green", "referee", "red")
ROBOT = lineup("ludo", "red green", "referee", "red", bots={"green": "strong"})


def test_a_roll_is_accepted_then_saved_and_only_then_shown(rig, data_dir):
    rig.seat(LUDO)
    stored = []

    def look(message):
        if isinstance(message, Accepted | Snapshot):
            stored.append((type(message), len(latest_game(data_dir).steps)))

    rig.station.subscribe(look)
    rig.take("roll")
    assert stored == [(Accepted, 0), (Snapshot, 1)]


def test_input_during_a_roll_and_briefly_after_is_dropped_not_queued(start_rig):
    rig = start_rig(pace=1)
    rig.seat(LUDO)
    rig.take("roll")
    for _ in range(17):
        rig.advance(0.05)
        rig.take("roll")
    rig.advance(10)
    assert len(rig.actions) == 1
    rig.take("roll")
    assert len(rig.actions) == 2


def test_the_pace_scales_the_tumble_and_the_lock(start_rig):
    rig = start_rig(pace=2)
    rig.seat(LUDO)
    rig.take("roll")
    rig.advance(2 * pacing.TUMBLE - 0.01)
    assert rig.snapshot.last_roll is None
    rig.advance(2 * pacing.LOCK)
    assert rig.snapshot.last_roll and rig.table.ready_since is None
    rig.advance(0.02)
    assert rig.table.ready_since is not None


def test_an_answer_to_an_old_snapshot_is_dropped(rig):
    rig.seat(LUDO, "roll 6")
    rig.load_the_dice("roll 6")
    old = rig.snapshot
    rig.take("roll")
    rig.table.take(old.serial, old.offer("roll"))
    rig.table.undo(old.serial)
    rig.table.correct(old.serial, "turn green")
    assert rig.actions == ["roll 6", "roll 6"]


def test_undo_goes_many_steps_back_and_the_same_rolls_come_again(rig):
    rig.seat(LUDO)
    for _ in range(30):
        rig.take("roll")
    first = rig.actions
    while rig.snapshot.can_undo:
        rig.table.undo(rig.snapshot.serial)
        rig.settle()
    assert rig.actions == []
    for _ in range(30):
        rig.take("roll")
    assert rig.actions == first
    assert len(set(first)) == 6


def test_handing_the_turn_around_does_not_change_a_players_next_roll(rig):
    rig.seat(LUDO)
    rig.load_the_dice("roll 5", "roll 2")
    rig.table.correct(rig.snapshot.serial, "turn green")
    rig.settle()
    rig.take("roll")
    rig.take("roll")
    assert rig.actions == ["turn green", "roll 2", "roll 5"]


def test_a_restart_gives_the_same_game_and_the_same_next_roll(start_rig):
    rig = start_rig(seed=None)
    rig.station.begin(LUDO)
    rig.settle()
    for _ in range(20):
        rig.take("roll")
    played = rig.actions
    for _ in range(15):
        rig.table.undo(rig.snapshot.serial)
        rig.settle()
    rig = start_rig(seed=None)
    rig.table.seat(rig.station.store.unfinished(), "resume")
    rig.settle()
    assert rig.actions == played[:5]
    for _ in range(15):
        rig.take("roll")
    assert rig.actions == played


@pytest.mark.parametrize("seed", [None, 4])
def test_each_game_has_a_new_secret(start_rig, seed):
    rig, secrets = start_rig(seed=seed), set()
    for _ in range(3):
        rig.station.begin(LUDO)
        secrets.add(rig.table.match.secret)
    assert len(secrets) == 3


def test_the_cup_as_the_cone_is_one_press_and_one_undo(rig):
    rig.seat(RACE, "roll 3")
    rig.press_cup()
    assert (rig.actions[1], len(rig.actions)) == ("land cone", 3)
    rig.table.undo(rig.snapshot.serial)
    assert rig.actions == ["roll 3"]


def test_rolling_on_dismisses_what_was_on_offer(rig):
    rig.table.controls = Controls.CUP
    rig.seat(RACE, "roll 6")
    assert {(o.kind, o.player) for o in rig.snapshot.offers} == {
        ("roll", "cruz"),
        ("spin", "storm"),
        ("again", "storm"),
    }
    rig.load_the_dice("roll 2")
    rig.take("roll")
    offers = {(o.kind, o.player) for o in rig.snapshot.offers}
    assert offers == {("roll", "storm"), ("pit", "cruz"), ("again", "cruz")}


def test_the_track_carries_the_car_by_the_angle_that_was_drawn(rig):
    rig.seat(lineup("piston", "storm cruz", "referee", no_stealing=True), "car storm 15", "roll 6")
    rig.load_the_dice("take fuel", "spin 4")
    rig.table.take(rig.snapshot.serial, next(o for o in rig.snapshot.offers if "fuel" in o.action))
    rig.settle()
    rig.take("spin")
    (spin,) = (message for message in rig.messages if isinstance(message, Spinning))
    assert spin.plan.turns % 1 == pytest.approx(9 / 20)
    assert rig.state.cars["storm"].space == 4
    assert rig.motor_is_off()


def test_undo_and_resume_never_move_the_motor(rig):
    rig.seat(RACE, "roll 6", "spin 7", "roll 6", "take fuel", "spin 3")
    rig.table.undo(rig.snapshot.serial)
    rig.advance(100)
    assert rig.snapshot.offer("spin")
    assert not any(isinstance(message, Spinning) for message in rig.messages)


def test_a_sole_move_plays_itself_and_a_real_choice_waits(rig):
    rig.seat(REFEREE)
    rig.load_the_dice("roll 6", "move 0 1", "roll 3", "move 1 4")
    rig.take("roll")
    rig.take("roll")
    assert rig.actions == ["roll 6", "move 0 1", "roll 3", "move 1 4"]
    rig.table.undo(rig.snapshot.serial)
    assert rig.actions == ["roll 6", "move 0 1"]
    rig.seat(REFEREE, "pawns red 0 0 0 4", "roll 6")
    rig.advance(600)
    assert {offer.action for offer in rig.snapshot.offers} == {"move 0 1", "move 4 10"}


def test_a_computer_rolls_and_moves_and_leaves_time_to_copy_the_move(start_rig):
    rig = start_rig(pace=1)
    rig.seat(ROBOT, "pawns green 0 0 0 5", "roll 1")
    rig.load_the_dice("roll 6", "move 0 1")
    assert rig.snapshot.offers == ()
    while len(rig.actions) < 4:
        rig.advance(0.1)
    assert rig.actions[3].startswith("move")
    rig.advance(pacing.copy_seconds(rig.state.events))
    assert len(rig.actions) == 4
    rig.advance(60)
    assert rig.state.turn == "red"


def test_undo_interrupts_a_computer_and_goes_back_past_its_turn(start_rig):
    rig = start_rig(pace=1)
    rig.seat(ROBOT, "roll 1")
    while len(rig.actions) < 2:
        rig.advance(0.05)
    rig.table.undo(rig.snapshot.serial)
    rig.advance(60)
    assert (rig.actions, rig.state.turn) == ([], "red")


def test_a_computer_waits_for_a_child_to_press_its_cup(rig):
    game = lineup("piston", "storm cruz", "referee", bots={"cruz": "random"})
    rig.seat(game)
    rig.load_the_dice("roll 1", "roll 2", "pit stall")
    rig.take("roll")
    rig.advance(600)
    assert rig.actions == ["roll 1", "roll 2"]
    rig.press_cup()
    assert rig.actions[-1] == "pit stall"
    rig.table.undo(rig.snapshot.serial)
    assert rig.actions == []


def test_a_menu_holds_the_computer_and_the_cup(start_rig):
    rig = start_rig(pace=1)
    rig.seat(ROBOT, "roll 1")
    rig.table.pause()
    rig.advance(60)
    rig.press_cup()
    assert rig.actions == ["roll 1"]
    rig.table.carry_on()
    rig.advance(60)
    assert rig.state.turn == "red"


def test_an_impossible_correction_changes_nothing(rig):
    rig.seat(REFEREE)
    with pytest.raises(IllegalAction, match="Two pieces"):
        rig.table.correct(rig.snapshot.serial, "pawns red 0 0 5 5")
    assert rig.actions == []


def test_an_ended_game_is_kept_but_not_offered(rig):
    rig.seat(LUDO, "roll 4")
    number = rig.table.match.number
    rig.table.end()
    assert rig.station.store.unfinished() is None
    assert rig.station.store.load(number).record().actions == ("roll 4",)


def test_a_double_tap_on_undo_takes_back_one_turn_also_against_a_computer(start_rig):
    rig = start_rig(pace=1)
    rig.seat(ROBOT)
    for _ in range(3):
        rig.load_the_dice("roll 1", "roll 2")
        rig.take("roll")
        rig.advance(20)
    for _ in range(2):
        rig.table.undo(rig.snapshot.serial)
        rig.advance(0.05)
    assert len(rig.actions) == 4
