"""The cut-outs of a game with pawns."""

from appliance.base.i18n import _
from appliance.games.engine.house_rules import Rules
from appliance.games.pawns.board import PawnBoard
from ui.games.pawns.painting import lay_out
from ui.paper.kit import add_board, add_pieces
from ui.paper.sheets import Sheets


def add_kit(sheets: Sheets, board: PawnBoard, rules: Rules) -> None:
    size, plan = add_board(sheets, board, rules), lay_out(board)
    pawns = [seat for seat in board.seating for _pawn in range(board.pawns)]
    add_pieces(sheets, _("Pieces"), pawns, 2 * min(plan.radius, plan.yard_radius) * size)
