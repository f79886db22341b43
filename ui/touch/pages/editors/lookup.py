"""Finds a game's editor, and loads it only when it is opened."""

from collections.abc import Callable

from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from ui.family import family_module
from ui.touch.page import Navigator, Page


def board_editor(
    navigator: Navigator, board: Board, saved: Callable[[Board | None], object]
) -> Page:
    """Changes an owner's board, or starts a new one from a built-in one.

    The page closes, and then `saved` gets the board; or None, if it was deleted.
    """
    page: Page = family_module(__package__, board.game).BOARD_EDITOR(navigator, board, saved)
    return page


def rules_editor(
    navigator: Navigator, game: Game, rules: Rules, chosen: Callable[[Rules], object]
) -> Page:
    """For a game that `keeps_rules`. The page calls `chosen`, and then closes."""
    page: Page = family_module(__package__, game.id).RULES_EDITOR(navigator, rules, chosen)
    return page
