"""Any board's layout and picture, from the module of its family."""

from functools import lru_cache

from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import Rules
from ui.art.boards.layout import Layout
from ui.art.boards.painting import SIZE
from ui.art.svg.picture import Picture
from ui.family import family_module


def layout(board: Board) -> Layout:
    plan: Layout = family_module("ui.art.boards", board.game).lay_out(board)
    return plan


@lru_cache(maxsize=8)
def board_picture(board: Board) -> Picture:
    return Picture(SIZE, SIZE, family_module("ui.art.boards", board.game).paint(layout(board)))


def ruled(board: Board, rules: Rules) -> Picture:
    """With what the house rules add to it."""
    added = family_module("ui.art.boards", board.game).rule_marks(layout(board), rules)
    return Picture(SIZE, SIZE, board_picture(board).body + added)


def preview(board: Board, rules: Rules | None = None) -> Picture:
    """With what lies loose on it before a game."""
    loose = family_module("ui.art.boards", board.game).laid_on(layout(board))
    return Picture(SIZE, SIZE, ruled(board, rules or {}).body + loose)
