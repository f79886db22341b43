"""Lays out guide.pdf, and packs it into the zip that `pitboard print podium` writes."""

import io
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL.Image import Quantize

from appliance.base.i18n import _
from ui.art.pictures import header
from ui.art.svg.palette import CREAM, GRASS, NIGHT, WHITE, mix
from ui.games.piston.kit import add_racetrack
from ui.paper.sheets import GREY, MARGIN, Area, Sheets
from ui.parts.assembly import Assembly
from ui.parts.bought import RIBBON_LENGTH
from ui.parts.cardboard import make_templates
from ui.parts.design import Design
from ui.parts.instructions import Step, chapters, screen_words, shopping, table_words
from ui.parts.render import Solids, View, render
from ui.parts.shapes import M2, M3

SLICED = Path(__file__).with_name("sliced.json")
"""Each part's minutes and grams by PrusaSlicer, from `python -m tests.tools.podium_files`."""
_TYPE, _PICTURE, _ROW = 10.5, 76, 7


def make_archive(design: Design, paper: str) -> bytes:
    """The guide is in the language of the moment."""
    assembly, data = Assembly(design), io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr("guide.pdf", Guide(assembly, paper).pdf())
        archive.writestr("cardboard.pdf", make_templates(design.racetrack, paper))
        archive.writestr("pitboard.toml", design.configuration())
        for part in assembly.printed:
            archive.writestr(f"{part.name}.stl", part.stl())
    return data.getvalue()


class Guide:
    """Writes the pages of one podium's guide."""

    def __init__(self, assembly: Assembly, paper: str) -> None:
        self.assembly, self.motor = assembly, assembly.design.motor
        self.sheets = Sheets(paper, _("Building the podium"))
        self.words = screen_words() | table_words() | {"motor": self.motor.title}
        self.sliced = json.loads(SLICED.read_text("utf-8"))[self.motor.title]
        self.hours = round(sum(part["minutes"] for part in self.sliced.values()) / 60)
        self.grams = round(sum(part["grams"] for part in self.sliced.values()))

    def pdf(self) -> bytes:
        self._cover()
        self._shopping_list()
        self._parts_to_print()
        self._overview()
        self._steps()
        add_racetrack(self.sheets, self.assembly.design.racetrack)
        return bytes(self.sheets.pdf.output())

    def _draw(self, solids: Solids, view: View, area: Area) -> None:
        picture = render(solids, view, round(6 * max(area.width, area.height)))
        self.sheets.pdf.image(
            picture.quantize(128, Quantize.MAXCOVERAGE), *area, keep_aspect_ratio=True
        )

    def _table(self, rows: Sequence[Sequence[str]], widths: Sequence[float], y: float) -> None:
        for number, row in enumerate(rows):
            x, top = float(MARGIN), y + number * _ROW
            self.sheets.paint(Area(x, top, sum(widths), _ROW), WHITE if number % 2 else CREAM)
            for cell, width in zip(row, widths, strict=True):
                self.sheets.text(cell, Area(x + 1.5, top + 1.2, width - 2, _ROW - 1.2), 10)
                x += width

    def _cover(self) -> None:
        sheets, design = self.sheets, self.assembly.design
        sheets.blank_page()
        x, top, width, _height = sheets.body
        sheets.paint(Area(x, MARGIN, width, 30), NIGHT)
        sheets.text(_("Building the podium"), Area(x + 6, MARGIN + 4, width - 12, 14), 28, WHITE)
        facts = _("{motor} motor, racetrack of {size} mm, a spin in about {seconds} seconds")
        size, seconds = round(design.racetrack), round(design.mean_spin)
        facts = facts.format(motor=self.motor.title, size=size, seconds=seconds)
        sheets.text(facts, Area(x + 6, MARGIN + 19, width - 12, 8), 12, CREAM)
        self._draw(self.assembly.side_by_side(), View(-15, 25), Area(x, top + 18, width, 105))
        warning = _(
            "Nobody has printed or built this yet: it has only been checked on a computer. An "
            "adult builds it, and checks the screws now and then. The screws, bearings and spring "
            "are small enough to choke on, so keep children away until it is closed."
        )
        place = _(
            "Jumbo's board has a podium of its own in the middle. Leave that switched off, and "
            "stand this one beside the board. A car rides anywhere on the track, and then goes to "
            "the space that Pitboard names. On Pitboard's paper board, this podium fits in the "
            "middle."
        )
        others = _(
            "Beside Pitboard's software, this guide is all that you need. Of the other files, "
            "cardboard.pdf is for a podium with no printer, and pitboard.toml makes the choices "
            "of step 6 if you copy it to the SD card in step 2."
        )
        sheets.paint(Area(x, top + 128, width, 31), CREAM)
        sheets.text(warning, Area(x + 6, top + 135, width - 12, 22), 12)
        sheets.text(_("Where it stands"), Area(x + 6, top + 170, width - 12, 7), 15, NIGHT)
        sheets.text(place, Area(x + 6, top + 178, width - 12, 26), 12)
        sheets.text(others, Area(x + 6, top + 208, width - 12, 14), 11, GREY)

    def _shopping_list(self) -> None:
        purchases, parts = shopping(self.motor), self.assembly.named
        about = _("About {euros} euros in all. The prices are rough guesses.")
        self.sheets.page(_("What to buy"), about.format(euros=sum(p.euros for p in purchases)))
        screws = Counter(screw.thread for part in parts.values() for screw in part.screws)
        amounts = {
            "M3": screws[M3],
            "M2": screws[M2],
            "feet": len(parts["base foot screws"].screws + parts["desk foot screws"].screws),
            "grams": self.grams,
            "rating": self.motor.supply,
            "ribbon": RIBBON_LENGTH // 10,
        }
        rows = [
            (each.amount.format(**amounts), _(each.what).format(**amounts), str(each.euros))
            for each in purchases
        ]
        x, top, width, _height = self.sheets.body
        self._table(rows, (16, width - 26, 10), top)
        tools = _(
            "You also need a cross-head screwdriver with a blade 75 mm long and at most 4 mm "
            "thick, a soldering iron and solder, wire cutters and strippers, a lighter for the "
            "sleeves, tweezers, a printer for paper, scissors, glue and tape. A NEMA 17 needs a "
            "voltmeter too. For the SD card you need a computer with a card reader, and Wi-Fi."
        )
        self.sheets.text(tools, Area(x, top + len(rows) * _ROW + 8, width, 30), 12)

    def _parts_to_print(self) -> None:
        sheets, total = self.sheets, _("The parts to print: {hours} hours, {grams} g")
        settings = _(
            "One of each, lying as in its file: PLA, 0.2 mm layers, three walls, 15% infill, no "
            "supports. The figures are PrusaSlicer's, at its default speeds. Start with test.stl, "
            "in step 1."
        )
        sheets.page(total.format(hours=self.hours, grams=self.grams), settings)
        width, height = sheets.body.width / 3, sheets.body.height / 4
        for index, part in enumerate(self.assembly.printed):
            x, y = sheets.body.x + index % 3 * width, sheets.body.y + index // 3 * height
            solid, cost = part.as_printed(), self.sliced[part.name]
            self._draw([(solid, part.colour)], View(), Area(x + 5, y, width - 10, height - 19))
            left, front, _bottom, right, back, high = solid.bounding_box()
            size = f"{right - left:.0f} × {back - front:.0f} × {high:.0f} mm"
            facts = f"{size}, {cost['minutes'] / 60:.1f} h, {cost['grams']:.0f} g"
            sheets.text(f"{part.name}.stl", Area(x, y + height - 18, width, 6), 11, align="C")
            sheets.text(facts, Area(x, y + height - 13, width, 9), 9, GREY, "C")

    def _overview(self) -> None:
        sheets = self.sheets
        how = _("The Cup stands on the base's post, and the track turns round it on two bearings.")
        sheets.page(_("How it works"), how)
        x, top, width, _height = sheets.body
        self._draw(self.assembly.cut_open(), View(-8, 10), Area(x, top, width, 135))
        pins = _(
            "The steps name the Pi's pins by these numbers. The odd ones are in the inner row, and "
            "pin 1 is at the end with the SD card. In the desk the Pi is turned round, with that "
            "end on the right. Never let the motor's + touch a pin."
        )
        sheets.text(pins, Area(x, top + 146, width, 20), 12)
        scale, y = width / header.WIDTH, top + 168
        sheets.picture(header.header({}, []), Area(x, y, width, header.HEIGHT * scale))
        for pin in range(1, 41):
            across, down = (scale * at for at in header.pin_centre(pin))
            sheets.paint(Area(x + across - 3, y + down - 3, 6, 6), WHITE)
            sheets.text(str(pin), Area(x + across - 3, y + down - 2.2, 6, 5), 10, align="C")

    def _steps(self) -> None:
        """As many to a page as fit."""
        sheets, body, number = self.sheets, self.sheets.body, 0
        caution = _(
            "Before you touch a wire, switch off with the power button on Pitboard's first page, "
            "and unplug both supplies. Plug them in for a check in the green box that needs them. "
            "Go on only when that is right."
        )
        for heading, steps in chapters(self.motor).items():
            y = bottom = body.y + body.height
            for step in steps:
                number += 1
                text, check = (_(each).format(**self.words) for each in (step.text, step.check))
                x, width = body.x + _PICTURE + 14, body.width - _PICTURE - 14
                told = sheets.height_of(text, width, _TYPE) + 2
                checked = sheets.height_of(check, width - 4, _TYPE) + 4
                height = max(told + checked, 50 if step.adds else _ROW * len(step.table))
                if y + height > bottom:
                    sheets.page(heading, caution)
                    y = body.y
                self._illustrate(step, Area(body.x, y, _PICTURE, height))
                sheets.text(str(number), Area(x - 12, y - 1, 10, 9), 18, NIGHT, "R")
                sheets.text(text, Area(x, y, width, told), _TYPE)
                sheets.paint(Area(x, y + told, width, checked), mix(GRASS, WHITE, 0.65))
                sheets.text(check, Area(x + 2, y + told + 2, width - 4, checked), _TYPE)
                y += height + 7

    def _illustrate(self, step: Step, area: Area) -> None:
        rows = [[cell.format(**self.words) for cell in row] for row in step.table.items()]
        self._table(rows, [area.width / 2] * 2, area.y)
        if step.adds:
            parts = self.assembly.named.values()
            old = [(p.solid, mix(p.colour, WHITE, 0.6)) for p in parts if p.name in step.onto]
            new = [
                (p.solid.translate((0, 0, step.adds[p.name])), p.colour)
                for p in parts
                if p.name in step.adds
            ]
            self._draw(old + new, step.view, area._replace(height=area.height - 5))
            printed = [part.name for part in self.assembly.printed]
            shown = [name for name in step.adds if name in printed] or step.onto[:1]
            caption = area._replace(y=area.y + area.height - 4, height=5)
            self.sheets.text("  ".join(f"{name}.stl" for name in shown), caption, 9, GREY, "C")
