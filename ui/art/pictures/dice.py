"""Dice: their pips, colours and pictures, and the emblem by which a child knows a set."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

from appliance.games.engine.chance import Die
from ui.art.pictures.figures import mark, stamp
from ui.art.pictures.icons import icon
from ui.art.pictures.race import cone, start_flag, trophy
from ui.art.players.faces import face
from ui.art.svg.paint import ball, block, fill, line, shine, solid, sticker, tube
from ui.art.svg.palette import (
    COLOUR,
    CREAM,
    GOLD,
    GRASS,
    INK,
    ORANGE,
    PINK,
    TEAL,
    WHITE,
    mix,
    shade,
    tint,
)
from ui.art.svg.paths import arc, box, circle, polar, polygon, star
from ui.art.svg.picture import Picture, place, square

_WOOD = "#B9743A"
_PLUM = "#4B55D6"
_LEAF = "#2FA84F"


def _leaf(x: float, y: float) -> str:
    outline = f"M{x} {y}c3 -12 14 -16 26 -14c-2 12 -13 18 -26 14Z"
    return solid(outline, _LEAF, outline=3)


def _apple() -> Picture:
    body = "M50 31C22 16 4 42 16 70C23 88 37 97 50 91C63 97 77 88 84 70C96 42 78 16 50 31Z"
    dark = fill("M86 46C90 76 68 98 50 91C68 86 82 70 86 46Z", shade(GRASS))
    return square(
        solid(body, GRASS, dark, shine("M23 52Q24 41 34 38", GRASS, 5)),
        line("M50 33Q51 20 44 10", INK, 5.5),
        _leaf(53, 21),
    )


def _pear() -> Picture:
    yellow = COLOUR["yellow"]
    body = "M50 19C33 19 37 41 27 52C10 72 24 95 50 95C76 95 90 72 73 52C63 41 67 19 50 19Z"
    dark = fill("M78 62C86 88 58 100 38 93C62 92 76 82 78 62Z", shade(yellow))
    return square(
        solid(body, yellow, dark, shine("M30 73Q30 63 37 56", yellow, 5)),
        line("M50 21Q50 12 44 6", INK, 5.5),
        _leaf(53, 17),
    )


def _plum() -> Picture:
    body = "M50 24C10 20 12 88 50 95C88 88 90 20 50 24Z"
    groove = line("M52 26C68 44 66 72 52 92", mix(_PLUM, INK, 0.5), 3)
    return square(
        solid(body, _PLUM, groove, shine("M30 55Q30 43 38 37", _PLUM, 5)),
        line("M50 26Q50 15 43 8", INK, 5.5),
        _leaf(53, 19),
    )


def _cherries() -> Picture:
    return square(
        line("M28 56Q38 30 56 14Q58 40 72 60", INK, 5),
        _leaf(58, 19),
        ball(27, 69, 20, COLOUR["red"]),
        ball(72, 74, 20, COLOUR["red"]),
    )


def _basket() -> Picture:
    weave = line("M20 68H80M24 80H76M34 56L37 91M50 56V91M66 56L63 91", shade(shade(_WOOD)), 3)
    return square(
        tube("M20 52C18 -2 82 -2 80 52", _WOOD, 5),
        solid("M14 54H86L77 86Q75 92 68 92H32Q25 92 23 86Z", mix(_WOOD, GOLD, 0.4), weave),
        tube("M12 53H88", _WOOD, 7),
    )


def _raven() -> Picture:
    black = COLOUR["black"]
    body = "M62 11C46 11 41 23 41 35C30 46 22 58 5 68L26 73C50 90 82 74 79 44C84 26 77 11 62 11Z"
    return square(
        line("M46 79V93H55M62 77V93H71", INK, 4.5),
        solid("M77 21Q92 23 97 34L77 37Z", GOLD, outline=3),
        solid(body, black, line("M60 47C62 66 44 68 30 62", mix(black, WHITE, 0.4), 3.5)),
        fill(circle(65, 27, 7), WHITE),
        fill(circle(66.5, 27, 3.6), INK),
    )


def _sun() -> Picture:
    return square(
        solid(star(50, 50, 47, 31, 10), ORANGE),
        solid(circle(50, 50, 27), COLOUR["yellow"]),
        fill(circle(41, 45, 3.6) + circle(59, 45, 3.6), INK),
        line("M39 57Q50 68 61 57"),
    )


def _flower() -> Picture:
    petals = (solid(circle(*polar(50, 52, 27, turn), 19), PINK) for turn in range(0, 360, 72))
    return square(*petals, ball(50, 52, 16, GOLD))


_MOTIFS: dict[str, Callable[[], Picture]] = {
    "apple": _apple,
    "pear": _pear,
    "plum": _plum,
    "cherries": _cherries,
    "basket": _basket,
    "raven": _raven,
    "sun": _sun,
    "flower": _flower,
    "fox": partial(face, "fox"),
    "frog": partial(face, "frog"),
    "trophy": trophy,
    "flag": start_flag,
    "cone": cone,
}


def motif(name: str) -> Picture:
    if name in COLOUR:
        return square(solid(circle(50, 50, 46), COLOUR[name]), mark(name, 50, 50, 58))
    return icon("blocked", INK) if name == "blank" else _MOTIFS[name]()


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


def emblem(dice: Die) -> Picture:
    """One die of colours or pictures shows them all, since none of them tells the others."""
    throw, earns = _telling_throw(dice)
    faces = dice.picture(throw).split()[1:]
    if not (dice.others or all(map(str.isdigit, dice.faces))):
        faces = [dice.drawn_as(dice.faces, face) for face in dice.faces][:8]
    columns = len(faces) if len(faces) <= 3 else math.ceil(len(faces) / 2)
    cells = (divmod(index, columns) for index in range(len(faces)))
    drawn = (
        place(die(face), 100 * column + 50, 100 * row + 50, 100)
        for face, (row, column) in zip(faces, cells, strict=True)
    )
    width, height = 100 * columns + 50 * earns, 100 * math.ceil(len(faces) / columns)
    return Picture(width, height, "".join(drawn) + _again(width - 26, height / 2) * earns)


def _telling_throw(die: Die) -> tuple[str, bool]:
    """One that earns another roll, if any does; and whether it does."""
    mixed = " ".join(list(sides)[-1 - n % len(sides)] for n, sides in enumerate(die.dice))
    alike = " ".join([[*die.faces][-1]] * len(die.dice)) if die.alike else mixed
    earning = next((throw for throw in (mixed, alike) if die.rolls_again("", throw)), None)
    return earning or mixed, earning is not None


def _again(x: float, y: float) -> str:
    return solid(circle(x, y, 23), GRASS) + place(icon("again", INK), x, y, 32)
