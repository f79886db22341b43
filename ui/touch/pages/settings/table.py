"""For parents: how the family plays at its table."""

from appliance.base.i18n import _
from appliance.settings.settings import Settings
from appliance.table.messages import Message
from ui.art.pictures import moves
from ui.art.players import people
from ui.touch.page import BODY, Page
from ui.touch.pages.settings.options import Option, draw_options


class TablePage(Page):
    """A game in progress follows at once."""

    def opened(self) -> None:
        self._before = self.remote.settings

    def receive(self, message: Message) -> None:
        if isinstance(message, Settings):
            before, self._before = self._before, message
            changed = (message.flat, message.own_die) != (before.flat, before.own_die)
            if changed and self.remote.snapshot:
                lineup = self.snapshot.laid_out(flat=message.flat, own_die=message.own_die)
                self.remote.change_lineup(lineup)
        super().receive(message)

    def draw(self) -> None:
        self.heading(_("At the table"))
        screen, die, pace = BODY.inset(0, 6).rows(3, 16)
        screens = {
            "standing": Option(False, _("Standing"), people.screen("standing")),
            "flat": Option(True, _("Lying flat"), people.screen("flat")),
        }
        draw_options(self, screen, "flat", _("The screen"), screens)
        dice = {
            "our die": Option(False, _("Pitboard rolls"), moves.tap_die()),
            "own die": Option(True, _("Our own die"), moves.own_die()),
        }
        draw_options(self, die, "own_die", _("The die"), dice)
        paces = {
            "quick": Option("quick", _("Briefly"), "rabbit"),
            "steady": Option("steady", _("A while"), "clock"),
            "slow": Option("slow", _("Long"), "sleep"),
        }
        draw_options(self, pace, "pace", _("A robot waits for your move"), paces)
