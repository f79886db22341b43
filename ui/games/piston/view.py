"""A circuit with its cars, and the drivers' cards and laps."""

from functools import cache

from appliance.games.engine.game import Piece
from appliance.games.piston.pieces import CARDS
from appliance.games.piston.race import Race
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.svg.paint import fill, solid
from ui.art.svg.palette import CARD_COLOUR, GOLD, INK, WHITE, mix, tint
from ui.art.svg.paths import box
from ui.art.svg.picture import Picture, place, square
from ui.games.piston.painting import CircuitLayout
from ui.games.piston.pictures import space
from ui.touch import theme
from ui.touch.widgets.board import BoardView
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import Sheet


class CircuitView(BoardView):
    layout: CircuitLayout

    @property
    def track_box(self) -> Box:
        return Box.around(self.box.centre, 2 * self.layout.track_radius * self.width)

    def _size(self, piece: Piece) -> float:
        return 1.3 * (self.square if piece.step else 2 * self.layout.start_radius * self.width)


def holdings(state: Race, driver: str) -> list[Picture]:
    """A place for each card. Where the cards are not known, there is one for each lap."""
    car = state.cars[driver]
    if driver in state.unknown_hands:
        return [_held("", used=lap < car.laps) for lap in range(state.laps_to_win)]
    return [_held(card * (card not in car.missing()), used=card in car.used) for card in CARDS]


@cache
def _held(card: str, *, used: bool) -> Picture:
    """A used card is a lap, and is gold."""
    tile = box(5, 5, 90, 90, 18)
    if used:
        symbol = place(pieces.card_symbol(card), 74, 74, 36) if card else ""
        return square(solid(tile, GOLD), place(icon("lap", INK), 46, 44, 60), symbol)
    if card:
        return square(solid(tile, tint(CARD_COLOUR[card])), place(space(card), 50, 50, 80))
    return square(fill(tile, mix(theme.WELL, WHITE, 0.1)))


class Garage(Sheet):
    """Each driver's cards, in the middle of the referee's board."""

    def show(self, state: Race) -> None:
        self.wipe()
        self.picture(disc(theme.WELL, theme.WELL), self.box.inset(self.width * 0.02))
        width = self.width * 0.79
        room = Box.around(self.box.centre, width, len(state.players) * width / 6)
        for driver, row in zip(state.players, room.rows(len(state.players), 0), strict=True):
            pictures = [pieces.car(driver), *holdings(state, driver)]
            for picture, cell in zip(pictures, row.columns(len(pictures), 0), strict=True):
                self.picture(picture, cell)
