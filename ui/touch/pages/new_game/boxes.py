"""Set-up: which box the family has. One choice sets the board, the colours and the usual rules."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.engine.board import Board
from appliance.match.draft import OWN_BOARD, Draft
from appliance.people.names import drawable
from ui.art.boards import preview
from ui.art.pictures import named, pieces
from ui.art.svg.palette import WHITE
from ui.family import family_of
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages.mistake import MistakePage
from ui.touch.pages.paged import PagedPage
from ui.touch.widgets.box import Box

MOST_REFUSALS_SHOWN = 4


class _Choice(NamedTuple):
    tag: str
    title: str
    board: Board
    seats: Sequence[str]
    use: Work
    chosen: bool


class BoxesPage(PagedPage):
    """The boards that the family may have, and what to do if theirs is none of them."""

    def __init__(self, navigator: Navigator, draft: Draft, *, for_referee: bool = False) -> None:
        super().__init__(navigator)
        self._draft = draft
        self._for_referee = for_referee
        self._editor = family_of(draft.game.id).touch().board_editor
        self._own: list[Board] = []
        self._refused: list[str] = []

    def opened(self) -> None:
        self.remote.saved.own_boards(self._draft.game.id, self._found)

    @property
    def _knows_no_box(self) -> bool:
        """No board of a box that can be bought is built in."""
        return not self._draft.game.boxes

    def question(self) -> str:
        question = super().question()
        advice = _("Did you buy the game in a shop? Tap the green button.")
        return f"{question} {advice}" if self._knows_no_box else question

    def draw(self) -> None:
        self.heading(_("Which board is yours?"), right=3 if self._refused else 2)
        room, bottom = BODY.cut_top(-76, 8)
        choices = self._choices()
        if self._knows_no_box:
            shop, room = room.cut_left(388, 8)
            self._draw_shop_box(shop)
            boxes = room.columns(min(2, len(choices)))
        else:
            boxes = room.grid(3, 2) if len(choices) > 3 else room.columns(len(choices), 8, 300)
        for choice, box in zip(self.leaf_of(choices, len(boxes)), boxes, strict=False):
            self._draw_choice(choice, box)
        self._draw_ways_out(bottom)
        if self._refused:
            self.button(top_slot(-3), "refused", self._show_refused, "", "warning", theme.WARNING)

    def _draw_shop_box(self, box: Box) -> None:
        title, ink = _("The box from the shop"), theme.GO.ink
        button = self.button(box, "no box", partial(self._choose, None), look=theme.GO, says=title)
        picture, words = button.face.cut_top(-140, 2)
        heading, detail = words.cut_top(40)
        button.picture(named.cover(self._draft.game), picture.inset(6))
        button.text(title, heading, 28, ink)
        text = _("Pitboard rolls and keeps the turns. For a referee, describe the board below.")
        button.text(text, detail.inset(8, 0), 21, ink)

    def _choices(self) -> list[_Choice]:
        """The family's own come first."""
        draft = self._draft
        own = [
            _Choice(
                f"board {board.name}",
                drawable(board.name),
                board,
                board.seating or draft.game.usual_seats,
                partial(draft.use_own_board, board),
                draft.box_id == OWN_BOARD and draft.board == board,
            )
            for board in self._own
        ]
        return own + [
            _Choice(
                box.id,
                _(box.title),
                box.board,
                box.seats or draft.game.usual_seats,
                partial(draft.use_box, box),
                box.id == draft.box_id,
            )
            for box in draft.boxes
        ]

    def _draw_choice(self, choice: _Choice, box: Box) -> None:
        look, edge = (theme.CHOSEN, WHITE) if choice.chosen else (theme.PAPER, "")
        choose = partial(self._choose, choice.use)
        button = self.button(box, choice.tag, choose, look=look, edge=edge, says=choice.title)
        if box.width > box.height:
            picture, words = button.face.cut_left(button.face.height, 4)
            title, seats = words.cut_top(-64)
            places = seats.grid(math.ceil(len(choice.seats) / 2), 2, 0)
            for seat, place in zip(choice.seats, places, strict=False):
                button.picture(pieces.badge(seat), place.inset(1))
        else:
            picture, words = button.face.cut_top(-52, 2)
            title, size = words.cut_top(-22)
            button.text(choice.board.size_in_words(), size, 18, theme.PLAIN.fill)
        button.picture(preview(choice.board), picture)
        button.text(choice.title, title, 20, look.ink)

    def _draw_ways_out(self, row: Box) -> None:
        draft = self._draft
        assert draft.game.boards
        describe = row
        if not self._editor:
            return
        if not self._knows_no_box:
            none, describe = row.columns(2)
            label, choose = _("Another: just the die and turns"), partial(self._choose, None)
            self.button(none, "no box", choose, label, pieces.die("5"), size=20)
        model = draft.box.board if draft.box else draft.game.boards.default
        if draft.box_id == OWN_BOARD and draft.board:
            describe, change = describe.cut_left(-76, 8)
            self.button(change, "change", partial(self._edit, draft.board), "", "pencil")
        edit, label = partial(self._edit, model), _("Describe your own")
        self.button(describe, "describe", edit, label, "plus", size=20)

    def _found(self, found: tuple[list[Board], list[str]]) -> None:
        self._own, self._refused = found
        self.redraw()

    def _edit(self, board: Board) -> None:
        def saved(own: Board | None) -> None:
            self._choose(partial(self._draft.use_own_board, own) if own else None)

        assert self._editor
        self.navigator.open(self._editor(self.navigator, board, saved))

    def _choose(self, use: Work | None) -> None:
        draft = self._draft
        (use or draft.use_no_box)()
        if use and self._for_referee:
            draft.use_mode(draft.game.robots_mode or draft.mode)
        self.remote.change_settings(**draft.remembered(self.remote.settings))
        self.navigator.back()

    def _show_refused(self) -> None:
        text = "\n\n".join(self._refused[:MOST_REFUSALS_SHOWN])
        self.navigator.open(
            MistakePage(self.navigator, _("These boards cannot be used"), text, _("Next"))
        )
