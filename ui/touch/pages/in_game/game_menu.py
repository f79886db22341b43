"""The grown-ups' menu during a game."""

from collections.abc import Sequence
from dataclasses import replace

from appliance.base.i18n import _
from appliance.menus import Choice, GameMenus
from ui.touch.page import Navigator
from ui.touch.pages.history.fairness import FairnessPage
from ui.touch.pages.in_game.seats import SeatsPage
from ui.touch.pages.menu import MenuPage
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.settings import SettingsPage


class GameMenuPage(MenuPage):
    """Shows the game's menu, and opens the pages that it names."""

    def __init__(self, navigator: Navigator, corrections: Sequence[Choice]) -> None:
        self.navigator = navigator
        own_steps = {
            "seats": self.opener(SeatsPage),
            "settings": self.opener(SettingsPage),
            "rules": self._open_rules,
            "fairness": self._open_fairness,
            "end": self._end,
        }
        super().__init__(navigator, GameMenus(navigator.remote).main(corrections), own_steps)

    def question(self) -> str:
        return _("This is the menu.")

    def _open_rules(self) -> None:
        state = self.snapshot.state
        self.navigator.open(RulesPage(self.navigator, replace(state.setup, mode=state.mode)))

    def _open_fairness(self) -> None:
        self.review_game(lambda game: self.navigator.open(FairnessPage(self.navigator, game)))

    def _end(self) -> None:
        self.remote.end_game()
        self.navigator.go_home()
