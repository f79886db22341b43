"""Paints a board for pawns: with round squares, or with tiles as English Ludo has."""

import math
from functools import cache, lru_cache

from appliance.games.engine.house_rules import Rules
from appliance.games.pawns.board import PawnBoard
from ui.art.boards import SIZE, bearing, disc, mat, scaled
from ui.art.pictures.figures import mark
from ui.art.pictures.icons import glyphs, icon
from ui.art.svg.paint import blob, fill, line, solid
from ui.art.svg.palette import COLOUR, CREAM, GOLD, INK, SAND, SILVER, TEAL, WHITE, ink_on, mix
from ui.art.svg.paths import Point, box, circle, polar, polygon, polyline
from ui.art.svg.picture import Picture, place, square
from ui.games.pawns.layout import TILE_FILL, Hub, PawnLayout, arms_layout, heading, ring_layout

_ONWARD = "M69 31L85 50L69 69"
_DEEPER = {"yellow": "#DCA412", "white": "#9AA3B8"}
"""For colours that vanish on a pale square."""


def deep(colour: str) -> str:
    return _DEEPER.get(colour, COLOUR[colour])


def hollow(seat: str) -> Picture:
    """An empty place in a yard or a home."""
    return square(
        fill(circle(50, 50, 44), mix(COLOUR[seat], WHITE, 0.85)),
        mark(seat, 50, 49, 48, mix(deep(seat), WHITE, 0.4)),
    )


def start_arrow(seat: str, heading: float) -> str:
    """For the picture of a start square. At 0 it points right."""
    arrow = square(line(_ONWARD, ink_on(COLOUR[seat]), 10))
    return place(arrow, 50, 50, 100, heading) + mark(seat, *polar(50, 50, 14, heading - 90), 46)


def _outline() -> str:
    return glyphs()["shield"].cut.split("Z")[0] + "Z"


@cache
def shield() -> Picture:
    """In no player's colour, or it would pass for a pawn."""
    outline = _outline()
    emblem = square(blob(outline, INK, 5), fill(outline, WHITE), fill(glyphs()["shield"].cut, TEAL))
    return square(place(emblem, 50, 50, 92))


def printed_shield(board: PawnBoard, index: int, turn: float = 0) -> str:
    """For the picture of a ring square."""
    if index not in (board.marked_safe or ()):
        return ""
    return place(square(line(_outline(), SILVER, 10)), 50, 50, 60, turn)


def bold_shields(plan: PawnLayout) -> str:
    """A start keeps its colour and arrow, and wears its shield in a corner."""
    board, width, ring = plan.board, 2 * plan.radius * SIZE, scaled(plan.ring)
    shields = []
    for index in board.safe:
        (x, y), aside = ring[index], 0.3 * width * (index in board.starts)
        shields.append(place(shield(), x + aside, y - aside, width * (0.55 if aside else 0.88)))
    return "".join(shields)


_RULE = 3.0
"""The width of the lines between tiles."""
_WAY_IN = "M24 50H72M54 30L74 50L54 70"


def _tile(colour: str, *details: str) -> Picture:
    return square(solid(box(0, 0, 100, 100), colour, *details, outline=4.5))


def _arm_of(plan: PawnLayout, hub: Hub, point: Point) -> float:
    arms = len(plan.board.seats)
    angle = bearing(hub.centre, point) + 90
    return heading(arms, round((angle - heading(arms, 0)) * arms / 360))


def _ring_tile(plan: PawnLayout, index: int, arm: float) -> Picture:
    """Its arm points up."""
    board = plan.board
    for seat, start in zip(board.seats, board.starts, strict=True):
        if index == start:
            return _tile(COLOUR[seat], start_arrow(seat, 90))
        if index == board.square_at(seat, board.turn_off):
            arrow = square(line(_WAY_IN, deep(seat), 11))
            return _tile(WHITE, place(arrow, 50, 50, 100, 90))
    return _tile(WHITE, printed_shield(board, index, -arm))


def _column(plan: PawnLayout, hub: Hub, seat: str, arm: float, pitch: float) -> str:
    """With its triangle of the centre."""
    *column, goal = scaled(plan.homes[seat])
    centre, half = scaled([hub.centre])[0], 180 / len(plan.board.seats)
    corner = hub.reach * SIZE / math.cos(math.radians(half))
    triangle = polygon(
        [centre, polar(*centre, corner, arm - half), polar(*centre, corner, arm + half)]
    )
    tile = _tile(COLOUR[seat])
    return (
        solid(triangle, COLOUR[seat], outline=_RULE)
        + place(hollow(seat), *goal, 0.8 * pitch)
        + "".join(place(tile, *point, pitch, arm) for point in column)
    )


def _tiled_yard(plan: PawnLayout, hub: Hub, seat: str, pitch: float) -> str:
    """A cross's yard fills its corner; between more arms there is room for a disc."""
    spots, size = scaled(plan.yards[seat]), 2 * plan.yard_radius * SIZE
    x, y = (sum(spot[axis] for spot in spots) / len(spots) for axis in (0, 1))
    if len(plan.board.seats) == 4:
        side = 2 * (abs(x - SIZE / 2) - hub.reach * SIZE)
        ground = solid(box(x - side / 2, y - side / 2, side, side), COLOUR[seat], outline=_RULE)
        inner = box(x - side * 0.36, y - side * 0.36, side * 0.72, side * 0.72, side * 0.08)
        ground += solid(inner, WHITE, outline=_RULE)
        ground += "".join(solid(circle(*spot, size * 0.55), COLOUR[seat]) for spot in spots)
    else:
        ground = solid(circle(x, y, 1.3 * pitch), COLOUR[seat], outline=_RULE)
    return ground + "".join(place(hollow(seat), *spot, size * 0.93) for spot in spots)


def paint_tiles(plan: PawnLayout, hub: Hub) -> str:
    board, pitch = plan.board, plan.radius / TILE_FILL * SIZE
    parts = [mat(CREAM)]
    for number, seat in enumerate(board.seats):
        parts.append(_tiled_yard(plan, hub, seat, pitch))
        parts.append(_column(plan, hub, seat, heading(len(board.seats), number), pitch))
    for index, point in enumerate(plan.ring):
        arm = _arm_of(plan, hub, point)
        parts.append(place(_ring_tile(plan, index, arm), *scaled([point])[0], pitch, arm))
    return "".join(parts)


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
