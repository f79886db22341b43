"""Draws the games with pawns on a ring."""

from appliance.base.i18n import _
from appliance.games.engine.house_rules import Rules
from appliance.games.pawns.board import PawnBoard
from ui.family import BoardArt, Family, Kit, Touch
from ui.games.pawns.painting import lay_out, paint, rule_marks
from ui.paper.cutouts import add_pieces
from ui.paper.kit import add_board
from ui.paper.sheets import Sheets


def _touch() -> Touch:
    from ui.games.pawns.editor import PawnBoardEditor
    from ui.games.pawns.pages import PawnsPage

    return Touch({"referee": PawnsPage}, PawnBoardEditor)


def _kit() -> Kit:
    from ui.games.pawns.kit import add_kit

    return add_kit


PAWNS = Family(_touch, BoardArt(lay_out, paint, rule_marks), _kit)
