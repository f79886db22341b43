"""Puts the kit together. Lengths are millimetres, and the same on either paper."""

import math

from appliance.base.i18n import _
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules, read_rules
from ui.art.boards import layout, ruled
from ui.family import family_of
from ui.paper.front_page import add_rules
from ui.paper.sheets import Sheets
from ui.paper.tiling import tile

_TILE = 168
"""Two of these make a built-in board whose disc just fits the height of a Letter page."""
SMALLEST_SQUARE = 20


def board_size(board: Board) -> float:
    """Two pages wide, or more if the squares would be too small for a child's fingers."""
    needed = SMALLEST_SQUARE / (2 * layout(board).radius)
    return _TILE * max(2, math.ceil(needed / _TILE))


def make_kit(game: Game, board: Board | None, paper: str, rules: Rules | None = None) -> bytes:
    """A PDF, in the language of the moment, for a game whose family has a kit."""
    sheets = Sheets(paper, " - ".join(filter(None, [_(game.title), board.name if board else ""])))
    rules = read_rules(game.house_rules, rules or {})
    add_rules(sheets, game, board, rules)
    load_kit = family_of(game.id).kit
    assert load_kit
    load_kit()(sheets, board, rules)
    return bytes(sheets.pdf.output())


def add_board(sheets: Sheets, board: Board, rules: Rules) -> float:
    """Adds the board's pages, and returns how wide it is once they are joined."""
    joining = _(
        "Where there is a line at the left or top, cut along it. Glue each page onto the one "
        "before it and the one above it, so that the round marks meet."
    )
    tile(sheets, ruled(board, rules), board_size(board), _("Board"), joining)
    return board_size(board)
