"""The root widget: fits the page into any window, animates it, and decides which touches count."""

import math
from collections.abc import Callable
from typing import NamedTuple

from kivy.graphics import PopMatrix, PushMatrix, Scale, Translate
from kivy.input import MotionEvent
from kivy.uix.widget import Widget
from msgspec import Struct

from appliance.base.loop import Work
from ui.art.svg.paths import Point
from ui.touch.theme import HEIGHT, WIDTH


class _Tween(Struct, frozen=True):
    start: float
    seconds: float
    step: Callable[[float], object]
    done: Work | None


class Motion:
    def __init__(self, now: Callable[[], float], pace: float) -> None:
        self._now = now
        self._pace = pace
        self._tweens: dict[object, _Tween] = {}

    @property
    def busy(self) -> bool:
        return bool(self._tweens)

    def run(
        self,
        owner: object,
        seconds: float,
        step: Callable[[float], object],
        done: Work | None = None,
        *,
        paced: bool = True,
    ) -> None:
        """Calls `step` with 0 now, and with 1 at the end. It replaces the owner's last one."""
        self._tweens[owner] = _Tween(
            self._now(), seconds * (self._pace if paced else 1), step, done
        )
        step(0)

    def stop(self, owner: object) -> None:
        self._tweens.pop(owner, None)

    def stop_all(self) -> None:
        self._tweens.clear()

    def advance(self) -> None:
        for owner, tween in list(self._tweens.items()):
            if self._tweens.get(owner) is not tween:
                continue
            elapsed = self._now() - tween.start
            # Taken out first, so that a step that fails does so once and not in every frame.
            del self._tweens[owner]
            if elapsed < tween.seconds:
                tween.step(elapsed / tween.seconds)
                self._tweens.setdefault(owner, tween)
                continue
            tween.step(1)
            if tween.done:
                tween.done()


def between(
    start: tuple[float, float], end: tuple[float, float], share: float
) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


AT_ONCE = 0.15
"""Seconds within which fingers that land anywhere are one hand."""
SAME_HAND, HAND_WIDTH = 1.5, 130
"""And those within which a finger beside one that is still down is."""
PALM_RESTS = 4.0
"""How long the hand that woke the screen can keep it deaf. A release may never come."""
CALM = 0.5
ECHO, FINGER_WIDTH = 0.8, 56
"""Seconds in which a second tap on the same spot is not meant for something new there."""


class _Touch(NamedTuple):
    when: float
    at: Point


class Lull:
    """A time in which taps are ignored."""

    def __init__(self, now: Callable[[], float], pace: float) -> None:
        self._now, self._pace = now, pace
        self._ends_at, self._calm_needed = -math.inf, 0.0

    def begin(self, seconds: float, *, until_calm: bool = False) -> None:
        """`until_calm`: and then until the drumming on the glass has stopped."""
        self._ends_at = self._now() + seconds
        self._calm_needed = CALM * self._pace if until_calm else 0

    def prolong(self, seconds: float) -> None:
        self._ends_at = max(self._ends_at, self._now() + seconds)

    def swallow_tap(self) -> bool:
        """False if the lull is over, and the tap counts."""
        if swallowed := self._now() < self._ends_at:
            self.prolong(self._calm_needed)
        return swallowed


class TouchGuard:
    """Decides which fingers count, for the whole screen."""

    def __init__(self, now: Callable[[], float], pace: float, wake: Callable[[], bool]) -> None:
        """`wake` lights the screen, and says whether it was dim."""
        self._now, self._pace, self._wake = now, pace, wake
        self._down: dict[int, _Touch] = {}
        self._palm: set[int] = set()
        self._woken_at = -math.inf
        self.lull = Lull(now, pace)
        self._last: tuple[_Touch, str] | None = None

    def admits(self, finger: int, at: Point) -> bool:
        now = self._now()
        if self._wake():
            self._woken_at, self._palm = now, {finger}
            return False
        if self._palm and now < self._woken_at + PALM_RESTS:
            self._palm.add(finger)
            return False
        if self.lull.swallow_tap():
            return False
        self._down = {key: t for key, t in self._down.items() if now < t.when + SAME_HAND}
        if any(
            now < other.when + AT_ONCE or math.dist(at, other.at) < HAND_WIDTH
            for other in self._down.values()
        ):
            return False
        self._down[finger] = _Touch(now, at)
        return True

    def lifted(self, finger: int) -> None:
        self._down.pop(finger, None)
        if self._palm == {finger}:
            # A palm bounces as it comes off.
            self.lull.prolong(CALM * self._pace)
        self._palm.discard(finger)

    def is_echo(self, target: str, at: Point) -> bool:
        """The last tap has put something else under the finger, and this is its double."""
        now = self._now()
        if self._last:
            touch, before = self._last
            soon = now < touch.when + ECHO * self._pace
            if soon and before != target and math.dist(at, touch.at) < FINGER_WIDTH:
                return True
        self._last = _Touch(now, at), target
        return False


class Stage(Widget):
    def __init__(
        self,
        motion: Motion,
        guard: TouchGuard,
        click: Work,
        say: Callable[[str], None],
    ) -> None:
        super().__init__()
        self.motion = motion
        self.click = click
        self.say = say
        self.zoom = 1.0
        """Pixels for each unit of the page."""
        self.guard = guard
        with self.canvas.before:
            PushMatrix()
            self._corner = Translate()
            self._scale = Scale()
        with self.canvas.after:
            PopMatrix()

    def fit(self, width: int, height: int) -> None:
        self.zoom = max(0.1, min(width / WIDTH, height / HEIGHT))
        self._corner.xy = (width - WIDTH * self.zoom) // 2, (height + HEIGHT * self.zoom) // 2
        self._scale.xyz = self.zoom, -self.zoom, 1

    def to_local(self, x: float, y: float, **_: bool) -> tuple[float, float]:
        return (x - self._corner.x) / self.zoom, (self._corner.y - y) / self.zoom

    def to_parent(self, x: float, y: float, **_: bool) -> tuple[float, float]:
        return self._corner.x + x * self.zoom, self._corner.y - y * self.zoom

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if touch.is_mouse_scrolling or not self.guard.admits(touch.uid, self.to_local(*touch.pos)):
            return True
        touch.push()
        touch.apply_transform_2d(self.to_local)
        super().on_touch_down(touch)
        touch.pop()
        return True

    # What follows a touch reaches only the widget that grabbed it.

    def on_touch_move(self, touch: MotionEvent) -> bool:
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        self.guard.lifted(touch.uid)
        return True
