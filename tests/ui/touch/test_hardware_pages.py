"""The set-up on the screen, from a touch to the file and the pins."""

from itertools import product

import pytest

from appliance.notices import Trouble
from appliance.settings.config import Display, read_config
from hardware.input import KEY_CODES
from hardware.wiring import DRIVES, PRINTED_DRIVES, Coils, Switch, Wiring
from tests.hardware.input.desk import ARCADE, KEYBOARD, MULTI_TOUCH, input_desk  # noqa: F401
from tests.hardware.support import until
from tests.support.glass import EventLoop, Window
from tests.support.tours.hardware import answered, open_set_up, tap
from ui.touch import app, window
from ui.touch.pages.hardware import display, overview
from ui.touch.touchscreens import Touchscreens, on_glass, unturned

QUIET = 'sound.output = "none"\n'


@pytest.fixture
def file(data_dir):
    data_dir.mkdir()
    (data_dir / "pitboard.toml").write_text('[sound]\noutput = "none"\n')
    return data_dir / "pitboard.toml"


@pytest.fixture
def glass(file, start_glass):
    return start_glass()


def saved(file):
    config, problems = read_config(file)
    assert not problems
    return config


def wait_for_text(glass, words):
    until(lambda: glass.settle() or words in glass.text())


def test_it_is_behind_the_parents_question(glass):
    glass.screen.open(overview.HardwarePage(glass.screen))
    answered(glass)
    assert glass.page_name != "HardwarePage"
    glass.answer_the_sums()
    assert glass.page_name == "HardwarePage"


@pytest.mark.parametrize("driver", ["coils", "step-dir"])
def test_the_printed_podium_gets_its_gearing_whatever_was_there(glass, file, driver):
    file.write_text(f'{QUIET}[track]\ndriver = "{driver}"\ngearing = 3\nreverse = true')
    open_set_up(glass)
    tap(glass, "parts", f"track {driver}", "gears own")
    assert saved(file).wiring.track.gearing == 3
    tap(glass, f"track {driver}", "gears printed")
    assert saved(file).wiring.track == PRINTED_DRIVES[driver]._replace(reverse=True)
    tap(glass, f"track {driver}", "gears own")
    assert saved(file).wiring.track == DRIVES[driver]._replace(reverse=True)


def test_the_amplifier_clears_its_pins_and_asks_for_a_restart(glass, file):
    file.write_text(QUIET + "[light]\npin = 18")
    open_set_up(glass)
    tap(glass, "parts", "speaker amplifier", "back", "speaker")
    assert saved(file).wiring == Wiring(light=5, amplifier=True)
    assert "off and on again" in glass.text()
    tap(glass, "back", "parts", "speaker speaker")
    assert not saved(file).wiring.amplifier


def test_parts_are_saved_shown_on_the_header_and_in_use_with_no_restart(glass, file):
    open_set_up(glass)
    tap(glass, "parts", "roll 3.3V", "light led", "track coils", "gears own", "next", "next")
    assert "13" in glass.text().split(" | ") and "17" in glass.text().split(" | ")
    tap(glass, "wire 0", "back")
    wiring = Wiring(roll=Switch(5, wired_to="3.3V"), light=12, sound="none", track=DRIVES["coils"])
    assert saved(file).wiring == wiring == glass.station.podium.wiring
    tap(glass, "light")
    assert glass.pins.pin(12).state
    tap(glass, "yes", "back", "roll")
    assert not glass.pins.pin(12).state
    glass.pins.pin(5).drive_high()
    wait_for_text(glass, "It works!")


def test_a_trial_shows_its_own_wires_and_then_asks_again(glass):
    open_set_up(glass)
    tap(glass, "parts", "speaker buzzer", "track coils", "gears own", "back", "buzzer", "wires")
    assert "GPIO13" in glass.text()
    tap(glass, "next")
    assert "Do you hear a tune?" in glass.text()


def test_a_new_part_keeps_off_a_pin_that_the_file_has_taken(glass, file):
    file.write_text(QUIET + "[cup]\npin = 23 # Ours.\n")
    open_set_up(glass)
    tap(glass, "parts", "track coils")
    assert saved(file).wiring.track.driver == Coils((22, 5, 24, 25))
    assert "pin = 23 # Ours." in file.read_text()


def test_a_press_that_is_asked_for_does_not_reach_the_game(glass):
    glass.begin("junior", "red green")
    open_set_up(glass)
    tap(glass, "cup")
    glass.pins.pin(17).drive_low()
    wait_for_text(glass, "It works!")
    glass.pins.pin(17).drive_high()
    assert glass._edges == 0


def test_a_switch_that_opens_when_pressed_is_found_out(glass, file):
    open_set_up(glass)
    # The first trial opens the file's pins anew, which lets go of a mock one.
    tap(glass, "cup", "back")
    with glass.edge():
        glass.pins.pin(17).drive_low()
    tap(glass, "cup", "swap")
    assert saved(file).wiring.cup == Switch(17, normally_closed=True)
    assert "Press the Cup now" in glass.text()


def test_usb_buttons_are_learnt_by_pressing_them(glass, file, plug_in):
    keyboard, arcade = plug_in(KEYBOARD), plug_in(ARCADE)
    open_set_up(glass)
    tap(glass, "parts", "cup usb", "roll usb", "next")
    keyboard.press(KEY_CODES["enter"])
    wait_for_text(glass, "It works!")
    tap(glass, "yes")
    arcade.press(KEY_CODES["button_3"])
    wait_for_text(glass, "It works!")
    tap(glass, "back")
    keys = {"cup_key": KEY_CODES["enter"], "roll_key": KEY_CODES["button_3"]}
    assert saved(file).wiring == Wiring(cup=None, sound="none", **keys)
    # The window hears the same key, and must not take it for a second press.
    glass.begin("junior", "red green")
    glass.keys.on_key_down(None, 13)
    with glass.edge(2):
        keyboard.press(KEY_CODES["enter"])
    assert len(glass.actions) == 1


def test_a_track_that_turns_the_other_way_is_reversed(glass, file):
    file.write_text(QUIET + '[track]\ndriver = "coils"\ngearing = 2')
    open_set_up(glass)
    tap(glass, "track", "turn", "reverse")
    assert saved(file).wiring.track == DRIVES["coils"]._replace(gearing=2, reverse=True)
    assert glass.station.podium.wiring.track.reverse


def test_a_file_that_cannot_be_written_is_said_so(glass, file):
    open_set_up(glass)
    file.unlink()
    file.mkdir()
    tap(glass, "parts", "light led")
    assert "cannot be written" in glass.text()


def test_it_mends_a_file_with_a_mistake(glass, file):
    file.write_text(QUIET + "[light]\npin = 99")
    glass.station.report(Trouble.BAD_CONFIGURATION, True)
    open_set_up(glass)
    tap(glass, "parts", "roll ground")
    assert saved(file).wiring.light == 12 and not glass.screen.remote.notices


class Panel:
    """A touch panel that is mounted so that only these axes put its touches right."""

    def __init__(self, glass, device, right):
        self.glass, self.device, self.right = glass, device, right

    def down(self, where):
        point = self.glass.find(where).box.centre if isinstance(where, str) else where
        x, y = self.glass.screen.stage.to_parent(*point)
        x, y = unturned(x / Window.width, y / Window.height, Window.rotation)
        x, y = on_glass(x, y, self.right._replace(touch_swap_xy=False))
        self.device.finger(*((y, x) if self.right.touch_swap_xy else (x, y)))
        self._deliver()

    def up(self):
        self.device.lift()
        self._deliver()

    def tap(self, *places):
        for where in places:
            self.down(where)
            self.up()

    def _deliver(self):
        screens = window._kiosk.touchscreens
        until(lambda: screens._reports)
        screens.update(EventLoop.post_dispatch_input)
        answered(self.glass)


@pytest.fixture
def mount(glass, plug_in, monkeypatch):
    def mount(*axes):
        device = plug_in(MULTI_TOUCH)
        monkeypatch.setattr(window._kiosk, "touchscreens", Touchscreens(Window, Display()))
        window._kiosk.touchscreens.look()
        glass.screen.stage.size = Window.size
        return Panel(glass, device, Display(0, *axes))

    return mount


def test_a_turned_picture_is_saved_only_if_it_can_still_be_touched(glass, file, mount):
    panel = mount()
    open_set_up(glass)
    panel.tap("rotation", "turn 180")
    assert Window.rotation == 180
    glass.advance(display.SECONDS_TO_KEEP)
    assert (Window.rotation, saved(file).display) == (0, Display())
    panel.tap("turn 180", "keep", "back")
    assert (Window.rotation, saved(file).display) == (180, Display(180))


@pytest.mark.parametrize("axes", list(product((False, True), repeat=3)))
def test_a_held_finger_and_two_touches_mend_any_axes(glass, file, mount, axes):
    panel, way_in = mount(*axes), app.Rescue(glass.screen)
    Window.bind(on_touch_down=way_in.on_touch_down, on_touch_up=way_in.on_touch_up)
    glass.screen.hold_touches(1)
    panel.down((400, 240))
    glass.advance(app.RESCUE_HOLD)
    panel.up()
    Window.unbind(on_touch_down=way_in.on_touch_down, on_touch_up=way_in.on_touch_up)
    panel.tap(*display.TARGETS, *["keep"] * any(axes))
    assert saved(file).display == panel.right == window._kiosk.touchscreens.display
    assert glass.page_name == "HomePage"


def test_wild_touches_change_no_axes_and_the_page_goes_away(glass, file, mount):
    panel = mount()
    open_set_up(glass)
    panel.tap("touch", (400, 240), (400, 400))
    glass.advance(display.SECONDS_TO_TOUCH)
    assert (glass.page_name, saved(file).display) == ("HardwarePage", Display())


def test_a_tap_whose_release_waits_behind_a_slow_frame_is_no_held_finger(glass, mount):
    mount()
    way_in = app.Rescue(glass.screen)
    way_in.on_touch_down(None, None)
    glass.clock.time += 2 * app.RESCUE_HOLD
    glass.settle()
    way_in.on_touch_up(None, None)
    glass.advance(app.RESCUE_HOLD)
    assert glass.page_name == "HomePage"
