"""A board with its pieces, which hop square by square."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from appliance.games.engine.board import Board
from appliance.games.engine.events import Event, Travelled
from appliance.games.engine.game import Piece, State
from appliance.table import pacing
from ui.art.boards import board_picture, layout
from ui.art.pictures import pieces
from ui.art.svg.palette import paint_of
from ui.art.svg.paths import Point
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc, halo
from ui.touch.widgets.sheet import Sheet, Sprite
from ui.touch.widgets.stage import Stage, between
from ui.touch.widgets.turned import turn_about

BOARD = Box(8, 8, 464, 464)


class BoardView(Sheet):
    def __init__(self, stage: Stage, board: Board | None, box: Box = BOARD, turns: int = 0) -> None:
        """`turns`: quarters, clockwise. The pieces stay upright."""
        assert board
        super().__init__(stage, box, "board")
        self.layout = layout(board)
        self.square = 2 * self.layout.radius * box.width
        self.turns = turns
        self.picture(board_picture(board), box).pose(turn=90 * turns)
        self.marks = self.add(Sheet(stage, box))
        """Under the pieces."""
        self._pieces = self.add(Sheet(stage, box))
        self.sprites: Mapping[Piece, Sprite] = {}

    def point(self, player: str, step: int, slot: int = 0) -> Point:
        x, y = self.layout.place(player, step, slot)
        unturned = self.x + x * self.width, self.y + y * self.height
        return turn_about(self.box.centre, unturned, self.turns)

    def mark(self, picture: Picture, point: Point, size: float = 1.35) -> Sprite:
        return self.marks.picture(picture, Box.around(point, self.square * size))

    def show(self, state: State, absent: str | None = None) -> None:
        """`absent`: the driver whose car is on the track."""
        self.stage.motion.stop(self)
        self.marks.wipe()
        self._pieces.wipe()
        present = (piece for piece in state.pieces() if piece.player != absent)
        # From the back to the front, as pawns stand.
        ordered = sorted(present, key=lambda piece: self.point(*piece)[1])
        self.sprites = {piece: self._draw(piece) for piece in ordered}

    def walk(self, events: Sequence[Event]) -> None:
        """Replays how the pieces came to where `show` has put them."""
        moves = [event for event in events if isinstance(event, Travelled)]
        if not moves:
            return
        player = moves[0].player
        path = [step for move in moves if move.player == player for step in move.path]
        piece = self._last(player, path[-1])
        slot = self._slot_left(piece)
        points = [self.point(player, step, slot) for step in (moves[0].origin, *path)]
        # Drawn again, so that it passes in front of the others.
        self.sprites[piece].fade(0)
        walker = self._draw(piece)
        self._set_off(events, points[-1])
        hops = len(path)

        def hop(share: float) -> None:
            done = min(int(share * hops), hops - 1)
            part = min(1, (share * hops - done) * 1.35)
            x, y = self._stand(between(points[done], points[done + 1], part))
            lift = math.sin(math.pi * part)
            walker.pose((x, y - lift * self.square * 0.45), size=1 + 0.2 * lift)

        def arrive() -> None:
            walker.pose()
            self._arrive(events, points[-1])

        self.stage.motion.run(self, hops * pacing.hop_seconds(hops), hop, arrive)

    def leave_trail(self, events: Sequence[Event]) -> None:
        """Shows these moves, for whoever copies them on the table."""
        for move in events:
            if isinstance(move, Travelled):
                self.dots(move)
                arrived = [p for p in self.sprites if p[:2] == (move.player, move.path[-1])]
                if arrived:
                    self.mark(halo(), self.point(*max(arrived)))

    def dots(self, move: Travelled) -> None:
        """One for each hop. They go between squares that have something to show."""
        points = [self.point(move.player, step) for step in (move.origin, *move.path)]
        dot = disc(paint_of(move.player), theme.LIT, 24)
        for step, (here, there) in zip((move.origin, *move.path), pairwise(points), strict=False):
            if self.layout.has_symbols:
                self.mark(dot, between(here, there, 0.5), 0.42)
            elif step:
                self.mark(dot, here, 0.55)

    def _last(self, player: str, step: int) -> Piece:
        return max(piece for piece in self.sprites if piece[:2] == (player, step))

    def _draw(self, piece: Piece) -> Sprite:
        box = Box.around(self._stand(self.point(*piece)), self._size(piece))
        return self._pieces.picture(pieces.piece(piece.player), box)

    # What a family's view changes.

    def _size(self, piece: Piece) -> float:
        return 1.3 * self.square

    def _stand(self, point: Point) -> Point:
        """The middle of a piece that stands there."""
        return point

    def _slot_left(self, piece: Piece) -> int:
        """The slot that it came from."""
        return piece.slot

    def _set_off(self, events: Sequence[Event], target: Point) -> None:
        pass

    def _arrive(self, events: Sequence[Event], target: Point) -> None:
        pass
