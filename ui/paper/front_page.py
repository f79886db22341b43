"""The first pages: the rules, and what the finished board looks like."""

import math
from collections.abc import Sequence

from appliance.base.i18n import _
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.wording import Section
from ui.art.boards import ruled
from ui.art.pictures.named import cover, picture
from ui.art.svg.palette import CREAM, NIGHT, WHITE
from ui.paper.sheets import GREY, MARGIN, Area, Sheets, spelled

_BANNER = 36
_PREVIEW = 50
_PICTURE = 19
_FIRST_ROW = MARGIN + _BANNER + 6
_MOST_SECTIONS = 7


def _whose_board(sheets: Sheets, board: Board) -> str:
    if not board.name:
        return _("On Pitboard's own board")
    name = spelled(board.name, sheets.letters)
    return _("On your board: {name}").format(name=name) if name else _("On your own board")


def _banner(sheets: Sheets, game: Game, board: Board | None) -> None:
    sheets.blank_page()
    x, _top, width, _height = sheets.body
    sheets.paint(Area(x, MARGIN, width, _BANNER), NIGHT)
    sheets.picture(cover(game), Area(x + 4, MARGIN + 2, 44, _BANNER - 4))
    sheets.text(_(game.title), Area(x + 54, MARGIN + 6, width - 58, 14), 30, WHITE)
    if board:
        sheets.text(
            _whose_board(sheets, board), Area(x + 54, MARGIN + 21, width - 58, 12), 13, CREAM
        )


def _write(sheets: Sheets, sections: Sequence[Section], row: float) -> None:
    x, _top, width, _height = sheets.body
    indent = _PICTURE + 6
    for index, section in enumerate(sections):
        y = _FIRST_ROW + index * row
        sheets.picture(picture(section.picture), Area(x, y, _PICTURE, _PICTURE))
        sheets.text(section.title, Area(x + indent, y, width - indent, 6.5), 14, NIGHT)
        sheets.text(section.text, Area(x + indent, y + 7, width - indent, row - 9), 11.5, GREY)


def add_rules(sheets: Sheets, game: Game, board: Board | None, rules: Rules) -> None:
    """On one page, or on more with many house rules."""
    sections = game.sections(rules, board)
    x, top, width, height = sheets.body
    preview = top + height - _PREVIEW
    per_page = math.ceil(len(sections) / math.ceil(len(sections) / _MOST_SECTIONS))
    for first in range(0, len(sections), per_page):
        _banner(sheets, game, board)
        row = (preview - 2 - _FIRST_ROW) / max(per_page, _MOST_SECTIONS - 1)
        _write(sheets, sections[first : first + per_page], row)
    if board is None:
        return
    sheets.paint(Area(x, preview, width, _PREVIEW), CREAM)
    sheets.picture(ruled(board, rules), Area(x + 3, preview + 3, _PREVIEW - 6, _PREVIEW - 6))
    beside = Area(x + _PREVIEW + 3, preview + 7, width - _PREVIEW - 8, 7)
    sheets.text(_("Making your game"), beside, 14, NIGHT)
    making = _(
        "You need scissors and glue, and stiff paper if you have it. Join the board's pages so "
        "that it looks like this, and fold the pieces. Then start the game on Pitboard with the "
        "referee: it rolls the die and shows every move."
    )
    sheets.text(making, beside._replace(y=beside.y + 8, height=_PREVIEW - 19), 11.5, GREY)
