"""The menus' pictures: the logo, the modes, and a flag for each language."""

from functools import cache

from ui.art.pictures.dice import die
from ui.art.svg.paint import blob, block, fill, line, shine, solid, sticker
from ui.art.svg.palette import COLOUR, CREAM, GOLD, INK, SILVER, WHITE, shade
from ui.art.svg.paths import arc, box, circle, joined, star
from ui.art.svg.picture import Picture, place, square

_RED, _BLUE = COLOUR["red"], "#1F4FB0"
_LEFT, _TOP, _WIDTH, _HEIGHT = 6, 6, 108, 68


def _bands(*colours: str) -> str:
    return "".join(
        fill(box(_LEFT, _TOP + _HEIGHT * index / 3, _WIDTH, _HEIGHT * (3 - index) / 3), colour)
        for index, colour in enumerate(colours)
    )


def _bars(*colours: str) -> str:
    return "".join(
        fill(box(_LEFT + _WIDTH * index / 3, _TOP, _WIDTH * (3 - index) / 3, _HEIGHT), colour)
        for index, colour in enumerate(colours)
    )


def _saltire(width: float, colour: str) -> str:
    across, down = width, width * _HEIGHT / _WIDTH
    falling = f"M6 6h{across}L114 {74 - down:.1f}V74h{-across}L6 {6 + down:.1f}Z"
    rising = f"M114 6h{-across}L6 {74 - down:.1f}V74h{across}L114 {6 + down:.1f}Z"
    return fill(falling, colour) + fill(rising, colour)


def _cross(width: float, colour: str) -> str:
    upright = box(60 - width / 2, _TOP, width, _HEIGHT)
    return fill(upright, colour) + fill(box(_LEFT, 40 - width / 2, _WIDTH, width), colour)


@cache
def language_picture(code: str) -> Picture:
    cloth = box(_LEFT, _TOP, _WIDTH, _HEIGHT)
    union = _saltire(13, WHITE) + _saltire(4.5, _RED) + _cross(22, WHITE) + _cross(13, _RED)
    pattern = {
        "en": union,
        "nl": _bands(_RED, WHITE, _BLUE),
        "fr": _bars(_BLUE, WHITE, _RED),
        "de": _bands(INK, _RED, GOLD),
    }[code]
    return Picture(120, 80, sticker(cloth) + solid(cloth, _BLUE, pattern))


@cache
def rainbow() -> Picture:
    whole = joined(arc(80, 80, 74, -90, 90), arc(80, 80, 38, 90, -90))
    bands = (
        fill(joined(arc(80, 80, outer, -90, 90), arc(80, 80, 38, 90, -90)), COLOUR[colour])
        for colour, outer in (("yellow", 65), ("green", 56), ("blue", 47))
    )
    body = sticker(whole, swell=1.2) + solid(whole, COLOUR["red"], *bands, outline=2.4)
    return Picture(160, 120, body)


def speed_lines() -> Picture:
    return Picture(160, 120, line("M8 72H34M16 85H30M6 98H32", GOLD, 5))


def _whistle() -> Picture:
    body = "M8 30H62C98 30 98 88 62 88C42 88 32 72 34 54L8 48Z"
    return square(
        sticker(body, swell=4),
        solid(
            body,
            SILVER,
            fill("M84 44C98 76 66 102 42 80C66 88 88 72 84 44Z", shade(SILVER)),
            fill(box(36, 30, 12, 11), INK),
            shine("M15 38H28", SILVER, 5),
            outline=5.5,
        ),
        solid(circle(62, 59, 11), COLOUR["red"], outline=5),
    )


def _refereed_board() -> Picture:
    corners = {"yellow": (22, 22), "red": (62, 22), "black": (62, 58), "green": (22, 58)}
    path = "M42 16V66M16 40H68"
    return square(
        sticker(box(6, 6, 72, 74, 11)),
        block(6, 6, 72, 74, 11, CREAM),
        line(path, shade(CREAM), 2.5),
        *(solid(circle(42, y, 4), WHITE, outline=2) for y in (17, 28.5, 51.5, 63)),
        *(solid(circle(x, 40, 4), WHITE, outline=2) for x in (17, 29.5, 42, 54.5, 67)),
        *(
            solid(circle(x, y, 8), COLOUR[colour], outline=2.6)
            for colour, (x, y) in corners.items()
        ),
        place(_whistle(), 69, 71, 58, 14),
    )


@cache
def mode_picture(mode: str) -> Picture:
    if mode == "companion":
        return square(place(die("5"), 50, 50, 86, -10))
    return _refereed_board()


@cache
def logo() -> Picture:
    """A die at speed, in a chequered ring."""
    lanes = ((46, 40.5, 0), (40.5, 35, 15))
    dark = (
        joined(arc(50, 50, outer, angle, angle + 15), arc(50, 50, inner, angle + 15, angle))
        for outer, inner, offset in lanes
        for angle in range(offset, 360, 30)
    )
    return square(
        sticker(circle(50, 50, 46), swell=1.2),
        solid(circle(50, 50, 46), WHITE, *(fill(patch, INK) for patch in dark), outline=2.4),
        solid(
            circle(50, 50, 35), COLOUR["red"], blob(star(50, 50, 32, 24, 12), GOLD, 1), outline=2.4
        ),
        place(die("5"), 50, 50, 47, 14),
    )
