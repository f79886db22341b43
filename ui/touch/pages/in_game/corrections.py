"""The table is always right: pages that correct the game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from appliance.base.loop import Work
from appliance.menus import GameMenus
from ui.touch.page import BODY, Navigator, Page
from ui.touch.pages.menu import MenuPage
from ui.touch.widgets.box import Box

UNANSWERED_SECONDS = 20
_PLAYERS = BODY.inset(0, 50)


class Entry(NamedTuple):
    """A way to match the table that only some games have."""

    sign: str
    label: str
    page: Callable[[Navigator], Page] | str
    """Or a correction that needs no page."""


class CorrectionPage(Page):
    """A page that corrects the game in progress."""

    def correct_and_carry_on(self, action: str) -> None:
        self.remote.correct(action, carry_on=True)
        self.navigator.show_game()

    def if_possible(self, action: str) -> Work | None:
        return None if self.snapshot.refusal(action) else partial(self.remote.correct, action)

    def ask_who(self, correction: str, room: Box = _PLAYERS) -> None:
        def pick(player: str) -> None:
            self.correct_and_carry_on(f"{correction} {player}")

        self.player_buttons(room, self.snapshot.lineup, self.snapshot.playing, pick)


class WinnerPage(MenuPage):
    """Asks who has won. It goes back to the game if nobody answers."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, GameMenus(navigator.remote).winners())

    def opened(self) -> None:
        self.navigator.hold_touches(0.4 * self.remote.pace, until_calm=True)
        self._unanswered = self.remote.loop.later(UNANSWERED_SECONDS, self.navigator.back)

    def closed(self) -> None:
        self._unanswered.cancel()
