"""The real window and widgets on the rig, worked by touches at their places on the glass."""

import re

from appliance.base.loop import Loop
from appliance.remote import Remote
from appliance.settings.config import Display
from tests.hardware.support import until
from tests.support.rig import Rig
from ui.touch.window import open_window, use_display

open_window("offscreen", Display(), (1280, 720))

from kivy.base import EventLoop  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.core.window import Window  # noqa: E402
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels  # noqa: E402
from kivy.input.motionevent import MotionEvent  # noqa: E402
from PIL import Image  # noqa: E402

from ui.touch.app import Keys, attach  # noqa: E402
from ui.touch.page import PAGE_LOCK  # noqa: E402
from ui.touch.screen import Screen  # noqa: E402
from ui.touch.touchscreens import unturned  # noqa: E402
from ui.touch.widgets.buttons import HOLD_SECONDS, Touchable  # noqa: E402

Clock._max_fps = 0  # A tick would otherwise sleep until the next frame is due.


class Finger(MotionEvent):
    def __init__(self, x, y):
        super().__init__("test", 1, (x, y), is_touch=True, type_id="touch")

    def depack(self, position):
        shares = position[0] / (Window.width - 1), position[1] / (Window.height - 1)
        self.sx, self.sy = unturned(*shares, Window.rotation)
        self.profile = ["pos"]
        super().depack(position)


class Glass(Rig):
    """The offscreen window cannot be resized, so a smaller screen is a corner of it."""

    parent = False
    """Whoever taps answers the parents' question, whenever it comes."""

    def __init__(self, data_dir, *, size=(800, 480), language="en", mistake=None, **options):
        super().__init__(data_dir, **options)
        if language:
            self.station.change_settings(language=language)
        self.screen = Screen(Remote(self.station, Loop(self.clock)))
        self.touches = []
        """The tag of each target that a finger has reached."""
        guard = self.screen.stage.guard
        is_echo = guard.is_echo
        guard.is_echo = lambda tag, at: is_echo(tag, at) or self.touches.append(tag)
        self.keys = Keys(self.screen)
        self.screen.stage.size_hint = None, None
        attach(self.screen, self.keys)
        self.screen.stage.size = size
        self.screen.start(mistake=mistake)
        self.advance(PAGE_LOCK * self.station.pace)

    def close(self):
        Window.remove_widget(self.screen.stage)
        use_display(Display())
        super().close()

    def loops(self):
        return [self.loop, self.screen.loop]

    def settle(self):
        super().settle()
        self.screen.frame()
        Clock.tick()  # Kivy frees its textures and buffers from here.
        super().settle()
        if self.station.pace == 0:  # A page's own turn of the track has a thread, as a spin has.
            until(lambda: self._run_due() or not getattr(self.page, "turning", False))

    @property
    def page(self):
        return self.screen.page

    @property
    def page_name(self):
        return type(self.page).__name__

    def widgets(self):
        return list(self.page.walk(restrict=True))

    def targets(self):
        return [widget for widget in self.widgets() if isinstance(widget, Touchable)]

    def tags(self):
        return [target.tag for target in self.targets()]

    def find(self, tag):
        found = [widget for widget in self.widgets() if widget.tag == tag]
        assert found, f"{self.page_name} has no {tag!r}: {self.tags()}"
        return found[0]

    def text(self, tag=None):
        widgets = self.find(tag).walk(restrict=True) if tag else self.widgets()
        return " | ".join(written.text for widget in widgets for written in widget.written)

    def finger_down(self, where):
        """`where` is a widget's tag, or a point of the 800 by 480 page."""
        point = self.find(where).box.centre if isinstance(where, str) else where
        finger = Finger(*self.screen.stage.to_parent(*point))
        EventLoop.post_dispatch_input("begin", finger)
        self.settle()
        return finger

    def finger_up(self, finger):
        EventLoop.post_dispatch_input("end", finger)
        self.settle()

    def tap(self, *places):
        for where in places:
            self._look_first()
            self.finger_up(self.finger_down(where))
            self._look_at_the_result()

    def hold(self, where, seconds=HOLD_SECONDS + 0.05):
        self._look_first()
        finger = self.finger_down(where)
        self.advance(seconds)
        self.finger_up(finger)
        self._look_at_the_result()

    def answer_the_sums(self):
        """Reads the parents' question and types its answers, if it is being asked."""
        while sums := re.search(r"(\d)\D+(\d)", getattr(self.page, "sum", "")):
            for digit in str(int(sums[1]) * int(sums[2])):
                self._look_first()
                if (
                    f"digit {digit}" in self.tags()
                ):  # Digits from before may have spoilt the answer.
                    self.finger_up(self.finger_down(f"digit {digit}"))
            self.advance(PAGE_LOCK * self.station.pace)

    def _look_at_the_result(self):
        self.advance(PAGE_LOCK * self.station.pace)
        if self.parent:
            self.answer_the_sums()

    @property
    def thrown(self):
        """The faces on the card."""
        return " ".join(filter(None, self.page.card.tray.faces))

    @property
    def up(self):
        return self.page.panel.player

    def touch(self, picture):
        """A picture on the card: `die 0` for its first die, or the name of one of the move's."""
        self.tap(self.place_of(picture))

    def place_of(self, picture):
        card = self.page.card
        if picture.startswith("die "):
            return card.on_page(card.tray.places[int(picture[4:])]).centre
        return card.on_page(card.places[picture]).centre

    def work_cup(self, seconds=0.1, where="cup"):
        """The drawn Cup, whose press passes through the mock pin and its debouncer."""
        self._look_first()
        # The page may close under the finger, which lets go of the Cup.
        with self.edge(2):
            with self.edge():
                finger = self.finger_down(where)
            self.advance(seconds)
            self.finger_up(finger)

    def _look_first(self):
        """These touches are meant, however soon they come: none is the double of the last."""
        self.screen.stage.guard._last = None

    def picture(self):
        width, height = map(int, self.screen.stage.size)
        Window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", (width, height), pixels)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")
