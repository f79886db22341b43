"""Nothing has been printed, so these tests are all that says that the podium works."""

import math
from collections import Counter
from functools import cache
from itertools import chain, combinations, pairwise

import numpy as np
import pytest
from manifold3d import CrossSection

from hardware.track.turntable import speeds_of
from ui.art.pictures.race import CUP_HOLE
from ui.parts import bought, cup, stand
from ui.parts.assembly import Assembly
from ui.parts.design import MOTORS, NARROWEST_TRACK, Design
from ui.parts.instructions import chapters
from ui.parts.shapes import M2, M3, about, block, circle, prism, rod, triangles, union
from ui.parts.turntable import BASE, FLOOR, GAP, levels, shaft_offset

TOUCHING = 0.01
"""Cubic millimetres that two faces in contact may share by rounding."""
LARGEST = 200
"""Leaves room for a skirt on a bed of 220 by 220, or of 250 by 210."""
FINGER = 5
BLADE = 75
"""Of the screwdriver that the guide asks for."""


@cache
def build(motor):
    return Assembly(Design(MOTORS[motor], NARROWEST_TRACK))


@pytest.fixture(params=MOTORS)
def podium(request):
    return build(request.param)


def every_printed_part():
    turntable = [part for part in build("nema17").printed if part.name in NEMA_ONLY]
    return build("28byj-48").printed + turntable


NEMA_ONLY = ("base", "bracket", "gear", "test", "track")


def shared(one, other):
    return (one ^ other).volume()


def clashes(assembly, parts, **pose):
    """Of those pairs in which something moves, unless there is no pose."""
    moved = {part.name: assembly.moved(part, **pose) for part in parts}
    return [
        (one.name, other.name)
        for one, other in combinations(parts, 2)
        if (not pose or one.motion != other.motion)
        and shared(moved[one.name], moved[other.name]) > TOUCHING
    ]


def test_each_file_is_one_closed_solid_that_lies_on_the_bed():
    for part in every_printed_part():
        facet = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
        data = part.stl()
        corners = np.frombuffer(data, facet, offset=84)["corners"]
        assert len(corners) == int.from_bytes(data[80:84], "little")
        points = [list(map(tuple, triangle)) for triangle in corners.tolist()]
        edges = Counter((t[n - 1], t[n]) for t in points for n in range(3))
        assert all(count == edges[b, a] == 1 for (a, b), count in edges.items()), part.name
        assert np.linalg.det(corners).sum() / 6 == pytest.approx(part.solid.volume(), rel=0.002)
        assert len(part.solid.decompose()) == 1, part.name
        assert corners[..., 2].min() == pytest.approx(0, abs=1e-4)
        assert np.ptp(corners, axis=(0, 1)).max() <= LARGEST + 1e-3, part.name


def unsupported(solid, layer=0.6, bridge=20):
    """The area that hangs over the layer below by more than 45 degrees, and is no short bridge."""
    area, below = 0, solid.slice(0.07)
    for height in np.arange(0.07 + layer, solid.bounding_box()[5], layer):
        here = solid.slice(height)
        for hanging in (here - below.offset(1.05 * layer, quality=16)).decompose():
            if hanging.area() > 0.5:
                anchors = hanging.offset(2 * layer, quality=16) ^ below
                bridged = anchors.hull() ^ anchors.offset(bridge / 2, quality=16)
                area += (hanging - bridged).offset(-0.3).area()
        below = here
    return area


def test_no_part_needs_supports():
    assert {
        part.name: area for part in every_printed_part() if (area := unsupported(part.as_printed()))
    } == {}


def test_a_part_printed_the_wrong_way_up_would_need_them():
    assert unsupported(build("28byj-48").named["plunger"]._replace(on_bed=(180, 0, 0)).as_printed())


def test_no_printed_part_fits_the_small_parts_cylinder():
    """It is 31.7 mm wide, so a part that is wider than that from every side stays out."""
    rng = np.random.default_rng(1)
    for part in every_printed_part():
        points = np.unique(triangles(part.solid.hull()).reshape(-1, 3), axis=0)
        if np.linalg.norm(np.ptp(points, axis=0)) > 2 * 57.1:
            continue
        for axis in np.vstack([np.eye(3), rng.normal(size=(150, 3))]):
            across = np.cross(axis, rng.normal(size=(40, 3)))
            across /= np.linalg.norm(across, axis=1, keepdims=True)
            wide = np.ptp(points @ across.T, axis=0).max() > 31.7
            long = np.ptp(points @ axis) / np.linalg.norm(axis) > 57.1
            assert wide or long, part.name


def slender(solid, thinnest=25, tallest=15):
    """The heights of the strips that stand free, with less than so many square mm to a layer."""
    strips = union(
        prism(island, (height - 1.1, height + 1.1))
        for height in np.arange(0.9, solid.bounding_box()[5], 2)
        for island in solid.slice(height).decompose()
        if island.area() < thinnest
    )
    boxes = (strip.bounding_box() for strip in strips.decompose())
    return [box[5] - box[2] for box in boxes if box[5] - box[2] > tallest]


def test_no_part_has_a_strip_that_would_snap():
    assert [part.name for part in every_printed_part() if slender(part.as_printed())] == []
    slots = union(block(about(x, 4.6), (150, 200), (8, 300)) for x in (-50, -38))
    assert slender(build("28byj-48").named["desk"].solid - slots)


def test_everything_has_room_including_what_is_bought(podium):
    assert clashes(podium, podium.podium) == []


def test_everything_in_the_stand_has_room():
    assembly = build("28byj-48")
    assert clashes(assembly, assembly.stand) == []


def test_nothing_touches_through_a_whole_turn(podium):
    """What turns is swept round its axis, which covers every angle at once."""
    still = union(part.solid for part in podium.podium if part.motion in ("still", "with the Cup"))
    for name, x in (("track", 0), ("gear", shaft_offset(podium.design.motor))):
        solid = podium.named[name].solid.translate((-x, 0, 0))
        heights = np.unique(triangles(solid)[..., 2].round(3))
        for low, high in pairwise(heights):
            for ring in solid.slice((low + high) / 2).decompose():
                radii = np.hypot(*np.vstack(ring.to_polygons()).T)
                swept = rod(2 * radii.max(), (low, high)) - rod(2 * radii.min() + 0.1, (-1, 500))
                assert shared(swept.translate((x, 0, 0)), still) < TOUCHING, (name, low)


def test_the_gears_mesh_through_a_whole_turn(podium):
    track, gear = podium.named["track"], podium.named["gear"]
    # Steps of 7.3 degrees meet the teeth at ever different places.
    for degrees in np.arange(0, 360, 7.3):
        assert shared(podium.moved(track, degrees), podium.moved(gear, degrees)) < TOUCHING
    # Held still, the gear stops the track within a tenth of a space: they do engage.
    for slip in (-1.8, 1.8):
        assert shared(podium.moved(track, slip), gear.solid) > 1


def test_the_gear_turns_with_the_shaft_and_cannot_leave_it(podium):
    gear, shaft = podium.named["gear"], podium.named["shaft"]
    assert shared(podium.moved(shaft, 20 / podium.design.drive.gearing), gear.solid) > 0.1
    lifted = gear.solid.translate((0, 0, podium.design.motor.grip - 2))
    assert shared(lifted, podium.named["track"].solid) > 1


def test_nothing_touches_through_a_whole_press():
    assembly = build("28byj-48")
    # These two are meant to give way.
    rigid = [part for part in assembly.podium if part.name not in ("lever", "spring")]
    for pressed in np.linspace(0, cup.TRAVEL, 8):
        assert clashes(assembly, rigid, pressed=pressed) == []


def test_the_plunger_works_the_switch_before_it_meets_the_stop():
    assembly = build("28byj-48")

    def travel_to(obstacle):
        plunger, steps = assembly.named["plunger"], np.arange(-1, 9, 0.1)
        return next(s for s in steps if shared(assembly.moved(plunger, pressed=s), obstacle) > 1e-4)

    def tip(height):
        return cup.at_switch(bought.lever(height).trim_by_plane((1, 0, 0), 9.5), assembly.cup_floor)

    touch, click = travel_to(tip(bought.LEVER_FREE)), travel_to(tip(bought.LEVER_CLICKED))
    stop = travel_to(assembly.named["pedestal"].solid)
    assert 0.3 < touch < click <= stop - 0.3
    assert stop < travel_to(assembly.named["switch"].solid)


def test_the_spring_lifts_the_cup_and_a_child_can_press_it():
    moving = [part for part in build("28byj-48").podium if part.motion == "with the Cup"]
    weight = sum(part.solid.volume() for part in moving) * 1.24e-6 * 9.81
    # Newtons a millimetre, for stainless steel; the number of coils differs by make.
    soft, stiff = (
        70_000 * bought.SPRING_WIRE**4 / (8 * (bought.SPRING_OUTSIDE - 1) ** 3 * coils)
        for coils in (8, 4)
    )
    squeezed = bought.SPRING_LENGTH - (cup.SPRING_TOP - cup.SEAT)
    assert soft * squeezed > 2 * weight
    assert stiff * (squeezed + cup.TRAVEL) < 10
    assert cup.SPRING_TOP - cup.SEAT - cup.TRAVEL > 10 * bought.SPRING_WIRE


def test_the_cup_can_neither_be_pulled_out_nor_turned():
    named = build("28byj-48").named
    assert shared(named["plunger"].solid.translate((0, 0, 0.5)), named["collar"].solid) > 1
    assert shared(named["plunger"].solid.rotate((0, 0, 5)), named["pedestal"].solid) > 1


@pytest.mark.parametrize(
    ("part", "holder", "play"),
    [
        ("lower bearing", "base", 0.15),
        ("upper bearing", "base", 0.15),
        ("lower bearing", "track", 0.15),
        ("upper bearing", "track", 0.15),
        ("shaft", "gear", 0.15),
        ("switch", "pedestal", 0.6),
        ("light", "plunger", 0.4),
        ("screen", "bezel", 0.6),
        ("speaker", "bezel", 0.5),
        ("roll button", "bezel", 0.5),
    ],
)
def test_what_is_bought_is_held_snugly(podium, part, holder, play):
    for shift in ((play, 0, 0), (-play, 0, 0), (0, play, 0), (0, -play, 0)):
        moved = podium.named[part].solid.translate(shift)
        assert shared(moved, podium.named[holder].solid) > TOUCHING, shift


def test_the_test_piece_has_the_same_fits_as_the_podium(podium):
    def sizes(name, height):
        """The width and depth of each outline in that layer, the smallest first."""
        outlines = podium.named[name].solid.slice(height).to_polygons()
        return sorted(tuple(np.ptp(outline, axis=0)) for outline in outlines)

    level, tried = levels(podium.design.motor), sizes("test", 4.5)
    seat, post = sizes("track", level.hub + 1)[0], sizes("base", level.underside)[-1]
    socket = sizes("gear", level.face + podium.design.motor.shaft - 1)[0]
    for size in (seat, post, socket, (M3.pilot,) * 2, (M2.pilot,) * 2):
        assert any(size == pytest.approx(each, abs=0.01) for each in tried), size
    for x in (-17, 25):
        assert shared(bought.bearing(FLOOR).translate((x, 0, 0)), podium.named["test"].solid) < 1


def test_every_screw_bites_two_millimetres_or_more(podium):
    for group in (podium.podium, podium.stand):
        plastic = union(part.solid for part in group if part.on_bed)
        for part in group:
            for screw in part.screws:
                thread = screw.thread
                if screw.grip < thread.length:  # The others go into the motor's own threads.
                    ring = math.pi / 4 * (thread.diameter**2 - thread.pilot**2)
                    assert shared(screw.solid(threaded=True), plastic) / ring > 2, part.name


def screwdriver(screw):
    top = screw.thread.head_height + 0.1
    return screw.placed(rod(4, (top, top + BLADE)) + rod(25, (top + BLADE, top + BLADE + 100)))


def test_a_common_screwdriver_reaches_each_screw_at_its_step(podium):
    fitted = set()
    for step in chain(*chapters(podium.design.motor).values()):
        fitted |= {*step.onto, *step.adds}
        for name in step.adds.keys() & podium.named.keys():
            group = podium.stand if podium.named[name] in podium.stand else podium.podium
            there = [part for part in group if part.name in fitted]
            if name == "strap screws":  # The bezel is still off the desk.
                there = [podium.named[each] for each in (*step.onto, *step.adds)]
            for screw in podium.named[name].screws:
                tool = screwdriver(screw)
                assert [p.name for p in there if shared(tool, p.solid) > TOUCHING] == [], name
    assert fitted >= {part.name for part in podium.named.values() if part.screws}


def test_a_level_screw_in_the_pedestal_would_be_out_of_reach():
    assembly = build("28byj-48")
    level = cup.post_screw(assembly.cup_floor)._replace(tilt=(90, 0, 0))
    assert shared(screwdriver(level), assembly.named["track"].solid) > 1


def within_reach(parts):
    """All the room that a finger gets to from outside, by any bends. Its tip is a 5 mm cylinder."""
    shell = union(part.solid for part in parts)
    air, tip = CrossSection.square((900, 900), center=True), FINGER / 2
    heights = np.arange(-12.03, shell.bounding_box()[5] + FINGER, 1)
    rooms = []
    for height in heights:
        slab = shell ^ block((-450, 450), (-450, 450), about(height, FINGER - 0.4))
        rooms.append((air - slab.project().simplify(0.05).offset(tip, quality=12)).decompose())
    found, frontier = {(0, 0)}, [(0, 0)]
    while frontier:
        level, index = frontier.pop()
        for beside in {max(level - 1, 0), min(level + 1, len(heights) - 1)}:
            for other, room in enumerate(rooms[beside]):
                if (beside, other) not in found and (room ^ rooms[level][index]).area() > 0.01:
                    found.add((beside, other))
                    frontier.append((beside, other))
    return [(heights[level], rooms[level][index]) for level, index in found]


def touched(assembly, shell, names):
    """Which of those parts a finger gets to within a millimetre, past the parts of `shell`."""
    reach = within_reach([assembly.named[name] for name in shell])
    return [
        name
        for name in names
        if any(
            not (room ^ assembly.named[name].solid.slice(z).offset(FINGER / 2 + 1)).is_empty()
            for z, room in reach
        )
    ]


def test_no_finger_reaches_a_gear_a_plug_or_the_switch(podium):
    closed = ["base", "track", "pedestal", "collar", "plunger", "cup"]
    inside = ["gear", "shaft", "motor", "plugs", "lower bearing", "upper bearing", "switch"]
    assert touched(podium, closed, inside) == []
    assert touched(podium, ["base"], ["gear", "plugs"]) == ["gear", "plugs"]


def test_no_gap_beside_the_track_can_pinch_a_finger(podium):
    """A gap that admits 5 mm must admit 12, and what a finger meets has no tooth or hole."""
    named, level = podium.named, levels(podium.design.motor)
    track = named["track"].solid
    for name in ("base", "pedestal"):
        assert 1 < track.min_gap(named[name].solid, 20) < FINGER
    skirt = (track - rod(BASE, (0, 200))).bounding_box()[2]
    assert skirt - named["base feet"].solid.bounding_box()[2] > 12
    assert (
        circle(NARROWEST_TRACK - 1) - circle(cup.PEDESTAL) - track.slice(level.top - 0.1)
    ).is_empty()
    # A child can lift the track until it meets the pedestal. The skirt still covers the wall.
    assert skirt + podium.cup_floor - level.top < level.underside - GAP


def test_no_finger_gets_into_the_stand():
    assembly = build("28byj-48")
    closed = ["desk", "bezel", "screen", "computer", "roll button", "USB socket", "power socket"]
    inside = ["boards", "USB plug", "speaker"]
    assert touched(assembly, closed, inside) == []
    assert touched(assembly, [name for name in closed if name != "roll button"], inside) == inside


def test_the_sd_card_a_usb_stick_and_the_power_go_in_when_it_is_closed():
    assembly = build("28byj-48")
    card, socket = assembly.named["SD card"].solid, assembly.named["USB socket"].solid
    closed = union(part.solid for part in assembly.stand if part.name != "SD card")
    assert card.bounding_box()[3] > stand.WIDTH / 2 + 0.5
    _, front, low, face, back, high = socket.bounding_box()
    stick = block((face, 200), about((front + back) / 2, 16), about((low + high) / 2, 8))
    _, _, low, right, back, _ = assembly.named["computer"].solid.bounding_box()
    lead = block(about(right - 11.2, 13), (back - 1.2, 300), about(low + 3, 7.5))
    for way in ((card + card.translate((50, 0, 0))).hull(), stick, lead):
        assert shared(way, closed) < TOUCHING
    assert stand.WIDTH / 2 - face < 2


@pytest.mark.parametrize(
    ("box", "wall", "y"), [("base", -BASE / 2, 0), ("desk", -stand.WIDTH / 2, stand.RIBBON_AT)]
)
def test_the_ribbons_plugs_pass_the_slot_and_it_is_tied_down_inside(podium, box, wall, y):
    solid, through = podium.named[box].solid, (wall - 20, wall + 13)
    wires = block(through, (y - 7.5, y + 3.5), (FLOOR, FLOOR + 1.4))
    plug = block(through, (y + 3.5, y + 6.5), (FLOOR, FLOOR + 3))
    tie = block(about(wall + 19, 3), about(y, 30), (FLOOR + 0.2, FLOOR + 1.6))
    assert shared(wires + plug + tie, solid) < TOUCHING
    assert shared(tie.translate((0, 0, 1.5)), solid) > 1


def test_one_ribbon_reaches_from_the_pi_to_the_cup_so_no_joint_lies_on_the_table(podium):
    _, y, _, x, _, _ = podium.named["computer"].solid.bounding_box()
    in_desk = stand.WIDTH / 2 + x + y - stand.RIBBON_AT + 40
    in_podium = BASE / 2 + podium.named["light"].solid.bounding_box()[2] + 60
    # From the middle of the kit's board to a desk well clear of its edge.
    assert in_desk + in_podium + 350 < bought.RIBBON_LENGTH


@pytest.mark.parametrize("box", ["base", "desk"])
def test_it_stands_on_its_feet_and_they_are_far_apart(podium, box):
    feet, screws = (podium.named[f"{box} {name}"].solid for name in ("feet", "foot screws"))
    solid = podium.named[box].solid
    assert feet.bounding_box()[2] + 1 < min(screws.bounding_box()[2], solid.bounding_box()[2])
    assert feet.project().hull().area() > 0.6 * solid.project().hull().area()


def test_the_podium_fits_the_narrowest_racetrack(podium):
    for name in ("base", "track"):
        assert (podium.named[name].solid.project() - circle(NARROWEST_TRACK + 0.1)).is_empty()
    assert (podium.named["pedestal"].solid.project() - circle(CUP_HOLE - 2)).is_empty()


def test_pitboard_drives_the_printed_podium_as_it_is_geared(podium):
    motor = podium.design.motor
    assert podium.design.drive.gearing == motor.track_teeth / motor.motor_teeth


def test_a_spin_takes_about_four_seconds(podium):
    assert podium.design.mean_spin == pytest.approx(4, abs=0.2)


def test_the_28byj_48_needs_less_than_half_of_its_rated_torque():
    assembly = build("28byj-48")
    drive, radius = assembly.design.drive, NARROWEST_TRACK / 2000
    solid_track = assembly.named["track"].solid.volume() * 1.24e-6
    # With a car of 50 g, and the kit's racetrack on card of 20 g.
    inertia = solid_track * radius**2 / 2 + 0.05 * 0.09**2 + 0.02 * 0.1125**2 / 2
    speeding_up = speeds_of(drive).acceleration / (drive.steps_per_turn * drive.gearing) * math.tau
    bearings, efficiency = 2 * 0.002, 0.8  # Both are guesses.
    assert (inertia * speeding_up + bearings) / drive.gearing / efficiency < 0.0343 / 2
