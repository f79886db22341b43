"""The scoreboard, of tonight or of all time, and each person's sticker book."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.games.engine.feats import NO_LONGER_GIVEN
from appliance.narration.standings import names, summary, wins_text
from appliance.people import Person, names_of
from appliance.stats.awards import sticker_title, stickers
from appliance.storage.people import Regular
from appliance.storage.scores import Standing
from ui.art.pictures import named, pieces
from ui.art.players import awards
from ui.art.players.faces import face
from ui.art.svg.palette import INK, WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.pages.menu import PagedPage, TilesPage
from ui.touch.pages.past_games import PastGamesPage, draw_nothing_yet
from ui.touch.pages.people import Family
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button, Surface


class Champion(NamedTuple):
    standing: Standing
    picture: Picture
    name: str
    spoken_name: str


def champions(standings: Sequence[Standing]) -> list[Champion]:
    shown, spoken = names(standings), names(standings, aloud=True)
    return [
        Champion(each, _picture(each), shown[each.who], spoken[each.who])
        for each in standings
        if each.who in shown
    ]


def _picture(standing: Standing) -> Picture:
    if standing.person:
        return face(standing.person.face)
    return (
        pieces.robot(standing.computer) if standing.computer else pieces.piece(standing.seat or "")
    )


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


CARDS_A_LEAF = 6
MOST_TROPHIES = 4
"""Up to so many are drawn one by one, for those who count and do not read."""


class ScoresPage(PagedPage):
    """A card for each who has played. Nothing can be deleted from here."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._tonight = True
        self.champions: Sequence[Champion] | None = None

    def question(self) -> str:
        return _("Whose stickers do you want to see?")

    def opened(self) -> None:
        self._fetch(tonight=self._tonight, or_ever=True)

    def draw(self) -> None:
        self._draw_top()
        if self.champions is None:
            return
        if not self.champions:
            draw_nothing_yet(self, _("Nobody has won yet."))
            return
        count = len(self.champions)
        places = BODY.columns(count, 8, 256) if count <= 4 else BODY.grid(3, 2)
        for champion, box in zip(self.leaf_of(self.champions, CARDS_A_LEAF), places, strict=False):
            self._draw_card(champion, box)

    def _draw_top(self) -> None:
        self.button(top_slot(0), "back", self.navigator.back, picture="back")
        paged = len(self.champions or ()) > CARDS_A_LEAF
        *tabs, games = Box(80, 8, 568 if paged else 712, theme.TARGET).columns(3)
        choices = ("tonight", _("Tonight"), "award moon"), ("ever", _("All time"), "trophy")
        for (tag, label, sign), box in zip(choices, tabs, strict=True):
            look = theme.CHOSEN if self._tonight == (tag == "tonight") else theme.PLAIN
            choose = partial(self._fetch, tonight=tag == "tonight")
            self.button(box, tag, choose, label, named.picture(sign), look)
        past_games = self.opener(PastGamesPage)
        self.button(games, "games", past_games, _("Past games"), pieces.die("5"))

    def _draw_card(self, champion: Champion, box: Box) -> None:
        standing = champion.standing
        card = self.button(
            box, f"book {standing.who}", partial(self._open_book, champion), look=theme.PAPER
        )
        tall = box.height > box.width
        if tall:
            who, counts = card.face.inset(2, 8).cut_top(-min(130, 0.4 * box.height), 4)
            head, name = who.cut_top(-34)
        else:
            top, name = card.face.cut_top(-32)
            head, counts = top.columns(2, 4)
        card.picture(champion.picture, head.inset(3))
        card.text(champion.name, name, 26, INK)
        sticker = named.sticker("icon book")
        trophies, stickers = counts.rows(2, 2)
        _draw_count(card, pieces.trophy(), standing.wins, trophies, one_by_one=tall)
        _draw_count(card, sticker, standing.stickers, stickers, one_by_one=False)
        if not (standing.wins or standing.stickers):
            card.picture(awards.empty_place(), counts.inset(8))

    def _open_book(self, champion: Champion) -> None:
        """The book is of all time, whichever tab it is opened from."""

        def fetched(standings: Sequence[Standing]) -> None:
            for each in champions(standings):
                if each.standing.who == champion.standing.who and self.navigator.page is self:
                    self.navigator.open(StickerBookPage(self.navigator, each))

        self.remote.saved.standings(fetched, tonight=False)

    def _fetch(self, *, tonight: bool, or_ever: bool = False) -> None:
        def fetched(standings: Sequence[Standing]) -> None:
            if tonight and or_ever and not standings:
                self._fetch(tonight=False)
                return
            if tonight != self._tonight:
                self.leaf = 0
            self._tonight, self.champions = tonight, champions(standings)
            self.redraw()

        self.remote.saved.standings(fetched, tonight=tonight)


def _draw_count(card: Button, picture: Picture, count: int, row: Box, *, one_by_one: bool) -> None:
    if not count or (one_by_one and count <= MOST_TROPHIES):
        for place in row.columns(count, 0, row.height):
            card.picture(picture, place)
        return
    sign, number = row.columns(2, 2, 64)
    card.picture(picture, sign)
    card.text(str(count), number, 32, INK)
