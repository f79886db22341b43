"""What every board is laid out and painted with, and any board's picture."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import Rules
from ui.art.svg.paint import fill, solid
from ui.art.svg.palette import INK, WHITE
from ui.art.svg.paths import Point, box, circle
from ui.art.svg.picture import Picture, square
from ui.family import BoardArt, family_of

MARGIN = 0.022
"""Between the outermost squares' cells and the board's edge."""
SIZE = 1000


@dataclass(frozen=True, eq=False)
class Layout(ABC):
    """Where everything is on a board, in a unit square with y downward."""

    radius: float
    """Of a square."""
    ring: tuple[Point, ...]

    @property
    def has_symbols(self) -> bool:
        """The game is played by what its squares show."""
        return True

    @abstractmethod
    def place(self, player: str, step: int, slot: int = 0) -> Point:
        """Where a piece on `step` stands. Step 0 has several slots."""


def scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * SIZE, y * SIZE) for x, y in points]


def bearing(here: Point, there: Point) -> float:
    return math.degrees(math.atan2(there[1] - here[1], there[0] - here[0]))


def disc(colour: str, *details: str) -> Picture:
    """A square of the board. Its rim is thinner than a token's, so that pieces stand out."""
    return square(fill(circle(50, 50, 50), INK), fill(circle(50, 50, 45.5), colour), *details)


def mat(colour: str) -> str:
    return fill(box(0, 0, SIZE, SIZE, 48), WHITE) + solid(
        box(7, 7, SIZE - 14, SIZE - 14, 41), colour, outline=5
    )


def _art(board: Board) -> BoardArt:
    art = family_of(board.game).board
    assert art
    return art


def layout(board: Board) -> Layout:
    return _art(board).lay_out(board)


@lru_cache(maxsize=8)
def board_picture(board: Board) -> Picture:
    return Picture(SIZE, SIZE, _art(board).paint(layout(board)))


def ruled(board: Board, rules: Rules) -> Picture:
    """The board with what the house rules add to it."""
    added = _art(board).rule_marks(layout(board), rules)
    return Picture(SIZE, SIZE, board_picture(board).body + added)


def preview(board: Board, rules: Rules | None = None) -> Picture:
    """The board with what lies loose on it before a game."""
    return Picture(SIZE, SIZE, ruled(board, rules or {}).body + _art(board).laid_on(layout(board)))
