"""Is the die rigged? Each player's rolls beside what chance predicts."""

from functools import partial

from appliance.base.i18n import N_, _
from appliance.stats.fairness import Tally
from appliance.stats.highlights import Review, tallies
from ui.art.pictures import named
from ui.art.players import portraits
from ui.art.svg.palette import COLOUR, INK, ORANGE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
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
