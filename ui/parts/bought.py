"""The parts that are bought, as solids. docs/podium-design.md has the source of each size."""

from typing import NamedTuple

from manifold3d import CrossSection, Manifold

from ui.parts.shapes import Point, about, block, circle, prism, rod, rounded, turned, union

# A 6803ZZ ball bearing.
BEARING_BORE, BEARING_OUTSIDE, BEARING_WIDTH = 17, 26, 5

# An Omron SS-5GL. Heights are above its two mounting holes, as on its data sheet.
SWITCH_LENGTH, SWITCH_THICKNESS, SWITCH_TOP, SWITCH_HOLES = 19.8, 6.4, 7.3, 9.5
LEVER_FREE = 13.6
"""The highest that the lever's tip may rest."""
LEVER_CLICKED = 8.8 - 0.8
"""The lowest that the tip may have to go before the switch closes."""

SPRING_OUTSIDE, SPRING_WIRE, SPRING_LENGTH = 15, 1, 30

# The Raspberry Pi Touch Display 2, 7 inch, on its side.
GLASS_WIDTH, GLASS_HEIGHT, GLASS_THICKNESS = 189.32, 120.24, 2

SPEAKER_ACROSS, SPEAKER_DEPTH = 41, 21


class Thread(NamedTuple):
    diameter: float
    length: float
    head: float
    head_height: float
    pilot: float
    """The hole in which it cuts its own thread."""


M3 = Thread(3, 10, head=6, head_height=2.4, pilot=2.6)
M2 = Thread(2, 12, head=4, head_height=1.6, pilot=1.7)


class Screw(NamedTuple):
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
        return self._placed(shank + rod(thread.head, (0, thread.head_height)))

    def hole(self, sunk: float = 0) -> Manifold:
        """`sunk` is the depth of a well for the head."""
        thread = self.thread
        bores = [
            rod(thread.pilot, (-thread.length - 0.8, 0)),
            rod(thread.diameter + 0.4, (-self.grip - 0.1, 0.1)),
        ]
        if sunk:
            bores.append(rod(thread.head + 0.6, (0, sunk)))
        return self._placed(union(bores))

    def _placed(self, solid: Manifold) -> Manifold:
        return solid.rotate(self.tilt).translate(self.at)


def bearing(bottom: float) -> Manifold:
    return prism(circle(BEARING_OUTSIDE) - circle(BEARING_BORE), (bottom, bottom + BEARING_WIDTH))


def two_flats() -> CrossSection:
    return circle(5) ^ CrossSection.square((3, 6), center=True)


def one_flat() -> CrossSection:
    return circle(5) ^ CrossSection.square((6, 6)).translate((-4, -3))


def geared_stepper() -> Manifold:
    """A 28BYJ-48 without its shaft's end. The shaft is on the z axis, and the face at z = 0."""
    ears = (circle(7).translate((8, 17.5)) + circle(7).translate((8, -17.5))).hull()
    ears -= circle(4.2).translate((8, 17.5)) + circle(4.2).translate((8, -17.5))
    wires = block((8, 25), about(0, 17.7), (-16.5, 0))
    return union(
        [rod(28, (-19, 0), 8), prism(ears, (-0.85, 0)), wires, rod(9, (0, 1.5)), rod(5, (0, 4))]
    )


def nema_17() -> Manifold:
    """Without its shaft's end. The shaft is on the z axis, and the face at z = 0."""
    body = prism(CrossSection.square((42.3, 42.3), center=True) ^ circle(53.6), (-34, 0))
    tapped = (rod(3, (-4.5, 1), x, y) for x in about(0, 31) for y in about(0, 31))
    plug = block((21, 33), about(0, 16), (-33, -24))
    return union([body, plug, rod(22, (0, 2)), rod(5, (0, 12))]) - union(tapped)


def switch() -> Manifold:
    """Without its lever. The holes run along y, either side of the origin."""
    across = about(0, SWITCH_THICKNESS)
    body = block(about(0, SWITCH_LENGTH), across, (SWITCH_TOP - 10.2, SWITCH_TOP))
    hinge = block((-9.5, -1), about(0, 3.6), (SWITCH_TOP, 9.5))
    tags = (block(about(x, 0.5), about(0, 3.2), (-6.8, 0)) for x in (-8.05, 0.75, 8.05))
    holes = (rod(2.35, (-5, 5), x).rotate((90, 0, 0)) for x in about(0, SWITCH_HOLES))
    return union([body, hinge, *tags]) - union(holes)


def lever(tip: float) -> Manifold:
    """The switch's lever, with its tip at that height."""
    hinge = block((-8.6, -8.4), about(0, 3.6), (9.5, 9.8))
    return (hinge + block((9.55, 9.75), about(0, 3.6), (tip - 0.3, tip))).hull()


def spring(bottom: float, top: float) -> Manifold:
    """Drawn as the rings that its coils sweep."""
    wire = circle(SPRING_WIRE).translate(((SPRING_OUTSIDE - SPRING_WIRE) / 2, SPRING_WIRE / 2))
    coil, pitch = wire.revolve(24), (top - bottom - SPRING_WIRE) / 7
    return union(coil.translate((0, 0, bottom + n * pitch)) for n in range(8))


def led() -> Manifold:
    """A 5 mm LED, with the underside of its flange at z = 0."""
    lens = turned((5.8, 0), (5.8, 1), (5, 1), (5, 6.4), (3.6, 8), (1, 8.7))
    return lens + union(block(about(x, 0.5), about(0, 0.5), (-16, 0.5)) for x in (-1.27, 1.27))


def screen() -> Manifold:
    """Face up, with the back of the glass at z = 0."""
    glass = prism(rounded(GLASS_WIDTH, GLASS_HEIGHT, 8), (0, GLASS_THICKNESS))
    return glass + block(about(-3.94, 168.55), about(0, 99.71), (-6.5, 0))


def computer() -> Manifold:
    """The room that a Pi takes on the screen's back, with plugs on its pins and a power lead."""
    return block((-62, 62), about(0, 56), (-48, -6.5)) + block((-45, 45), (28, 58), (-28, -12))


def speaker() -> Manifold:
    """Face up, with its rim at z = 0."""
    return turned(
        (26, -SPEAKER_DEPTH), (26, -10), (SPEAKER_ACROSS - 3, -3), (SPEAKER_ACROSS, -3),
        (SPEAKER_ACROSS, 0),
    )  # fmt: skip
