"""Refereeing a game with pawns, and setting its pawns right."""

from typing import cast

from appliance.base.i18n import _
from appliance.games.engine.offers import Offer
from appliance.games.engine.state import Piece
from appliance.games.pawns.referee import PawnReferee
from appliance.games.pawns.wording import PawnWording
from appliance.table.messages import Snapshot
from ui.touch.pages.in_game.corrections import Entry
from ui.touch.pages.in_game.fix_board import FixBoardPage
from ui.touch.play.pawns.board import PawnsView
from ui.touch.play.pawns.move_picker import MovePicker
from ui.touch.play.referee import RefereePage
from ui.touch.widgets.box import Box


class PawnsPage(RefereePage):
    def lay_out(self) -> None:
        self.moves = self.add(
            MovePicker(self.add_board(PawnsView), self.remote.take, self._say_why)
        )
        self.add_side()

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self.moves.offer(cast(PawnReferee, snapshot.state), snapshot.offers)

    def target_of(self, offer: Offer) -> Box:
        spot = next(
            (at for at, offers in reversed(self.moves.spots.items()) if offer in offers[:1]), None
        )
        return Box.around(spot, self.board.square) if spot else super().target_of(offer)

    def hint(self, action: str) -> None:
        self.moves.hint(action)

    def _say_why(self, step: int) -> None:
        wording = cast(PawnWording, self.snapshot.state.setup.game.wording)
        self.remote.play("nope")
        self.remark(lambda scene: [line] if (line := wording.why_barred(step, scene)) else [])

    def corrections(self) -> list[Entry]:
        return [Entry("hand", _("Move pieces"), FixPawnsPage), *super().corrections()]


class FixPawnsPage(FixBoardPage):
    view_kind = PawnsView

    @property
    def _state(self) -> PawnReferee:
        return cast(PawnReferee, self.snapshot.state)

    def _steps(self) -> range:
        return range(self._state.last_step + 1)

    def _slots(self) -> int:
        return self._state.board.pawns

    def _action(self, piece: Piece, step: int) -> str:
        return self._state.placing(piece, step)
