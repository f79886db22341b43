"""Snakes and Ladders on twenty squares."""

from dataclasses import dataclass, field
from pathlib import Path

from appliance.games.engine.board import Board, Boards, read_ring
from appliance.games.engine.chance import PIPS, Die
from appliance.games.engine.events import Rolled, Travelled
from appliance.games.engine.game import Game, Mode, Piece, Placed, Wording
from appliance.games.engine.position import Position
from appliance.games.engine.seats import COLOURS
from appliance.games.engine.wording import Line, Section

JUMPS = {3: 12, 9: 15, 13: 6, 18: 8}


class Stairs(Board):
    def size_in_words(self):
        return f"{self.ring} squares"


@dataclass(kw_only=True)
class Snakes(Position):
    squares: dict = field(default_factory=dict)

    def pieces(self):
        return tuple(
            Piece(player, self.squares[player], n) for n, player in enumerate(self.players)
        )

    def progress(self, player):
        return self.squares[player]

    def _play(self, action):
        face, origin, top = action.split()[1], self.squares[self.mover], self.setup.board.ring - 1
        self._tell(Rolled(self.mover, face, again=False))
        self._go(range(origin + 1, min(origin + int(face), top) + 1))
        if jump := JUMPS.get(self.squares[self.mover]):
            self._go([jump])
        if self.squares[self.mover] == top:
            self._finish(self.mover)
        else:
            self._pass_turn()

    def _go(self, path):
        self._tell(Travelled(self.mover, self.squares[self.mover], tuple(path)))
        self.squares = {**self.squares, self.mover: path[-1]}

    def _hand_out_pieces(self, player):
        self.squares = {**self.squares, player: 0}


class SnakesWording(Wording):
    def explain(self, event, scene):
        if not isinstance(event, Travelled):
            return super().explain(event, scene)
        if event.origin in JUMPS:
            return [Line("ladder", "Up the ladder!" if event.path[0] > event.origin else "Down!")]
        return [Line(f"piece {event.player}", f"Go to square {event.path[-1]}.")]


def _read(data, name):
    return Stairs("snakes", read_ring(data["ring"], (20, 20)), name)


SNAKES = Game(
    id="snakes",
    title="Snakes and Ladders",
    cover=(Placed("ladder", width=100),),
    seats=COLOURS,
    die=lambda _rules: Die(dict.fromkeys(PIPS, 1)),
    modes={"followed": Mode("With the board", "ladder", Snakes.start, robots=True)},
    wording=SnakesWording(),
    rulebook=(Section("ladder", "Climbing", "Climb the ladders, and slide down the snakes."),),
    boards=Boards((), _read, Path(__file__).parent),
)
