"""The parts that are bought, as solids. docs/podium-design.md has the source of each size."""

from manifold3d import CrossSection, Manifold

from ui.parts.shapes import about, block, circle, prism, rod, rounded, turned, union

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
BUTTON_HOLE = 30

# A Raspberry Pi 4 or 5, from the corner between its SD card and its power socket.
PI_HOLES = [(x, y) for x in (3.5, 61.5) for y in (3.5, 52.5)]
PI_THICKNESS, PI_CARD, PI_POWER = 1.4, 28, 11.2

RIBBON_LENGTH = 1000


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
    plug = block((21, 45), about(0, 16), (-33, -24))  # With room to plug the lead in.
    return union([body, plug, rod(22, (0, 2)), rod(5, (0, 13.5))]) - union(tapped)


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
    """A Pi's board on z = 0, with room for a heat sink and for plugs on its pins."""
    top = PI_THICKNESS
    board = prism(rounded(85, 56, 3).translate((42.5, 28)), (0, top))
    fittings = [
        block(about(PI_POWER, 9), (-1.25, 6), (top, top + 3.2)),
        block((22, 58), (-2.5, 8), (top, top + 6)),
        block((8, 57), (8, 48), (top, 14)),
        block((7, 58), (50, 55), (top, 27)),
        block((66, 87.5), (2, 54), (top, top + 16)),
    ]
    return union([board, *fittings]) - union(rod(2.7, (-1, 9), x, y) for x, y in PI_HOLES)


def sd_card() -> Manifold:
    """In the slot under a Pi's board."""
    return block((-2.5, 12.5), about(PI_CARD, 11), (-1.3, -0.3))


def usb_socket() -> Manifold:
    """The end of a panel-mount extension lead. It opens towards +x, with its face at x = 0."""
    return block((-8, 0), about(0, 39), about(0, 12)) + block((-40, 0), about(0, 20), about(0, 12))


def power_socket() -> Manifold:
    """A panel-mount barrel socket, with the outside of its panel at z = 0."""
    return turned((8, -20), (8, -5), (12, -5), (12, -2), (8, -2), (8, 0), (11, 0), (11, 2))


def roll_button() -> Manifold:
    """An arcade button with its ring nut and wires, with the outside of its panel at z = 0."""
    body = (16, -40), (16, -28), (29.6, -28), (29.6, -12), (38, -12), (38, -4), (29.6, -4)
    return turned(*body, (29.6, 0), (34, 0), (34, 3), (25, 3.5), (25, 7), (12, 8))


def rubber_foot() -> Manifold:
    """Under z = 0, with a well for its screw's head."""
    return turned((14, -7), (16, 0)) - rod(7, (-8, -3)) - rod(3.4, (-8, 1))


def speaker() -> Manifold:
    """Face up, with its rim at z = 0."""
    return turned(
        (26, -SPEAKER_DEPTH), (26, -10), (SPEAKER_ACROSS - 3, -3), (SPEAKER_ACROSS, -3),
        (SPEAKER_ACROSS, 0),
    )  # fmt: skip
