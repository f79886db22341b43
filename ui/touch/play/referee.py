"""Referee mode: the board beside the picture of the move, and making it match the real one."""

import math
from functools import partial

from appliance.base.i18n import _
from appliance.games.engine.events import Corrected, Event, Rolled
from appliance.games.engine.game import Piece
from appliance.games.engine.wording import Line
from appliance.menus import Choice
from appliance.table.messages import Snapshot
from ui.art.pictures import pieces
from ui.art.svg.paths import Point
from ui.touch import theme
from ui.touch.page import Navigator, Page
from ui.touch.pages.corrections import CorrectionPage
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.board import BOARD, BoardView
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Surface
from ui.touch.widgets.marks import Caption, disc


class FixBoardPage(CorrectionPage):
    """A touch lifts the nearest piece, and the next puts it on the nearest square."""

    view_kind = BoardView
    _chosen: tuple[str, int] | None = None
    """The piece that the buttons work on: its player and step."""
    _lifted = False
    _refusal: str | None = None

    def question(self) -> str:
        return self._advice().text

    def draw(self) -> None:
        navigator, snapshot = self.navigator, self.snapshot
        setup = snapshot.state.setup
        turns = self.remote.settings.board_turns.get(setup.game.id, 0)
        self.board = self.add(self.view_kind(self.stage, setup.board, BOARD, turns))
        self.board.show(snapshot.state)
        piece = self._piece()
        if piece:
            self.board.mark(disc(theme.LIT), self.board.point(*piece), 1.3)
            self.board.sprites[piece].pose(size=1.35 if self._lifted else 1)
        self.add(Surface(self.stage, BOARD, "squares", self._touched))
        undo, done = Box(480, 8, 312, 64).cut_left(76, 8)
        self.undo_button(undo)
        self.button(done, "back", navigator.show_game, _("Done"), "check", theme.GO)
        self.add(Caption(self.stage, Box(480, 80, 312, 96), "caption")).show([self._advice()])
        if piece:
            behind, figure, ahead = Box(480, 184, 312, 76).columns(3)
            self.button(behind, "behind", partial(self._nudge, piece, -1), picture="back")
            self.picture(pieces.piece(piece.player), figure)
            self.button(ahead, "ahead", partial(self._nudge, piece, 1), picture="next")

    def _advice(self) -> Line:
        if self._refusal:
            return Line("icon blocked", self._refusal)
        if self._lifted:
            return Line("icon tap", _("Now tap where it really stands."))
        return Line("icon hand", _("Tap a piece that is in the wrong place."))

    def _piece(self) -> Piece | None:
        same = (piece for piece in self.snapshot.state.pieces() if piece[:2] == self._chosen)
        return next(same, None)

    def _touched(self, at: Point) -> None:
        def distance(place: Piece) -> float:
            return math.dist(at, self.board.point(*place))

        piece = self._piece()
        if piece and self._lifted:
            slots = range(self._slots())
            places = [Piece(piece.player, step, slot) for step in self._steps() for slot in slots]
            self._set_down(piece, min(places, key=distance).step)
        else:
            self._lift(min(self.snapshot.state.pieces(), key=distance))

    def _lift(self, piece: Piece) -> None:
        self._chosen, self._lifted, self._refusal = piece[:2], True, None
        self.redraw()

    def _nudge(self, piece: Piece, way: int) -> None:
        """One square on, or as many as it takes to find a free one."""
        steps = self._steps()
        onward = ((piece.step + way * hops) % len(steps) for hops in steps[1:])
        free = (step for step in onward if not self.snapshot.refusal(self._action(piece, step)))
        self._set_down(piece, next(free, piece.step))

    def _set_down(self, piece: Piece, step: int) -> None:
        if step == piece.step or self._correct(self._action(piece, step)):
            self._chosen, self._lifted, self._refusal = (piece.player, step), False, None
        self.redraw()

    def _correct(self, action: str) -> bool:
        self._refusal = self.remote.correct(action)
        if self._refusal:
            self.remote.play("nope")
            self.redraw()
        return not self._refusal

    # What a family fills in.

    def _steps(self) -> range:
        raise NotImplementedError

    def _slots(self) -> int:
        """How many places step 0 has."""
        raise NotImplementedError

    def _action(self, piece: Piece, step: int) -> str:
        raise NotImplementedError


class TurnBoardPage(Page):
    def __init__(self, navigator: Navigator, view_kind: type[BoardView]) -> None:
        super().__init__(navigator)
        self._view_kind = view_kind

    def question(self) -> str:
        return _("Turn it until it lies as the real board does.")

    def draw(self) -> None:
        state, all_turns = self.snapshot.state, self.remote.settings.board_turns
        game = state.setup.game.id
        turns = all_turns.get(game, 0)
        self.add(self._view_kind(self.stage, state.setup.board, BOARD, turns)).show(state)
        self.button(
            Box(480, 8, 312, 64), "back", self.navigator.show_game, _("Done"), "check", theme.GO
        )
        self.text(self.question(), Box(488, 90, 296, 130), 26)
        turn = partial(self.remote.change_settings, board_turns=all_turns | {game: (turns + 1) % 4})
        self.button(
            Box(480, 240, 312, 232), "turn board", turn, _("Turn the board"), "again", says=""
        )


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
