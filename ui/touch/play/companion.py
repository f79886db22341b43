"""Companion mode, which knows no board."""

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.table.messages import Snapshot
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.touch.page import top_slot
from ui.touch.pages.in_game.corrections import WinnerPage
from ui.touch.play.seats import Edges, Row
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.sheet import Sheet

FLAT_ROOM = Box(72, 72, 656, 336)
_CORNERS = (Box(2, 2, 64, 64), Box(734, 2, 64, 64), Box(2, 414, 64, 64), Box(734, 414, 64, 64))


class CompanionPage(TurnsPage):
    beside_width = 0.0
    """Of a column beside the card, for what a family adds."""
    has_trophy = True
    spare: Box
    """Room for one more button."""
    beside: Box

    def lay_out(self) -> None:
        menu, undo, winner, mute = self._lay_flat() if self.flat else self._stand_up()
        self.add_extras()
        self._extra = self.add(Sheet(self.stage, self._extra_box))
        if self.has_trophy and not self.snapshot.state.played_as.robots:
            self.button(winner, "trophy", self._ask_winner, picture=pieces.trophy(), hold=True)
        self.add_buttons(menu, undo, mute)

    def add_extras(self) -> None:
        """What a family puts in `beside` or `spare`."""

    def _stand_up(self) -> tuple[Box, ...]:
        room, row = Box(8, 80, 784, 392).cut_top(-76, 8)
        if self.beside_width:
            room, column = room.cut_left(-self.beside_width, 8)
            self.beside, self._extra_box = column.cut_top(-96, 8)
        else:
            self._extra_box, row = row.cut_left(112, 8)
        if self.snapshot.lineup.own_die:
            row, faces = row.cut_left(-420, 6)
            self.add_faces(faces)
        self.add_card(room)
        self.seats = self.add(Row(self.stage, row, self.standing))
        self.spare = top_slot(2)
        self.add_last_rolls(Box(232, 8, 410, 64))
        return top_slot(0), top_slot(1), top_slot(-2), top_slot(-1)

    def _lay_flat(self) -> tuple[Box, ...]:
        room, column = FLAT_ROOM.cut_left(-max(88, self.beside_width * 0.75), 6)
        self.beside, self._extra_box = column.cut_top(-112, 6)
        self.spare = self.beside.cut_top(72)[0]
        if self.snapshot.lineup.own_die:
            room, faces = room.cut_top(-68, 6)
            self.add_faces(faces)
        self.add_card(room)
        self.seats = self.add(Edges(self.stage, FLAT_ROOM, self.standing))
        menu, mute, undo, winner = _CORNERS
        return menu, undo, winner, mute

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self._extra.wipe()
        self.offer_extra(snapshot)

    def tumble(self, player: str) -> None:
        super().tumble(player)
        self._extra.wipe()

    def offer_extra(self, snapshot: Snapshot) -> None:
        """Only the table knows when the last roller has earned another roll."""
        again = snapshot.offer("again")
        if again and again.player:
            button, figure = self.extra_button("again", self.remote.roll_again, _("Extra roll"))
            who, what = figure.columns(2, 0)
            button.picture(portraits.badge(snapshot.lineup, again.player), who)
            button.picture(icon("again"), what.inset(3))

    def extra_button(self, tag: str, action: Work, label: str) -> tuple[Button, Box]:
        """With the room for its picture."""
        button = self._extra.add(Button(self.stage, self._extra_box, tag, action))
        face = button.face.inset(-4, -2)
        figure, words = face.cut_top(-(22 if face.height < 75 else 40))
        button.text(label, words, 18)
        return button, Box.around(figure.centre, min(figure.width, 96), figure.height)

    def _ask_winner(self) -> None:
        self.navigator.open(WinnerPage(self.navigator))
