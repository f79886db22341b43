"""One person's trophies and stickers."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.games.engine.feats import NO_LONGER_GIVEN
from appliance.narration.standings import summary, wins_text
from appliance.people.names import names_of
from appliance.people.person import Person
from appliance.stats.awards import sticker_title, stickers
from appliance.storage.people import Regular
from ui.art.pictures import named, pieces
from ui.art.players import awards
from ui.art.svg.palette import INK, WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.pages.history.champions import Champion
from ui.touch.pages.paged import TilesPage
from ui.touch.pages.people.family import Family
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Surface

ROWS = 3


class StickerBookPage(Page):
    def __init__(self, navigator: Navigator, champion: Champion, newest: str = "") -> None:
        super().__init__(navigator)
        self._champion = champion
        self._chosen = newest
        self.book: Counter[str] = Counter()
        self._family = Family()

    def question(self) -> str:
        """Whoever comes for a new sticker is told about that instead."""
        return "" if self._chosen else summary(self._champion.standing, self._champion.spoken_name)

    def opened(self) -> None:
        self.remote.saved.sticker_book(self._champion.standing.who, self._fetched)
        if self._champion.standing.seat:
            self.remote.saved.people(self._people_fetched)

    def draw(self) -> None:
        self.heading(self._champion.name)
        if self._family.known:
            self.button(
                top_slot(-1),
                "whose",
                partial(self.navigator.ask_parents, self._ask_whose),
                picture="players",
                hold=True,
            )
        cover, leaf = BODY.cut_left(168, 8)
        self._draw_cover(cover)
        self.plate(theme.PAPER.fill, leaf)
        places, caption = leaf.inset(10).cut_top(-40, 4)
        every = [*stickers(), *(name for name in NO_LONGER_GIVEN if self.book[name])]
        grid = places.grid(math.ceil(len(every) / ROWS), ROWS, 6)
        for name, box in zip(every, grid, strict=False):
            if self.book[name]:
                self._draw_sticker(name, box)
            else:
                self.picture(awards.empty_place(), box)
        if self._chosen:
            self.text(sticker_title(self._chosen), caption, 28, INK)
        elif not self.book:
            self.text(_("Everyone gets a sticker at the end of a game."), caption, 22, INK)

    def _draw_cover(self, box: Box) -> None:
        standing = self._champion.standing
        self.plate(theme.PLAIN.fill, box, edge=WHITE)
        head, rest = box.inset(12, 16).cut_top(150, 12)
        self.picture(self._champion.picture, head)
        if standing.wins:
            trophy, count = rest.cut_top(-56)
            self.picture(pieces.trophy(), trophy)
            self.text(wins_text(standing.wins), count, 26)

    def _draw_sticker(self, name: str, box: Box) -> None:
        sticker = self.add(Surface(self.stage, box, name, lambda _at: self._choose(name)))
        if name == self._chosen:
            sticker.plate(theme.CHOSEN.fill, box)
        sticker.picture(named.sticker(name), box.inset(1))
        if self.book[name] > 1:
            count = Box(box.x + box.width - 42, box.y + box.height - 32, 42, 32)
            sticker.plate(theme.PLAIN.fill, count)
            sticker.text(str(self.book[name]), count.inset(3, 1), 22)

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.stage.click()
        self.remote.say(sticker_title(name))
        self.redraw()

    def _fetched(self, book: Counter[str]) -> None:
        self.book = book
        self.redraw()

    def _people_fetched(self, people: Sequence[Regular]) -> None:
        self._family.update(people)
        self.redraw()

    def _ask_whose(self) -> None:
        """For a parent: a colour's wins and stickers were really someone's."""
        title = _("Who played as {name}?").format(name=self._champion.name)
        tiles = partial(self._family.tiles, self._family.known, self._ask_give)
        self.navigator.open(TilesPage(self.navigator, title, tiles))

    def _ask_give(self, person: Person) -> None:
        def give() -> None:
            self.remote.saved.give_guests_games(self._champion.standing.seat or "", person.id)
            self.navigator.close(self)

        name = names_of(self._family.known)[person.id]
        question = _("Count them for {name}?").format(name=name)
        detail = _("Every game that a guest has finished as {colour} will count for {name}.")
        detail = detail.format(colour=self._champion.name, name=name)
        self.navigator.open(
            ConfirmPage(self.navigator, "players", question, detail, give, for_parents=True)
        )
