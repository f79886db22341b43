"""The editions of a game that people own."""

from functools import cached_property

from msgspec import Struct

from appliance.games.engine.board import Board, Boards
from appliance.games.engine.house_rules import Rules


class GameBox(Struct, frozen=True, eq=False, dict=True):
    """One choice that sets the board, the colours and the usual rules."""

    id: str
    title: str
    boards: Boards
    built_in: str
    """The name of its board."""
    rules: Rules = {}
    """What it changes from the defaults."""
    household: Rules = {}
    """What many families add to those."""
    colours: tuple[str, ...] = ()
    """Clockwise, if they are not those of the built-in board."""

    @cached_property
    def board(self) -> Board:
        board = self.boards.built_in[self.built_in]
        if not self.colours:
            return board
        return self.boards.read(board.encode() | {"seats": list(self.colours)}, "")

    @property
    def seats(self) -> tuple[str, ...]:
        return self.board.seating
