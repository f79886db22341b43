"""The scoreboard: tonight, all time, and the games themselves."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import N_, _
from appliance.storage.games import PastGame
from appliance.storage.scores import Standing
from ui.art.pictures import named, pieces
from ui.art.players import portraits
from ui.art.svg.palette import INK
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.pages.history.champions import Champion, champions, outcome, winner_badge
from ui.touch.pages.history.past_game import PastGamePage
from ui.touch.pages.history.sticker_book import StickerBookPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button

GAMES_A_LEAF = 5
CARDS_A_LEAF = 6
SERIES = 7
MOST_TROPHIES = 4
"""Up to so many are drawn one by one, for those who count and do not read."""
_TABS = {
    "tonight": (N_("Tonight"), "award moon"),
    "ever": (N_("All time"), "trophy"),
    "games": (N_("Past games"), "die 5"),
}


class ScoresPage(Page):
    def __init__(self, navigator: Navigator, *, may_delete: bool = True) -> None:
        """Nothing may be deleted while a game is on the table: it could be that one."""
        super().__init__(navigator)
        self._may_delete = may_delete
        self._tab = "tonight"
        self._leaves: list[int | None] = [None]
        """For each leaf up to the open one, the position of the game before its first."""
        self._series: Sequence[PastGame] = ()
        self._chose_a_tab = False
        self.rows: Sequence[Champion | PastGame] | None = None
        """From this leaf on; more than are shown, if there is another leaf."""

    def question(self) -> str:
        return _("Whose stickers do you want to see?") if self._tab != "games" else ""

    def opened(self) -> None:
        self._fetch()

    def draw(self) -> None:
        self.button(top_slot(0), "back", self.navigator.back, picture="back")
        for (tab, (label, sign)), box in zip(
            _TABS.items(), Box(80, 8, 640, 64).columns(3), strict=True
        ):
            look = theme.CHOSEN if tab == self._tab else theme.PLAIN
            self.button(box, tab, partial(self._open_tab, tab), _(label), named.picture(sign), look)
        if self._may_delete:
            self.button(top_slot(-1), "delete all", self._ask_delete_all, picture="bin")
        if self.rows is None:
            return
        if not self.rows:
            self.picture(pieces.trophy(), Box(320, 130, 160, 160)).fade(0.5)
            text = _("No games yet.") if self._tab == "games" else _("Nobody has won yet.")
            self.text(text, Box(100, 300, 600, 60), 30, theme.SOFT)
            return
        room = BODY
        if self._tab == "tonight":
            room, strip = room.cut_top(-84, 8)
            self._draw_series(strip)
        if len(self._leaves) > 1 or len(self.rows) > self._a_leaf:
            room, arrows = room.cut_left(-64, 8)
            self._draw_arrows(arrows, more=len(self.rows) > self._a_leaf)
        for index, (row, box) in enumerate(zip(self.rows, self._places(room), strict=False)):
            if isinstance(row, Champion):
                self._draw_card(row, box)
            else:
                self._draw_game(row, box, index)

    @property
    def _a_leaf(self) -> int:
        return GAMES_A_LEAF if self._tab == "games" else CARDS_A_LEAF

    def _places(self, room: Box) -> list[Box]:
        if self._tab == "games":
            return room.rows(GAMES_A_LEAF)
        count = len(self.rows or ())
        return room.columns(count, 8, 256) if count <= 4 else room.grid(3, 2)

    def _draw_arrows(self, box: Box, *, more: bool) -> None:
        earlier, later = box.rows(2)
        previous = self._previous if len(self._leaves) > 1 else None
        self.button(earlier, "newer", previous, picture="back")
        self.button(later, "older", self._next if more else None, picture="next")

    def _draw_card(self, champion: Champion, box: Box) -> None:
        standing = champion.standing
        card = self.button(
            box, f"book {standing.who}", partial(self._open, champion), look=theme.PAPER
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
        sticker = named.sticker("award heart")
        trophies, stickers = counts.rows(2, 2)
        _draw_count(card, pieces.trophy(), standing.wins, trophies, one_by_one=tall)
        _draw_count(card, sticker, standing.stickers, stickers, one_by_one=False)

    def _draw_series(self, strip: Box) -> None:
        """Who won each of tonight's games, from the first to the last."""
        self.plate(theme.WELL, strip)
        places = strip.inset(8).columns(len(self._series), 8, 120)
        for game, box in zip(self._series, places, strict=True):
            button = self.button(box, f"series {game.number}", partial(self._show, game))
            cover, winner = button.box.inset(4, 5).moved(0, -3).columns(2, 0)
            if game.lineup:
                button.picture(named.cover(game.lineup.setup.game), cover)
            button.picture(winner_badge(game), winner)

    def _draw_game(self, game: PastGame, box: Box, index: int) -> None:
        button = self.button(box, f"game {index}", partial(self._show, game), look=theme.PAPER)
        figure, rest = button.face.cut_left(72, 10)
        words, seats = rest.cut_left(-230, 8)
        title, date = words.cut_top(-22)
        button.text(outcome(game), title, 24, INK, "left")
        about = [game.started.replace("T", "  ")] if game.started else []
        if lineup := game.lineup:
            players = lineup.setup.players
            about.insert(0, _(lineup.setup.game.title))
            button.picture(named.cover(lineup.setup.game), figure)
            for player, place in zip(players, seats.columns(max(4, len(players)), 2), strict=False):
                button.picture(portraits.badge(lineup, player), place)
        button.text("  ·  ".join(about), date, 17, theme.PLAIN.fill, "left")

    def _show(self, game: PastGame) -> None:
        self.navigator.open(PastGamePage(self.navigator, game, may_delete=self._may_delete))

    def _open(self, champion: Champion) -> None:
        """The book is of all time, whichever tab it is opened from."""

        def fetched(standings: Sequence[Standing]) -> None:
            for each in champions(standings):
                if each.standing.who == champion.standing.who and self.navigator.page is self:
                    self.navigator.open(StickerBookPage(self.navigator, each))

        self.remote.saved.standings(fetched, tonight=False)

    def _fetch(self) -> None:
        tab, leaves = self._tab, list(self._leaves)

        def fetched(rows: Sequence[Champion | PastGame]) -> None:
            if (tab, leaves) != (self._tab, self._leaves):
                return
            if not rows and len(leaves) > 1:
                self._previous()
            elif not rows and not self._chose_a_tab:
                self._open_tab("ever")
            else:
                self.rows = rows
                self.redraw()

        if tab == "games":
            self.remote.saved.past_games(leaves[-1], GAMES_A_LEAF + 1, fetched)
            return
        if tab == "tonight":
            self.remote.saved.series(SERIES, lambda games: setattr(self, "_series", games))
        skipped = CARDS_A_LEAF * (len(leaves) - 1)
        self.remote.saved.standings(
            lambda rows: fetched(champions(rows)[skipped:]), tonight=tab == "tonight"
        )

    def _open_tab(self, tab: str) -> None:
        self._tab, self._leaves, self._chose_a_tab, self.rows = tab, [None], True, None
        self._fetch()

    def _next(self) -> None:
        last = self.rows[self._a_leaf - 1] if self.rows else None
        self._leaves.append(last.position if isinstance(last, PastGame) else None)
        self.rows = None
        self._fetch()

    def _previous(self) -> None:
        self._leaves = self._leaves[:-1] or [None]
        self._fetch()

    def _ask_delete_all(self) -> None:
        navigator = self.navigator

        def delete() -> None:
            self.remote.saved.delete_all_games()
            navigator.back()

        detail = _("Every game, win and sticker is lost for good. The people stay.")
        navigator.open(ConfirmPage(navigator, "bin", _("Delete all games?"), detail, delete))


def _draw_count(card: Button, picture: Picture, count: int, row: Box, *, one_by_one: bool) -> None:
    if not count or (one_by_one and count <= MOST_TROPHIES):
        for place in row.columns(count, 0, row.height):
            card.picture(picture, place)
        return
    sign, number = row.columns(2, 2, 64)
    card.picture(picture, sign)
    card.text(str(count), number, 32, INK)
