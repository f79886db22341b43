"""The illustrated assembly guide."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from manifold3d import Manifold

from appliance.base.i18n import _
from ui.art.svg.palette import CREAM, NIGHT, WHITE, mix
from ui.games.piston.kit import add_racetrack
from ui.paper.sheets import GREY, MARGIN, Area, Sheets
from ui.parts.assembly import Assembly
from ui.parts.design import Design
from ui.parts.part import Part
from ui.parts.render import View, render
from ui.parts.shapes import block

Solids = list[tuple[Manifold, str]]

_ROW = 76
_ABOVE, _BEHIND, _UNDER = View(-25, 35), View(160, 35), View(-25, -45)


class GuideStep(NamedTuple):
    text: str
    adds: dict[str, float]
    """The parts, each with how far above its place it is drawn."""
    onto: Sequence[str]
    view: View = _ABOVE


def steps(assembly: Assembly) -> Iterator[GuideStep]:
    if "bracket" in assembly.named:
        text = _(
            "Screw the bracket to the motor with four M3 screws, and to the base with four more. "
            "The motor's plug faces the wall."
        )
        yield GuideStep(text, {"motor": 45, "bracket": 65, "motor screws": 90}, ["base"])
        motor = ["base", "motor", "bracket", "motor screws", "shaft"]
    else:
        text = _("Screw the motor to its pillars with two M3 screws. Its wires face the wall.")
        yield GuideStep(text, {"motor": 35, "shaft": 35, "motor screws": 60}, ["base"])
        motor = ["base", "motor", "motor screws", "shaft"]
    text = _(
        "Feed the ribbon in through the slot, a plug at a time. Join the motor's wires to it, "
        "and lead four more up through the post. Tape all wires to the floor. Press the gear on."
    )
    yield GuideStep(text, {"gear": 40}, motor)
    text = _("Press a bearing into each side of the track's hub.")
    yield GuideStep(text, {"lower bearing": -35, "upper bearing": 0}, ["track"], _UNDER)
    text = _(
        "Lower the track over the post, turning it until the teeth meet. Glue on the paper "
        "racetrack from the end of this guide; if it overhangs, glue it to card first."
    )
    yield GuideStep(text, {"track": 110, "upper bearing": 110}, [*motor, "gear"], View(-25, 22))
    text = _(
        "Solder two leads to the switch, at C and NO. Lower it into the pedestal with its hinge "
        "as shown, and fix it from outside with two M2 screws."
    )
    yield GuideStep(text, {"switch": 40, "lever": 40}, ["pedestal"], _BEHIND)
    text = _(
        "Lead the four wires up through the pedestal, and join two to the switch; they lie in the "
        "groove. Push the pedestal onto the post, and fix it through its side with one M3 screw."
    )
    yield GuideStep(text, {"pedestal": 45, "switch": 45, "lever": 45}, ["base", "track"])
    text = _(
        "Lead the last two wires through the spring and the plunger to the LED, and seat the LED "
        "in the top. The plunger's hollow goes over the switch's hinge."
    )
    held = ["pedestal", "switch", "lever"]
    yield GuideStep(text, {"spring": 34, "plunger": 46, "light": 70}, held, _BEHIND)
    text = _(
        "Fix the collar with three M3 screws, and the Cup with two from inside. Press the Cup: "
        "it must click before it stops, and rise by itself."
    )
    adds = {"collar": 38.0, "collar screws": 62, "cup": 55, "cup screws": 120}
    yield GuideStep(text, adds, [*held, "plunger", "light"])
    text = _(
        "Lay the speaker in its ring on the bezel, and fix the strap with two M3 screws. Pad it "
        "with foam tape if it is loose."
    )
    yield GuideStep(
        text, {"speaker": -30, "strap": -50, "strap screws": -70}, ["bezel"], View(170, -30)
    )
    text = _(
        "Stick the driver board and the amplifier in the desk with foam tape. Screw the Pi to the "
        "screen, and wire it as listed. Tie each cable inside its slot, so that it cannot be "
        "pulled out."
    )
    yield GuideStep(text, {"computer": 130, "screen": 130, "boards": 0}, ["desk"], View(-60, 35))
    text = _(
        "Lay the screen on the desk, edge it with foam tape, and fix the bezel with six M3 screws. "
        "Stand the podium in the middle of the board, and tape the ribbon flat."
    )
    yield GuideStep(text, {"bezel": 60, "bezel screws": 85}, ["desk", "screen"])


def make_guide(assembly: Assembly, paper: str) -> bytes:
    sheets = Sheets(paper, _("Building the podium"))
    _cover(sheets, assembly)
    _overview(sheets, assembly)
    _parts_to_print(sheets, assembly)
    for index, step in enumerate(steps(assembly)):
        if index % 3 == 0:
            sheets.page(
                _("Building the podium"), _("The screws cut their own thread: stop when snug.")
            )
        _step(sheets, assembly, step, index)
    _wiring(sheets, assembly.design)
    add_racetrack(sheets, assembly.design.racetrack)
    return bytes(sheets.pdf.output())


def whole(assembly: Assembly) -> Solids:
    beside = assembly.design.diameter / 2 + 135, -80, 0
    return _painted(assembly.podium) + [
        (solid.translate(beside), colour) for solid, colour in _painted(assembly.stand)
    ]


def exploded(assembly: Assembly) -> Solids:
    """Each part stands clear above those that go in before it."""
    solids: Solids = []
    top = 0.0
    for part in assembly.podium:
        if not part.screws and part.name not in ("shaft", "lever"):
            _, _, low, _, _, high = part.solid.bounding_box()
            solids.append((part.solid.translate((0, 0, top - low)), part.colour))
            top += high - low + (36 if part.name in ("base", "lower bearing", "track") else 8)
    return solids


def cut_open(assembly: Assembly) -> Solids:
    half = block((-300, 300), (0, 300), (0, 400))
    return [(solid ^ half, colour) for solid, colour in _painted(assembly.podium)]


def _painted(parts: Sequence[Part]) -> Solids:
    return [(part.solid, part.colour) for part in parts]


def _draw(sheets: Sheets, solids: Solids, view: View, area: Area) -> None:
    picture = render(solids, view, round(6 * max(area.width, area.height)))
    sheets.pdf.image(picture, *area, keep_aspect_ratio=True)


def _cover(sheets: Sheets, assembly: Assembly) -> None:
    sheets.blank_page()
    design, (x, top, width, _height) = assembly.design, sheets.body
    sheets.paint(Area(x, MARGIN, width, 30), NIGHT)
    sheets.text(_("Building the podium"), Area(x + 6, MARGIN + 4, width - 12, 14), 28, WHITE)
    facts = _("{motor} motor, racetrack of {size} mm, a spin in about {seconds} seconds").format(
        motor=design.motor.title, size=round(design.racetrack), seconds=round(design.mean_spin)
    )
    sheets.text(facts, Area(x + 6, MARGIN + 19, width - 12, 8), 12, CREAM)
    _draw(sheets, whole(assembly), View(-15, 25), Area(x, top + 20, width, 115))
    warning = _(
        "Nobody has printed or built this yet: it has only been checked on a computer. An adult "
        "builds it, and checks the screws now and then. The screws, bearings and spring are small "
        "enough to choke on, so keep children away until it is closed."
    )
    needs = _(
        "The shopping list is in Pitboard's docs/podium.md. You need a small screwdriver, a "
        "soldering iron, glue and tape."
    )
    sheets.paint(Area(x, top + 145, width, 38), CREAM)
    sheets.text(warning, Area(x + 6, top + 151, width - 12, 28), 13)
    sheets.text(needs, Area(x + 6, top + 197, width - 12, 20), 12, GREY)


def _overview(sheets: Sheets, assembly: Assembly) -> None:
    sheets.page(
        _("How it works"),
        _("The Cup stands on the base's post, and the track turns round it on two bearings."),
    )
    x, top, width, height = sheets.body
    _draw(sheets, exploded(assembly), View(-25, 15), Area(x, top, width * 0.45, height))
    _draw(sheets, cut_open(assembly), View(-8, 10), Area(x + width * 0.48, top, width / 2, height))


def _parts_to_print(sheets: Sheets, assembly: Assembly) -> None:
    sheets.page(
        _("The parts to print"),
        _(
            "One of each, lying as in its file: PLA, 0.2 mm layers, four walls, 15% infill, no "
            "supports. The light shines through a pale Cup."
        ),
    )
    body = sheets.body
    width, height = body.width / 3, body.height / 4
    for index, part in enumerate(assembly.printed):
        x, y = body.x + index % 3 * width, body.y + index // 3 * height
        solid = part.as_printed()
        _draw(sheets, [(solid, part.colour)], _ABOVE, Area(x + 5, y, width - 10, height - 16))
        left, front, _bottom, right, back, high = solid.bounding_box()
        size = f"{right - left:.0f} × {back - front:.0f} × {high:.0f} mm"
        sheets.text(f"{part.name}.stl", Area(x, y + height - 15, width, 6), 11, align="C")
        sheets.text(size, Area(x, y + height - 10, width, 5), 9, GREY, "C")


def _step(sheets: Sheets, assembly: Assembly, step: GuideStep, index: int) -> None:
    x, top, width, _height = sheets.body
    y = top + index % 3 * _ROW
    old = (assembly.named[name] for name in step.onto)
    new = ((assembly.named[name], lift) for name, lift in step.adds.items())
    solids = [(part.solid, mix(part.colour, WHITE, 0.6)) for part in old]
    solids += [(part.solid.translate((0, 0, lift)), part.colour) for part, lift in new]
    _draw(sheets, solids, step.view, Area(x, y, 100, _ROW - 5))
    sheets.text(str(index + 1), Area(x + 106, y + 4, 20, 13), 28, NIGHT)
    sheets.text(step.text, Area(x + 106, y + 18, width - 106, 36), 11.5)
    printed = [name for name in step.adds if assembly.named[name].on_bed] or step.onto[:1]
    files = "  ".join(f"{name}.stl" for name in printed)
    sheets.text(files, Area(x + 106, y + 56, width - 106, 8), 10, GREY)


def connections(design: Design) -> list[tuple[str, str]]:
    """Each wire, and its pin on the Pi's header."""
    motor = [("ULN2003 IN1, IN2, IN3, IN4", "15, 16, 18, 22"), ("ULN2003 GND", "20")]
    if design.motor.driver != "coils":
        motor = [("STEP, DIR, EN", "16, 18, 29"), ("VIO, GND", "17, 20")]
    return [
        (_("Microswitch") + " NO, C", "11, 9"),
        ("LED + (330 ohm), LED -", "32, 34"),
        *motor,
        ("MAX98357A BCLK, LRC, DIN", "12, 35, 40"),
        ("MAX98357A VIN, GND", "1, 39"),
    ]


def _wiring(sheets: Sheets, design: Design) -> None:
    sheets.page(
        _("Wiring and configuration"),
        _(
            "The numbers are pins of the Pi's header. The motor has a supply of its own; "
            "docs/podium.md has the diagrams."
        ),
    )
    x, y, width, _height = sheets.body
    for row, (wires, pins) in enumerate(connections(design)):
        sheets.paint(Area(x, y, width, 9), WHITE if row % 2 else CREAM)
        sheets.text(wires, Area(x + 3, y + 2, 110, 6), 12)
        sheets.text(pins, Area(x + 120, y + 2, 60, 6), 12)
        y += 9
    setting_up = _(
        "These lines are the zip file's pitboard.toml. Copy that to the card's boot partition, "
        "and start the Pi: it replaces any earlier configuration, and the track turns once. Then "
        "try each part, and calibrate the track, in Settings, Check the podium."
    )
    sheets.text(setting_up, Area(x, y + 10, width, 20), 12)
    listings = [design.configuration()]
    if design.motor.driver != "coils":
        listings.append("# Arduino + GRBL\n" + design.configuration(grbl=True))
    for column, lines in enumerate(listings):
        left = x + column * (width / 2 + 2)
        sheets.paint(Area(left, y + 32, width / 2 - 2, 76), CREAM)
        for row, line in enumerate(lines.splitlines()):
            sheets.text(line, Area(left + 5, y + 37 + 6 * row, width / 2 - 12, 6), 12)
