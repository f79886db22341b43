"""How the screen lies among the players, which die they roll, and which way the board faces."""

from dataclasses import replace
from functools import partial

from appliance.base.i18n import _
from appliance.match.lineup import Edge
from ui.art.pictures import moves
from ui.art.players import portraits
from ui.art.players.people import screen
from ui.art.svg.palette import WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.widgets.box import Box

_ALONG: dict[Edge, Box] = {
    "bottom": Box(130, 392, 540, 80),
    "left": Box(8, 172, 114, 212),
    "top": Box(130, 84, 540, 80),
    "right": Box(678, 172, 114, 212),
}


class SeatingPage(Page):
    def draw(self) -> None:
        self.heading(_("Screen and die"))
        lineup, players = self.snapshot.lineup, self.snapshot.state.players
        choices, edges = BODY.cut_top(-124, 8) if lineup.edges else (BODY.inset(0, 40), None)
        ours, theirs, stands, lies = choices.grid(2, 2)
        self._choice(ours, "our die", _("Pitboard rolls"), moves.tap_die(), own_die=False)
        self._choice(theirs, "own die", _("Our own die"), moves.own_die(), own_die=True)
        self._choice(stands, "standing", _("Standing"), screen("standing"), flat=False)
        self._choice(lies, "flat", _("Lying flat"), screen("flat"), flat=True)
        if edges:
            self.player_buttons(edges, lineup, players, self._ask_edge)

    def _choice(self, box: Box, tag: str, label: str, picture: Picture, **change: bool) -> None:
        now = self.snapshot.lineup
        wishes = {"flat": bool(now.edges), "own_die": now.own_die} | change
        lineup = self.snapshot.laid_out(**wishes)
        look = theme.CHOSEN if lineup == now else theme.PAPER

        def choose() -> None:
            self.remote.change_lineup(lineup)
            self.remote.change_settings(flat=wishes["flat"], own_die=wishes["own_die"])

        button = self.button(box, tag, choose, look=look, says=label)
        figure, words = button.face.cut_left(140, 6)
        button.picture(picture, figure.inset(4))
        button.text(label, words, 26, look.ink)

    def _ask_edge(self, player: str) -> None:
        self.navigator.open(EdgePage(self.navigator, player))


class EdgePage(Page):
    def __init__(self, navigator: Navigator, player: str) -> None:
        super().__init__(navigator)
        self._player = player

    def draw(self) -> None:
        snapshot, player = self.snapshot, self._player
        lineup = snapshot.lineup
        self.heading(_("Where does {name} sit?").format(name=lineup.name(player)))
        self.picture(portraits.figure(lineup, player), Box.around((400, 278), 190))
        for edge, box in _ALONG.items():
            look = theme.look_of(player) if lineup.edges.get(player) == edge else theme.PLAIN
            button = self.button(box, edge, partial(self._pick, edge), look=look, edge=WHITE)
            here = [p for p in snapshot.state.players if lineup.edges.get(p) == edge]
            face = button.face
            places = (
                face.rows(len(here), 2)
                if face.height > face.width
                else face.columns(len(here), 4, 70)
            )
            for other, place in zip(here, places, strict=True):
                button.picture(portraits.badge(lineup, other), place)

    def _pick(self, edge: Edge) -> None:
        lineup = self.snapshot.lineup
        self.remote.change_lineup(replace(lineup, edges={**lineup.edges, self._player: edge}))
        self.navigator.back()
