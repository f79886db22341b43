"""A board with pawns, which stand upright, share squares and are knocked back."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from appliance.games.engine.events import Event
from appliance.games.engine.game import Piece, State
from appliance.games.pawns.events import Captured, Moved
from appliance.games.pawns.rules import PawnReferee
from appliance.table import pacing
from ui.art.pictures.icons import icon
from ui.art.pictures.pawns import wall
from ui.art.svg.palette import GOLD, INK, ORANGE
from ui.art.svg.paths import Point
from ui.games.pawns.layout import PawnLayout
from ui.games.pawns.painting import shield
from ui.touch.widgets.board import BoardView
from ui.touch.widgets.box import Box
from ui.touch.widgets.motion import between
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.sprite import Sprite


class _Room(NamedTuple):
    """What a pawn has of a square that it shares, in squares."""

    across: float
    down: float
    size: float


def _huddle(pawns: Sequence[Piece]) -> dict[Piece, _Room]:
    """In rows, small enough for each one's colour and shape to show."""
    columns = math.ceil(math.sqrt(len(pawns)))
    rows, gap = math.ceil(len(pawns) / columns), 1.15 / columns
    rooms = {}
    for number, pawn in enumerate(pawns):
        row, column = divmod(number, columns)
        abreast = min(columns, len(pawns) - row * columns)
        across, down = column - (abreast - 1) / 2, row - (rows - 1) / 2
        rooms[pawn] = _Room(across * gap, down * gap * 0.8, 0.5 + 1.3 / (columns + rows - 1))
    return rooms


class PawnsView(BoardView):
    layout: PawnLayout
    _rooms: Mapping[Piece, _Room] = {}
    _shielded = False

    def point(self, player: str, step: int, slot: int | None = None) -> Point:
        """The square; or with a slot, that pawn's own place on it."""
        x, y = super().point(player, step, slot or 0)
        room = None if slot is None else self._rooms.get(Piece(player, step, slot))
        return (x + room.across * self.square, y + room.down * self.square) if room else (x, y)

    def show(self, state: State, absent: str | None = None) -> None:
        state = cast(PawnReferee, state)
        squares: dict[Point, list[Piece]] = {}
        for piece in state.pieces():
            squares.setdefault(self.layout.place(*piece), []).append(piece)
        huddles = (_huddle(pawns) for pawns in squares.values() if len(pawns) > 1)
        self._rooms = {piece: room for huddle in huddles for piece, room in huddle.items()}
        super().show(state, absent)
        if not self._shielded:
            self._lay_shields(state)
        for player, step, _slot in (pawns[0] for pawns in squares.values()):
            x, y = self.point(player, step)
            if state.is_block(player, step):
                self._pieces.picture(
                    wall(), Box.around((x, y + 0.4 * self.square), 1.3 * self.square)
                )
            elif state.is_protected(player, step):
                self._pieces.picture(shield(), self._corner((x, y), 0.6))

    def _lay_shields(self, state: PawnReferee) -> None:
        """Once, and upright however the board is turned."""
        board, self._shielded = state.board, True
        shields = Sheet(self.stage, self.box)
        # Under the marks and the pawns.
        self.add_widget(shields, index=len(self.children))
        for square in board.safe if state.setup.rules.get("safe_squares") else ():
            steps = ((board.step_at(seat, square), seat) for seat in board.seats)
            step, seat = min(steps)
            at = self.point(seat, step)
            whole = Box.around(at, 0.95 * self.square)
            shields.picture(shield(), self._corner(at, 0.6) if square in board.starts else whole)

    def _corner(self, at: Point, size: float) -> Box:
        aside = 0.48 * self.square
        return Box.around((at[0] + aside, at[1] - aside), size * self.square)

    def _size(self, piece: Piece) -> float:
        if room := self._rooms.get(piece):
            return self.square * room.size
        return 1.3 * self.square if piece.step else 2.4 * self.layout.yard_radius * self.width

    def _stand(self, point: Point) -> Point:
        """A pawn's foot is on its square, and its head above."""
        return point[0], point[1] - self.square * 0.16

    def _slot_left(self, piece: Piece) -> int:
        return sum(other[:2] == (piece.player, 0) for other in self.sprites)

    def _victims(self, events: Sequence[Event]) -> list[Sprite]:
        """They are the latest to have come into their yard."""
        victims = [event.victim for event in events if isinstance(event, Captured)]
        waiting = sorted(
            piece for piece in self.sprites if piece.player in victims and not piece.step
        )
        return [self.sprites[piece] for piece in waiting[::-1][: len(victims)]]

    def _set_off(self, events: Sequence[Event], target: Point) -> None:
        for victim in self._victims(events):
            victim.pose(self._stand(target))

    def _arrive(self, events: Sequence[Event], target: Point) -> None:
        if victims := self._victims(events):
            self._knock_back(victims, target)
            return
        for move in (event for event in events if isinstance(event, Moved)):
            if move.came_home:
                box = self._corner(target, 0.75)
                self._pieces.plate(GOLD, box)
                self._pieces.picture(icon("home", INK), box.inset(2))
            # Where a board's own safe squares protect, `show` has given the pawn its shield.
            elif move.safe and move.colour:
                self._pieces.picture(shield(), self._corner(target, 0.6))

    def _knock_back(self, victims: Sequence[Sprite], at: Point) -> None:
        burst = self.mark(icon("burst", ORANGE), at, 2.2)
        start = self._stand(at)

        def fly(share: float) -> None:
            burst.pose(size=min(1, 3 * share))
            size = 1 + 0.6 * math.sin(math.pi * share)
            for victim in victims:
                victim.pose(between(start, victim.box.centre, share), size=size, turn=360 * share)

        self.stage.motion.run(self, pacing.KNOCK_BACK, fly)
