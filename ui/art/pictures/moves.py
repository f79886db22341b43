"""What to do on the real board, drawn for a child who cannot read. Most are 150 by 110."""

import math
from collections.abc import Callable
from functools import cache

from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.pictures.shapes import mark
from ui.art.svg.paint import blob, fill, line, solid, sticker, tube
from ui.art.svg.palette import ASPHALT, COLOUR, GOLD, INK, LIT, ORANGE, WHITE, mix, paint_of
from ui.art.svg.paths import box, circle, polygon
from ui.art.svg.picture import Picture, place, square

WIDTH, HEIGHT = 150, 110

_SOLE = (
    "M40 38C48 30 66 33 66 48C66 58 58 62 59 73C60 90 38 90 39 74C40 66 46 62 42 55"
    "C39 50 35 44 40 38Z"
)
_TOES = circle(41, 22, 7) + circle(54, 21, 4.8) + circle(63, 25, 4.2) + circle(70, 32, 3.6)


def _scene(*parts: str) -> Picture:
    return Picture(WIDTH, HEIGHT, "".join(parts))


def _arrow(start: tuple[float, float], over: tuple[float, float], end: tuple[float, float]) -> str:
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


def _counted(count: int, step: Callable[[int], str]) -> Picture:
    """So many round squares of a board, in rows that are easy to count."""
    columns = count if count <= 3 else 2 if count == 4 else 3 if count <= 6 else 5
    columns = max(columns, math.ceil(math.sqrt(count * WIDTH / HEIGHT))) if count > 20 else columns
    rows = math.ceil(count / columns)
    size = 50
    parts = []
    for index in range(count):
        row, column = divmod(index, columns)
        x = (columns / 2 + column - (min(columns, count - row * columns) - 1) / 2) * size
        y = (row + 0.5) * size
        parts.append(
            place(square(solid(circle(50, 50, 45), WHITE, outline=5), step(index)), x, y, size)
        )
    return Picture(columns * size, rows * size, "".join(parts))


def footprints(count: str) -> Picture:
    def foot(index: int) -> str:
        mirror = "scale(1)" if index % 2 else "translate(100 0) scale(-1 1)"
        print_ = f'<g transform="{mirror}">{fill(_SOLE + _TOES, INK)}</g>'
        return place(square(print_), 50, 50, 92, 12 if index % 2 else -12)

    return _counted(int(count), foot)


def drive(count: str) -> Picture:
    """One arrow to a space, since a child counts the arrows."""
    return _counted(int(count), lambda _index: line("M41 27L64 50L41 73", INK, 13))


def _hop(player: str, target: str) -> Picture:
    return _scene(
        target, place(pieces.piece(player), 27, 78, 60), _arrow((32, 42), (52, -8), (84, 22))
    )


def _tile(colour: str, x: float, y: float, size: float) -> str:
    tile = square(solid(circle(50, 50, 46), COLOUR[colour], outline=5), mark(colour, 50, 50, 58))
    return place(tile, x, y, size)


def to_square(player: str, colour: str) -> Picture:
    return _hop(player, _tile(colour, 108, 68, 80))


def squares(*colours: str) -> Picture:
    spots = ((25, 25), (75, 25), (25, 75), (75, 75))
    return square(*(_tile(colour, *spot, 49) for colour, spot in zip(colours, spots, strict=False)))


def to_any_square(player: str, *colours: str) -> Picture:
    return _hop(player, place(squares(*colours), 108, 69.5, 79))


def _corner(player: str, x: float, y: float, size: float, *, waiting: bool = False) -> str:
    """A quarter round, which no child takes for a die."""
    paint = paint_of(player)
    spots = ((26, 74), (66, 74), (26, 36))
    holes = solid("".join(circle(*spot, 14) for spot in spots), mix(paint, WHITE, 0.7))
    other = place(pieces.piece(player), 26, 64, 52) if waiting else ""
    return place(square(solid("M4 96V4C56 4 96 44 96 96Z", paint), holes, other), x, y, size)


def leave_corner(player: str) -> Picture:
    return _scene(
        _corner(player, 41, 70, 80, waiting=True),
        solid(circle(119, 86, 22), WHITE),
        place(pieces.piece(player), 119, 66, 70),
        _arrow((26, 52), (48, -18), (94, 24)),
    )


def _cross(x: float, y: float, reach: float) -> str:
    left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
    strokes = f"M{left} {top}L{right} {bottom}M{right} {top}L{left} {bottom}"
    return line(strokes, WHITE, reach / 3) + line(strokes, INK, reach / 5)


def crossed_out(player: str) -> Picture:
    return _scene(place(pieces.piece(player), 75, 55, 106), _cross(75, 58, 36))


def asleep(player: str) -> Picture:
    return _scene(
        place(pieces.piece(player), 54, 66, 96, 80), place(icon("sleep", INK), 122, 30, 52)
    )


def come_home(player: str) -> Picture:
    house = "M106 26L146 62H136V105H76V62H66Z"
    return _hop(player, solid(house, paint_of(player), solid(box(96, 72, 20, 33, 3), WHITE)))


def capture(player: str, victim: str) -> Picture:
    return _scene(
        _corner(victim, 126, 86, 44),
        place(icon("burst", ORANGE), 48, 62, 92),
        place(pieces.piece(player), 30, 72, 70),
        place(pieces.piece(victim), 78, 34, 60, 50),
        _arrow((106, 18), (128, 22), (128, 50)),
    )


def finger(gesture: str = "tap") -> Picture:
    """A hand that shows on any colour."""
    around = ((3.4, angle * math.pi / 6) for angle in range(12))
    outline = (
        place(icon(gesture, INK), 50 + far * math.cos(turn), 50 + far * math.sin(turn), 92)
        for far, turn in around
    )
    return square(*outline, place(icon(gesture, WHITE), 50, 50, 92))


def pick(player: str) -> Picture:
    piece = pieces.piece(player)
    return _scene(place(piece, 34, 42, 76), place(piece, 116, 42, 76), place(finger(), 78, 76, 68))


def park(player: str, space: str) -> Picture:
    """On the space that the screen's board rings in the same way."""
    signs = {"start": pieces.start_flag, "cone": pieces.cone}
    sign = signs[space]() if space in signs else pieces.card_symbol(space)
    ring = solid(circle(108, 68, 39), LIT) + solid(circle(108, 68, 29), WHITE)
    return _hop(player, ring + place(sign, 108, 68, 42))


def take_card(card: str = "") -> Picture:
    """That card; with none named, one of the player's choice."""
    if card:
        return _scene(place(pieces.card(card), 56, 55, 70, -8), _plus(112, 55))
    return _scene(place(cards(), 60, 55, 120), _plus(124, 80))


def cards() -> Picture:
    """A fan, which stands for any card."""
    fan = (("tools", 32, 58, -18), ("fuel", 88, 58, 18), ("tyres", 60, 50, 0))
    parts = (place(pieces.card(name), x, y, 54, turn) for name, x, y, turn in fan)
    return Picture(120, HEIGHT, "".join(parts))


def _plus(x: float, y: float) -> str:
    return solid(circle(x, y, 22), GOLD) + place(icon("plus", INK), x, y, 32)


def no_card() -> Picture:
    return _scene(place(cards(), 75, 55, 120), _cross(75, 55, 40))


def flip_card(card: str = "tyres") -> Picture:
    return _scene(
        place(pieces.card(card), 32, 70, 54),
        place(pieces.card(card, True), 118, 70, 54),
        _arrow((40, 24), (72, -8), (102, 18)),
    )


def _traffic_light(*, go: bool) -> str:
    """The lamp that is lit is also the larger and bears a sign, for the colour-blind."""
    lit, dark = (80, 24) if go else (30, 86)
    sign = place(icon("play", WHITE), 33, lit, 26) if go else line(f"M21 {lit}H41", WHITE, 8)
    housing = box(4, 3, 54, 104, 20)
    return (
        sticker(housing, swell=0)
        + fill(housing, INK)
        + fill(circle(31, dark, 14), ASPHALT)
        + fill(circle(31, lit, 22), COLOUR["green" if go else "red"])
        + sign
    )


def quick_stop(driver: str = "") -> Picture:
    """A green light, and the car speeding off; in podium mode, which has no drivers, arrows."""
    if not driver:
        arrows = "M76 27L100 55L76 83M112 27L136 55L112 83"
        return _scene(_traffic_light(go=True), tube(arrows, COLOUR["green"], 11))
    wind = line("M66 30H92M74 18H106M66 98H100", COLOUR["green"], 6)
    return _scene(_traffic_light(go=True), wind, place(pieces.car(driver), 105, 58, 88, -10))


def stalled(driver: str = "") -> Picture:
    """A red light, and the car in its smoke, crossed out like any piece that may not move."""
    if not driver:
        return _scene(_traffic_light(go=False), place(pieces.smoke(), 106, 55, 86))
    return _scene(
        _traffic_light(go=False),
        place(pieces.smoke(), 121, 29, 56),
        place(pieces.car(driver), 104, 75, 84),
        _cross(104, 78, 24),
    )


def lap(driver: str) -> Picture:
    """Once round the track earns one of the gold dots that count the laps."""
    return _scene(
        place(pieces.racetrack(), 54, 56, 102),
        place(pieces.car(driver), 54, 24, 50),
        _plus(126, 55),
    )


def press_cup(gesture: str = "tap") -> Picture:
    return _scene(place(pieces.cup(), 60, 55, 104), place(finger(gesture), 112, 76, 66))


def tap_die() -> Picture:
    return _scene(place(pieces.die("ready"), 62, 46, 80), place(finger(), 98, 72, 74))


def own_die() -> Picture:
    return _scene(
        place(finger("hand"), 36, 66, 68, 50),
        place(pieces.die("5"), 116, 76, 54, 20),
        _arrow((56, 30), (86, 0), (104, 34)),
    )


def _if_on(space: Picture, then: Picture) -> Picture:
    return _scene(
        solid(circle(33, 72, 30), WHITE),
        place(space, 33, 71, 44),
        place(then, 112, 68, 72 * min(1, then.width / then.height)),
        _arrow((38, 34), (58, -4), (86, 24)),
    )


def on_cone() -> Picture:
    return _if_on(pieces.cone(), pieces.cup())


def on_card() -> Picture:
    return _if_on(pieces.card_symbol("tyres"), pieces.card("tyres"))


_MOVES: dict[str, Callable[..., Picture]] = {
    "any_square": to_any_square,
    "asleep": asleep,
    "capture": capture,
    "cards": cards,
    "come_home": come_home,
    "crossed_out": crossed_out,
    "drive": drive,
    "flip_card": flip_card,
    "footprints": footprints,
    "hold_cup": lambda: press_cup("hold"),
    "lap": lap,
    "leave_corner": leave_corner,
    "no_card": no_card,
    "on_card": on_card,
    "on_cone": on_cone,
    "own_die": own_die,
    "park": park,
    "pick": pick,
    "press_cup": press_cup,
    "quick_stop": quick_stop,
    "square": to_square,
    "squares": squares,
    "stalled": stalled,
    "take_card": take_card,
    "tap_die": tap_die,
}
MOVES = {name: cache(draw) for name, draw in _MOVES.items()}
"""By the first word of its name."""
