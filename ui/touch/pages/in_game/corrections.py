"""The table is always right: whose turn it is, and who has won."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.base.loop import Work
from ui.art.pictures import named, pieces
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.widgets.box import Box

UNANSWERED_SECONDS = 20
_PLAYERS = BODY.inset(0, 50)


class Entry(NamedTuple):
    """A way to match the table that only some games have."""

    sign: str
    label: str
    page: Callable[[Navigator], Page]


class CorrectionPage(Page):
    def correct_and_carry_on(self, action: str) -> None:
        self.remote.correct(action, carry_on=True)
        self.navigator.show_game()

    def if_possible(self, action: str) -> Work | None:
        return None if self.snapshot.refusal(action) else partial(self.remote.correct, action)

    def ask_who(self, correction: str, room: Box = _PLAYERS) -> None:
        def pick(player: str) -> None:
            self.correct_and_carry_on(f"{correction} {player}")

        self.player_buttons(room, self.snapshot.lineup, self.snapshot.playing, pick)


class TurnPage(CorrectionPage):
    def draw(self) -> None:
        self.heading(_("Whose turn is it?"))
        self.ask_who("turn")


class WinnerPage(CorrectionPage):
    """It takes a hold to get here, and goes back to the game if nobody answers."""

    def opened(self) -> None:
        self.navigator.hold_touches(0.4 * self.remote.pace, until_calm=True)
        self._unanswered = self.remote.loop.later(UNANSWERED_SECONDS, self.navigator.back)

    def closed(self) -> None:
        self._unanswered.cancel()

    def draw(self) -> None:
        self.heading(_("Who is home next?") if self.snapshot.state.places else _("Who has won?"))
        snapshot = self.snapshot
        room, below = BODY.cut_top(250, 16)
        self.ask_who("win", room)
        endings = snapshot.state.setup.game.wording.endings(snapshot)
        for (action, picture, text), box in zip(
            endings, below.columns(len(endings), 10, 380), strict=True
        ):
            end = partial(self.correct_and_carry_on, action)
            self.button(box, action, end, text, named.picture(picture), theme.PAPER, size=26)
        if not endings:
            self.picture(pieces.trophy(), below)
