"""Draws the games with pawns on a ring."""

from ui.family import BoardArt, Family, Kit, Touch
from ui.games.pawns.painting import lay_out, paint, rule_marks


def _touch() -> Touch:
    from ui.games.pawns.editor import PawnBoardEditor
    from ui.games.pawns.pages import PawnsPage

    return Touch({"referee": PawnsPage}, PawnBoardEditor)


def _kit() -> Kit:
    from ui.games.pawns.kit import add_kit

    return add_kit


PAWNS = Family(_touch, BoardArt(lay_out, paint, rule_marks), _kit)
