"""Things to touch. They act as the finger lands, because small fingers slide."""

from collections.abc import Callable

from kivy.graphics import PopMatrix, PushMatrix, Translate
from kivy.input import MotionEvent

from appliance.base.i18n import _
from appliance.base.loop import Work, nothing
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.theme import Look
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import LIP, Sheet
from ui.touch.widgets.stage import Stage

HOLD_SECONDS = 0.8
"""Not scaled by the pace: it is a guard, and no pause."""


class Touchable(Sheet):
    """A sheet that takes touches. It follows one finger at a time."""

    def __init__(self, stage: Stage, box: Box, tag: str) -> None:
        super().__init__(stage, box, tag)
        self._finger: int | None = None

    def pressed(self, at: tuple[float, float]) -> None:
        pass

    def released(self) -> None:
        pass

    def wipe(self) -> None:
        self.let_go()
        super().wipe()

    def let_go(self) -> None:
        if self._finger is not None:
            self._finger = None
            self.released()

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        if self.stage.guard.is_echo(self.tag, touch.pos):
            return True
        # The newest finger takes over, so a release that never came cannot leave it dead.
        self._finger = touch.uid
        touch.grab(self)
        self.pressed(touch.pos)
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        touch.ungrab(self)
        if touch.uid == self._finger:
            self.let_go()
        return True


class Surface(Touchable):
    """Draws nothing, and tells where it is touched."""

    def __init__(
        self, stage: Stage, box: Box, tag: str, touched: Callable[[tuple[float, float]], object]
    ) -> None:
        super().__init__(stage, box, tag)
        self._touched = touched

    def pressed(self, at: tuple[float, float]) -> None:
        self._touched(at)


class Button(Touchable):
    """A picture, a label, or both: side by side if it is wide, and else stacked."""

    def __init__(
        self,
        stage: Stage,
        box: Box,
        tag: str,
        action: Work | None,
        label: str = "",
        picture: Picture | str | None = None,
        look: Look = theme.PLAIN,
        *,
        edge: str = "",
        size: float = 22,
    ) -> None:
        super().__init__(stage, box, tag)
        with self.canvas.before:
            PushMatrix()
            self._sink = Translate()
        with self.canvas.after:
            PopMatrix()
        self.plate(look.fill, box, lip=True, edge=edge)
        self.face = box.inset(8, 6).cut_top(-LIP)[0]
        self._draw_face(
            label, icon(picture, look.ink) if isinstance(picture, str) else picture, look, size
        )
        self.says = label
        """Spoken when it acts, for those who cannot read."""
        self.act(action)

    def act(self, action: Work | None) -> None:
        """With no action it is faint, and does nothing."""
        self.action = action
        self.opacity = 1 if action else 0.35

    def pressed(self, at: tuple[float, float]) -> None:
        if self.action:
            self._sink.y = 3
            self.stage.click()
            self.stage.say(self.says)
            self.action()

    def released(self) -> None:
        self._sink.y = 0

    def _draw_face(self, label: str, picture: Picture | None, look: Look, size: float) -> None:
        room = self.face
        if picture and not label:
            self.picture(picture, room.inset(4))
        elif picture and room.width > 1.9 * room.height:
            side, room = room.cut_left(min(room.height, 72), 6)
            self.picture(picture, side.inset(3))
        elif picture:
            top, room = room.cut_top(-min(2.5 * size, 0.3 * room.height))
            self.picture(picture, top.cut_top(0.06 * top.height)[1].inset(4, 0))
        if label:
            self.text(label, room, size, look.ink)


class HoldButton(Button):
    """For what a child must not reach by drumming: it fills up while it is held, and then acts."""

    def pressed(self, at: tuple[float, float]) -> None:
        if not self.action:
            return
        self._sink.y = 3
        self._remove("gauge", "tip")
        gauge = self.box.inset(5, 4).cut_top(-LIP)[0]
        level = self.add(Sheet(self.stage, gauge, "gauge")).patch(GOLD, gauge)
        level.fade(0.7)
        self._show_tip()

        def fill(share: float) -> None:
            level.box = gauge.cut_top(gauge.height * (1 - share))[1]
            level.pose()

        self.stage.motion.run(self, HOLD_SECONDS, fill, self._held, paced=False)

    def released(self) -> None:
        super().released()
        # The tip lingers, for whoever only tapped.
        self._remove("gauge")
        self.stage.motion.run(self, 1.2, nothing, lambda: self._remove("tip"))

    def _show_tip(self) -> None:
        x, y, width, height = self.box
        left = min(max(4, x + width / 2 - 100), theme.WIDTH - 204)
        bubble = Box(left, y + height + 4 if y < theme.HEIGHT / 2 else y - 56, 200, 52)
        tip = self.add(Sheet(self.stage, bubble, "tip"))
        tip.plate(theme.PAPER.fill, bubble, edge=GOLD)
        finger, words = bubble.inset(10, 7).cut_left(38, 2)
        tip.picture(icon("hold", theme.PAPER.ink), finger)
        tip.text(_("Keep holding"), words, 20, theme.PAPER.ink)

    def _remove(self, *tags: str) -> None:
        self.clear_widgets([child for child in self.children if child.tag in tags])

    def _held(self) -> None:
        self._remove("gauge", "tip")
        Button.pressed(self, self.box.centre)


class UndoButton(HoldButton):
    """A tap takes back the last thing. Each step further back takes a hold."""

    def __init__(self, stage: Stage, box: Box, goes_further: Callable[[], bool]) -> None:
        super().__init__(stage, box, "undo", None, picture="undo")
        self._goes_further = goes_further

    def pressed(self, at: tuple[float, float]) -> None:
        (HoldButton if self._goes_further() else Button).pressed(self, at)
