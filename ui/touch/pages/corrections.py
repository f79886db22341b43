"""The table is always right: pages that correct the game."""

from functools import partial

from appliance.base.loop import Work
from appliance.menus import GameMenus
from ui.touch.page import Navigator, Page
from ui.touch.pages.menu import MenuPage

UNANSWERED_SECONDS = 20


class CorrectionPage(Page):
    """A page that corrects the game in progress."""

    def correct_and_carry_on(self, action: str) -> None:
        self.remote.correct(action, carry_on=True)
        self.navigator.show_game()

    def if_possible(self, action: str) -> Work | None:
        return None if self.snapshot.refusal(action) else partial(self.remote.correct, action)


class WinnerPage(MenuPage):
    """Asks who has won. It goes back to the game if nobody answers."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, GameMenus(navigator.remote).winners())

    def opened(self) -> None:
        self.navigator.hold_touches(0.4 * self.remote.pace, until_calm=True)
        self._unanswered = self.remote.loop.later(UNANSWERED_SECONDS, self.navigator.back)

    def closed(self) -> None:
        self._unanswered.cancel()
