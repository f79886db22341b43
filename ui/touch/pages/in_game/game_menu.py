"""The grown-ups' menu during a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.menus import Choice, GameMenus
from ui.touch.page import Navigator, Page
from ui.touch.pages.history.fairness import FairnessPage
from ui.touch.pages.in_game.corrections import Entry
from ui.touch.pages.in_game.seats import SeatsPage
from ui.touch.pages.menu import MenuPage
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.settings import SettingsPage


class GameMenuPage(MenuPage):
    """Shows the game's menu, and opens the pages that it names."""

    def __init__(self, navigator: Navigator, corrections: Sequence[Entry]) -> None:
        self.navigator = navigator
        entries = [Choice(label, label, sign, f"icon {sign}") for sign, label, _page in corrections]
        own_steps = {
            **{label: self._entry(page) for _sign, label, page in corrections},
            "seats": self.opener(SeatsPage),
            "settings": self.opener(SettingsPage),
            "rules": self._open_rules,
            "fairness": self._open_fairness,
            "end": self._end,
        }
        super().__init__(navigator, GameMenus(navigator.remote).main(entries), own_steps)

    def _entry(self, page: Callable[[Navigator], Page] | str) -> Work:
        return partial(self._correct, page) if isinstance(page, str) else self.opener(page)

    def _correct(self, action: str) -> None:
        self.remote.correct(action, carry_on=True)
        self.navigator.show_game()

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
