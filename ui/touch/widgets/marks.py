"""Plain shapes and captions that point things out."""

from appliance.games.engine.wording import Line
from ui.art.pictures import named
from ui.art.pictures.icons import icon
from ui.art.svg.paint import tube
from ui.art.svg.palette import GOLD, INK, WHITE
from ui.art.svg.paths import Point, polar
from ui.art.svg.picture import Picture, square
from ui.touch import theme
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import Sheet


def disc(colour: str, edge: str = INK, edge_width: float = 5) -> Picture:
    return square(_circle(49.5 - edge_width / 2, colour, edge, edge_width))


def halo() -> Picture:
    return square(_circle(41, "none", INK, 17), _circle(41, "none", theme.LIT, 11))


def sunburst(rays: int = 12) -> Picture:
    def ray(angle: float) -> str:
        (x1, y1), (x2, y2) = polar(50, 50, 50, angle), polar(50, 50, 50, angle + 180 / rays)
        return f"M50 50L{x1:.2f} {y1:.2f}A50 50 0 0 1 {x2:.2f} {y2:.2f}Z"

    return square(f'<path d="{"".join(ray(360 * n / rays) for n in range(rays))}" fill="{WHITE}"/>')


def fork(width: float, height: float, paint: str) -> Picture:
    """A road that parts towards two pictures above it, of which one is to be chosen."""
    middle, foot, head = width / 2, height - 6, 16
    roads = "".join(
        f"M{middle} {foot}C{middle} {head + 8} {x} {foot} {x} {head}M{x - 9} {head + 2}l9 -10l9 10"
        for x in (width * 0.25, width * 0.75)
    )
    return Picture(width, height, tube(roads, paint, 6))


def _circle(radius: float, colour: str, edge: str, width: float) -> str:
    return (
        f'<circle cx="50" cy="50" r="{radius}" fill="{colour}" stroke="{edge}" '
        f'stroke-width="{width}"/>'
    )


def hint_badge(sheet: Sheet, centre: Point) -> None:
    place = Box.around(centre, 38)
    sheet.picture(disc(GOLD, INK), place)
    sheet.picture(icon("hint", INK), place.inset(7))


class Caption(Sheet):
    def show(self, lines: list[Line]) -> None:
        """The text of all the lines, and the picture of the one that matters most."""
        self.wipe()
        self.plate(theme.PAPER.fill, self.box)
        wide = self.width > 500
        figure, words = self.box.inset(10, 4).cut_left(62 if wide else 44, 8)
        if lines:
            main = next((line for line in lines if not line.routine), lines[0])
            self.picture(named.picture(main.picture), figure.inset(0, 3))
            self.text(" ".join(line.text for line in lines), words, 28 if wide else 22, INK)
