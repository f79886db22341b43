"""Turning the picture, and finding the touch axes. A change that is not kept undoes itself."""

from functools import partial
from itertools import product
from math import dist

from kivy.core.window import Window
from kivy.input import MotionEvent

from appliance.base.i18n import _
from appliance.base.loop import Alarm
from appliance.settings.config import Display
from ui.art.pictures import pieces
from ui.touch import theme
from ui.touch.page import BODY
from ui.touch.pages.hardware.steps import MAIN, StepPage, Wizard
from ui.touch.touchscreens import on_glass, unturned
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc, halo
from ui.touch.window import rotations, use_display

SECONDS_TO_KEEP = 15
SECONDS_TO_TOUCH = 30
TARGETS = ((110, 170), (620, 410))
KEEP = Box(40, 350, 260, 100)
"""These lie off every line of symmetry, so a touch that is mirrored or swapped misses them."""
FURTHEST_OFF = 0.12

Place = tuple[float, float]


class DisplayStep(StepPage):
    """Tries a change out. Only a touch on Keep saves it, which proves that the screen is usable."""

    def __init__(self, wizard: Wizard, tag: str, title: str) -> None:
        super().__init__(wizard, tag, title)
        self.alarm = Alarm(self.remote.loop)
        self._trying: Display | None = None
        self._left = 0

    @property
    def saved(self) -> Display:
        return self.wizard.draft.config.display

    def closed(self) -> None:
        self.alarm.cancel()
        use_display(self.saved)

    def draw(self) -> None:
        if self._trying is None:
            self.draw_question()
            return
        self.heading(self.title)
        self.text(_("Keep it like this?"), Box(8, 120, 784, 70), 40)
        self.text(
            _("It changes back in {seconds} s.").format(seconds=self._left),
            Box(8, 200, 784, 50),
            26,
        )
        self.button(KEEP, "keep", self._keep, _("Keep"), "check", theme.GO, size=28)

    def draw_question(self) -> None:
        raise NotImplementedError

    def try_out(self, display: Display) -> None:
        self._trying, self._left = display, SECONDS_TO_KEEP + 1
        use_display(display)
        self._count_down()

    def _count_down(self) -> None:
        self._left -= 1
        if self._left:
            self.alarm.set(1, self._count_down)
            self.redraw()
        else:
            self._trying = None
            use_display(self.saved)
            self.changed_back()

    def changed_back(self) -> None:
        self.redraw()

    def kept(self) -> None:
        self.redraw()

    def _keep(self) -> None:
        self.alarm.cancel()
        if self._trying:
            pairs = zip(Display._fields, self._trying, self.saved, strict=True)
            self.change({f"display.{key}": new for key, new, old in pairs if new != old})
        self._trying = None
        self.kept()


class RotationPage(DisplayStep):
    """Asks whether the picture is the right way up."""

    def draw_question(self) -> None:
        self.draw_heading()
        picture, words = MAIN.cut_left(260, 16)
        self.picture(pieces.trophy(), picture.inset(20))
        self.say(_("Is the picture the right way up?"), "", words)
        turns = {180: _("Upside down"), 90: _("On its side")}
        self.answers(
            ("yes", self.finish, _("Yes")),
            *((f"turn {by}", partial(self._turn, by), turns[by]) for by in rotations()),
        )

    def _turn(self, by: int) -> None:
        self.try_out(self.saved._replace(rotation=(self.saved.rotation + by) % 360))


class TouchPage(DisplayStep):
    """Works out the touch axes from two touches, which it takes wherever they seem to land."""

    _touches: tuple[Place, ...] = ()

    def opened(self) -> None:
        self._touches = ()
        use_display(Display(self.saved.rotation))
        self.alarm.set(SECONDS_TO_TOUCH, self.changed_back)
        self.redraw()

    def draw_question(self) -> None:
        self.heading(self.title)
        self.text(_("Touch the middle of the ring."), BODY.inset(190, 120), 34)
        target = TARGETS[len(self._touches) % len(TARGETS)]
        self.picture(halo(), Box.around(target, 90))
        self.picture(disc(theme.LIT), Box.around(target, 22))

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if super().on_touch_down(touch) or self._trying:
            return True
        self.stage.click()
        self._touches += ((touch.sx, 1 - touch.sy),)
        if len(self._touches) < len(TARGETS):
            self.navigator.hold_touches(0.4 * self.remote.pace)
            self.redraw()
            return True
        display = min(self._candidates(), key=self._error)
        if self._error(display) > FURTHEST_OFF:
            self.opened()
        elif display == self.saved:
            self.finish()
        else:
            self.try_out(display)
        return True

    def changed_back(self) -> None:
        self.navigator.back()

    def kept(self) -> None:
        self.finish()

    def _candidates(self) -> list[Display]:
        return [Display(self.saved.rotation, *axes) for axes in product((False, True), repeat=3)]

    def _error(self, display: Display) -> float:
        pairs = zip(self._touches, TARGETS, strict=True)
        return max(
            dist(on_glass(*touch, display), self._on_glass(target)) for touch, target in pairs
        )

    def _on_glass(self, target: Place) -> Place:
        x, y = self.stage.to_parent(*target)
        return unturned(x / Window.width, y / Window.height, Window.rotation)
