"""The cut-outs of a game with pawns."""

from appliance.base.i18n import _
from appliance.games.pawns.board import PawnBoard
from ui.art.boards.pawns import lay_out
from ui.paper.cutouts import add_pieces
from ui.paper.sheets import Sheets


def add_cutouts(sheets: Sheets, board: PawnBoard, size: float) -> None:
    pawns = [seat for seat in board.seating for _pawn in range(board.pawns)]
    plan = lay_out(board)
    add_pieces(sheets, _("Pieces"), pawns, 2 * min(plan.radius, plan.yard_radius) * size)
