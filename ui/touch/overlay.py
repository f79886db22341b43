"""What lies over every page: notices, and the dimming of an idle screen."""

from appliance.base import systemd
from appliance.base.i18n import _
from appliance.base.loop import Alarm, IdleTimer, Loop
from appliance.notices import Notice, loses_play, notice_text
from appliance.table.messages import Noticed
from hardware.displays import set_backlight
from ui.art.pictures.icons import icon
from ui.touch import theme
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import PAGE, Sheet
from ui.touch.widgets.stage import Stage

BANNER_SECONDS = 7
DIM_AFTER_MINUTES = 5
DIM_BACKLIGHT = 0.2


class Overlay(Sheet):
    """It takes no touches, so that a notice never stands between a child and the die."""

    def __init__(self, stage: Stage, loop: Loop) -> None:
        super().__init__(stage, tag="overlay")
        self.notices: tuple[Notice, ...] = ()
        self.dimmed = False
        self._unread: list[Notice] = []
        self._banner = Alarm(loop)
        self._idle = IdleTimer(loop, self._dim)
        self._idle.allow(DIM_AFTER_MINUTES)
        _light(1)

    def notice(self, noticed: Noticed, explained: Notice | None = None) -> None:
        showing = self._unread[:1]
        self.notices = noticed.current
        new = [notice for notice in noticed.new if notice != explained]
        self._unread = [n for n in (*self._unread, *new) if n in noticed.current]
        if self._unread[:1] != showing:
            self._banner.set(BANNER_SECONDS, self._next_banner)
        self.redraw()

    def repeat(self) -> None:
        self._unread.clear()
        self.notice(Noticed(self.notices, self.notices))

    def wake(self) -> bool:
        """True if the screen was dim."""
        was_dimmed, self.dimmed = self.dimmed, False
        self._idle.note_activity()
        if was_dimmed:
            _light(1)
            self.redraw()
        return was_dimmed

    def redraw(self) -> None:
        self.wipe()
        if self._unread:
            banner = Box(152, 4, 496, 74)
            self.plate(theme.WARNING.fill, banner, edge=theme.PAPER.fill)
            sign, words = banner.inset(14, 7).cut_left(40, 10)
            self.picture(icon("warning", theme.WARNING.ink), sign)
            self.text(notice_text(self._unread[0]), words, 20, theme.WARNING.ink, "left")
        elif any(loses_play(notice) for notice in self.notices):
            flag = Box(300, -8, 200, 32)
            self.plate(theme.DANGER.fill, flag)
            self.text(_("Not saving"), flag.cut_top(8)[1].inset(8, 0), 18)
        if self.dimmed:
            self.patch("#000000", PAGE.inset(-2000)).fade(0.7)

    def _next_banner(self) -> None:
        del self._unread[:1]
        if self._unread:
            self._banner.set(BANNER_SECONDS, self._next_banner)
        self.redraw()

    def _dim(self) -> None:
        if not self.dimmed:
            self.dimmed = True
            _light(DIM_BACKLIGHT)
            self.redraw()


def _light(share: float) -> None:
    # A laptop's backlight is its owner's business.
    if systemd.is_kiosk():
        set_backlight(share)
