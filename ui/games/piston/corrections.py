"""Setting laps, cars and cards right."""

import math
from functools import partial
from typing import cast

from appliance.base.i18n import _
from appliance.games.engine.game import Piece
from appliance.games.piston.pieces import CARDS
from appliance.games.piston.race import Race
from appliance.games.piston.referee import Piston
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.games.piston.view import CircuitView
from ui.touch import theme
from ui.touch.page import BODY
from ui.touch.pages.in_game.corrections import CorrectionPage
from ui.touch.play.fix_board import FixBoardPage
from ui.touch.widgets.board import BOARD
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc


class LapsPage(CorrectionPage):
    def draw(self) -> None:
        self.heading(_("Correct laps"))
        snapshot = self.snapshot
        for driver, row in zip(snapshot.state.players, BODY.inset(70, 0).rows(4), strict=False):
            self.plate(theme.WELL, row)
            figure, rest = row.inset(10, 8).cut_left(100, 12)
            name, stepper = rest.cut_left(-280)
            self.picture(pieces.car(driver), Box.around(figure.centre, 100))
            self.text(snapshot.lineup.name(driver), name, 30, align="left")
            _draw_lap_stepper(self, driver, stepper)


def _draw_lap_stepper(page: CorrectionPage, driver: str, box: Box) -> None:
    laps = cast(Race, page.snapshot.state).laps[driver]
    less, rest = box.cut_left(76)
    count, more = rest.cut_left(-76)
    sign, number = count.inset(18, 8).columns(2, 0)
    page.picture(icon("lap", theme.SOFT), sign.inset(3))
    page.text(str(laps), number, 40)
    for place, sign_name, by in ((less, "minus", -1), (more, "plus", 1)):
        action = page.if_possible(f"laps {driver} {laps + by}")
        page.button(place, f"{sign_name} {driver}", action, picture=sign_name)


class FixCarsPage(FixBoardPage):
    view_kind = CircuitView

    def draw(self) -> None:
        super().draw()
        state, piece = cast(Piston, self.snapshot.state), self._piece()
        self.picture(disc(theme.PAPER.fill, theme.PAPER.fill), Box.around(BOARD.centre, 24))
        rows = math.ceil(len(state.players) / 2)
        drivers = Box.around(BOARD.centre, 176, 92 * rows - 8).grid(2, rows)
        for car, box in zip(state.pieces(), drivers, strict=False):
            look = theme.CHOSEN if car == piece else theme.PLAIN
            self.button(box, car.player, partial(self._lift, car), "", pieces.car(car.player), look)
        if piece is None:
            return
        held = state.cars[piece.player]
        for card, box in zip(CARDS, Box(476, 272, 320, 104).columns(len(CARDS), 0), strict=True):
            side = "none" if card in held.used else "used" if card in held.cards else "up"
            turn_over = partial(self._correct, f"card {piece.player} {card} {side}")
            button = self.button(box, card, turn_over)
            picture = pieces.card(card, card in held.used)
            button.picture(picture, button.face.inset(-4, 0)).fade(0.2 if side == "up" else 1)
        _draw_lap_stepper(self, piece.player, Box(480, 392, 312, 76))

    def _steps(self) -> range:
        return range(len(self.board.layout.ring))

    def _slots(self) -> int:
        return len(self.snapshot.state.setup.game.seats)

    def _action(self, piece: Piece, step: int) -> str:
        return f"car {piece.player} {step}"
