"""From the kernel's events to the touches that Kivy gets."""

import pytest

from appliance.settings.config import Display
from hardware.input import BTN_LEFT, EV_KEY, EV_REL, X, Y
from tests.hardware.input import desk
from tests.hardware.input.desk import input_desk  # noqa: F401
from tests.hardware.support import until
from tests.support.glass import Window
from ui.touch.touchscreens import MOUSE_COUNTS, Touchscreens


class Watch:
    """Keeps each touch where Kivy will put it: across and down the turned picture."""

    def __init__(self, rotation=0, **axes):
        self.rotation, self.size, self.canvas = rotation, (800, 480), Window.canvas
        self.screens = Touchscreens(self, Display(rotation, **axes))
        self.seen = []

    def until(self, count):
        until(lambda: self.screens.update(self._take) or len(self.seen) >= count)
        return self.seen

    def _take(self, phase, touch):
        x, y = touch.to_absolute_pos(touch.sx, touch.sy, 1, 1, self.rotation)
        self.seen.append((phase, round(x, 2), round(1 - y, 2)))


@pytest.mark.parametrize("kind", ["MULTI_TOUCH", "RESISTIVE", "CLICKING_PANEL"])
def test_each_kind_of_panel_that_comes_late_touches_once(plug_in, kind):
    watch = Watch()
    watch.screens.look()
    plug_in(desk.KEYBOARD), plug_in(desk.ARCADE)
    panel = plug_in(getattr(desk, kind))
    watch.screens.look(), watch.screens.look()
    for _ in range(2):
        panel.finger(0.25, 0.1)
        panel.lift()
    assert watch.until(4) == [("begin", 0.25, 0.1), ("end", 0.25, 0.1)] * 2


def test_a_resting_palm_hides_no_finger_and_unplugging_lifts_it(plug_in):
    watch, panel = Watch(), plug_in(desk.MULTI_TOUCH)
    watch.screens.look()
    panel.finger(0.9, 0.9)
    panel.finger(0.2, 0.3, slot=1)
    panel.lift(slot=1)
    watch.until(3)
    panel.unplug()
    palm, finger = (0.9, 0.9), (0.2, 0.3)
    assert watch.until(4) == [
        ("begin", *palm),
        ("begin", *finger),
        ("end", *finger),
        ("end", *palm),
    ]


@pytest.mark.parametrize(
    ("axes", "place"),
    [
        ({"touch_invert_y": True}, (0.25, 0.9)),
        ({"touch_swap_xy": True}, (0.1, 0.25)),
        ({"touch_swap_xy": True, "touch_invert_x": True}, (0.9, 0.25)),
    ],
)
def test_inversion_names_the_axes_after_the_swap(plug_in, axes, place):
    watch, panel = Watch(**axes), plug_in(desk.MULTI_TOUCH)
    watch.screens.look()
    panel.finger(0.25, 0.1)
    assert watch.until(1) == [("begin", *place)]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_mouse_moves_with_the_picture_and_shows_an_arrow_until_a_touch(plug_in, rotation):
    watch, mouse, panel = Watch(rotation), plug_in(desk.MOUSE), plug_in(desk.RESISTIVE)
    watch.screens.look()
    drawn = len(Window.canvas.after.children)
    mouse.send((EV_REL, X, MOUSE_COUNTS // 4), (EV_REL, Y, -9999))
    mouse.send((EV_KEY, BTN_LEFT, 1))
    assert watch.until(1) == [("begin", 0.75, 0)]
    assert len(Window.canvas.after.children) == drawn + 1
    panel.finger(0, 0)
    watch.until(2)
    assert len(Window.canvas.after.children) == drawn
