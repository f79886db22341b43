"""A game's rules, three at a time. They read themselves aloud."""

from appliance.base.i18n import _
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from ui.art.pictures import named
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages import show_me
from ui.touch.pages.paged import PagedPage
from ui.touch.read_aloud import ReadAloud
from ui.touch.widgets.box import Box


class RulesPage(PagedPage):
    def __init__(
        self,
        navigator: Navigator,
        game: Game,
        rules: Rules | None = None,
        board: Board | None = None,
    ) -> None:
        super().__init__(navigator)
        self._game = game
        self._sections = game.sections(rules, board)
        self._reader = ReadAloud(self)

    def question(self) -> str:
        return ""

    def opened(self) -> None:
        self._reader.start()

    def draw(self) -> None:
        self.heading(_(self._game.title), right=5 if self._game.lesson else 2)
        if self._game.lesson:
            show_me.draw_button(self, Box(80, 8, top_slot(-2).x - 88, theme.TARGET), self._teach)
        self._reader.clear()
        rows = BODY.rows(3)
        for section, row in zip(self.leaf_of(self._sections, len(rows)), rows, strict=False):
            self.plate(theme.PAPER.fill, row)
            figure, words = row.inset(14, 6).cut_left(84, 16)
            title, text = words.cut_top(32)
            self.picture(named.picture(section.picture), figure.inset(0, 10))
            self.text(section.title, title, 25, theme.PLAIN.fill, "left")
            self.text(section.text, text, 21, theme.PAPER.ink, "left")
            self._reader.add(row, section.title, section.text)

    def _teach(self) -> None:
        """Afterwards the family is back where it came from, and not read to again."""
        self.navigator.back()
        self.navigator.teach(self._game)

    def turn_to(self, leaf: int) -> None:
        super().turn_to(leaf)
        self._reader.start()
