"""For parents: how loud it may get, and when it switches itself off."""

from functools import partial

from appliance.base.i18n import _
from appliance.health.idle_timer import idle_time
from appliance.settings.settings import IDLE_MINUTES, MAX_VOLUME
from ui.touch import theme
from ui.touch.page import BODY, Page
from ui.touch.pages.settings.options import Option, draw_options, draw_volume_bars


class LimitsPage(Page):
    def draw(self) -> None:
        self.heading(_("Limits"))
        loudest, idle, note = BODY.inset(0, 6).rows(3, 24)
        words, rest = loudest.cut_left(168, 8)
        less, rest = rest.cut_left(90, 12)
        bars, more = rest.cut_left(-90, 12)
        self.text(_("Never louder than"), words, 22, theme.SOFT, "left")
        self.button(less, "lower", partial(self._move_ceiling, -1), picture="minus")
        self.button(more, "higher", partial(self._move_ceiling, 1), picture="plus")
        ceiling = self.remote.settings.loudest
        draw_volume_bars(self, bars, ceiling, ceiling)
        times = {f"idle {minutes}": Option(minutes, idle_time(minutes)) for minutes in IDLE_MINUTES}
        draw_options(self, idle, "idle_minutes", _("Switch off when idle"), times)
        if self.remote.settings.idle_minutes:
            self.text(_("A game can go on next time."), note.cut_top(40)[0], 22, theme.SOFT)

    def _move_ceiling(self, by: int) -> None:
        loudest = min(MAX_VOLUME, max(1, self.remote.settings.loudest + by))
        self.remote.change_settings(partial(self.remote.play, "bonus"), loudest=loudest)
