"""Whole games in companion and podium mode, through the real widgets."""

import random

import pytest

from appliance.games.engine.offers import Gesture
from appliance.table import pacing
from tests.hardware.support import until
from tests.support.rig import lineup
from tests.support.tables import family

LUDO = lineup("ludo", "red green", first="red")


def test_ludo_from_the_roll_off_to_the_trophy(glass):
    glass.tap("ludo", "green", "red", "yellow", "red", "leave", "black", "go", "undo")
    assert glass.state.players == ("green", "yellow", "black")
    glass.load_the_dice("roll 2", "roll 5", "roll 3", "roll 6", "roll 1")
    glass.tap("die", "die", "die")
    assert "Yellow begins!" in glass.text("caption")
    glass.tap("die")
    assert (glass.thrown, glass.text("turn")) == ("6", "Yellow")
    glass.press_cup()
    assert glass.thrown == "1"
    assert (glass.page.card.player, glass.text("turn")) == ("yellow", "Black")
    for _ in range(60):
        glass.tap("die")
        assert glass.actions[-1] == f"roll {glass.thrown}"
        assert glass.up == glass.state.turn
    glass.hold("trophy")
    glass.tap("black")
    assert "Black wins the game!" in glass.text()
    glass.tap("again")
    assert (glass.state.players, glass.actions) == (("green", "yellow", "black"), [])


def test_junior_keeps_the_extra_rolls_right(glass):
    glass.tap("junior", "black", "red", "go", "undo")
    glass.load_the_dice("roll black", "roll blue", "roll red")
    for face, turn in (("black", "black"), ("blue", "black"), ("red", "red")):
        glass.tap("die")
        assert (glass.thrown, glass.up) == (face, turn)
    assert glass.text("caption") == "Go to the next red square."
    glass.hold("trophy")
    glass.tap("red")
    assert "Red wins the game!" in glass.text()
    glass.tap("undo")
    assert glass.state.over
    glass.hold("undo")
    glass.answer_the_sums()
    assert (glass.page_name, glass.thrown) == ("TurnsPage", "red")


def test_the_piston_cup_to_the_fifth_lap_with_every_card_followed(glass):
    glass.tap("piston", "cruz", "storm", "go")
    choose = random.Random(1).choice
    while not glass.state.over:
        if cup := glass.page.cup:
            glass.work_cup(0.7 if cup.invited is Gesture.HOLD else 0.1)
        else:
            panel = glass.page.panel.walk(restrict=True)
            glass.tap(choose([each.tag for each in panel if each in glass.targets()]))
        assert glass.state.unseen <= {glass.state.roller} or glass.state.due == "take"
    assert len(glass.state.cars[glass.state.winner].used) == 5
    assert f"{glass.state.winner.title()} wins the game!" in glass.text()
    until(glass.motor_is_off)


def test_the_picture_of_start_gives_the_same_driver_the_die(glass):
    glass.seat(lineup("piston", "cruz storm"), "roll 4")
    glass.load_the_dice("land start", "roll 6")
    glass.tap("land start", "die")
    assert (glass.page.card.player, glass.thrown) == ("cruz", "6")
    glass.tap("take tools")
    glass.work_cup(0.7)
    assert glass.actions[-1].startswith("spin") and glass.state.laps["cruz"] == 0


def test_the_real_cup_means_the_cone_and_never_takes_the_next_drivers_roll(glass):
    glass.seat(lineup("piston", "cruz storm"), "roll 4")
    glass.load_the_dice("land cone", "pit stall")
    glass.press_cup()
    glass.press_cup()
    assert (glass.actions, glass.up) == (["roll 4", "land cone", "pit stall"], "storm")
    assert "again" not in glass.tags()


def test_podium_mode_gives_verdicts_and_spins(glass):
    glass.tap("piston", "podium", "go")
    glass.load_the_dice("pit stall", "spin 5")
    glass.work_cup()
    assert "stalls" in glass.text("caption")
    glass.work_cup(0.7)
    assert glass.actions == ["pit stall", "spin 5"]


def test_podium_mode_asks_for_the_hold_after_a_quick_stop(glass):
    glass.seat(lineup("piston", mode="podium"), "pit go")
    assert glass.page.cup.invited is Gesture.HOLD and "hold the Cup" in glass.text("caption")
    glass.work_cup(0.7)
    assert glass.actions[-1].startswith("spin") and glass.page.cup.invited is Gesture.TAP


@pytest.mark.parametrize("edges", ["", "top left"])
@pytest.mark.parametrize(
    ("mode", "actions", "seconds", "kind"),
    [
        ("companion", ["roll 6", "take fuel"], 0.7, "spin"),
        ("companion", ["roll 1", "land cone"], 0.1, "pit"),
        ("referee", ["roll 6", "take fuel"], 0.7, "spin"),
        ("referee", ["car cruz 1", "roll 1"], 0.1, "pit"),
    ],
)
def test_the_cup_with_a_finger_on_it_is_the_cup(glass, mode, actions, seconds, kind, edges):
    glass.seat(family("piston", "cruz storm", mode, edges=edges), *actions)
    glass.work_cup(seconds, "turn")
    assert glass.actions[len(actions)].startswith(kind)


def test_a_race_shows_no_trophy_that_looks_like_the_cup(glass):
    glass.seat(lineup("piston", "cruz storm"))
    assert "trophy" not in glass.tags()
    glass.hold("menu")
    glass.tap("medal", "storm")
    assert glass.state.winner == "storm"


def test_the_drawn_track_turns_while_the_mock_pins_step(start_glass):
    glass = start_glass(pace=1)
    glass.seat(lineup("piston", "cruz storm"), "roll 6", "take fuel")
    coil = glass.pins.pin(22)
    coil.clear_states()
    glass.work_cup(0.7)
    angles = set()
    for _ in range(5):
        glass.advance(0.3)
        angles.add(glass.page.track.angle)
    assert len(angles) == 5
    until(lambda: any(state.state for state in list(coil.states)))
    glass.work_cup()
    until(glass.motor_is_off)
    assert not glass.table.spinning


def test_the_same_face_twice_still_tumbles(start_glass):
    glass = start_glass(pace=1)
    glass.seat(LUDO, "roll 6")
    glass.load_the_dice("roll 6")
    lying = glass.picture()
    glass.finger_up(glass.finger_down("die"))
    frames = set()
    for _ in range(4):
        glass.advance(pacing.TUMBLE / 5)
        assert not glass.thrown
        frames.add(glass.picture().tobytes())
    assert len(frames - {lying.tobytes()}) == 4
    glass.advance(1)
    assert glass.thrown == "6"
    assert not glass.screen.stage.motion.busy


def test_mashing_the_die_rolls_once(start_glass):
    glass = start_glass(pace=1)
    glass.seat(LUDO)
    die = glass.find("die").box.centre
    for _ in range(8):
        for finger in [glass.finger_down(die) for _ in range(3)]:
            glass.finger_up(finger)
        glass.advance(0.1)
    glass.advance(10)
    assert len(glass.actions) == 1


@pytest.mark.parametrize("key", [13, 32])
def test_enter_and_space_roll_once_however_long_the_key_repeats(glass, key):
    glass.seat(LUDO)
    with glass.edge():
        for _ in range(3):
            glass.keys.on_key_down(None, key)
            glass.settle()
    glass.keys.on_key_up(None, key)
    glass.wait_for(lambda: glass.actions)
    glass.advance(5)
    assert len(glass.actions) == 1


def test_drumming_all_over_the_glass_wins_no_game(start_glass):
    glass, rng = start_glass(pace=1), random.Random(1)
    glass.seat(LUDO)
    pages = set()
    for _ in range(400):
        glass.finger_up(glass.finger_down((rng.uniform(0, 800), rng.uniform(0, 480))))
        glass.advance(rng.uniform(0.05, 0.35))
        pages.add(glass.page_name)
    assert pages == {"TurnsPage"}
