"""Marks the safe squares: faintly where the board only prints them, boldly where they protect."""

from functools import cache

from appliance.games.pawns.board import PawnBoard
from ui.art.boards.layout import PawnLayout
from ui.art.boards.painting import SIZE, scaled
from ui.art.pictures.icons import glyphs
from ui.art.svg.paint import blob, fill, line
from ui.art.svg.palette import INK, SILVER, TEAL, WHITE
from ui.art.svg.picture import Picture, place, square


def _outline() -> str:
    return glyphs()["shield"].cut.split("Z")[0] + "Z"


@cache
def shield() -> Picture:
    """In no player's colour, or it would pass for a pawn."""
    outline = _outline()
    emblem = square(blob(outline, INK, 5), fill(outline, WHITE), fill(glyphs()["shield"].cut, TEAL))
    return square(place(emblem, 50, 50, 92))


def printed_shield(board: PawnBoard, index: int, turn: float = 0) -> str:
    """For the picture of a ring square."""
    if index not in (board.marked_safe or ()):
        return ""
    return place(square(line(_outline(), SILVER, 10)), 50, 50, 60, turn)


def bold_shields(plan: PawnLayout) -> str:
    """A start keeps its colour and arrow, and wears its shield in a corner."""
    board, width, ring = plan.board, 2 * plan.radius * SIZE, scaled(plan.ring)
    shields = []
    for index in board.safe:
        (x, y), aside = ring[index], 0.3 * width * (index in board.starts)
        shields.append(place(shield(), x + aside, y - aside, width * (0.55 if aside else 0.88)))
    return "".join(shields)
