"""Setting laps, cars and cards right."""

from typing import cast

from appliance.base.i18n import _
from appliance.games.engine.game import Piece
from appliance.games.piston.pieces import CARDS
from appliance.games.piston.race import Race
from ui.art.pictures import pieces
from ui.art.players import portraits
from ui.games.piston.view import CircuitView
from ui.touch.page import BODY
from ui.touch.pages.in_game.corrections import CorrectionPage
from ui.touch.play.fix_board import FixBoardPage


class CardsPage(CorrectionPage):
    """A tap takes a card from none to face up to used. A used card is a lap."""

    def draw(self) -> None:
        self.heading(_("Tap a card to change it."))
        state = cast(Race, self.snapshot.state)
        for driver, row in zip(state.players, BODY.inset(60, 0).rows(4), strict=False):
            car, (figure, *cells) = state.cars[driver], row.columns(1 + len(CARDS))
            self.picture(portraits.figure(self.snapshot.lineup, driver), figure)
            for card, cell in zip(CARDS, cells, strict=True):
                side = "none" if card in car.used else "used" if card in car.cards else "up"
                turn_over = self.if_possible(f"card {driver} {card} {side}")
                button = self.button(cell, f"{driver} {card}", turn_over)
                picture = button.picture(pieces.card(card, card in car.used), button.face)
                picture.fade(0.2 if side == "up" else 1)


class FixCarsPage(FixBoardPage):
    """Puts the cars where they really stand."""

    view_kind = CircuitView

    def _steps(self) -> range:
        return range(len(self.board.layout.ring))

    def _slots(self) -> int:
        return len(self.snapshot.state.setup.game.seats)

    def _action(self, piece: Piece, step: int) -> str:
        return f"car {piece.player} {step}"
