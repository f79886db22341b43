"""How the family plays at its table: the screen, the die, and who sits at which edge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from appliance.base.i18n import _
from appliance.match.lineup import Edge, Lineup
from appliance.menus import SettingsMenus
from ui.art.pictures import moves
from ui.art.pictures.icons import icon
from ui.art.players import people, portraits
from ui.art.svg.palette import WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.menu import draw_options
from ui.touch.widgets.box import Box

_EDGES: dict[Edge, Box] = {
    "bottom": Box(166, 380, 468, 92),
    "left": Box(8, 108, 150, 264),
    "top": Box(166, 8, 468, 92),
    "right": Box(642, 108, 150, 264),
}
_MIDDLE = Box(216, 128, 368, 224)


class TablePage(Page):
    """The settings of the table. A game in progress follows them at once."""

    def draw(self) -> None:
        self.heading(_("At the table"))
        menus, room = SettingsMenus(self.remote), BODY.inset(0, 6)
        if self.navigator.in_game and self.snapshot.lineup.edges:
            room, row = BODY.cut_top(-112, 8)
            now = self.snapshot
            self.player_buttons(
                row, now.lineup, now.state.players, partial(ask_edge, self.navigator)
            )
        screen, die, pace = room.rows(3, 12)
        pictures = people.screen("standing"), people.screen("flat")
        draw_options(self, screen, menus.screen(), pictures, self._change_the_game)
        pictures = moves.tap_die(), moves.own_die()
        draw_options(self, die, menus.die(), pictures, self._change_the_game)
        draw_options(self, pace, menus.pace(), ("rabbit", "clock", "sleep"))

    def _change_the_game(self) -> None:
        if self.navigator.in_game:
            settings = self.remote.settings
            lineup = self.snapshot.laid_out(flat=settings.flat, own_die=settings.own_die)
            self.remote.change_lineup(lineup)


class EdgesPage(Page):
    """With the screen lying flat, each of `seats` in turn taps the edge where they sit."""

    def __init__(
        self,
        navigator: Navigator,
        lineup: Lineup,
        seats: Sequence[str],
        sit: Callable[[str, Edge], object],
    ) -> None:
        super().__init__(navigator)
        self._lineup, self._waiting, self._sit = lineup, list(seats), sit
        self._edges = dict(lineup.edges)

    def question(self) -> str:
        return self._ask(self._lineup.spoken_name(self._waiting[0]))

    def draw(self) -> None:
        for edge, box in _EDGES.items():
            self._draw_edge(edge, box)
        seat = self._waiting[0]
        look = theme.look_of(seat)
        self.plate(look.fill, _MIDDLE, edge=WHITE)
        figure, words = _MIDDLE.inset(14).cut_left(150, 6)
        self.picture(portraits.figure(self._lineup, seat), figure)
        self.text(self._ask(self._lineup.name(seat)), words, 26, look.ink)
        self.button(top_slot(0), "back", self.navigator.back, picture="back")

    def _draw_edge(self, edge: Edge, box: Box) -> None:
        button = self.button(box, edge, partial(self._pick, edge), look=theme.PAPER)
        there = [seat for seat, theirs in self._edges.items() if theirs == edge]
        count, room = max(1, len(there)), button.face
        places = room.columns(count, 4, 80) if box.width > box.height else room.rows(count, 4)
        if not there:
            button.picture(icon("tap", theme.SOFT), Box.around(room.centre, 56))
        for seat, place in zip(there, places, strict=False):
            spot = Box.around(place.centre, min(80, place.width, place.height))
            badge = button.picture(portraits.badge(self._lineup, seat), spot)
            badge.fade(0.45 if seat in self._waiting else 1)

    @staticmethod
    def _ask(name: str) -> str:
        return _("{name}, tap the side where you sit.").format(name=name)

    def _pick(self, edge: Edge) -> None:
        seat = self._waiting.pop(0)
        self._edges[seat] = edge
        self._sit(seat, edge)
        self.remote.play(seat)
        if not self._waiting:
            self.navigator.back()
            return
        self.navigator.hold_touches(0.5 * self.remote.pace)
        self.stage.say(self.question())
        self.redraw()


def ask_edge(navigator: Navigator, player: str) -> None:
    """Asks one player of the game in progress."""
    remote = navigator.remote
    assert remote.snapshot
    lineup, players = remote.snapshot.lineup, remote.snapshot.state.players
    here = {seat: edge for seat, edge in lineup.edges.items() if seat in players}

    def sit(seat: str, edge: Edge) -> None:
        remote.change_lineup(replace(lineup, edges={**lineup.edges, seat: edge}))

    navigator.open(EdgesPage(navigator, replace(lineup, edges=here), [player], sit))
