"""The PDF, what every page has, and a picture spread over pages. Lengths are millimetres."""

import io
import math
import unicodedata
from collections.abc import Container
from itertools import product
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
from fpdf import FPDF
from fpdf.fonts import TTFFont

from appliance.base.i18n import _, current_language
from ui.art.svg.palette import GOLD, INK, WHITE, channels
from ui.art.svg.picture import Picture

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 12
RULER = 50
GREY = "#5C5A6E"

_FONT = Path(font_fredoka_one.font_files["FredokaOne"])
_HEADER, _FOOTER = 18, 11
_LEADING = 0.44
"""Millimetres from line to line, for each point of type."""
_SMALLEST_TYPE = 4


class Area(NamedTuple):
    """A rectangle on a page, from its top left corner."""

    x: float
    y: float
    width: float
    height: float


def spelled(text: str, letters: Container[int]) -> str | None:
    """`text` in those code points, dropping accents if need be; None if it cannot be done."""

    def nearest(letter: str) -> str:
        if ord(letter) in letters:
            return letter
        parts = unicodedata.normalize("NFKD", letter)
        return "".join(part for part in parts if not unicodedata.combining(part))

    plain = "".join(map(nearest, unicodedata.normalize("NFC", text)))
    return plain if all(ord(letter) in letters for letter in plain) else None


class Sheets:
    """A PDF being written, whose pages all have a margin, a ruler and a number."""

    def __init__(self, paper: str, title: str) -> None:
        self.pdf = FPDF(unit="mm", format=PAPERS[paper])
        self.pdf.set_title(title)
        self.pdf.set_creator("Pitboard")
        self.pdf.set_lang(current_language())
        self.pdf.set_auto_page_break(False)
        # Or a "{nb}" in a board's name would become the number of pages.
        self.pdf.alias_nb_pages(None)  # type: ignore[arg-type]
        self.pdf.c_margin = 0
        self.pdf.add_font("fredoka", fname=_FONT)
        self.pdf.set_font("fredoka")
        font = self.pdf.current_font
        assert isinstance(font, TTFFont)
        self.letters = frozenset(font.cmap)
        width, height = (side - 2 * MARGIN for side in PAPERS[paper])
        self.body = Area(MARGIN, MARGIN + _HEADER, width, height - _HEADER - _FOOTER)

    def blank_page(self) -> None:
        self.pdf.add_page()
        self._footer()

    def page(self, title: str, instructions: str) -> None:
        """Starts a page with a heading. The top right corner is left for a map of the tiles."""
        self.blank_page()
        width = self.body.width - 20
        self.text(title, Area(MARGIN, MARGIN, width, 7), 15)
        self.text(instructions, Area(MARGIN, MARGIN + 7, width, 8), 9, GREY)

    def picture(self, picture: Picture, area: Area) -> None:
        """Draws it as large as fits, in the middle of the area."""
        self.pdf.image(io.BytesIO(picture.svg(area.width * 10, area.height * 10)), *area)

    def text(self, text: str, area: Area, size: float, colour: str = INK, align: str = "L") -> None:
        """Writes the text, in smaller type if the area needs it, as translations often do."""
        text = "".join(spelled(letter, self.letters) or "?" for letter in text)
        while not self._fits(text, area, size) and size > _SMALLEST_TYPE:
            size -= 0.25
        self.pdf.set_text_color(*channels(colour))
        self.pdf.set_xy(area.x, area.y)
        self.pdf.multi_cell(area.width, size * _LEADING, text, align=align)

    def _fits(self, text: str, area: Area, size: float) -> bool:
        self.pdf.set_font_size(size)
        if any(self.pdf.get_string_width(word) > area.width for word in text.split()):
            return False
        return self.height_of(text, area.width, size) <= area.height

    def height_of(self, text: str, width: float, size: float) -> float:
        self.pdf.set_font_size(size)
        height = self.pdf.multi_cell(
            width, size * _LEADING, text, align="L", dry_run=True, output="HEIGHT"
        )
        assert isinstance(height, float)
        return height

    def pen(self, width: float = 0.25, dash: float = 0) -> None:
        self.pdf.set_draw_color(*channels(INK))
        self.pdf.set_line_width(width)
        self.pdf.set_dash_pattern(dash, dash)

    def cut_line(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.pen()
        self.pdf.line(x, y, to_x, to_y)

    def cut_round(self, area: Area) -> None:
        self.pen()
        self.pdf.rect(*area)

    def fold_line(self, x: float, y: float, width: float) -> None:
        self.pen(dash=1.2)
        self.pdf.line(x, y, x + width, y)
        self.pen()

    def paint(self, area: Area, colour: str) -> None:
        self.pdf.set_fill_color(*channels(colour))
        self.pdf.rect(*area, style="F")

    def _footer(self) -> None:
        top, right = self.pdf.h - MARGIN - 8.5, MARGIN + self.body.width
        self.cut_line(MARGIN, top + 2, MARGIN + RULER, top + 2)
        for tick in range(0, RULER + 1, 10):
            self.cut_line(MARGIN + tick, top, MARGIN + tick, top + 2)
        check = _("Print at 100%: this line is {length} mm.").format(length=RULER)
        self.text(check, Area(MARGIN, top + 3.3, RULER + 4, 5), 6.5, GREY)
        notice = _(
            "Pitboard's boards and pictures are our own. "
            "We are not affiliated with Jumbo, Disney or Pixar."
        )
        self.text(
            notice, Area(MARGIN + RULER + 8, top + 3.3, self.body.width - RULER - 18, 5), 6.5, GREY
        )
        self.text(str(self.pdf.page), Area(right - 8, top + 1.5, 8, 5), 10, align="R")


FLAP = 10
"""A tile repeats this much of its right and lower neighbours, which are glued on top of it."""
_MARK = 2.2
_MARK_INSET = 6


def tiles_across(size: float, room: float) -> int:
    return 1 if size <= room else math.ceil(size / (room - FLAP))


def tile(sheets: Sheets, picture: Picture, size: float, title: str, instructions: str) -> None:
    """Adds the pages of a square picture, `size` wide."""
    body = sheets.body
    columns, rows = tiles_across(size, body.width), tiles_across(size, body.height)
    width, height = size / columns, size / rows
    for number, (row, column) in enumerate(product(range(rows), range(columns)), 1):
        heading = _("{title}, part {number} of {count}")
        sheets.page(heading.format(title=title, number=number, count=rows * columns), instructions)
        _map(sheets, columns, rows, column, row)
        own = Area(body.x + (body.width - width - FLAP) / 2, body.y, width, height)
        right, below = column < columns - 1, row < rows - 1
        with sheets.pdf.rect_clip(own.x, own.y, width + FLAP * right, height + FLAP * below):
            sheets.picture(picture, Area(own.x - column * width, own.y - row * height, size, size))
        _seams(sheets, own, left=column > 0, above=row > 0, right=right, below=below)


def _seams(sheets: Sheets, own: Area, *, left: bool, above: bool, right: bool, below: bool) -> None:
    """A line to cut along at the left and top, and marks that meet across every seam."""
    x, y, width, height = own
    if left:
        sheets.cut_line(x, y - 2, x, y + height + FLAP * below + 2)
    if above:
        sheets.cut_line(x - 2, y, x + width + FLAP * right + 2, y)
    for seam in [x] * left + [x + width] * right:
        _mark(sheets, seam, y + _MARK_INSET)
        _mark(sheets, seam, y + height - _MARK_INSET)
    for seam in [y] * above + [y + height] * below:
        _mark(sheets, x + _MARK_INSET, seam)
        _mark(sheets, x + width - _MARK_INSET, seam)


def _mark(sheets: Sheets, x: float, y: float) -> None:
    sheets.pen(0.2)
    sheets.pdf.set_fill_color(*channels(WHITE))
    sheets.pdf.ellipse(x - _MARK, y - _MARK, 2 * _MARK, 2 * _MARK, style="DF")
    sheets.pdf.line(x - _MARK, y, x + _MARK, y)
    sheets.pdf.line(x, y - _MARK, x, y + _MARK)


def _map(sheets: Sheets, columns: int, rows: int, column: int, row: int) -> None:
    """Shows where this page goes."""
    side = 13
    left, width, height = MARGIN + sheets.body.width - side, side / columns, side / rows
    sheets.paint(Area(left + column * width, MARGIN + row * height, width, height), GOLD)
    for across, down in product(range(columns), range(rows)):
        sheets.cut_round(Area(left + across * width, MARGIN + down * height, width, height))
