"""All that draws one family of games. A part that it lacks is None, and is not offered."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import Rules
from ui.art.svg.picture import Picture

if TYPE_CHECKING:
    from ui.art.boards import Layout
    from ui.paper.sheets import Sheets
    from ui.touch.page import Navigator, Page


Kit = Callable[["Sheets", Any, Rules], None]
"""Adds the pages that follow the rules, for a board or for None."""


class BoardArt(NamedTuple):
    """How a family's boards look. The painters get its own `Layout`, and give SVG."""

    lay_out: Callable[[Any], "Layout"]
    paint: Callable[[Any], str]
    rule_marks: Callable[[Any, Rules], str] = lambda _plan, _rules: ""
    """What the house rules add to the board."""
    laid_on: Callable[[Any], str] = lambda _plan: ""
    """What lies loose on it before a game."""


class Touch(NamedTuple):
    """A family's own pages."""

    pages: Mapping[str, type["Page"]] = {}
    """By mode. A mode that has none gets the plain page, with the board if there is one."""
    board_editor: (
        Callable[["Navigator", Board, Callable[[Board | None], object]], "Page"] | None
    ) = None
    """It closes, and then calls back with the saved board; or with None, if that was deleted."""
    rules_editor: Callable[["Navigator", Rules, Callable[[Rules], object]], "Page"] | None = None
    """It takes the place of the plain list of house rules, and calls back before it closes."""


class Family(NamedTuple):
    """What a folder in `ui/games` declares."""

    touch: Callable[[], Touch] = Touch
    """Loads the pages. They need Kivy, which a command such as `print` does without."""
    board: BoardArt | None = None
    kit: Callable[[], Kit] | None = None
    """Loads its paper kit. The PDF library would slow every start."""
    pictures: Mapping[str, Callable[..., Picture]] = {}
    """Its own named pictures, by their first word."""


def families() -> Mapping[str, Family]:
    """By game."""
    # The families are built from the shared parts that ask for them, so this import has to wait.
    from ui.games.catalogue import FAMILIES

    return FAMILIES


def family_of(game: str) -> Family:
    return families().get(game, Family())
