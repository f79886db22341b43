"""The grown-ups' menu during a game."""

from collections.abc import Sequence

from appliance.base.i18n import _
from appliance.menus import Choice, GameMenus
from ui.touch.page import Navigator
from ui.touch.pages.history.fairness import FairnessPage
from ui.touch.pages.in_game.corrections import Entry
from ui.touch.pages.in_game.seats import SeatsPage
from ui.touch.pages.menu import MenuPage
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.settings import SettingsPage
from ui.touch.pages.settings.table import TablePage


class GameMenuPage(MenuPage):
    """Shows the game's menu, and opens the pages that it names."""

    def __init__(self, navigator: Navigator, corrections: Sequence[Entry]) -> None:
        self.navigator = navigator
        entries = [Choice(label, sign, sign, f"icon {sign}") for sign, label, _page in corrections]
        own_steps = {
            **{sign: self.opener(page) for sign, _label, page in corrections},
            "seats": self.opener(SeatsPage),
            "table": self.opener(TablePage),
            "settings": self.opener(SettingsPage),
            "rules": self._open_rules,
            "fairness": self._open_fairness,
            "end": self._end,
        }
        super().__init__(navigator, GameMenus(navigator.remote).main(entries), own_steps)

    def question(self) -> str:
        return _("This is the menu.")

    def _open_rules(self) -> None:
        setup = self.snapshot.state.setup
        self.navigator.open(RulesPage(self.navigator, setup.game, setup.rules, setup.board))

    def _open_fairness(self) -> None:
        self.review_game(lambda game: self.navigator.open(FairnessPage(self.navigator, game)))

    def _end(self) -> None:
        self.remote.end_game()
        self.navigator.go_home()
