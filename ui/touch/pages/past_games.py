"""The stored games: their list, and each with its awards and how fair its die was."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.events import Rolled
from appliance.stats.awards import sticker_title
from appliance.stats.review import Review, Tally, tallies
from appliance.storage.games import PastGame
from ui.art.pictures import named, pieces
from ui.art.players import portraits
from ui.art.svg.palette import COLOUR, INK, ORANGE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage, ask_to_erase
from ui.touch.widgets.box import Box

NAMES_FIT = 4
_VERDICTS = {
    "too_few": N_("Too few rolls to tell. With so few, almost anything is ordinary."),
    "ordinary": N_("These rolls are ordinary. A fair die is this uneven all the time."),
    "unusual": N_("These rolls are unusual. A fair die does this about once in a thousand games."),
}


class FairnessPage(Page):
    def __init__(self, navigator: Navigator, game: Review) -> None:
        super().__init__(navigator)
        self._game = game
        self._tallies = tallies(game)
        self._player = next(iter(self._tallies))

    def draw(self) -> None:
        self.heading(_("Is the die fair?"))
        tabs, rest = BODY.cut_top(64, 8)
        for player, box in zip(self._tallies, tabs.columns(len(self._tallies)), strict=True):
            look = theme.CHOSEN if player == self._player else theme.PLAIN
            name = self._game.lineup.name(player) if len(self._tallies) <= NAMES_FIT else ""
            badge = portraits.badge(self._game.lineup, player)
            says = self._game.lineup.spoken_name(player)
            self.button(box, player, partial(self._pick, player), name, badge, look, says=says)
        chart, words = rest.cut_left(460, 8)
        tally = self._tallies[self._player]
        self._draw_chart(chart, tally)
        self.plate(theme.WELL, words)
        self.text(_(_VERDICTS[tally.verdict]), words.inset(16, 10), 28, align="left")

    def _draw_chart(self, box: Box, tally: Tally) -> None:
        self.plate(theme.PAPER.fill, box)
        legend, plot = box.inset(16, 8).cut_top(28, 30)
        key, words = legend.cut_left(30, 8)
        self.patch(ORANGE, key.inset(0, 12))
        self.text(_("What chance predicts"), words, 19, INK, "left")
        tallest = max(1, *tally.counts.values(), *tally.expected.values())
        for (face, count), column in zip(
            tally.counts.items(), plot.columns(len(tally.counts), 10), strict=True
        ):
            room, foot = column.cut_top(-52, 4)
            bar = room.cut_top(room.height * (1 - count / tallest))[1].inset(8, 0)
            expected = room.y + room.height * (1 - tally.expected[face] / tallest)
            self.patch(COLOUR.get(face, theme.PLAIN.fill), bar)
            self.patch(ORANGE, Box(room.x, expected - 2, room.width, 4))
            self.text(str(count), Box(room.x, min(bar.y, expected) - 30, room.width, 28), 22, INK)
            self.picture(named.picture(self._game.lineup.setup.die.picture(face)), foot)

    def _pick(self, player: str) -> None:
        self._player = player
        self.redraw()


def outcome(game: PastGame) -> str:
    if game.lineup is None:
        return _("This game cannot be read")
    if not game.winners:
        unfinished = _("Not finished") if game.lineup.setup.players else game.lineup.title
        return _("The game won") if game.over else unfinished
    if len(game.winners) > 1:
        names = ", ".join(map(game.lineup.name, game.winners))
        return _("Won together: {names}").format(names=names)
    return _("{name} won").format(name=game.lineup.name(game.winners[0]))


class PastGamePage(Page):
    """Who won, and who earned which sticker."""

    def __init__(self, navigator: Navigator, game: PastGame, may_delete: bool) -> None:
        super().__init__(navigator)
        self._may_delete = may_delete
        self._game = game
        self._review: Review | None = None

    def opened(self) -> None:
        self.remote.saved.review(self._game.number, self._loaded)

    def draw(self) -> None:
        navigator, game = self.navigator, self._review
        self.heading(outcome(self._game))
        top, bottom = BODY.cut_top(-80, 8)
        resume, dice, delete = bottom.columns(3)
        if self._may_delete:
            self.button(delete, "delete", self._ask_delete, _("Delete"), "bin")
        if game is None:
            return
        figure, story = top.cut_left(256, 8)
        setup = game.lineup.setup
        won = self._game.winners
        alone = portraits.figure(game.lineup, won[0]) if len(won) == 1 else None
        self.picture(alone or named.cover(setup.game), figure.inset(16))
        if setup.players:
            self._draw_story(game, story)
            judge = self.opener(FairnessPage, game)
            self.button(dice, "dice", judge, _("Was the die fair?"), "chart")
        carry_on = partial(navigator.resume, game.number, undo=game.over)
        if not game.over:
            self.button(resume, "resume", carry_on, _("Carry on"), "play", theme.GO)
        elif self._may_delete:
            undo = partial(navigator.ask_parents, carry_on)
            self.button(resume, "resume", undo, _("Undo the win"), "undo", hold=True)

    def _draw_story(self, game: Review, box: Box) -> None:
        self.plate(theme.PAPER.fill, box)
        rows = box.inset(14, 10).rows(max(4, len(self._game.stickers) + 1), 2)
        rolls = sum(isinstance(event, Rolled) for event in game.events)
        text = ngettext("One roll in all.", "{count} rolls in all.", rolls).format(count=rolls)
        self.text(text, rows[0], 24, INK)
        # The stickers are those that were earned, perhaps by the rules of an earlier release.
        told = {(award.player, award.feat.picture): award for award in game.awards}
        for (player, name), row in zip(self._game.stickers.items(), rows[1:], strict=False):
            signs, words = row.cut_left(2 * row.height, 10)
            who, sticker = signs.columns(2, 2)
            self.picture(portraits.badge(game.lineup, player), who)
            self.picture(named.sticker(name), sticker)
            award = told.get((player, name))
            text = award.text(game.lineup.name(player)) if award else sticker_title(name)
            self.text(text, words, 22, INK, "left")

    def _loaded(self, game: Review | None) -> None:
        self._review = game
        self.redraw()

    def _ask_delete(self) -> None:
        def delete() -> None:
            self.remote.saved.delete_game(self._game.number)
            self.navigator.close(self)

        question, detail = _("Delete this game?"), _("It is lost for good.")
        self.navigator.open(
            ConfirmPage(self.navigator, "bin", question, detail, delete, for_parents=True)
        )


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
