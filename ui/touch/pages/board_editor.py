"""Describing a board: its picture, which follows every tap, beside the tools of its family."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.catalogue import decode_board
from appliance.games.engine.board import Board
from ui.art.boards import layout, preview
from ui.art.pictures.icons import icon
from ui.art.svg.paths import Point
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import Navigator, Page
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.pages.keyboard import WITH_DIGITS, KeyboardPage
from ui.touch.widgets.board import BOARD
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Surface
from ui.touch.widgets.marks import halo

TOOLS = Box(480, 80, 312, 392)
LONGEST_NAME = 24


class Tool(NamedTuple):
    tag: str
    picture: Picture | str
    draw: Callable[[Box], None]
    pointing: bool = False
    """It works on the marked square."""


class BoardEditor(Page):
    """It holds what a board file would, and the reader of those files is its only judge."""

    for_parents = True
    first_square = 0
    """Those before it cannot be changed."""

    def __init__(
        self, navigator: Navigator, board: Board, saved: Callable[[Board | None], object]
    ) -> None:
        super().__init__(navigator)
        self.data: dict[str, Any] = board.encode()
        self.marked = self.first_square
        self.drawn = board
        """The latest that could be drawn."""
        self._board: Board | None = board
        self._start = board
        self._stored = board if board.name else None
        self._saved = saved
        self._reason = ""
        self._up_to_date = True
        """The picture shows the data."""
        self._tool = 0
        self._names_in_use: set[str] = set()
        self.remote.saved.own_boards(board.game, self._found)

    # What a family fills in.

    def tools(self) -> list[Tool]:
        raise NotImplementedError

    def rough(self) -> Board | None:
        """Something to draw while the data is no board, if there is any."""
        return None

    def plain_reason(self) -> str:
        """Where the reader's own words, which speak of a file's keys, would not help."""
        return ""

    def mark_faults(self) -> None:
        """Points out the squares that the reason speaks of."""

    # What a family builds with.

    def change(self, **changes: Any) -> None:
        """A key that is given None goes back to its default."""
        self.data = {k: value for k, value in (self.data | changes).items() if value is not None}
        try:
            self._board, self._reason = decode_board(self.data), ""
        except PitboardError as error:
            self._board, self._reason = None, self.plain_reason() or str(error)
        drawable = self._board or self.rough()
        self.drawn, self._up_to_date = drawable or self.drawn, drawable is not None
        self._mark(self.marked)

    def fill_in(self, key: str, value: str) -> None:
        """Sets the marked square, and marks the next: a board is tapped in like a word."""
        squares = list(self.data[key])
        squares[self.marked] = value
        self.marked += 1
        self.change(**{key: squares})

    def square_box(self, square: int, size: float = 1) -> Box:
        plan = layout(self.drawn)
        x, y = plan.ring[square]
        centre = BOARD.x + x * BOARD.width, BOARD.y + y * BOARD.height
        return Box.around(centre, 2 * plan.radius * BOARD.width * size)

    def draw_ring_length(
        self,
        box: Box,
        label: str,
        stride: int,
        limits: Sequence[int],
        resize: Callable[[int], None],
    ) -> Box:
        """Gives the room that is left."""
        words, rest = box.cut_top(32, 2)
        row, rest = rest.cut_top(theme.TARGET, 8)
        self.text(label, words, 24)
        ring = self.data["ring"]
        for by, place in zip((-stride, -1, 1, stride), row.columns(4), strict=True):
            wanted = min(max(ring + by, limits[0]), limits[1])
            action = partial(resize, wanted) if wanted != ring else None
            self.button(place, f"ring {by:+}", action, f"{by:+}", size=28, says="")
        return rest

    def draw_pointing(self, box: Box, hint: str) -> Box:
        """The hint, and arrows for a square too small to hit. Gives the room between them."""
        words, rest = box.cut_top(66, 6)
        self.text(hint, words, 20, theme.SOFT)
        rest, row = rest.cut_top(-theme.TARGET, 8)
        before, *_between, after = row.columns(4)
        self.button(before, "square before", partial(self._mark, self.marked - 1), picture="back")
        self.button(after, "square after", partial(self._mark, self.marked + 1), picture="next")
        number = _("Square {number}").format(number=self.marked)
        self.text(number, row.inset(76, 0), 22)
        return rest

    # The page.

    def question(self) -> str:
        return _("Describe your own board")

    def draw(self) -> None:
        self.picture(preview(self.drawn), BOARD).fade(1 if self._up_to_date else 0.3)
        tools, room = self.tools(), TOOLS
        if self._up_to_date:
            self.mark_faults()
            if tools[self._tool].pointing:
                self.picture(halo(), self.square_box(self.marked, 1.5))
                self.add(Surface(self.stage, BOARD, "squares", self._touch))
        if self._reason:
            self._draw_reason()
        self._draw_top_row()
        tabs, room = room.cut_top(theme.TARGET, 8)
        for index, (tool, box) in enumerate(zip(tools, tabs.columns(len(tools)), strict=True)):
            look = theme.CHOSEN if index == self._tool else theme.PLAIN
            self.button(box, tool.tag, partial(self._use_tool, index), "", tool.picture, look)
        tools[self._tool].draw(room)

    def _draw_top_row(self) -> None:
        back, name, delete, save = Box(480, 8, 312, 64).columns(4)
        self.button(back, "back", self._leave, picture="back")
        if self._stored:
            self.button(delete, "delete", self._ask_delete, picture="bin")
        else:
            name = name._replace(width=delete.x + delete.width - name.x)
        label = "" if self._stored else _("Name")
        self.button(name, "name", self._rename, label, "pencil")
        self.button(save, "save", self._save if self._board else None, "", "check", theme.GO)

    def _draw_reason(self) -> None:
        """In the middle, where it hides no square of a round board."""
        box = Box.around(BOARD.centre, 244, 156)
        self.plate(theme.PAPER.fill, box, edge=theme.WARNING.fill)
        title, words = box.inset(14, 10).cut_top(30)
        self.text(_("Cannot be saved"), title, 22, theme.DANGER.fill)
        self.text(self._reason[0].upper() + self._reason[1:], words, 20, theme.PAPER.ink)

    def _found(self, found: tuple[list[Board], list[str]]) -> None:
        self._names_in_use = {board.name for board in found[0] if board != self._stored}
        if not self.data["name"]:
            base = _("Our board")
            names = (f"{base} {number}" if number > 1 else base for number in count(1))
            self.change(name=next(name for name in names if name not in self._names_in_use))
            self._start = self.drawn

    def _use_tool(self, tool: int) -> None:
        self._tool = tool
        self.redraw()

    def _touch(self, at: Point) -> None:
        squares = range(self.first_square, self.drawn.ring)
        nearest = min(squares, key=lambda square: math.dist(at, self.square_box(square).centre))
        self._mark(nearest)

    def _mark(self, square: int) -> None:
        first, ring = self.first_square, min(self.drawn.ring, self.data["ring"])
        self.marked = first + (square - first) % (ring - first)
        self.redraw()

    def _rename(self) -> None:
        def keep(name: str) -> None:
            self.change(name=name or self.data["name"])

        name, picture = self.data["name"], icon("pencil")
        self.navigator.open(
            KeyboardPage(
                self.navigator, picture, name, name, keep, most=LONGEST_NAME, others=WITH_DIGITS
            )
        )

    def _save(self) -> None:
        if self.data["name"] in self._names_in_use:
            self._refused(_("Another board has that name."))
        else:
            self._replace(self._board)

    def _ask_delete(self) -> None:
        delete = partial(self._replace, None)
        self._ask("bin", _("Delete this board?"), _("Its past games are kept."), delete)

    def _leave(self) -> None:
        if self._board == self._start:
            self.navigator.back()
        else:
            question, detail = _("Leave without saving?"), _("Your changes are lost.")
            self._ask("back", question, detail, self.navigator.back)

    def _ask(self, sign: str, question: str, detail: str, then: Work) -> None:
        def yes() -> None:
            self.navigator.back()
            then()

        # Only leaving costs nothing that is stored.
        page = ConfirmPage(self.navigator, sign, question, detail, yes, for_parents=sign != "back")
        self.navigator.open(page)

    def _replace(self, board: Board | None) -> None:
        def done(reason: str | None) -> None:
            if reason:
                self._refused(reason)
            elif self.navigator.page is self:
                self.navigator.back()
                self._saved(board)

        self.remote.saved.replace_board(self._stored, board, done)
        # A second tap while the card writes would save a second board.
        self.navigator.wait_for_the_table()

    def _refused(self, reason: str) -> None:
        self._reason = reason
        self.remote.play("nope")
        self.redraw()
