"""A paper kit: its rules, board and cut-outs. Lengths are millimetres, the same on either paper."""

import math
from collections.abc import Iterator, Sequence

from appliance.base.i18n import _
from appliance.games.catalogue import player_name
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules, read_rules
from appliance.games.engine.wording import Section
from ui.art.boards import layout, ruled
from ui.art.pictures.named import cover, picture
from ui.art.pictures.pieces import drives, piece
from ui.art.svg.palette import CREAM, NIGHT, WHITE, ink_on, paint_of, tint
from ui.art.svg.picture import Picture, place
from ui.family import family_of
from ui.paper.sheets import GREY, MARGIN, Area, Sheets, spelled, tile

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


_TILE = 168
"""Two of these make a built-in board whose disc just fits the height of a Letter page."""
SMALLEST_SQUARE = 20


def board_size(board: Board) -> float:
    """Two pages wide, or more if the squares would be too small for a child's fingers."""
    needed = SMALLEST_SQUARE / (2 * layout(board).radius)
    return _TILE * max(2, math.ceil(needed / _TILE))


def make_kit(game: Game, board: Board | None, paper: str, rules: Rules | None = None) -> bytes:
    """A PDF, in the language of the moment, for a game whose family has a kit."""
    sheets = Sheets(paper, " - ".join(filter(None, [_(game.title), board.name if board else ""])))
    rules = read_rules(game.house_rules, rules or {})
    add_rules(sheets, game, board, rules)
    load_kit = family_of(game.id).kit
    assert load_kit
    load_kit()(sheets, board, rules)
    return bytes(sheets.pdf.output())


def add_board(sheets: Sheets, board: Board, rules: Rules) -> float:
    """Adds the board's pages, and returns how wide it is once they are joined."""
    joining = _(
        "Where there is a line at the left or top, cut along it. Glue each page onto the one "
        "before it and the one above it, so that the round marks meet."
    )
    tile(sheets, ruled(board, rules), board_size(board), _("Board"), joining)
    return board_size(board)


_GAP = 2
_LARGEST_FOOT = 32


def foot(square: float) -> tuple[float, float]:
    """The width and depth of a piece that stands within a round square of that diameter."""
    diagonal = min(square, _LARGEST_FOOT)
    return 0.78 * diagonal, 0.6 * diagonal


def upside_down(picture: Picture) -> Picture:
    width, height = picture.width, picture.height
    return Picture(width, height, place(picture, width / 2, height / 2, width, 180))


def places_for(
    sheets: Sheets, width: float, height: float, title: str, instructions: str
) -> Iterator[Area]:
    """Room for one cut-out after another, on as many pages as are needed."""
    body = sheets.body
    while True:
        sheets.page(title, instructions)
        for row in range(int((body.height + _GAP) / (height + _GAP))):
            for column in range(int((body.width + _GAP) / (width + _GAP))):
                x, y = body.x + column * (width + _GAP), body.y + row * (height + _GAP)
                yield Area(x, y, width, height)


def _tent(sheets: Sheets, player: str, area: Area, depth: float) -> None:
    """From the top: a foot to glue, the back, the front, and the foot that goes under it."""
    x, y, width, length = area
    side, paint = length / 2 - depth, paint_of(player)
    ridge = y + length / 2
    sheets.paint(Area(x, y + depth, width, 2 * side), tint(paint))
    sheets.paint(Area(x, ridge + side, width, depth), paint)
    # A pawn is narrower than its picture, so that may overhang.
    size = 0.94 * (width if drives(player) else side)
    for figure, middle in ((upside_down(piece(player)), -side / 2), (piece(player), side / 2)):
        sheets.picture(figure, Area(x + (width - size) / 2, ridge + middle - size / 2, size, size))
    label = Area(x + 1, y + depth / 2 - 2, width - 2, 4.5)
    sheets.text(_("Glue"), label, 9, align="C")
    sheets.text(
        player_name(player), label._replace(y=label.y + length - depth), 9, ink_on(paint), "C"
    )
    for fold in (ridge - side, ridge, ridge + side):
        sheets.fold_line(x, fold, width)
    sheets.cut_round(area)


def add_pieces(sheets: Sheets, title: str, players: Sequence[str], square: float) -> None:
    """A piece for each entry of `players`."""
    width, depth = foot(square)
    side = width if drives(players[0]) else 1.3 * width
    instructions = _(
        "Cut along the solid lines, fold back along the dashed ones, and glue the two feet "
        "together to make a tent. A coin inside keeps it steady."
    )
    places = places_for(sheets, width, 2 * (side + depth), title, instructions)
    for player in players:
        _tent(sheets, player, next(places), depth)
