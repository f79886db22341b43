"""A rectangle on the page, and ways to divide it."""

import math
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: tuple[float, float], width: float, height: float = 0) -> "Box":
        height = height or width
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: tuple[float, float]) -> bool:
        return 0 <= point[0] - self.x <= self.width and 0 <= point[1] - self.y <= self.height

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, right: float, down: float) -> "Box":
        return self._replace(x=self.x + right, y=self.y + down)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The left part and the rest. A negative width leaves that much for the rest."""
        width = width if width >= 0 else self.width + width - gap
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The top part and the rest. A negative height leaves that much for the rest."""
        height = height if height >= 0 else self.height + height - gap
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def columns(self, count: int, gap: float = 8, widest: float = 9999) -> list["Box"]:
        """Equal columns, in the middle if `widest` leaves room."""
        width = min(widest, (self.width - gap * (count - 1)) / max(count, 1))
        left = self.x + (self.width - count * width - gap * (count - 1)) / 2
        return [Box(left + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = 8) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 8) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def best_grid(box: Box, count: int, aspect: float, gap: float = 2) -> list[Box]:
    """The cells in which things so many times as wide as high come out largest, centred."""

    def size(columns: int) -> float:
        return min(box.width / columns / aspect, box.height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=size)
    rows = box.rows(math.ceil(count / columns), gap)
    width = box.columns(columns, gap)[0].width
    in_row = (min(columns, count - columns * row) for row in range(len(rows)))
    return [cell for row in rows for cell in row.columns(next(in_row), gap, width)]
