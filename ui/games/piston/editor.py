"""Describing a circuit: how long it is, and what each space holds."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import cast

from appliance.base.i18n import _
from appliance.games.engine.board import Board
from appliance.games.piston.rules import CARDS, RING_LIMITS, Circuit
from ui.art.pictures import pieces
from ui.touch import theme
from ui.touch.pages.board_editor import BoardEditor, Tool
from ui.touch.widgets.box import Box


class CircuitEditor(BoardEditor):
    first_square = 1

    def tools(self) -> list[Tool]:
        return [
            Tool("size", "ruler", self._draw_size),
            Tool("spaces", pieces.cone(), self._draw_spaces, pointing=True),
        ]

    def rough(self) -> Board:
        spaces = tuple(self.data["spaces"])
        return replace(cast(Circuit, self.drawn), ring=len(spaces), spaces=spaces)

    def _draw_size(self, box: Box) -> None:
        rest = self.draw_ring_length(box, self.drawn.size_in_words(), 4, RING_LIMITS, self._resize)
        hint = _("Count the spaces once round, Start included.")
        self.text(hint, rest.cut_top(90)[0], 20, theme.SOFT)

    def _draw_spaces(self, box: Box) -> None:
        room = self.draw_pointing(box, _("Go round clockwise, and tap what is on each space."))
        for space, place in zip(("cone", *CARDS), room.grid(3, 2), strict=True):
            picture = pieces.cone() if space == "cone" else pieces.card_symbol(space)
            self.button(
                place, space, partial(self.fill_in, "spaces", space), "", picture, theme.PAPER
            )

    def _resize(self, ring: int) -> None:
        start, *others = self.data["spaces"]
        self.change(ring=ring, spaces=[start, *islice(cycle(others), ring - 1)])
