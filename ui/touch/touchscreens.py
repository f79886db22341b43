"""Gives Kivy the touches and clicks of a kiosk, where no desktop does that."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from kivy.graphics import Color, InstructionGroup, Line, Triangle
from kivy.input.motionevent import MotionEvent
from kivy.input.provider import MotionEventProvider

from appliance.settings.config import Display
from hardware.input import Contact, MouseMove, Readers, decoder_for

MOUSE_COUNTS = 800
"""To cross the page."""
ARROW = ((0, 0), (0, -24), (17, -17))

Dispatch = Callable[[str, Any], None]


def on_glass(x: float, y: float, display: Display) -> tuple[float, float]:
    """Where a contact is on the unturned display, with y upward. The swap comes first."""
    if display.touch_swap_xy:
        x, y = y, x
    return 1 - x if display.touch_invert_x else x, y if display.touch_invert_y else 1 - y


def unturned(x: float, y: float, rotation: int) -> tuple[float, float]:
    """The same for a place on the picture, with y upward."""
    return {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[rotation]


class _Touch(MotionEvent):
    def depack(self, args: tuple[float, float]) -> None:
        self.sx, self.sy = args
        self.profile = ["pos"]
        super().depack(args)


class Touchscreens(MotionEventProvider):
    """Reads every panel and mouse, also one that is plugged in later."""

    def __init__(self, window: Any, display: Display) -> None:
        super().__init__("pitboard", "")
        self.display = display
        self._window = window
        self._reports: deque[Contact | MouseMove] = deque()
        self._readers = Readers(partial(decoder_for, report=self._reports.append))
        self._touches: dict[Hashable, _Touch] = {}
        self._mouse = 0.5, 0.5
        self._arrow: Any = None

    def look(self) -> None:
        self._readers.look()

    def update(self, dispatch_fn: Dispatch) -> None:
        while self._reports:
            report = self._reports.popleft()
            if isinstance(report, Contact):
                self._hide_arrow()
                place = on_glass(report.x, report.y, self.display)
                self._touch(report.finger, place, report.down, dispatch_fn)
            else:
                self._move_mouse(report)
                place = unturned(*self._mouse, self._window.rotation)
                self._touch("mouse", place, report.down, dispatch_fn)

    def _touch(
        self, finger: Hashable, place: tuple[float, float], down: bool, dispatch: Dispatch
    ) -> None:
        touch = self._touches.get(finger)
        if touch and down:
            touch.move(place)
            dispatch("update", touch)
        elif touch:
            del self._touches[finger]
            touch.update_time_end()
            dispatch("end", touch)
        elif down:
            touch = _Touch(self.device, finger, place, is_touch=True, type_id="touch")
            self._touches[finger] = touch
            dispatch("begin", touch)

    def _move_mouse(self, move: MouseMove) -> None:
        width, height = self._window.size
        x = min(max(self._mouse[0] + move.x / MOUSE_COUNTS, 0), 1)
        y = min(max(self._mouse[1] - move.y / MOUSE_COUNTS * width / height, 0), 1)
        self._mouse = x, y
        zoom = height / 480
        points = [n for dx, dy in ARROW for n in (x * width + dx * zoom, y * height + dy * zoom)]
        self._hide_arrow()
        self._arrow = InstructionGroup()
        for step in (Color(1, 1, 1), Triangle(points=points), Color(0, 0, 0)):
            self._arrow.add(step)
        self._arrow.add(Line(points=points, close=True, width=1.2 * zoom))
        self._window.canvas.after.add(self._arrow)

    def _hide_arrow(self) -> None:
        if self._arrow is not None:
            self._window.canvas.after.remove(self._arrow)
            self._arrow = None
