"""The cut-outs of a race: cars, cards and the racetrack."""

from appliance.base.i18n import _
from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import Rules
from appliance.games.piston.rules import CARDS, DRIVERS, Circuit, card_name
from ui.art.pictures.pieces import card
from ui.art.pictures.race import CUP_HOLE, racetrack
from ui.art.svg.palette import WHITE
from ui.games.piston.painting import lay_out
from ui.paper.kit import add_board, add_pieces, places_for, upside_down
from ui.paper.sheets import Area, Sheets, tile

_CARD_WIDTH, _CARD_HEIGHT = 35, 49


def add_kit(sheets: Sheets, board: Circuit, rules: Rules) -> None:
    size, plan = add_board(sheets, board, rules), lay_out(board)
    add_pieces(sheets, _("Cars"), list(DRIVERS), 2 * plan.radius * size)
    _add_cards(sheets)
    add_racetrack(sheets, racetrack_width(board, size))


def racetrack_width(board: Board, size: float) -> float:
    """On a board that is `size` wide."""
    assert isinstance(board, Circuit)
    return 2 * lay_out(board).track_radius * size


def add_racetrack(sheets: Sheets, size: float) -> None:
    mounting = _(
        "Join the pages and cut out the disc; for a podium, also the hole for the Cup. To race, "
        "put your car on the disc. After the ride, Pitboard says where it parks."
    )
    tile(sheets, racetrack(CUP_HOLE / size), size, _("Racetrack"), mounting)


def _folded_card(sheets: Sheets, name: str, area: Area) -> None:
    back = area._replace(height=_CARD_HEIGHT)
    face = back._replace(y=area.y + _CARD_HEIGHT)
    sheets.picture(upside_down(card(name, used=True)), back)
    sheets.picture(card(name), face)
    # The name takes the place of the chequered band.
    sheets.paint(Area(face.x + 4, face.y + 36.8, face.width - 8, 6.2), WHITE)
    sheets.text(
        card_name(name), Area(face.x + 5, face.y + 37.8, face.width - 10, 4.5), 10, align="C"
    )
    sheets.fold_line(face.x, face.y, face.width)
    sheets.cut_round(area)


def _add_cards(sheets: Sheets) -> None:
    instructions = _(
        "Cut along the solid lines, fold back along the dashed ones, and glue each card shut. "
        "The grey side shows that a card has been used."
    )
    places = places_for(sheets, _CARD_WIDTH, 2 * _CARD_HEIGHT, _("Pit-stop cards"), instructions)
    for name in CARDS * len(DRIVERS):
        _folded_card(sheets, name, next(places))
