"""The stored games, newest first. They are fetched a leaf at a time, since there is no limit."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.storage.games import PastGame
from ui.art.pictures import named, pieces
from ui.art.players import portraits
from ui.art.svg.palette import INK
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ask_to_erase
from ui.touch.pages.history.past_game import PastGamePage, outcome
from ui.touch.widgets.box import Box

GAMES_A_LEAF = 5


def draw_nothing_yet(page: Page, text: str) -> None:
    page.picture(pieces.trophy(), Box(320, 130, 160, 160)).fade(0.5)
    page.text(text, Box(100, 300, 600, 60), 30, theme.SOFT)


class PastGamesPage(Page):
    """A row for each game."""

    def __init__(self, navigator: Navigator, may_delete: bool = False) -> None:
        """Only the parents' way here, from the settings, has the bins."""
        super().__init__(navigator)
        self._may_delete = self.for_parents = may_delete
        self._passed: list[int] = []
        """The position of the last game on each leaf before the open one."""
        self._games: Sequence[PastGame] | None = None
        """One more than is shown, if there is another leaf."""

    def opened(self) -> None:
        self._turn_to(self._passed)

    def draw(self) -> None:
        self.heading(_("Past games"))
        games, room = self._games, BODY
        if games is None:
            return
        if not games:
            draw_nothing_yet(self, _("No games yet."))
            return
        if self._may_delete:
            self.button(top_slot(-1), "delete all", self._ask_delete_all, picture="bin")
        if self._passed or len(games) > GAMES_A_LEAF:
            room, arrows = room.cut_left(-64, 8)
            self._draw_arrows(arrows, games)
        for index, (game, box) in enumerate(zip(games, room.rows(GAMES_A_LEAF), strict=False)):
            self._draw_game(game, box, f"game {index}")

    def _draw_arrows(self, box: Box, games: Sequence[PastGame]) -> None:
        newer, older = box.rows(2)
        passed, more = self._passed, len(games) > GAMES_A_LEAF
        back = partial(self._turn_to, passed[:-1]) if passed else None
        on = partial(self._turn_to, [*passed, games[GAMES_A_LEAF - 1].position]) if more else None
        self.button(newer, "newer", back, picture="back")
        self.button(older, "older", on, picture="next")

    def _draw_game(self, game: PastGame, box: Box, tag: str) -> None:
        show = self.opener(PastGamePage, game, self._may_delete)
        button = self.button(box, tag, show, look=theme.PAPER)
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

    def _turn_to(self, passed: list[int]) -> None:
        def fetched(games: Sequence[PastGame]) -> None:
            if passed and not games:
                self._turn_to(passed[:-1])
            else:
                self._passed, self._games = passed, games
                self.redraw()

        self.remote.saved.past_games(passed[-1] if passed else None, GAMES_A_LEAF + 1, fetched)

    def _ask_delete_all(self) -> None:
        navigator = self.navigator

        def delete() -> None:
            self.remote.saved.delete_all_games()
            navigator.back()

        detail = _("Every game, win and sticker is lost for good. The people stay.")
        ask_to_erase(navigator, _("Delete all games?"), detail, delete)
