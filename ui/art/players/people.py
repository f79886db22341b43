"""Who sits in a seat, who begins, and how the table is laid."""

from functools import cache

from ui.art.pictures.dice import die
from ui.art.pictures.figures import HEART
from ui.art.svg.paint import blob, block, fill, line, solid, sticker
from ui.art.svg.palette import (
    COLOUR,
    CREAM,
    GOLD,
    INK,
    NIGHT,
    ORANGE,
    PINK,
    SILVER,
    TEAL,
    WHITE,
    shade,
)
from ui.art.svg.paths import box, circle, star
from ui.art.svg.picture import Picture, place, square

_SMILE = "M40 69Q50 77 60 69"


def _random_robot() -> tuple[str, str, str]:
    eyes = solid(circle(37, 54, 9), WHITE) + solid(circle(64, 55, 6.5), WHITE)
    pupils = fill(circle(39, 51.5, 3.6) + circle(63, 56.5, 2.8), INK)
    die = solid(box(40, 6, 20, 19, 5), WHITE) + fill(circle(46, 12, 2.2) + circle(54, 19, 2.2), INK)
    face = eyes + pupils + solid("M40 68H61Q58 77 50 77Q43 77 40 68Z", PINK, outline=3)
    return TEAL, face, sticker(box(40, 6, 20, 19, 5)) + die


def _gentle_robot() -> tuple[str, str, str]:
    cheeks = fill(circle(30, 66, 4.5) + circle(70, 66, 4.5), PINK)
    face = cheeks + line("M31 57Q37 48 43 57M57 57Q63 48 69 57" + _SMILE)
    heart = square(blob(HEART, WHITE, 19), blob(HEART, INK, 10), fill(HEART, COLOUR["red"]))
    return PINK, face, place(heart, 50, 15, 27)


def _strong_robot() -> tuple[str, str, str]:
    glasses = solid("M25 48H75V54Q74 62 64 62Q55 62 53 54H47Q45 62 36 62Q26 62 25 54Z", INK)
    face = glasses + line("M32 56L36 52M60 56L64 52", WHITE, 2.4) + line("M42 72Q54 76 62 68")
    crown = "M33 31L30 11L42 19L50 7L58 19L70 11L67 31Z"
    return ORANGE, face, sticker(crown) + solid(crown, GOLD)


_ROBOTS = {"random": _random_robot, "gentle": _gentle_robot, "strong": _strong_robot}


@cache
def robot(level: str) -> Picture:
    colour, face, hat = _ROBOTS[level]()
    ears, aerial = box(6, 50, 88, 22, 6), box(48, 20, 4, 14)
    return square(
        sticker(ears, aerial, box(14, 32, 72, 61, 17)),
        fill(aerial, INK),
        hat,
        solid(ears, SILVER),
        block(14, 32, 72, 61, 17, colour),
        solid(box(22, 40, 56, 41, 11), CREAM, outline=2.6),
        face,
    )


def _flame(x: float) -> str:
    return f"M{x} 7C{x + 9} 17 {x + 6} 24 {x} 24C{x - 6} 24 {x - 9} 17 {x} 7Z"


@cache
def cake() -> Picture:
    sponge = "M16 86V56Q16 46 26 46H74Q84 46 84 56V86Z"
    icing = (
        "M16 62V56Q16 46 26 46H74Q84 46 84 56V62Q76 73 67 62Q59 73 50 62Q41 73 33 62Q24 73 16 62Z"
    )
    candles = {31: TEAL, 50: COLOUR["red"], 69: COLOUR["blue"]}
    wax = {x: box(x - 4.5, 28, 9, 19, 2) for x in candles}
    plate = box(7, 84, 86, 9, 4.5)
    sprinkles = "".join(star(x, 76, 4, 2) for x in (33, 50, 67))
    return square(
        sticker(sponge, plate, *wax.values(), *map(_flame, candles)),
        *(
            solid(wax[x], colour) + solid(_flame(x), GOLD, outline=2.6)
            for x, colour in candles.items()
        ),
        solid(sponge, PINK, fill(box(76, 60, 8, 26), shade(PINK)), fill(sprinkles, WHITE)),
        solid(icing, CREAM),
        solid(plate, SILVER),
    )


@cache
def screen(how: str) -> Picture:
    """`standing` at one side, or `flat` with a player at each edge."""
    if how == "standing":
        foot, frame = "M42 64H58L62 80H74V88H26V80H38Z", box(10, 14, 80, 54, 8)
        glass = solid(box(18, 22, 64, 38, 3), NIGHT, outline=2.4) + place(die("5"), 50, 41, 32)
        return square(sticker(foot, frame), solid(foot, SILVER), solid(frame, SILVER), glass)
    frame = box(25, 29, 50, 42, 7)
    heads = {"red": (50, 86), "green": (12, 50), "yellow": (50, 14), "blue": (88, 50)}
    return square(
        sticker(frame, *(circle(x, y, 8) for x, y in heads.values())),
        solid(frame, SILVER, fill(box(31, 35, 38, 30, 3), NIGHT), place(die("5"), 50, 50, 24)),
        *(solid(circle(x, y, 8), COLOUR[colour], outline=2.8) for colour, (x, y) in heads.items()),
    )


@cache
def edge_mark(edge: str) -> Picture:
    """A small screen, with that edge lit."""
    lit = {
        "top": box(8, 16, 84, 26),
        "bottom": box(8, 58, 84, 26),
        "left": box(8, 16, 28, 68),
        "right": box(64, 16, 28, 68),
    }[edge]
    frame = box(8, 16, 84, 68, 8)
    return square(sticker(frame, swell=5), solid(frame, NIGHT, fill(lit, GOLD), outline=6))


@cache
def any_box() -> Picture:
    base, lid = box(13, 40, 74, 44, 6), box(7, 22, 86, 26, 6)
    return square(
        sticker(base, lid),
        block(13, 40, 74, 44, 6, CREAM),
        block(7, 22, 86, 26, 6, COLOUR["red"]),
        place(die("5"), 50, 56, 40, -10),
    )
