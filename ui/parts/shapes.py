"""What the podium is modelled with: solids, screws and parts. Lengths are millimetres, z is up."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

Span = tuple[float, float]
Point = tuple[float, float, float]
Motion = Literal["still", "with the track", "with the motor", "with the Cup"]

UPRIGHT, UPSIDE_DOWN = (0.0, 0.0, 0.0), (180.0, 0.0, 0.0)
STEEL, DARK = "#B9C2D0", "#3B3F52"

PRESSURE_ANGLE = math.radians(20)
MODULE = 1.25
"""Of the gears: pitch diameter per tooth. A 0.4 mm nozzle still draws such a tooth well."""
BACKLASH = 0.15
"""Taken off the thickness of each tooth."""


def _sides(diameter: float) -> int:
    """Counts a circle's sides, so that no side lies more than 0.03 mm inside the circle."""
    return 4 * math.ceil(math.pi / math.acos(1 - 0.06 / diameter) / 4)


def circle(diameter: float) -> CrossSection:
    return CrossSection.circle(diameter / 2, _sides(diameter))


def rounded(width: float, depth: float, radius: float) -> CrossSection:
    core = CrossSection.square((width - 2 * radius, depth - 2 * radius), center=True)
    return core.offset(radius, quality=32)


def prism(outline: CrossSection, z: Span) -> Manifold:
    return outline.extrude(z[1] - z[0]).translate((0, 0, z[0]))


def rod(diameter: float, z: Span, x: float = 0, y: float = 0) -> Manifold:
    return prism(circle(diameter).translate((x, y)), z)


def block(x: Span, y: Span, z: Span) -> Manifold:
    low, high = zip(x, y, z, strict=True)
    size = high[0] - low[0], high[1] - low[1], high[2] - low[2]
    return Manifold.cube(size).translate((low[0], low[1], low[2]))


def about(middle: float, length: float) -> Span:
    return middle - length / 2, middle + length / 2


def turned(*profile: tuple[float, float]) -> Manifold:
    """As on a lathe, from pairs of a diameter and its height, going up."""
    outline = [(0, profile[0][1]), *((d / 2, z) for d, z in profile), (0, profile[-1][1])]
    return CrossSection([outline]).revolve(_sides(max(d for d, _ in profile)))


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def upright(outline: Sequence[tuple[float, float]], y: Span) -> Manifold:
    """An outline in x and z, anticlockwise from the front, given a thickness along y."""
    return prism(CrossSection([outline]), (-y[1], -y[0])).rotate((90, 0, 0))


def pitch_radius(teeth: int) -> float:
    return MODULE * teeth / 2


def gear(teeth: int) -> CrossSection:
    """An involute spur gear, with a tooth on the x axis."""
    pitch = pitch_radius(teeth)
    base, root, tip = pitch * math.cos(PRESSURE_ANGLE), pitch - 1.25 * MODULE, pitch + MODULE

    def involute(radius: float) -> float:
        angle = math.acos(min(1, base / radius))
        return math.tan(angle) - angle

    half = (math.pi * MODULE / 2 - BACKLASH) / (2 * pitch) + involute(pitch)
    flank = [(r, half - involute(r)) for r in (root + (tip - root) * n / 5 for n in range(6))]
    tooth = [(r, -angle) for r, angle in flank] + flank[::-1]
    corners = ((r, angle + math.tau * n / teeth) for n in range(teeth) for r, angle in tooth)
    return CrossSection([[(r * math.cos(angle), r * math.sin(angle)) for r, angle in corners]])


class Thread(NamedTuple):
    """A size of pan-head screw."""

    diameter: float
    length: float
    head: float
    head_height: float
    pilot: float
    """The hole in which it cuts its own thread."""


M3 = Thread(3, 10, head=6, head_height=2.4, pilot=2.6)
M2 = Thread(2, 12, head=4, head_height=1.6, pilot=1.7)


class Screw(NamedTuple):
    """A screw in its place, which also shapes the hole that it needs."""

    at: Point
    """The underside of its head."""
    grip: float
    """How far it passes freely, before it bites."""
    thread: Thread = M3
    tilt: Point = (0, 0, 0)
    """Turns it from pointing down."""

    def solid(self, *, threaded: bool = False) -> Manifold:
        thread = self.thread
        shank = rod(thread.diameter if threaded else thread.pilot - 0.1, (-thread.length, 0))
        return self.placed(shank + rod(thread.head, (0, thread.head_height)))

    def hole(self, sunk: float = 0) -> Manifold:
        """`sunk` is the depth of a well for the head."""
        thread = self.thread
        bores = [
            rod(thread.pilot, (-thread.length - 0.8, 0)),
            rod(thread.diameter + 0.4, (-self.grip - 0.1, 0.1)),
        ]
        if sunk:
            bores.append(rod(thread.head + 0.6, (0, sunk)))
        return self.placed(union(bores))

    def placed(self, solid: Manifold) -> Manifold:
        return solid.rotate(self.tilt).translate(self.at)


class Part(NamedTuple):
    """One printed or bought part, in the place where it ends up."""

    name: str
    solid: Manifold
    colour: str
    motion: Motion = "still"
    on_bed: Point | None = None
    """The turn that lays it as it is printed. None for a part that is bought."""
    screws: tuple[Screw, ...] = ()

    def as_printed(self) -> Manifold:
        assert self.on_bed is not None
        solid = self.solid.rotate(self.on_bed)
        left, front, bottom, right, back, _top = solid.bounding_box()
        return solid.translate((-(left + right) / 2, -(front + back) / 2, -bottom))

    def stl(self) -> bytes:
        corners = triangles(self.as_printed().simplify(0.005))
        facets = np.zeros(len(corners), [("vectors", "<f4", (4, 3)), ("unused", "<u2")])
        facets["vectors"] = np.concatenate([normals(corners)[:, None], corners], axis=1)
        header = f"Pitboard {self.name}, in millimetres".encode().ljust(80)
        return header + len(facets).to_bytes(4, "little") + facets.tobytes()


def holes(screws: Iterable[Screw], sunk: float = 0) -> Manifold:
    return union(screw.hole(sunk) for screw in screws)


def screwed(name: str, *screws: Screw, motion: Motion = "still") -> Part:
    return Part(name, union(screw.solid() for screw in screws), STEEL, motion, screws=screws)


def triangles(solid: Manifold) -> np.ndarray:
    mesh = solid.to_mesh64()
    corners: np.ndarray = mesh.vert_properties[mesh.tri_verts, :3]
    return corners


def normals(corners: np.ndarray) -> np.ndarray:
    across = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    units: np.ndarray = across / np.maximum(np.linalg.norm(across, axis=1, keepdims=True), 1e-12)
    return units
