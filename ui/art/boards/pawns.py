"""Lays out and paints a board for pawns."""

import math
from functools import lru_cache

from appliance.games.engine.house_rules import Rules
from appliance.games.pawns.board import PawnBoard
from ui.art.boards.arms import arms_layout
from ui.art.boards.layout import PawnLayout
from ui.art.boards.painting import SIZE, bearing, deep, disc, hollow, mat, scaled, start_arrow
from ui.art.boards.ring import ring_layout
from ui.art.boards.safe_squares import bold_shields, printed_shield
from ui.art.boards.tiles import paint_tiles
from ui.art.pictures.icons import icon
from ui.art.pictures.shapes import mark
from ui.art.svg.paint import fill, line, solid
from ui.art.svg.palette import COLOUR, CREAM, GOLD, INK, SAND, WHITE, mix
from ui.art.svg.paths import Point, circle, polygon, polyline
from ui.art.svg.picture import Picture, place, square

_CHEVRON = "M44 36L58 50L44 64"
_GOAL = disc(GOLD, place(icon("home", INK), 50, 48, 60))
"""Stands for the centre, where the homes do not meet in one."""


@lru_cache(maxsize=32)
def lay_out(board: PawnBoard) -> PawnLayout:
    return arms_layout(board) or ring_layout(board)


def _coloured_square(colour: str) -> Picture:
    """A token turned inside out, or nobody could tell an empty square from a taken one."""
    paint = COLOUR[colour]
    return square(
        fill(circle(50, 50, 50), paint),
        fill(circle(50, 50, 40), mix(paint, WHITE, 0.8)),
        mark(colour, 50, 49, 52, deep(colour)),
    )


def _panel_swell(plan: PawnLayout, seat: str) -> float:
    """How far a yard's panel reaches round its squares: generously, where there is room."""
    others = [yard for rival, yard in plan.yards.items() if rival != seat]
    yard, room = plan.yards[seat], [2.1 * plan.radius]
    for x, y in yard:
        room.append(min(x, y, 1 - x, 1 - y) - 0.025)
        for points in (plan.ring, *plan.homes.values()):
            room += (math.dist((x, y), point) - 1.4 * plan.radius for point in points)
        room += (0.45 * math.dist((x, y), point) for points in others for point in points)
    return max(1.2 * plan.radius, min(room)) * SIZE


def _yard(plan: PawnLayout, seat: str) -> str:
    """Pale places on a ground of the player's colour."""
    width, paint = 2 * plan.yard_radius * SIZE, COLOUR[seat]
    places = scaled(plan.yards[seat])
    if plan.fields:
        ground = solid(polygon(scaled(plan.fields[seat])), mix(paint, CREAM, 0.45), outline=3)
        ground += "".join(solid(circle(*at, width / 2), paint, outline=3) for at in places)
    else:
        ground = _panel(places, paint, _panel_swell(plan, seat), width * 0.09)
    return ground + "".join(place(hollow(seat), *at, width * 0.95) for at in places)


def _panel(places: list[Point], paint: str, swell: float, outline: float) -> str:
    middle = sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)
    corners = sorted(places, key=lambda point: bearing(middle, point))
    # Edge by edge: nanosvg leaves holes in a stroke that is wider than the shape it goes round.
    edges = "".join(polyline([corners[index - 1], corner]) for index, corner in enumerate(corners))
    return line(edges, INK, 2 * swell) + line(edges, paint, 2 * swell - outline)


def _home(plan: PawnLayout, seat: str) -> str:
    paint, width, home = COLOUR[seat], 2 * plan.radius * SIZE, scaled(plan.homes[seat])
    lane = polyline(scaled([plan.place(seat, plan.board.turn_off)]) + home)
    return (
        line(lane, INK, width * 0.5)
        + line(polyline(home), INK, width * 1.06)
        + line(polyline(home), paint, width * 0.97)
        + line(lane, paint, width * 0.41)
        + "".join(place(hollow(seat), x, y, width * 0.9) for x, y in home)
        + (place(_GOAL, *home[-1], width) if plan.board.centre else "")
    )


def _ring_square(board: PawnBoard, index: int, heading: float) -> Picture:
    if index in board.starts:
        seat = board.seats[board.starts.index(index)]
        return disc(COLOUR[seat], start_arrow(seat, heading))
    if board.colours:
        return _coloured_square(board.colours[index])
    chevron = place(square(line(_CHEVRON, SAND, 8)), 50, 50, 100, heading)
    return disc(WHITE, printed_shield(board, index) or chevron)


def laid_on(plan: PawnLayout) -> str:
    return ""


def rule_marks(plan: PawnLayout, rules: Rules) -> str:
    return bold_shields(plan) if rules.get("safe_squares") else ""


def paint(plan: PawnLayout) -> str:
    if plan.hub:
        return paint_tiles(plan, plan.hub)
    ring, width = scaled(plan.ring), 2 * plan.radius * SIZE
    squares = (
        place(_ring_square(plan.board, index, bearing(here, there)), *here, width)
        for index, (here, there) in enumerate(zip(ring, ring[1:] + ring[:1], strict=True))
    )
    return (
        mat(CREAM)
        + "".join(_yard(plan, seat) for seat in plan.board.seats)
        + line(polygon(ring), SAND, width * 0.75)
        + line(polygon(ring), INK, width * 0.09)
        + "".join(_home(plan, seat) for seat in plan.board.seats)
        + "".join(squares)
    )
