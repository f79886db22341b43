"""Reads a page's passages one after another, and marks the one that is being read."""

from functools import partial
from typing import NamedTuple

from ui.art.svg.palette import GOLD
from ui.touch.page import Page
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Surface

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
    """A tap on a passage reads on from there."""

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
