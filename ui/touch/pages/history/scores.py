"""The scoreboard, of tonight or of all time."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.storage.scores import Standing
from ui.art.pictures import named, pieces
from ui.art.players import awards
from ui.art.svg.palette import INK
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages.history.champions import Champion, champions
from ui.touch.pages.history.past_games import PastGamesPage, draw_nothing_yet
from ui.touch.pages.history.sticker_book import StickerBookPage
from ui.touch.pages.paged import PagedPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button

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
