"""The players' pawns, tokens and cars, with shapes for those who cannot tell colours apart."""

from functools import cache

from appliance.games.catalogue import all_seats
from ui.art.svg.paint import ball, blob, fill, line, shine, solid, sticker
from ui.art.svg.palette import COLOUR, GLASS, GOLD, INK, SILVER, WHITE, ink_on, paint_of, shade
from ui.art.svg.paths import arc, box, circle, star
from ui.art.svg.picture import Picture, place, square

HEART = "M50 86C36 68 12 56 12 36C12 13 42 11 50 39C58 11 88 13 88 36C88 56 64 68 50 86Z"
STAR = star(50, 53, 40, 18.5)
_OUTLINES = {
    "star": STAR,
    "heart": HEART,
    "square": box(21, 21, 58, 58, 2),
    "triangle": "M50 14L86 77H14Z",
    "moon": "M58 13C34 10 14 28 14 51C14 72 31 88 52 88C66 88 78 81 85 69"
    "C62 76 42 62 42 41C42 29 48 19 58 13Z",
    "diamond": "M50 9L79 50L50 91L21 50Z",
    "bolt": "M62 9L21 57H45L38 91L79 41H55Z",
    "cross": "M39 14H61V39H86V61H61V86H39V61H14V39H39Z",
    "circle": circle(50, 50, 34),
}


def stamp(shape: str, x: float, y: float, size: float, colour: str) -> str:
    return place(square(blob(_OUTLINES[shape], colour, 4)), x, y, size)


def mark(player: str, x: float, y: float, size: float, colour: str = "") -> str:
    """Their shape printed flat on something: by default, something of the player's colour."""
    seat = all_seats()[player]
    return stamp(seat.shape, x, y, size, colour or ink_on(seat.paint))


_BRICK = "#D9784A"


@cache
def pawn(colour: str) -> Picture:
    paint = paint_of(colour)
    body = "M38 42C35 56 20 65 19 83C19 92 32 94 50 94C68 94 81 92 81 83C80 65 65 56 62 42Z"
    shadow = "M55 42C58 57 72 66 72 82C72 90 62 93 50 94C68 94 81 92 81 83C80 65 65 56 62 42Z"
    collar = box(31, 38, 38, 10, 5)
    return square(
        sticker(body, collar, circle(50, 24, 18)),
        solid(body, paint, fill(shadow, shade(paint)), shine("M33 64Q28 71 27 78", paint)),
        ball(50, 24, 18, paint),
        solid(collar, paint),
        mark(colour, 50, 71, 33),
    )


@cache
def token(player: str) -> Picture:
    paint = paint_of(player)
    return square(
        fill(circle(50, 50, 49.5), WHITE),
        solid(
            circle(50, 50, 42.5),
            shade(paint),
            fill(circle(48, 46.5, 38), paint),
            shine(arc(50, 50, 34, 298, 326), paint, 4.5),
            outline=5.5,
        ),
        mark(player, 50, 49, 58),
    )


@cache
def wall() -> Picture:
    """Low, so that the two pawns behind it still show."""
    rows = ((34, ((4, 30), (34, 32), (66, 30))), (50, ((4, 15), (19, 31), (50, 31), (81, 15))))
    bricks = (solid(box(x, y, width, 16), _BRICK) for y, row in rows for x, width in row)
    return square(sticker(box(4, 34, 92, 32), swell=1), *bricks)


_GROUND = 83
_SILL = box(12, 65, 76, 7)


def _wheel(x: float, radius: float) -> str:
    y = _GROUND - radius
    return (
        solid(circle(x, y, radius), "#2E2D40")
        + fill(circle(x, y, radius * 0.56), WHITE)
        + fill(circle(x, y, radius * 0.22), INK)
    )


def _car(paint: str, body: str, *, wheels: tuple[float, float], edged: str = "", on: str) -> str:
    """`edged` is what sticks out of the body, and `wheels` are the back and front radius."""
    back, front = wheels
    tyres = circle(26, _GROUND - back, back), circle(75, _GROUND - front, front)
    return (
        sticker(body, *tyres, *filter(None, [edged]))
        + solid(body, paint, fill(_SILL, shade(paint)))
        + on
        + _wheel(26, back)
        + _wheel(75, front)
    )


def _bubble(paint: str) -> str:
    body = (
        "M12 72Q6 72 6 64C6 54 10 49 15 46C18 28 30 19 46 19C61 19 69 29 73 42"
        "C87 43 94 51 94 64Q94 72 88 72Z"
    )
    windows = solid("M24 43C26 34 32 28 42 27V43Z", GLASS) + solid(
        "M50 27C58 28 62 34 65 43H50Z", GLASS
    )
    lamp = solid(circle(87, 54, 4.2), GOLD, outline=2.6)
    return _car(
        paint, body, wheels=(12, 12), on=windows + lamp + shine("M14 56Q16 53 20 52", paint)
    )


def _wedge(paint: str) -> str:
    body = "M11 72L7 64V46L28 43L39 31H57L73 46L94 57V66L89 72Z"
    wing = "M6 23L27 27L26 34L20 34L22 44L13 45L13 33L6 32Z"
    window = solid("M35 45L42 35H55L66 46Z", GLASS, outline=2.6)
    lamp = fill("M82 55L91 59.5V62L82 59Z", GOLD)
    details = solid(wing, SILVER) + window + lamp + shine("M13 51L25 49.5", paint)
    return _car(paint, body, wheels=(13, 11), edged=wing, on=details)


def _single_seater(paint: str) -> str:
    body = "M12 72Q6 70 6 60V46C8 34 22 32 30 37L35 46H59L63 42C82 43 94 50 94 61Q94 72 86 72Z"
    visor = solid("M45 28H57L59 37H48Q45 37 45 34Z", GLASS, outline=2.6)
    helmet = ball(46, 33, 13, COLOUR["blue"]) + visor
    cockpit = line("M30 37L35 46H59L63 42")
    details = helmet + cockpit + shine("M68 49Q78 50 84 53M13 46Q15 41 21 41", paint)
    return _car(paint, body, wheels=(15, 11.5), edged=circle(46, 33, 13), on=details)


def _pickup(paint: str) -> str:
    body = (
        "M11 72Q7 72 7 67V44H36V24Q36 20 40 20H63Q67 20 68 24L73 42H87Q94 42 94 50V67Q94 72 89 72Z"
    )
    spare = circle(21, 39, 9.5)
    load = solid(spare, "#2E2D40") + line(circle(21, 39, 4.5), SILVER, 2)
    side = solid(box(7, 42, 29, 7, 2), paint)
    window = solid("M44 28H61L65 42H44Z", GLASS)
    lamp = solid(box(87, 48, 7, 8, 2), GOLD, outline=2.6)
    return _car(paint, body, wheels=(13, 13), edged=spare, on=load + side + window + lamp)


_BUILDS = {
    "car bubble": _bubble,
    "car wedge": _wedge,
    "car racer": _single_seater,
    "car pickup": _pickup,
}


@cache
def car(driver: str) -> Picture:
    seat = all_seats()[driver]
    return square(_BUILDS[seat.figure](seat.paint), mark(driver, 51, 58.5, 23))
