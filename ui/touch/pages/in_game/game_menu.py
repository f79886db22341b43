"""The grown-ups' menu during a game."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from ui.art.pictures.icons import icon
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage, ask_power_off
from ui.touch.pages.history.fairness import FairnessPage
from ui.touch.pages.in_game.corrections import CorrectionPage, Entry, TurnPage, WinnerPage
from ui.touch.pages.in_game.seating import SeatingPage
from ui.touch.pages.in_game.seats import SeatsPage
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.settings import SettingsPage


class GameMenuPage(CorrectionPage):
    def __init__(self, navigator: Navigator, corrections: Sequence[Entry]) -> None:
        super().__init__(navigator)
        self._corrections = corrections

    def question(self) -> str:
        return _("This is the menu.")

    def draw(self) -> None:
        navigator = self.navigator
        self.heading(_(self.snapshot.state.setup.game.title))
        self.button(top_slot(-1), "power", partial(ask_power_off, navigator), picture="power")

        tiles = list(self._tiles())
        rows = 2 if len(tiles) > 4 else 1
        boxes = BODY.inset(0, 0 if rows == 2 else 80).grid(math.ceil(len(tiles) / rows), rows, 10)
        for (sign, label, action), box in zip(tiles, boxes, strict=False):
            ends = sign == "close"
            look = theme.DANGER if ends else theme.PAPER
            button = self.button(box, sign, action, look=look, says=label)
            figure, words = button.face.cut_top(-64)
            picture = icon(sign, look.ink if ends else theme.PLAIN.fill)
            button.picture(picture, figure.inset(figure.height * 0.12))
            button.text(label, words, 23, look.ink)

    def _tiles(self) -> Iterator[tuple[str, str, Work]]:
        """The icon, label and action of each."""
        state = self.snapshot.state
        if state.players:
            yield "turn", _("Whose turn?"), partial(self._open, TurnPage)
            yield "players", _("Join or leave"), partial(self._open, SeatsPage)
            for sign, label, page in self._corrections:
                yield sign, label, partial(self._open, page)
            yield "tap", _("Screen and die"), partial(self._open, SeatingPage)
            if state.played_as.drops_to:
                yield "dice", _("Stop the referee"), self._ask_companion
            if not state.played_as.robots:
                yield "medal", _("Someone has won"), partial(self._open, WinnerPage)
        yield "book", _("Rules"), self._open_rules
        if state.players:
            yield "chart", _("Is the die fair?"), self._open_dice
        yield "settings", _("Settings"), partial(self._open, SettingsPage)
        yield "close", _("End the game"), self._ask_end

    def _open(self, page: Callable[[Navigator], Page]) -> None:
        self.navigator.open(page(self.navigator))

    def _open_rules(self) -> None:
        setup = self.snapshot.state.setup
        self.navigator.open(RulesPage(self.navigator, setup.game, setup.rules, setup.board))

    def _open_dice(self) -> None:
        self.review_game(lambda game: self.navigator.open(FairnessPage(self.navigator, game)))

    def _ask_companion(self) -> None:
        detail = _("Pitboard goes on rolling and keeping turns, but no longer follows the pieces.")
        drop = partial(self.correct_and_carry_on, f"mode {self.snapshot.state.played_as.drops_to}")
        self.navigator.open(
            ConfirmPage(self.navigator, "dice", _("Stop the referee?"), detail, drop)
        )

    def _ask_end(self) -> None:
        navigator = self.navigator

        def end() -> None:
            self.remote.end_game()
            navigator.go_home()

        detail = _("It stays among the past games, and can be picked up there.")
        navigator.open(ConfirmPage(navigator, "close", _("Stop this game?"), detail, end))
