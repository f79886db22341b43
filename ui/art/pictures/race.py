"""The pit-stop cards, and what stands round the racetrack."""

from functools import cache

from ui.art.svg.paint import blob, block, chequers, fill, line, shine, solid, sticker, tube
from ui.art.svg.palette import (
    ASPHALT,
    CARD_COLOUR,
    COLOUR,
    CREAM,
    GLASS,
    GOLD,
    GRASS,
    INK,
    ORANGE,
    SILVER,
    WHITE,
    mix,
    shade,
    tint,
)
from ui.art.svg.paths import arc, box, circle, joined, polar, polyline, star
from ui.art.svg.picture import Picture, place, square


def _spark_plug() -> str:
    parts = box(44, 0, 12, 12, 3), box(37, 10, 26, 38, 8), box(30, 46, 40, 19, 4)
    thread, electrode = box(38, 64, 24, 20, 2), "M57 84V95H47"
    upright = square(
        sticker(*parts, thread),
        sticker(electrode, swell=3),
        line(electrode, INK, 6),
        solid(parts[0], SILVER),
        solid(parts[1], WHITE, line("M38 22H62M38 33H62", COLOUR["blue"], 4.5)),
        solid(thread, SILVER, line("M38 73L62 70M38 80L62 77", INK, 2.6)),
        solid(parts[2], GOLD, fill(box(59, 46, 10, 19), shade(GOLD)), line("M41 46V65M59 46V65")),
    )
    sparks = "M13 71L8 66M17 90L10 93M33 89L35 94"
    return place(upright, 53, 47, 100, 40) + line(sparks, WHITE, 9) + line(sparks, GOLD, 4.5)


def _tools() -> str:
    spanner = "M43 34C27 26 30 6 42 2V17L50 21L58 17V2C70 6 73 26 57 34V88C57 98 43 98 43 88Z"
    blade, handle = "M46 58V20L43 13L46 2H54L57 13L54 20V58Z", box(40, 58, 20, 39, 8)
    red = COLOUR["red"]
    screwdriver = square(solid(blade, SILVER), solid(handle, red, shine("M47 67V87", red)))
    wrench = square(
        solid(spanner, SILVER, line("M50 42V74", WHITE), fill(circle(50, 86, 2.6), INK))
    )
    return (
        place(square(sticker(blade, handle)), 50, 50, 100, -42)
        + place(square(sticker(spanner)), 48, 52, 100, 42)
        + place(screwdriver, 50, 50, 100, -42)
        + place(wrench, 48, 52, 100, 42)
    )


def _tyre() -> str:
    treads = (polyline([polar(50, 50, 35, a), polar(50, 50, 42, a + 5)]) for a in range(0, 360, 24))
    bolts = (circle(*polar(50, 50, 12.5, angle), 3) for angle in range(0, 360, 72))
    return (
        sticker(circle(50, 50, 43))
        + solid(circle(50, 50, 43), ASPHALT, line("".join(treads), INK, 4.5))
        + fill(circle(50, 50, 32), "#383948")
        + solid(circle(50, 50, 22), SILVER, fill(circle(48, 48, 18), WHITE))
        + fill("".join(bolts) + circle(50, 50, 4), INK)
    )


def _speedometer() -> str:
    dial = "M14 80C-8 44 18 13 50 13C82 13 108 44 86 80Q84 83 80 83H20Q16 83 14 80Z"
    zones = (("green", -100, -38), ("yellow", -30, 30), ("red", 38, 100))
    bands = (line(arc(50, 56, 30, start + 6, end - 6), COLOUR[c], 10) for c, start, end in zones)
    return (
        sticker(dial)
        + solid(dial, WHITE, fill("M13 75H87L84 83H16Z", SILVER), *bands)
        + solid("M45 56L71 33L53 64Z", INK)
        + solid(circle(50, 60, 7), COLOUR["red"])
    )


def _fuel_can() -> str:
    red = COLOUR["red"]
    can = "M18 38L38 19Q42 12 50 12H74Q84 12 84 22V84Q84 93 75 93H27Q18 93 18 84Z"
    spout = "M21 35L11 23L22 13L33 24Z"
    drop = "M51 41C57 51 65 58 65 67C65 85 37 85 37 67C37 58 45 51 51 41Z"
    return (
        sticker(can, spout)
        + solid(spout, GOLD)
        + solid(can, red, fill("M77 13L84 20V86L78 93H22L19 86H70Q77 86 77 79Z", shade(red)))
        + solid(box(49, 21, 25, 10, 5), WHITE)
        + shine("M26 44V62", red)
        + solid(drop, GOLD, shine("M44 66Q44 72 49 74", GOLD, 3))
    )


_SYMBOLS = {
    "plugs": _spark_plug,
    "tools": _tools,
    "tyres": _tyre,
    "speedometer": _speedometer,
    "fuel": _fuel_can,
}


@cache
def card_symbol(name: str) -> Picture:
    return square(_SYMBOLS[name]())


def _face(name: str) -> str:
    colour = CARD_COLOUR[name]
    return (
        block(5, 5, 90, 130, 13, colour)
        + fill(circle(50, 60, 39), tint(colour))
        + place(card_symbol(name), 50, 60, 78)
        + chequers(15, 107, 7, 10, 2)
    )


def _back(name: str) -> str:
    """Grey and ticked off, with just enough left to tell which card it was."""
    return (
        block(5, 5, 90, 130, 13, mix(ASPHALT, SILVER, 0.3))
        + solid(circle(50, 45, 29), mix(CARD_COLOUR[name], SILVER, 0.5))
        + place(card_symbol(name), 50, 45, 50)
        + tube("M32 101L45 113L69 89", CREAM, 9)
    )


@cache
def card(name: str, used: bool = False) -> Picture:
    return Picture(100, 140, sticker(box(5, 5, 90, 130, 13)) + (_back if used else _face)(name))


CUP_HOLE = 60
"""Millimetres across: the hole in a printed racetrack, for the podium's Cup."""


@cache
def cone() -> Picture:
    body = "M42 13Q43 8 50 8Q57 8 58 13L77 79H23Z"
    bands = "M37.2 30Q50 34 62.8 30L66.2 42Q50 47 33.8 42ZM30.4 54Q50 60 69.6 54L73 66Q50 73 27 66Z"
    return square(
        sticker(body, box(11, 77, 78, 15, 6)),
        solid(
            body,
            ORANGE,
            fill("M53 9L58 13L77 79H66Z", shade(ORANGE)),
            fill(bands, WHITE),
            shine("M47 16L45.5 23", ORANGE, 3),
        ),
        block(11, 77, 78, 15, 6, ORANGE),
    )


def _cloth(column: int, row: int, columns: int, rows: int) -> str:
    """A patch of the flag's four by three squares, following its wave."""
    wave = (0, -4, 0, 4, 0)
    upper = [(23 + 17 * c, 16 + 16 * row + wave[c]) for c in range(column, column + columns + 1)]
    lower = [(x, y + 16 * rows) for x, y in reversed(upper)]
    return "M" + "L".join(f"{x} {y}" for x, y in upper + lower) + "Z"


@cache
def start_flag() -> Picture:
    dark = (_cloth(column, row, 1, 1) for row in range(3) for column in range(row % 2, 4, 2))
    pole = box(14, 14, 9, 79, 4.5)
    return square(
        sticker(_cloth(0, 0, 4, 3), pole, circle(18.5, 13, 7)),
        solid(_cloth(0, 0, 4, 3), WHITE, *(fill(patch, INK) for patch in dark)),
        solid(pole, COLOUR["red"]),
        solid(circle(18.5, 13, 7), GOLD),
    )


@cache
def trophy() -> Picture:
    bowl = "M27 12H73V32C73 50 63 59 50 59C37 59 27 50 27 32Z"
    handles = "M27 22H13C11 40 20 46 31 47M73 22H87C89 40 80 46 69 47"
    stem = "M45 56H55Q54 70 64 75H36Q46 70 45 56Z"
    rim, foot = box(22, 7, 56, 9, 4.5), box(26, 75, 48, 18, 5)
    return square(
        line(handles, WHITE, 17),
        sticker(bowl, stem, rim, foot),
        tube(handles, GOLD, 4.6),
        solid(stem, shade(GOLD)),
        solid(bowl, GOLD, fill("M65 12H73V32C73 50 63 59 50 59C60 54 65 46 65 32Z", shade(GOLD))),
        shine("M34 23V33", GOLD),
        solid(rim, GOLD),
        blob(star(50, 36, 11, 5), WHITE, 1),
        block(26, 75, 48, 18, 5, "#A5622F"),
        fill(box(39, 80, 22, 5, 2), GOLD),
    )


@cache
def cup() -> Picture:
    """The podium's button: a squat cup with a chequered band, on a big red dome."""
    red = COLOUR["red"]
    bowl = "M24 11H76C76 34 66 44 50 44C34 44 24 34 24 11Z"
    handles = circle(23, 25, 8.5) + circle(77, 25, 8.5)
    dome = "M17 78C17 62 30 55 50 55C70 55 83 62 83 78Z"
    rim, stem = box(20, 6, 60, 8, 4), "M45 42H55L60 56H40Z"
    return square(
        line(handles, WHITE, 15.6),
        sticker(bowl, dome, rim, stem, box(7, 76, 86, 18, 7)),
        tube(handles, GOLD, 3.2),
        solid(dome, red, fill("M62 56C76 59 83 66 83 78H73Q73 64 62 56Z", shade(red))),
        shine("M26 70Q28 65 35 63", red),
        solid(stem, shade(GOLD)),
        solid(bowl, GOLD, fill("M69 11H76C76 34 66 44 50 44C62 40 69 30 69 11Z", shade(GOLD))),
        chequers(35, 20, 6, 5, 2),
        solid(rim, GOLD),
        block(7, 76, 86, 18, 7, SILVER),
    )


@cache
def tap_burst() -> Picture:
    """Behind the Cup, when a tap is due."""
    return square(solid(star(50, 50, 48, 39, 14), GOLD), fill(circle(50, 50, 35), CREAM))


@cache
def hold_dial(lamps: int) -> Picture:
    """Behind the Cup, when a hold is due."""
    sockets = (circle(*polar(50, 50, 41.5, 360 * n / lamps), 4) for n in range(lamps))
    return square(
        solid(circle(50, 50, 48.5), COLOUR["blue"], outline=2),
        fill("".join(sockets), WHITE),
        fill(circle(50, 50, 34), GLASS),
    )


@cache
def racetrack(hole: float = 0) -> Picture:
    """It has no arrow or bay: a car goes on beside its own space, however the track stands.

    `hole` is the share of its width to cut out for the Cup.
    """
    cut = fill(circle(50, 50, 50 * hole), WHITE) + line(circle(50, 50, 50 * hole), INK, 0.25)
    kerb = (
        joined(arc(50, 50, 48, angle, angle + 9), arc(50, 50, 43.5, angle + 9, angle))
        for angle in range(0, 360, 18)
    )
    dashes = (arc(50, 50, 32.5, angle - 4, angle + 4) for angle in range(0, 360, 20))
    bushes = (circle(*polar(50, 50, 17.6, angle), 1.5) for angle in range(36, 360, 72))
    return square(
        # On paper a white edge would not show, and the disc would be cut too small.
        fill(circle(50, 50, 50), INK if hole else WHITE),
        solid(circle(50, 50, 48), WHITE, fill("".join(kerb), COLOUR["red"]), outline=1.6),
        solid(circle(50, 50, 43.5), ASPHALT, outline=1.2),
        line("".join(dashes), WHITE, 1.5),
        solid(circle(50, 50, 21.5), GRASS, line(circle(50, 50, 20), WHITE, 2), outline=1.2),
        fill("".join(bushes), mix(GRASS, COLOUR["green"], 0.9)),
        cut if hole else "",
        place(trophy(), 50, 50.5, 70 * hole or 25),
    )


@cache
def smoke() -> Picture:
    """An exhaust pipe, coughing."""
    puffs = ((42, 38, 16), (58, 25, 18), (78, 37, 15), (72, 55, 15), (52, 55, 16), (60, 42, 16))
    outlines = [circle(*puff) for puff in puffs]
    pipe, soot = "M6 83L22 70L32 83L15 94Z", "M84 77L88 82M66 81V87M19 44L13 42M26 19L21 14"
    grey = mix(SILVER, ASPHALT, 0.3)
    return square(
        sticker(*outlines, pipe, circle(35, 68, 9)),
        line(soot, WHITE, 10),
        line(soot, INK, 5),
        solid(pipe, SILVER, line("M18 74L27 86")),
        solid(circle(35, 68, 9), grey),
        *(line(outline) for outline in outlines),
        *(fill(circle(x, y, radius - 1.8), shade(grey)) for x, y, radius in puffs),
        *(fill(circle(x - 1.5, y - 2.5, radius - 4.6), grey) for x, y, radius in puffs),
        shine(arc(58, 25, 11, 295, 350) + arc(42, 38, 9.5, 270, 320), grey),
        line(arc(60, 40, 11, 70, 170) + arc(49, 49, 9, 170, 250), INK, 2.6),
    )
