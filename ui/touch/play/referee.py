"""Referee mode: the board beside the picture of the move."""

from functools import partial
from typing import TypeVar

from appliance.base.i18n import _
from appliance.games.engine.events import Corrected, Event, Rolled
from appliance.table.messages import Snapshot
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD
from ui.art.svg.paths import Point
from ui.touch.pages.in_game.corrections import Entry
from ui.touch.play import situation
from ui.touch.play.fix_board import TurnBoardPage
from ui.touch.play.seats import Edges, Row
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.board import BoardView
from ui.touch.widgets.box import Box

View = TypeVar("View", bound=BoardView)

EDGE = 54
SIDE = 290
"""The least width of what stands beside the board."""


class RefereePage(TurnsPage):
    """The plain page of a game whose board is followed. A family's own page extends it."""

    board: BoardView

    def lay_out(self) -> None:
        self.add_board(BoardView)
        self.add_side()

    def add_board(self, kind: type[View]) -> View:
        room, setup = self._room(), self.snapshot.state.setup
        size = min(room.height, room.width - SIDE - 8)
        left, self._side = room.cut_left(size, 8)
        turns = self.remote.settings.board_turns.get(setup.game.id, 0)
        view = self.board = self.add(
            kind(self.stage, setup.board, Box.around(left.centre, size), turns)
        )
        return view

    def add_side(self) -> None:
        buttons, room = self._side.cut_top(64, 6)
        own_die = self.snapshot.lineup.own_die
        if self.flat:
            self.seats = self.add(Edges(self.stage, self._room(), self.standing))
        else:
            # With their own die the faces are what is tapped, so the rest gives way to them.
            rolls, room = room.cut_top(28 if own_die else 34, 6)
            room, row = room.cut_top(-(46 if own_die else 64), 6)
            self.add_last_rolls(rolls)
            self.seats = self.add(Row(self.stage, row, self.standing))
        if own_die:
            room, faces = room.cut_top(-(66 if room.width >= 396 else 130), 6)
            self.add_faces(faces)
        self.add_card(room)
        menu, undo, hint, mute = buttons.columns(4, 6)
        self._hint = self.button(hint, "hint", None, picture=icon("hint", GOLD))
        self.add_buttons(menu, undo, mute)

    def _room(self) -> Box:
        """What the edges that are in use leave of the page."""
        snapshot = self.snapshot
        used = {situation.edge_of(snapshot, p) for p in snapshot.state.players if self.flat}
        left, top, right, bottom = (
            EDGE if edge in used else 8 for edge in ("left", "top", "right", "bottom")
        )
        return Box(left, top, 800 - left - right, 480 - top - bottom)

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        choosing = any(offer.action for offer in snapshot.offers)
        self._hint.act(self._give_hint if choosing else None)
        self.board.show(snapshot.state, self.off_the_board(snapshot))
        self.board.leave_trail(_still_to_copy(snapshot))
        if fresh:
            self.board.walk(snapshot.news)

    def off_the_board(self, snapshot: Snapshot) -> str | None:
        """Whose piece the page draws somewhere else."""
        return None

    def corrections(self) -> list[Entry]:
        turn = partial(TurnBoardPage, view_kind=type(self.board))
        return [Entry("again", _("Turn the board"), turn)]

    def touched(self, at: Point) -> None:
        piece = self.board.piece_at(at)
        if piece and piece.player == self.seats.player:
            self.roll()
        else:
            super().touched(at)

    def _give_hint(self) -> None:
        action, wording = self.snapshot.hint(), self.snapshot.state.setup.game.wording
        self.hint(action)
        self.remark(lambda scene: [line] if (line := wording.reason(action, scene)) else [])

    def hint(self, action: str) -> None:
        self.offer_choices(action)


def _still_to_copy(snapshot: Snapshot) -> tuple[Event, ...]:
    """All since a person last rolled or corrected: a computer's roll wipes nobody's trail."""
    recent = snapshot.recent
    wipes = (
        index
        for index, event in enumerate(recent)
        if isinstance(event, Corrected)
        or (isinstance(event, Rolled) and not snapshot.is_computer(event.player))
    )
    return recent[max(wipes, default=0) :]
