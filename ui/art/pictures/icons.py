"""Bold glyphs in one colour."""

from functools import cache
from typing import NamedTuple

from ui.art.pictures.figures import HEART
from ui.art.svg.paint import blob, fill, line
from ui.art.svg.palette import WHITE
from ui.art.svg.paths import arc, box, circle, polar, polygon, polyline, star
from ui.art.svg.picture import Picture, square


class Glyph(NamedTuple):
    bold: str = ""
    thin: str = ""
    soft: str = ""
    """Filled, with rounded corners."""
    cut: str = ""
    """Filled exactly; a path inside another is a hole."""


_SPEAKER = "M12 39H27L47 21V79L27 61H12Z"
_BRICKS, _STAGGERED = ((7, 41), (52, 41)), ((7, 18.5), (29.5, 41), (74.5, 18.5))
_FINGER = "M39 34C39 25 51 25 51 34V54L73 59Q80 61 79 69L75 91H44L24 68C20 61 28 56 33 61L39 67Z"


def _cog() -> str:
    tooth = ((32, -16), (44, -10), (44, 10), (32, 16))
    teeth = (polar(50, 50, r, angle + off) for angle in range(0, 360, 45) for r, off in tooth)
    return polygon(teeth) + circle(50, 50, 16)


def _rays(x: float, y: float, inner: float, outer: float, *angles: float) -> str:
    return "".join(polyline([polar(x, y, inner, a), polar(x, y, outer, a)]) for a in angles)


def _dots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(circle(x, y, radius) for x, y in centres)


@cache
def glyphs() -> dict[str, Glyph]:
    return {
        "back": Glyph("M46 20L16 50L46 80M18 50H84"),
        "next": Glyph("M54 20L84 50L54 80M82 50H16"),
        "close": Glyph("M23 23L77 77M77 23L23 77"),
        "check": Glyph("M16 53L39 76L84 26"),
        "plus": Glyph("M50 18V82M18 50H82"),
        "minus": Glyph("M18 50H82"),
        "play": Glyph(soft="M28 15L86 50L28 85Z"),
        "undo": Glyph("M32 36H60C92 36 92 82 60 82H36", soft="M10 36L36 14V58Z"),
        "again": Glyph(arc(49, 53, 32, 105, 400), soft="M87 14V45H56Z"),
        "menu": Glyph("M18 24H82M18 50H82M18 76H82"),
        "home": Glyph(soft="M50 12L90 49H79V86H62V60H38V86H21V49H10Z"),
        "settings": Glyph(soft=_cog()),
        "book": Glyph(soft="M10 20Q30 16 43 26V82Q30 73 10 76ZM90 20Q70 16 57 26V82Q70 73 90 76Z"),
        "volume": Glyph(thin=arc(48, 50, 21, 52, 128) + arc(48, 50, 39, 48, 132), soft=_SPEAKER),
        "mute": Glyph(thin="M65 38L89 62M89 38L65 62", soft=_SPEAKER),
        "speech": Glyph(
            cut="M26 13H74Q93 13 93 32V53Q93 72 74 72H50L24 92V72Q7 70 7 53V32Q7 13 26 13Z"
            + _dots(6.5, (30, 43), (50, 43), (70, 43))
        ),
        "power": Glyph(arc(50, 54, 33, 42, 318) + "M50 13V48"),
        "wrench": Glyph(
            soft="M44 42C36 22 54 6 72 12L56 28L59 41L72 44L88 28C94 46 78 64 58 56L28 86"
            "C18 95 5 82 14 72Z"
        ),
        "pencil": Glyph(soft="M13 87L18 65L55 28L72 45L35 82ZM64 19L71 12L88 29L81 36Z"),
        "backspace": Glyph(thin="M34 22H90V78H34L9 50ZM49 39L71 61M71 39L49 61"),
        "shift": Glyph(soft="M50 13L87 53H66V85H34V53H13Z"),
        "players": Glyph(
            soft="M9 84C9 50 59 50 59 84ZM70 84Q70 68 62 60C76 52 92 62 92 84Z",
            cut=circle(34, 32, 18) + circle(72, 37, 14),
        ),
        "turn": Glyph(
            thin=arc(50, 50, 36, 275, 395) + arc(50, 50, 36, 95, 215),
            soft="M86 15V37H64ZM14 85V63H36Z",
            cut=circle(50, 50, 14),
        ),
        "lap": Glyph(
            thin="M16 90V14H88V62H16",
            cut="".join(box(x, y, 18, 16) for x, y in ((16, 14), (52, 14), (34, 30)))
            + "".join(box(x, y, 18, 16) for x, y in ((70, 30), (16, 46), (52, 46))),
        ),
        "hint": Glyph(
            thin="M39 79H61M45 90H55",
            soft="M38 65C36 55 23 51 23 36C23 2 77 2 77 36C77 51 64 55 62 65Z",
        ),
        "chart": Glyph(soft=box(13, 54, 15, 32) + box(42.5, 14, 15, 72) + box(72, 36, 15, 50)),
        "medal": Glyph(
            soft="M22 9H38L45 26L34 30ZM78 9H62L55 26L66 30Z",
            cut=circle(50, 65, 30) + star(50, 66, 19, 8.5),
        ),
        "bin": Glyph(
            thin="M16 25H84M38 23V12H62V23",
            cut="M21 36H79L74 85Q73 93 65 93H35Q27 93 26 85Z"
            + box(37, 46, 8, 36, 4)
            + box(55, 46, 8, 36, 4),
        ),
        "clock": Glyph(thin=circle(50, 50, 39) + "M50 28V52L66 62"),
        "warning": Glyph(
            cut="M42 13Q50 2 58 13L94 77Q99 89 86 89H14Q1 89 6 77Z"
            + box(44.5, 30, 11, 32, 5.5)
            + circle(50, 74, 6.5)
        ),
        "light": Glyph(thin=_rays(50, 50, 33, 42, *range(0, 360, 45)), cut=circle(50, 50, 21)),
        "tap": Glyph(thin=_rays(45, 33, 19, 25, -80, -40, 0, 40, 80), soft=_FINGER),
        "hold": Glyph(thin=arc(45, 33, 23, 235, 465), soft=_FINGER),
        "hand": Glyph(
            "M33 58V23M48 50V14M63 50V19M78 62V32M14 54L32 76",
            soft="M30 52H81V66Q81 90 56 90Q38 90 28 76Z",
        ),
        "shield": Glyph(
            cut="M50 5Q68 17 88 17C90 56 80 80 50 96C20 80 10 56 12 17Q32 17 50 5Z"
            "M28 50L44 66L73 37L65 29L44 50L36 42Z"
        ),
        "wall": Glyph(
            cut="".join(
                box(x, y, width, 22, 3)
                for y, row in ((13, _BRICKS), (39, _STAGGERED), (65, _BRICKS))
                for x, width in row
            )
        ),
        "burst": Glyph(soft=star(50, 50, 43, 23, 9)),
        "blocked": Glyph(circle(50, 50, 36) + "M26 26L74 74"),
        "dice": Glyph(
            cut=box(9, 9, 82, 82, 19) + _dots(8, (30, 30), (70, 30), (50, 50), (30, 70), (70, 70))
        ),
        "rabbit": Glyph(
            cut="M33 46C18 24 22 4 32 4C43 4 47 24 46 41H54C53 24 57 4 68 4C78 4 82 24 67 46"
            "C90 60 86 95 50 95C14 95 10 60 33 46ZM44 75H56L50 83Z" + _dots(4.5, (38, 65), (62, 65))
        ),
        "ruler": Glyph(thin=box(7, 31, 86, 38, 5) + "M28 33V52M50 33V56M72 33V52"),
        "sleep": Glyph("M14 46H50L14 86H50", thin="M60 14H87L60 44H87"),
        "swap": Glyph(thin="M14 32H84M66 14L84 32L66 50M86 68H16M34 50L16 68L34 86"),
        "pause": Glyph(soft=box(24, 18, 16, 64) + box(60, 18, 16, 64)),
        "lock": Glyph(thin=arc(50, 36, 19, 270, 450) + "V46M31 36V46", cut=box(18, 44, 64, 46, 10)),
        "stick": Glyph(
            thin="M36 36V10H64V36", cut=box(26, 36, 48, 58, 10) + _dots(3.5, (45, 23), (55, 23))
        ),
        "heart": Glyph(soft=HEART),
    }


@cache
def icon(name: str, colour: str = WHITE) -> Picture:
    bold, thin, soft, cut = glyphs()[name]
    return square(
        bold and line(bold, colour, 13),
        thin and line(thin, colour, 8.5),
        soft and blob(soft, colour, 3),
        cut and fill(cut, colour),
    )
