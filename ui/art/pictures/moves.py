"""What to do on the real board, drawn for a child who cannot read. Most are 150 by 110."""

import math
from collections.abc import Callable
from functools import cache

from ui.art.pictures import pieces
from ui.art.pictures.dice import big_die
from ui.art.pictures.figures import mark
from ui.art.pictures.icons import icon
from ui.art.svg.paint import blob, fill, line, solid
from ui.art.svg.palette import COLOUR, INK, ORANGE, WHITE, mix, paint_of
from ui.art.svg.paths import box, circle, polygon
from ui.art.svg.picture import Picture, place, square

WIDTH, HEIGHT = 150, 110

_SOLE = (
    "M40 38C48 30 66 33 66 48C66 58 58 62 59 73C60 90 38 90 39 74C40 66 46 62 42 55"
    "C39 50 35 44 40 38Z"
)
_TOES = circle(41, 22, 7) + circle(54, 21, 4.8) + circle(63, 25, 4.2) + circle(70, 32, 3.6)


def scene(*parts: str) -> Picture:
    return Picture(WIDTH, HEIGHT, "".join(parts))


def arrow(start: tuple[float, float], over: tuple[float, float], end: tuple[float, float]) -> str:
    """A hop, that bends towards `over`."""
    heading = math.atan2(end[1] - over[1], end[0] - over[0])
    head = polygon(
        (end[0] + reach * math.cos(heading + turn), end[1] + reach * math.sin(heading + turn))
        for reach, turn in ((8, 0), (10, 2), (10, -2))
    )
    curve = "M{} {}Q{} {} {} {}".format(*start, *over, *end)
    return (
        line(curve, WHITE, 10) + blob(head, WHITE, 3.5) + line(curve, INK, 6) + blob(head, INK, 1)
    )


def steps(count: int) -> list[tuple[float, float, float]]:
    """The middle and the radius of so many round squares, in rows that are easy to count."""
    columns = count if count <= 3 else 2 if count == 4 else 3 if count <= 6 else 5
    cells = (divmod(index, columns) for index in range(count))
    return [
        (50 * column + 25 * (columns + 1 - min(columns, count - row * columns)), 50 * row + 25, 25)
        for row, column in cells
    ]


def counted(count: int, step: Callable[[int], str]) -> Picture:
    """`step` gives what is on each square."""
    places = steps(count)
    squares = (
        place(square(solid(circle(50, 50, 45), WHITE, outline=5), step(index)), x, y, 2 * radius)
        for index, (x, y, radius) in enumerate(places)
    )
    width, height = (max(centre[axis] for centre in places) + 25 for axis in (0, 1))
    return Picture(width, height, "".join(squares))


def footprints(count: str) -> Picture:
    def foot(index: int) -> str:
        mirror = "scale(1)" if index % 2 else "translate(100 0) scale(-1 1)"
        print_ = f'<g transform="{mirror}">{fill(_SOLE + _TOES, INK)}</g>'
        return place(square(print_), 50, 50, 92, 12 if index % 2 else -12)

    return counted(int(count), foot)


def hop(player: str, target: str) -> Picture:
    return scene(
        target, place(pieces.piece(player), 27, 78, 60), arrow((32, 42), (52, -8), (84, 22))
    )


def _tile(colour: str, x: float, y: float, size: float) -> str:
    tile = square(solid(circle(50, 50, 46), COLOUR[colour], outline=5), mark(colour, 50, 50, 58))
    return place(tile, x, y, size)


def to_square(player: str, colour: str) -> Picture:
    return hop(player, _tile(colour, 108, 68, 80))


def _squares(*colours: str) -> Picture:
    spots = ((25, 25), (75, 25), (25, 75), (75, 75))
    return square(*(_tile(colour, *spot, 49) for colour, spot in zip(colours, spots, strict=False)))


def to_any_square(player: str, *colours: str) -> Picture:
    return hop(player, place(_squares(*colours), 108, 69.5, 79))


def _corner(player: str, x: float, y: float, size: float, *, waiting: bool = False) -> str:
    """A quarter round, which no child takes for a die."""
    paint = paint_of(player)
    spots = ((26, 74), (66, 74), (26, 36))
    holes = solid("".join(circle(*spot, 14) for spot in spots), mix(paint, WHITE, 0.7))
    other = place(pieces.piece(player), 26, 64, 52) if waiting else ""
    return place(square(solid("M4 96V4C56 4 96 44 96 96Z", paint), holes, other), x, y, size)


def leave_corner(player: str) -> Picture:
    return scene(
        _corner(player, 41, 70, 80, waiting=True),
        solid(circle(119, 86, 22), WHITE),
        place(pieces.piece(player), 119, 66, 70),
        arrow((26, 52), (48, -18), (94, 24)),
    )


def cross(x: float, y: float, reach: float) -> str:
    left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
    strokes = f"M{left} {top}L{right} {bottom}M{right} {top}L{left} {bottom}"
    return line(strokes, WHITE, reach / 3) + line(strokes, INK, reach / 5)


def crossed_out(player: str) -> Picture:
    return scene(place(pieces.piece(player), 75, 55, 106), cross(75, 58, 36))


BAN = line(circle(108, 62, 35) + "M84 86L132 38", COLOUR["red"], 7)
"""Strikes out the right half of a scene."""


def stay(player: str) -> Picture:
    """No steps. A cross on the piece itself would say that its player is out."""
    return scene(place(pieces.piece(player), 32, 58, 90), place(footprints("1"), 108, 62, 76), BAN)


def asleep(player: str) -> Picture:
    return scene(
        place(pieces.piece(player), 54, 66, 96, 80), place(icon("sleep", INK), 122, 30, 52)
    )


def come_home(player: str) -> Picture:
    house = "M106 26L146 62H136V105H76V62H66Z"
    return hop(player, solid(house, paint_of(player), solid(box(96, 72, 20, 33, 3), WHITE)))


def at_home(player: str, count: str) -> Picture:
    """So many pawns stand in the house."""
    house = solid(
        "M75 3L143 48H128V107H22V48H7Z", paint_of(player), solid(box(30, 46, 90, 56), WHITE)
    )
    places = (75 + 42 * (index - (int(count) - 1) / 2) for index in range(int(count)))
    return scene(house, *(place(pieces.piece(player), x, 73, 54) for x in places))


def capture(player: str, victim: str) -> Picture:
    return scene(
        _corner(victim, 126, 86, 44),
        place(icon("burst", ORANGE), 48, 62, 92),
        place(pieces.piece(player), 30, 72, 70),
        place(pieces.piece(victim), 78, 34, 60, 50),
        arrow((106, 18), (128, 22), (128, 50)),
    )


def finger(gesture: str = "tap") -> Picture:
    """A hand that shows on any colour."""
    around = ((3.4, angle * math.pi / 6) for angle in range(12))
    outline = (
        place(icon(gesture, INK), 50 + far * math.cos(turn), 50 + far * math.sin(turn), 92)
        for far, turn in around
    )
    return square(*outline, place(icon(gesture, WHITE), 50, 50, 92))


def tap_die() -> Picture:
    return scene(
        place(big_die(ORANGE, pieces.token("yellow")), 62, 46, 88), place(finger(), 98, 72, 74)
    )


def own_die() -> Picture:
    return scene(
        place(finger("hand"), 36, 66, 68, 50),
        place(pieces.die("5"), 116, 76, 54, 20),
        arrow((56, 30), (86, 0), (104, 34)),
    )


_MOVES: dict[str, Callable[..., Picture]] = {
    "any_square": to_any_square,
    "asleep": asleep,
    "at_home": at_home,
    "capture": capture,
    "come_home": come_home,
    "footprints": footprints,
    "leave_corner": leave_corner,
    "square": to_square,
    "stay": stay,
}
MOVES = {name: cache(draw) for name, draw in _MOVES.items()}
"""By the first word of its name."""
