"""Works the pages with the Cup alone, for a display that has no touch.

A press moves a ring to the next button, and a hold presses it, as in the spoken menus.
"""

from appliance.base.i18n import _
from appliance.base.loop import Alarm, Work
from appliance.games.engine.offers import Gesture
from appliance.table.gestures import CupMenu
from ui.art.svg.paint import line
from ui.art.svg.palette import INK
from ui.art.svg.paths import box
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator
from ui.touch.widgets.buttons import Button, HoldButton
from ui.touch.widgets.sheet import Sheet

ABANDONED_SECONDS = 30


class CupCursor(Sheet):
    """The ring. It reaches what is behind a hold only while nothing has been touched."""

    def __init__(self, navigator: Navigator, wake: Work) -> None:
        super().__init__(navigator.stage, tag="cursor")
        self._navigator, self._remote, self._wake = navigator, navigator.remote, wake
        self.ringed: str | None = None
        """The tag of the button."""
        self._has_touch = False
        self._told_how = False
        self._silence = Alarm(self._remote.loop)
        self._remote.send_gestures_to(self._follow)

    @property
    def is_open(self) -> bool:
        page, remote = self._navigator.page, self._remote
        if page is None or page.takes_cup:
            return False
        if page.is_game:
            return remote.snapshot is not None and remote.snapshot.state.over and not remote.locked
        return not (self._navigator.in_game and self._has_touch)

    def tell_the_table(self) -> None:
        """Called whenever the page, or what it offers, may have changed."""
        closed = CupMenu.NONE if self._has_touch else CupMenu.CLOSED
        self._remote.set_cup_menu(CupMenu.OPEN if self.is_open else closed)

    def touched(self) -> None:
        self._has_touch = True
        self.tell_the_table()
        self._remote.expect_touch(True)
        self._silence.cancel()
        self._hide()

    def page_turned(self) -> None:
        self.tell_the_table()
        self._hide()

    def _hide(self) -> None:
        if self.ringed:
            self.ringed = None
            self.wipe()

    def _follow(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        self._wake()
        buttons = self._buttons()
        tags = [button.tag for button in buttons]
        if not self.is_open:
            if "menu" in tags and not self._has_touch:
                self._press(buttons[tags.index("menu")])
        elif self.ringed not in tags:
            if buttons:
                self._ring(buttons[0])
        elif gesture is Gesture.TAP:
            self._ring(buttons[(tags.index(self.ringed) + 1) % len(buttons)])
        else:
            self._press(buttons[tags.index(self.ringed)])
        self._silence.set(ABANDONED_SECONDS, self._back_to_the_game)

    def _buttons(self) -> list[Button]:
        """As they were drawn, with the top row last."""
        page = self._navigator.page
        buttons = [
            widget
            for widget in (page.walk(restrict=True) if page else ())
            if isinstance(widget, Button) and widget.action
            if not (self._has_touch and isinstance(widget, HoldButton))
        ]
        return sorted(buttons, key=lambda button: button.box.centre[1] < BODY.y)

    def _ring(self, button: Button) -> None:
        self.wipe()
        self.ringed, around = button.tag, button.box.inset(-7)
        outline = box(7, 7, button.box.width, button.box.height, 20)
        body = line(outline, INK, 13) + line(outline, theme.LIT, 8)
        self.picture(Picture(around.width, around.height, body), around)
        self.stage.click()
        self._remote.say(button.says)
        if not self._told_how:
            self._told_how = True
            how = _("Press the Cup to hear the next choice. Hold it to choose.")
            self._remote.say(how, after=True)

    def _press(self, button: Button) -> None:
        if button.action:
            self._remote.expect_touch(self._has_touch)
            self.stage.click()
            button.action()

    def _back_to_the_game(self) -> None:
        """A child who leans on the Cup opens the menu, and does not know the way out."""
        page = self._navigator.page
        if self._navigator.in_game and page and not page.is_game and not self._has_touch:
            self._navigator.show_game()
