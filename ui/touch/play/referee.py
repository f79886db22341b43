"""Referee mode: the board beside the picture of the move."""

from appliance.base.i18n import _
from appliance.games.engine.events import Corrected, Event, Rolled
from appliance.menus import Choice
from appliance.table.messages import Snapshot
from ui.touch.play.fix_board import TurnBoardPage
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.board import BOARD, BoardView
from ui.touch.widgets.box import Box


class RefereePage(TurnsPage):
    """The plain page of a game whose board is followed. A family's own page extends it."""

    view_kind = BoardView

    def lay_out(self) -> None:
        setup = self.snapshot.state.setup
        turns = self.remote.settings.board_turns.get(setup.game.id, 0)
        self.board = self.add(self.view_kind(self.stage, setup.board, BOARD, turns))
        self.lay_on_the_board()
        self.add_the_rest(*Box(480, 8, 312, 64).columns(4, 6))

    def lay_on_the_board(self) -> None:
        """What a family adds."""

    def places(self, up: str | None) -> tuple[Box, Box]:
        """The board does not move, so the die has one place for all."""
        return Box(480, 78, 312, 394).cut_top(-214, 6)

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self.board.show(snapshot.state, self.off_the_board(snapshot))
        self.board.leave_trail(_still_to_copy(snapshot))
        if fresh:
            self.board.walk(snapshot.news)

    def off_the_board(self, snapshot: Snapshot) -> str | None:
        """Whose piece the page draws somewhere else."""
        return None

    def corrections(self) -> list[Choice]:
        return [self.entry("again", _("Turn the board"), TurnBoardPage, self.view_kind)]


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
