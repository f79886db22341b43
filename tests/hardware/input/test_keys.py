from hardware.input import EV_KEY, HIGHEST_CODE, KEY_CODES, key_code, key_name
from hardware.wiring import ANY_KEY
from tests.hardware.input.desk import ARCADE, KEYBOARD, MOUSE, MULTI_TOUCH, POWER_BUTTON, input_desk  # noqa: F401
from tests.hardware.support import until

SPACE, ENTER, A = (KEY_CODES[name] for name in ("space", "enter", "a"))
CUP, ROLL = ([(name, True), (name, False)] for name in ("cup", "roll"))


def test_two_keys_are_the_two_buttons_and_no_other_key_or_repeat_counts(plug_in, build, heard):
    keyboard = plug_in(KEYBOARD)
    podium = build(cup=None, cup_key=SPACE, roll_key=ENTER)
    for key in (A, SPACE, ENTER):
        keyboard.press(key)
    until(lambda: heard.presses == CUP + ROLL)
    assert podium.has_roll_button and not heard.reports


def test_any_key_is_each_that_the_other_button_has_not(plug_in, build, heard):
    arcade = plug_in(ARCADE)
    build(cup_key=ANY_KEY, roll_key=KEY_CODES["button_2"])
    for name in ("button_7", "button_2"):
        arcade.press(KEY_CODES[name])
    until(lambda: heard.presses == CUP + ROLL)


def test_a_button_is_missed_until_it_is_plugged_in_and_nothing_else_passes_for_one(
    plug_in, build, heard
):
    for kind in (MOUSE, MULTI_TOUCH, POWER_BUTTON):
        plug_in(kind)
    build(cup_key=ANY_KEY)
    assert heard.faults == [("keys", "unplugged")]
    arcade = plug_in(ARCADE)
    until(lambda: heard.faults == [])
    arcade.press(0x120)
    until(lambda: heard.presses == CUP)


def test_a_button_that_is_unplugged_while_down_is_let_go(plug_in, build, heard):
    keyboard = plug_in(KEYBOARD)
    podium = build(cup=None, cup_key=SPACE)
    keyboard.send((EV_KEY, SPACE, 1))
    until(lambda: podium.levels() == {"cup": True})
    keyboard.unplug()
    until(lambda: heard.presses == CUP and heard.faults == [("keys", "unplugged")])


def test_a_trial_learns_the_key_and_keeps_the_press_from_the_game(plug_in, build, heard):
    keyboard, tried = plug_in(KEYBOARD), []
    podium = build(cup_key=ANY_KEY)
    podium.try_buttons(lambda *press: tried.append(press))
    keyboard.press(A)
    until(lambda: tried == [("cup", A)])
    podium.try_buttons(None)
    keyboard.press(A)
    until(lambda: heard.presses == CUP)


def test_every_key_has_a_name_that_reads_back():
    assert all(key_code(key_name(code)) == code for code in range(HIGHEST_CODE + 1))
