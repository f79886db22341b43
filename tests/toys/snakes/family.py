"""Draws Snakes and Ladders. It has a board and a picture, and no pages, editor or kit."""

from tests.toys.snakes.game import JUMPS
from ui.art.boards import SIZE, Layout, disc, mat, scaled
from ui.art.svg.paint import line
from ui.art.svg.palette import CREAM, GOLD, GRASS, WHITE
from ui.art.svg.paths import polyline
from ui.art.svg.picture import place, square
from ui.family import BoardArt, Family


class Rows(Layout):
    def place(self, player, step, slot=0):
        x, y = self.ring[step]
        return x + 0.025 * (slot - 1), y


def lay_out(board):
    cells = (divmod(number, 5) for number in range(board.ring))
    ring = ((0.14 + 0.18 * (4 - n if row % 2 else n), 0.83 - 0.22 * row) for row, n in cells)
    return Rows(0.06, tuple(ring))


def paint(plan):
    points = scaled(plan.ring)
    squares = (place(disc(WHITE), *point, 2 * plan.radius * SIZE) for point in points)
    jumps = (
        line(polyline([points[a], points[b]]), GOLD if b > a else GRASS, 22)
        for a, b in JUMPS.items()
    )
    return mat(CREAM) + "".join((*squares, *jumps))


def ladder():
    return square(line("M30 10V90M70 10V90M30 30H70M30 50H70M30 70H70", GOLD, 8))


FAMILY = Family(board=BoardArt(lay_out, paint), pictures={"ladder": ladder})
