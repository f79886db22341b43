"""A game's rules, three at a time. They read themselves aloud, and lead to the lesson."""

from functools import partial
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.engine.game import Setup
from ui.art.pictures import named
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.menu import PagedPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Surface


class RulesPage(PagedPage):
    """The rulebook as it holds for these house rules and this board."""

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator)
        self._setup, self._game = setup, setup.game
        self._sections = setup.game.sections(setup.rules, setup.board)
        self._reader = ReadAloud(self)

    def question(self) -> str:
        return ""

    def opened(self) -> None:
        self._reader.start()

    def draw(self) -> None:
        self.heading(_(self._game.title), right=5 if self._game.lesson else 2)
        if self._game.lesson:
            draw_show_me(self, Box(80, 8, top_slot(-2).x - 88, theme.TARGET), self._teach)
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
        self.navigator.teach(self._setup)

    def turn_to(self, leaf: int) -> None:
        super().turn_to(leaf)
        self._reader.start()


MARK = 6


class _Passage(NamedTuple):
    words: str
    surface: Surface

    def mark(self, lit: bool) -> None:
        self.surface.canvas.clear()
        if lit:
            box = self.surface.box.inset(5, 16)
            self.surface.patch(GOLD, box.cut_left(MARK)[0])
            self.surface.patch(GOLD, box.cut_left(-MARK)[1])


class ReadAloud:
    """Reads a page's passages in turn, and marks the one being read. A tap reads on from there."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._passages: list[_Passage] = []

    def clear(self) -> None:
        self._passages = []

    def add(self, box: Box, title: str, text: str) -> None:
        place = len(self._passages)
        words = f"{title}{'' if title[-1] in '.!?' else '.'} {text}"
        tag = f"passage {place + 1}"
        surface = Surface(self._page.stage, box, tag, lambda _at: self._read(place))
        self._passages.append(_Passage(words, self._page.add(surface)))

    def start(self) -> None:
        self._read(0)

    def _read(self, place: int) -> None:
        page = self._page
        if page.navigator.page is not page or page.remote.settings.speech == "off":
            return
        for index, passage in enumerate(self._passages):
            passage.mark(index == place)
        if place < len(self._passages):
            page.remote.say(self._passages[place].words, done=partial(self._read, place + 1))


def draw_show_me(page: Page, room: Box, teach: Work) -> Box:
    """Draws the lesson's button at the right of the room, and returns what is left of it."""
    rest, box = room.cut_left(-196, 8)
    page.button(
        box, "show me", teach, _("Show me"), icon("hint", GOLD), edge=GOLD, size=22, says=""
    )
    return rest
