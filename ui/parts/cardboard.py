"""Full-size templates for a podium with no printer: a disc on a 28BYJ-48, and a Cup beside it."""

from appliance.base.i18n import _
from ui.art.pictures.race import racetrack
from ui.paper.sheets import GREY, Area, Sheets, tile

_HUB = 44
_DOWEL = 12


def make_templates(size: float, paper: str) -> bytes:
    """`size` is the racetrack's."""
    sheets = Sheets(paper, _("A cardboard podium"))
    sheets.page(
        _("A cardboard podium"),
        _("Glue this page to corrugated card, and cut along the solid lines."),
    )
    x, top, width, _height = sheets.body

    def explain(text: str, y: float) -> None:
        sheets.text(text, Area(x + 100, y, width - 100, 44), 11, GREY)

    _motor_plate(sheets, x + 47, top + 37)
    explain(
        _(
            "Glue this plate over a hole in a shallow box's lid. Bolt the motor under it with two "
            "M3 screws and nuts. The shaft is the middle of the racetrack."
        ),
        top + 10,
    )
    for middle in (x + 23, x + 71):
        _circle(sheets, middle, top + 106, _HUB)
        sheets.cut_round(Area(middle - 1.5, top + 103.5, 3, 5))
    explain(
        _(
            "Glue these two together with their slots in line, and under the middle of the "
            "racetrack. Push them onto the shaft."
        ),
        top + 90,
    )
    for left in (x, x + 48):
        sheets.cut_round(Area(left, top + 145, 45, 70))
        _circle(sheets, left + 22.5, top + 180, _DOWEL + 0.5)
    explain(
        _(
            "Fix these 30 mm above each other in a second box, to guide a 12 mm dowel. The Cup "
            "goes on top of it with a spring, and the switch and a stop go under it."
        ),
        top + 155,
    )
    gluing = _("Join the pages, glue them to corrugated card, and cut out the disc.")
    tile(sheets, racetrack(), size, _("Racetrack"), gluing)
    return bytes(sheets.pdf.output())


def _motor_plate(sheets: Sheets, x: float, y: float) -> None:
    sheets.cut_round(Area(x - 45, y - 35, 90, 70))
    _circle(sheets, x, y, 10)
    for side in (-17.5, 17.5):
        _circle(sheets, x + side, y + 8, 3.2)
    _circle(sheets, x, y + 8, 28, dash=1.2)


def _circle(sheets: Sheets, x: float, y: float, diameter: float, dash: float = 0) -> None:
    sheets.pen(dash=dash)
    sheets.pdf.ellipse(x - diameter / 2, y - diameter / 2, diameter, diameter)
