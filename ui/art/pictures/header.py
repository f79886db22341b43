"""The Pi's header from above, with the board's edge at the top and its USB ports to the right."""

from collections.abc import Mapping

from hardware.wiring import HEADER
from ui.art.svg.paint import fill, line
from ui.art.svg.palette import GOLD, INK, SILVER, WHITE
from ui.art.svg.paths import Point, box, circle
from ui.art.svg.picture import Picture

WIDTH, HEIGHT = 784, 216
BOARD, PLASTIC = "#1E7B45", "#2B2B33"
PITCH, LEFT, TOP = 32, 62, 30


def pin_centre(place: int) -> Point:
    return LEFT + PITCH * ((place - 1) // 2), TOP + PITCH * (place % 2)


def header(wires: Mapping[int, tuple[str, float]], others: list[int]) -> Picture:
    """`wires` gives each place a colour and where it leaves the bottom. `others` are in use too."""
    parts = [
        fill(box(0, 0, WIDTH, 116, 14), BOARD),
        fill(circle(22, 46, 13), GOLD) + fill(circle(22, 46, 7), INK),
        fill(box(712, 16, 72, 40, 4), SILVER) + fill(box(712, 64, 72, 40, 4), SILVER),
        fill(box(LEFT - 18, TOP - 18, PITCH * 19 + 36, PITCH + 36, 5), PLASTIC),
    ]
    for place in range(1, len(HEADER) + 1):
        x, y = pin_centre(place)
        if place in others:
            parts.append(fill(circle(x, y, 12), "#7C8498"))
        parts.append(fill(box(x - 4, y - 4, 8, 8), GOLD))
    for place, (colour, end) in wires.items():
        path = _route(place, end)
        parts += line(path, INK, 10), line(path, colour, 6)
    for place, (colour, _) in wires.items():
        plug = circle(*pin_centre(place), 14)
        parts += fill(plug, colour), line(plug, WHITE, 2)
    return Picture(WIDTH, HEIGHT, "".join(parts))


def _route(place: int, end: float) -> str:
    """A wire from the outer row passes between two pins of the inner one."""
    x, y = pin_centre(place)
    aside = x if place % 2 else x + PITCH / 2
    return f"M{x} {y}L{aside} {y + PITCH / 2}V104C{aside} 170 {end:.1f} 150 {end:.1f} {HEIGHT}"
