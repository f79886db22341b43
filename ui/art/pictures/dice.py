"""The faces of dice: pips, colours and pictures."""

import math
from functools import lru_cache

from ui.art.pictures.motifs import motif
from ui.art.pictures.shapes import mark, stamp
from ui.art.svg.paint import block, fill, line, shine, solid, sticker
from ui.art.svg.palette import COLOUR, CREAM, GOLD, GRASS, INK, PINK, TEAL, WHITE, mix, shade, tint
from ui.art.svg.paths import arc, box, circle, polar, polygon
from ui.art.svg.picture import Picture, place, square

_PIPS = {
    "1": [(0, 0)],
    "2": [(1, -1), (-1, 1)],
    "3": [(1, -1), (0, 0), (-1, 1)],
    "4": [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    "5": [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    "6": [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}
_DIGITS = (
    "M0 -20C-16 -20 -16 20 0 20C16 20 16 -20 0 -20Z",
    "M-7 -12L3 -20V20",
    "M-11 -11C-9 -25 14 -23 10 -7C8 1 -6 10 -11 20H12",
    "M-10 -15C-2 -26 22 -12 -1 -1C24 4 6 30 -11 15",
    "M6 20V-20L-12 8H13",
    "M10 -20H-7L-9 -2C18 -12 20 30 -11 17",
    "M7 -20C-6 -16 -11 -2 -11 8C-11 24 11 24 11 8C11 -6 -9 -6 -11 6",
    "M-11 -20H11L-4 20",
    "M0 -2C-14 -6 -12 -20 0 -20C12 -20 14 -6 0 -2C-16 2 -14 20 0 20C14 20 16 2 0 -2Z",
    "M-7 20C6 16 11 2 11 -8C11 -24 -11 -24 -11 -8C-11 6 9 6 11 -6",
)
"""Strokes round the origin, 40 high. A picture can hold no text."""
_SOLIDS = {8: (4, GRASS), 10: (0, PINK), 12: (5, GOLD), 20: (6, TEAL)}
"""For dice of up to so many sides: the corners of their outline, and their colour."""
_KITE = "M50 8L91 46L81 72L50 92L19 72L9 46Z"
_MIDDLE = 47
"""Of the top face; the lip below it gives the die its depth."""


def _cube(colour: str) -> str:
    return (
        sticker(box(5, 5, 90, 90, 20))
        + block(5, 5, 90, 90, 20, colour)
        + shine(arc(26, 26, 14.5, 285, 345), colour, 3)
    )


def _pip(x: float, y: float, radius: float) -> str:
    glint = line(arc(x, y, radius * 0.6, 110, 170), mix(INK, WHITE, 0.35), radius / 5)
    return fill(circle(x, y, radius), INK) + glint


def _any_colour() -> str:
    """Blue stands for any colour, so all four show in its corners."""
    corners = {"yellow": (25, 23), "red": (75, 23), "black": (75, 71), "green": (25, 71)}
    return "".join(
        fill(circle(x, y, 10), WHITE) + mark(colour, x, y, 15, COLOUR[colour])
        for colour, (x, y) in corners.items()
    )


def pips(face: str) -> list[tuple[float, float, float]]:
    """The middle and the radius of each, in reading order. Other faces have none."""
    radius = 13 if face == "1" else 8.8
    return [(50 + 21 * x, _MIDDLE + 22 * y, radius) for x, y in _PIPS.get(face, ())]


def _numbered(number: str, sides: str) -> Picture:
    """Each kind of die has its own outline and colour. A line tells 6 from 9 on a flat screen."""
    body = _cube(WHITE)
    if int(sides) > len(_PIPS):
        corners, colour = next(solid for most, solid in _SOLIDS.items() if int(sides) <= most)
        ring = (polar(50, 50 + corners % 2 * 3, 42, 360 * n / corners) for n in range(corners))
        outline = polygon(ring) if corners else _KITE
        body = sticker(outline) + solid(outline, tint(colour), line(outline, colour, 12))
    width = 100 if len(number) == 1 else 80
    digits = (
        place(square(place(square(line(_DIGITS[int(digit)], INK, 8)), 100, 100, 100)), x, 49, width)
        for digit, x in zip(number, (50,) if len(number) == 1 else (37, 62), strict=True)
    )
    return square(body, *digits, line("M42 78H58", INK, 4) * (number in ("6", "9")))


def big_die(paint: str, head: Picture) -> Picture:
    """The die that rolls. It stands on an edge and wears a face, unlike any die that has fallen."""
    front, top, side = box(4, 22, 74, 74, 9), "M8 23L24 4H92L75 23Z", "M77 25L96 6V76L77 93Z"
    spots = ((38, 13.5), (62, 13.5), (86.5, 34), (86.5, 50), (86.5, 66))
    return square(
        sticker(front, top, side, swell=0.6),
        solid(top, tint(paint), outline=2),
        solid(side, shade(paint), outline=2),
        *(solid(circle(x, y, 4), WHITE, outline=1.2) for x, y in spots),
        solid(front, paint, outline=2),
        place(head, 41, 59, 62),
    )


def _face(face: str) -> Picture:
    if face in _PIPS:
        return square(_cube(WHITE), *(_pip(*pip) for pip in pips(face)))
    if "/" in face:
        return _numbered(*face.split("/"))
    if face == "blank":
        return square(_cube(WHITE))
    if face == "blue":
        return square(_cube(COLOUR[face]), stamp("circle", 50, _MIDDLE, 52, WHITE), _any_colour())
    if (colour := face.removeprefix("plain-")) in COLOUR:
        return square(_cube(COLOUR[colour]), mark(colour, 50, _MIDDLE, 66))
    return square(_cube(CREAM), place(motif(face), 50, _MIDDLE, 70))


def _scattered(count: int) -> list[tuple[float, float, float]]:
    """Where so many dice lie in a square of 100: the middle and the width of each."""
    if count == 2:
        return [(27, 27, 54), (73, 73, 54)]
    columns = math.ceil(math.sqrt(count))
    rows, width = math.ceil(count / columns), 100 / columns
    cells = (divmod(index, columns) for index in range(count))
    return [
        (
            50 + width * (column - (min(columns, count - row * columns) - 1) / 2),
            50 + width * (row - (rows - 1) / 2),
            width,
        )
        for row, column in cells
    ]


@lru_cache(maxsize=64)
def die(*faces: str) -> Picture:
    """One die, or a whole throw: `die("3 5")` and `die("3", "5")` are the same."""
    throw = " ".join(faces).split()
    if len(throw) == 1:
        return _face(throw[0])
    places = zip(throw, _scattered(len(throw)), strict=True)
    return square(*(place(die(face), *where) for face, where in places))
