"""Turning the drawn board until it lies as the real one."""

from functools import partial

from appliance.base.i18n import _
from ui.touch import theme
from ui.touch.page import Navigator, Page
from ui.touch.widgets.board import BOARD, BoardView
from ui.touch.widgets.box import Box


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
