"""Where the squares, yards and homes of a board for pawns are."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from appliance.games.pawns.board import PawnBoard
from ui.art.boards import Layout
from ui.art.svg.paths import Point

FILL = 0.465
"""A square's radius, as a share of the least distance between two squares' centres."""
TILE_FILL = 0.499
"""The same for square tiles, which touch."""

Places = Mapping[str, tuple[Point, ...]]


def clear_of(points: Iterable[Point], taken: Sequence[Point], gap: float) -> bool:
    return all(math.dist(point, other) >= gap - 1e-9 for point in points for other in taken)


class Hub(NamedTuple):
    """The centre of a board of tiles, where its arms meet."""

    centre: Point
    reach: float
    """From there to where an arm begins."""


@dataclass(frozen=True, eq=False)
class PawnLayout(Layout):
    """A ring, with a yard and a home for each colour."""

    board: PawnBoard
    yards: Places
    homes: Places
    yard_radius: float
    """Of a place in a yard."""
    hub: Hub | None = None
    fields: Places | None = None
    """The outline of each yard's ground, where that runs from between two arms to the edge."""

    @property
    def has_symbols(self) -> bool:
        return bool(self.board.colours)

    def place(self, player: str, step: int, slot: int = 0) -> Point:
        if step == 0:
            return self.yards[player][slot]
        if step > self.board.turn_off:
            return self.homes[player][step - self.board.turn_off - 1]
        return self.ring[self.board.square_at(player, step)]
