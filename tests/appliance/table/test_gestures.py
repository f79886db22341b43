import pytest

from appliance.games.engine.offers import Gesture
from hardware.wiring import Switch
from tests.hardware.support import until
from tests.support.rig import QUIET, lineup

LUDO = lineup("ludo", "red green", first="red")
RACE = lineup("piston", "storm cruz")
REFEREE = lineup("piston", "storm cruz", "referee")
PODIUM = lineup("piston", mode="podium")
SPIN_DUE = ("card storm fuel up", "roll 2", "pit go", "flip fuel")


@pytest.mark.parametrize(
    ("game", "actions", "screen", "tap", "hold"),
    [
        (LUDO, (), True, "roll", None),
        (lineup("junior", "red green"), (), False, "roll", None),
        (REFEREE, (), True, "roll", None),
        (REFEREE, ("roll 2",), True, "pit", None),
        (REFEREE, SPIN_DUE, True, None, "spin"),
        (RACE, (), True, None, None),
        (RACE, ("roll 3",), True, "land pit", None),
        (RACE, ("roll 3", "pit stall"), True, None, None),
        (RACE, ("roll 1", "roll 1", "roll 3", "pit go", "flip fuel"), True, None, "spin"),
        (RACE, ("roll 6",), True, None, None),
        (RACE, ("roll 6",), False, "roll", "spin"),
        (RACE, (), False, "roll", None),
        (RACE, ("roll 3",), False, "roll", "pit"),
        (RACE, ("roll 1", "roll 1", "roll 3", "pit go"), False, None, "spin"),
        (PODIUM, (), True, "pit", "spin"),
        (PODIUM, (), False, "pit", "spin"),
    ],
)
def test_what_a_tap_and_a_hold_do(start_rig, game, actions, screen, tap, hold):
    """Where a hold means nothing, a slow press is a tap."""
    rig = start_rig(screen=screen)
    for seconds, expected in ((0.59, tap), (0.61, hold or tap), (2.9, hold or tap)):
        rig.seat(game, *actions)
        rig.press_cup(seconds)
        kinds = [action.split()[0] for action in rig.actions[len(actions) :]]
        assert kinds == (expected or "").split()


@pytest.mark.parametrize(
    ("game", "actions", "screen", "gesture", "said"),
    [
        (LUDO, (), False, "hold", "Red! Just a short press."),
        (LUDO, (), True, "hold", "Red! Just a short press."),
        (RACE, ("roll 3",), True, "hold", "Where did you stop? Tap that picture."),
        (RACE, ("roll 3", "land cone"), True, "hold", "Storm! Just a short press."),
        (RACE, ("roll 3", "pit stall"), False, "hold", "Cruz! Just a short press."),
        (REFEREE, SPIN_DUE, True, "tap", "Hold it longer!"),
    ],
)
def test_the_wrong_typed_gesture_is_told_the_right_one(
    start_rig, game, actions, screen, gesture, said
):
    rig = start_rig(screen=screen)
    rig.seat(game, *actions)
    rig.station.gestures.perform(Gesture(gesture))
    assert (rig.said[-1], len(rig.actions)) == (said, len(actions))


def test_a_roll_button_frees_the_tap_for_the_pit_stop(start_rig):
    rig = start_rig(screen=False, wiring=QUIET._replace(roll=Switch(27)))
    rig.seat(RACE)
    rig.load_the_dice("roll 3")
    rig.press_pin(pin=27)
    rig.press_pin()
    assert [action.split()[0] for action in rig.actions] == ["roll", "pit"]


def test_a_hold_fires_while_the_cup_is_down_only_for_a_spin(start_rig):
    rig = start_rig(screen=False)
    for actions, fired in ((("roll 6",), True), (("roll 3",), False)):
        rig.seat(RACE, *actions)
        rig.station.button_changed("cup", True)
        rig.advance(0.61)
        assert (len(rig.actions) == 2) is fired
        rig.station.button_changed("cup", False)
        rig.settle()
        assert len(rig.actions) == 2


def test_leaning_on_the_cup_is_one_gesture(rig):
    rig.seat(PODIUM)
    rig.press_cup(60)
    assert [action.split()[0] for action in rig.actions] == ["spin"]
    rig.seat(LUDO)
    rig.press_cup(60)
    assert len(rig.actions) == 1


def test_a_press_that_began_during_the_lock_does_nothing(start_rig):
    rig = start_rig(pace=1)
    rig.seat(LUDO)
    rig.press_cup()
    rig.advance(0.8)
    rig.press_cup(0.3)
    assert rig.table.ready_since is not None
    assert len(rig.actions) == 1


def test_a_press_made_during_a_slow_write_is_not_played_after_it(rig):
    rig.seat(LUDO)
    save = rig.station.store.save

    def slow_save(match):
        for down in (True, False):
            rig.station.button_changed("cup", down)
            rig.clock.time += 0.1
        save(match)

    rig.station.store.save = slow_save
    rig.press_cup()
    rig.advance(10)
    assert len(rig.actions) == 1


def test_a_press_stops_a_spin_and_the_saved_result_stands(start_rig):
    rig = start_rig(pace=1)
    rig.seat(RACE, "roll 1", "roll 1", "roll 3", "pit go", "flip fuel")
    rig.press_cup(0.7)
    assert rig.table.spinning and rig.state.laps["storm"] == 0
    saved = rig.actions
    rig.press_cup(2)
    assert not rig.table.spinning
    assert (rig.actions, rig.state.laps["storm"]) == (saved, 1)
    until(rig.motor_is_off)
