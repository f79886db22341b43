"""The pictures of awards, and the sticker that any of them goes on."""

import zlib
from collections.abc import Callable
from functools import cache

from ui.art.pictures.dice import die
from ui.art.pictures.figures import HEART
from ui.art.svg.paint import ball, blob, fill, line, shine, solid, tube
from ui.art.svg.palette import (
    COLOUR,
    CREAM,
    GLASS,
    GOLD,
    GRASS,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    SAND,
    SILVER,
    TEAL,
    WHITE,
    shade,
)
from ui.art.svg.paths import box, circle, polar, star
from ui.art.svg.picture import Picture, place, square

_RED, _BLUE = COLOUR["red"], COLOUR["blue"]
_LEAF = "#2FA84F"
_RIMS = (GOLD, PINK, TEAL, ORANGE, PURPLE, GRASS, "#58A8FF")
_SCALLOPS = "".join(circle(*polar(50, 50, 38, angle), 8) for angle in range(0, 360, 30))


def _twins() -> Picture:
    dice = ((24, 70, -12), (76, 70, 12), (50, 28, 0))
    return square(*(place(die("yellow"), x, y, 52, turn) for x, y, turn in dice))


def _boot() -> Picture:
    boot = "M22 12H58L60 48C74 52 91 58 91 74V80H18C16 60 24 44 22 12Z"
    return square(
        solid(boot, GOLD, fill("M22 12H58L58.6 26H22.4Z", _RED), shine("M30 36V58", GOLD, 5)),
        solid(box(14, 76, 80, 13, 5), _BLUE),
        line("M48 40H59M50 51L62 48M60 60L69 52", INK, 3),
    )


def _clover() -> Picture:
    leaf = square(solid(HEART, _LEAF, shine("M24 36Q25 26 33 26", _LEAF, 7), outline=7))
    leaves = (place(leaf, *polar(50, 45, 20, angle), 54, angle) for angle in (45, 135, 225, 315))
    return square(tube("M50 48Q48 78 60 92", _LEAF, 3), *leaves)


def _balloons() -> Picture:
    return square(
        line("M26 58Q38 78 50 96M50 44V96M74 60Q62 78 50 96", INK, 2.6),
        ball(50, 25, 21, GOLD),
        ball(25, 45, 20, _RED),
        ball(75, 47, 20, _BLUE),
    )


def _moon() -> Picture:
    moon = "M52 8C10 12 -2 70 38 90C58 98 82 88 90 68C52 80 28 40 52 8Z"
    return square(
        solid(moon, GOLD, line("M22 52Q27 58 33 53M34 71Q41 77 48 74", INK, 3)),
        solid(star(73, 33, 19, 9), PURPLE, outline=3),
    )


def _drum() -> Picture:
    lid = "M12 48C12 30 88 30 88 48C88 66 12 66 12 48Z"
    body = "M12 48V78C12 97 88 97 88 78V48Z"
    return square(
        solid(body, _RED, line("M14 58L26 86L39 64L50 90L61 64L74 86L86 58", WHITE, 3.4)),
        solid(lid, WHITE),
        tube("M12 10L40 42M88 10L60 42", SAND, 3),
        ball(41, 43, 7, GOLD),
        ball(59, 43, 7, GOLD),
    )


def _heart() -> Picture:
    return square(solid(HEART, _RED, shine("M22 37Q23 27 32 26", _RED, 5)))


def _rocket() -> Picture:
    hull = "M50 2C70 20 70 50 64 70H36C30 50 30 20 50 2Z"
    rocket = square(
        solid(
            "M39 68Q36 86 50 99Q64 86 61 68Z", ORANGE, fill("M45 68Q44 80 50 88Q56 80 55 68Z", GOLD)
        ),
        solid("M36 46L18 66V82L38 68ZM64 46L82 66V82L62 68Z", _RED),
        solid(hull, SILVER, fill("M50 2Q61 12 64 24H36Q39 12 50 2Z", _RED)),
        solid(circle(50, 42, 9), GLASS),
    )
    return square(place(rocket, 50, 50, 108, 40))


def _snail() -> Picture:
    body = "M4 86Q14 72 34 72H62V50C62 30 92 30 92 50C92 76 88 88 68 88Z"
    return square(
        line("M71 38L66 20M84 38L89 20"),
        fill(circle(66, 19, 4.5) + circle(89, 19, 4.5), INK),
        solid(body, GRASS, line("M72 60Q78 66 85 60", INK, 3)),
        fill(circle(73, 50, 3) + circle(84, 50, 3), INK),
        ball(37, 51, 28, ORANGE),
        line("M37 79C12 66 20 36 39 38C54 41 50 62 38 60C31 58 33 50 39 50", INK, 3),
    )


def _ladybird() -> Picture:
    dots = ((32, 48), (68, 48), (27, 67), (73, 67), (40, 79), (60, 79))
    return square(
        line("M42 18L34 6M58 18L66 6"),
        solid(circle(50, 30, 17), INK),
        fill(circle(43, 21, 3.2) + circle(57, 21, 3.2), WHITE),
        solid(circle(50, 61, 34), _RED, *(fill(circle(x, y, 6), INK) for x, y in dots)),
        line("M50 28V94"),
    )


def _burst() -> Picture:
    return square(solid(star(50, 50, 47, 27, 9), _RED, fill(star(50, 50, 29, 15, 9), GOLD)))


_PICTURES: dict[str, Callable[[], Picture]] = {
    "balloons": _balloons,
    "boot": _boot,
    "burst": _burst,
    "clover": _clover,
    "drum": _drum,
    "heart": _heart,
    "ladybird": _ladybird,
    "moon": _moon,
    "rocket": _rocket,
    "snail": _snail,
    "twins": _twins,
}


@cache
def award(name: str) -> Picture:
    return _PICTURES[name]()


@cache
def sticker(name: str, picture: Picture) -> Picture:
    """Each name has its own colour of rim, the same every time."""
    rim = _RIMS[zlib.crc32(name.encode()) % len(_RIMS)]
    width = 60 * min(1, picture.width / picture.height)
    return square(
        blob(_SCALLOPS, WHITE, 3.6),
        fill(_SCALLOPS, rim),
        fill(circle(50, 50, 40), rim),
        fill(circle(50, 51, 37), shade(rim)),
        fill(circle(50, 50, 36), CREAM),
        place(picture, 50, 50, width),
    )


@cache
def empty_place() -> Picture:
    dots = "".join(circle(*polar(50, 50, 38, angle), 2.6) for angle in range(0, 360, 20))
    return square(fill(dots, SAND))
