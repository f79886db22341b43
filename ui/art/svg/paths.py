"""Outlines, as SVG path data. Angles are degrees clockwise from the top."""

import math
from collections.abc import Iterable
from functools import lru_cache

Point = tuple[float, float]


def polar(x: float, y: float, distance: float, angle: float) -> Point:
    turn = math.radians(angle)
    return x + distance * math.sin(turn), y - distance * math.cos(turn)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    """Made of Bézier curves, because renderers round SVG's own arcs differently."""
    outline, points = _unit_arc(start, end)
    return outline % tuple([n for dx, dy in points for n in (x + radius * dx, y + radius * dy)])


@lru_cache(maxsize=64)
def _unit_arc(start: float, end: float) -> tuple[str, list[Point]]:
    """The path with blanks for its points, and those of radius 1. Most arcs share a few."""
    count = math.ceil(abs(end - start) / 90)
    sweep = (end - start) / count
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4)
    points = [polar(0, 0, 1, start)]
    for angle in (start + sweep * index for index in range(count)):
        there = polar(0, 0, 1, angle + sweep)
        points += polar(*points[-1], handle, angle + 90), polar(*there, handle, angle + sweep - 90)
        points.append(there)
    return "M%.2f %.2f" + "C%.2f %.2f %.2f %.2f %.2f %.2f" * count, points


def circle(x: float, y: float, radius: float) -> str:
    return arc(x, y, radius, 0, 360) + "Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    right, bottom = x + width, y + height
    if not corner:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    return joined(
        arc(right - corner, y + corner, corner, 0, 90),
        arc(right - corner, bottom - corner, corner, 90, 180),
        arc(x + corner, bottom - corner, corner, 180, 270),
        arc(x + corner, y + corner, corner, 270, 360),
    )


def joined(first: str, *others: str) -> str:
    """Open paths, linked end to start into one closed outline."""
    return first + "".join("L" + path[1:] for path in others) + "Z"


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    return polygon(
        polar(x, y, inner if index % 2 else outer, index * 180 / points)
        for index in range(points * 2)
    )
