"""Refereeing a game with pawns: their board, choosing which one moves, and setting them right."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, cast

from kivy.input import MotionEvent

from appliance.base.i18n import _
from appliance.games.engine.events import Event
from appliance.games.engine.game import Piece, State
from appliance.games.engine.offers import Offer
from appliance.games.pawns.rules import Captured, Moved, PawnReferee
from appliance.games.pawns.wording import PawnWording
from appliance.menus import Choice
from appliance.table import pacing
from appliance.table.messages import Snapshot
from ui.art.pictures import moves, pieces
from ui.art.pictures.figures import wall
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD, INK, ORANGE, WHITE
from ui.art.svg.paths import Point
from ui.games.pawns.layout import PawnLayout
from ui.games.pawns.painting import shield
from ui.touch import theme
from ui.touch.play.referee import FixBoardPage, RefereePage
from ui.touch.widgets.board import BoardView
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Touchable
from ui.touch.widgets.marks import disc, halo, hint_badge
from ui.touch.widgets.sheet import Sheet, Sprite
from ui.touch.widgets.stage import between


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


REACH = 72
"""How far from a lit pawn or square a touch may land. The nearest one counts."""


class MovePicker(Touchable):
    """A touch on a lit pawn or on its target picks the move.

    Where that could mean several, as with blue, only those stay lit for a second touch.
    """

    def __init__(
        self, board: PawnsView, take: Callable[[Offer], bool], barred: Callable[[int], None]
    ) -> None:
        """`barred` gets the step of a touched pawn of the mover's that cannot move."""
        super().__init__(board.stage, board.box, "moves")
        self._board = board
        self._take = take
        self._barred = barred
        self._moves: Mapping[Offer, Moved] = {}
        self._state: PawnReferee | None = None
        self.spots: dict[Point, list[Offer]] = {}
        self._lit: list[Offer] = []
        self._hands: list[Sprite] = []

    def offer(self, state: PawnReferee, offers: Sequence[Offer]) -> None:
        self._state = state
        self._moves = {offer: state.moves[offer.action] for offer in offers if offer.kind == "move"}
        self.wipe()
        self.spots = {}
        if self._moves:
            self._light(list(self._moves))

    def hint(self, action: str) -> None:
        """Marks the move; the others can still be picked."""
        self._light(list(self._moves))
        move = next(move for offer, move in self._moves.items() if offer.action == action)
        for step in (move.origin, move.path[-1]):
            x, y = self._board.point(move.player, step)
            hint_badge(self, (min(x + 24, self.right - 16), max(y - 24, self.y + 16)))

    def beckon(self) -> None:
        def tap(share: float) -> None:
            for hand in self._hands:
                hand.pose(size=1 + 0.5 * abs(math.sin(2 * math.pi * share)))

        if self._moves:
            self.stage.motion.run(self, 0.5, tap)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        return bool(self._moves) and super().on_touch_down(touch)

    def pressed(self, at: Point) -> None:
        nearest = min(self.spots, key=partial(math.dist, at), default=None)
        own = [p for p in self._board.sprites if self._state and p.player == self._state.turn]
        pawn = min(own, key=lambda piece: math.dist(at, self._board.point(*piece)))
        off = math.dist(at, self._board.point(*pawn))
        # Moving another pawn than the one under her finger would be a trick.
        if nearest and off < min(self._board.square * 0.6, math.dist(at, nearest) - 1):
            self._barred(pawn.step)
            return
        meant = self.spots[nearest] if nearest and math.dist(at, nearest) <= REACH else []
        if len(meant) == 1:
            self._take(meant[0])
        elif self._moves:
            self._light(meant if meant and meant != self._lit else list(self._moves))

    def _light(self, offers: list[Offer]) -> None:
        board = self._board
        board.marks.wipe()
        self.wipe()
        self.spots, self._lit, self._hands = {}, offers, []
        for sprite in board.sprites.values():
            sprite.pose()
        for offer in offers:
            move = self._moves[offer]
            board.dots(move)
            self.spots.setdefault(board.point(move.player, move.path[-1]), []).append(offer)
            for piece, sprite in board.sprites.items():
                if piece[:2] == (move.player, move.origin):
                    self.spots.setdefault(board.point(*piece), []).append(offer)
                    sprite.pose(size=1.15)
        one_pawn = len({self._moves[offer].origin for offer in offers}) == 1
        for point, meant in self.spots.items():
            move = self._moves[meant[0]]
            self._draw_spot(point, move)
            # On what is left to choose: the pawn, or else its square.
            if one_pawn == (point == board.point(move.player, move.path[-1])):
                # Its tip is on the square, and the hand is low enough to leave a stack in view.
                hand = Box.around((point[0] + 6, point[1] + 22), 34)
                self._hands.append(self.picture(moves.finger(), hand))

    def _draw_spot(self, point: Point, move: Moved) -> None:
        board, target = self._board, move.path[-1]
        if point != board.point(move.player, target):
            radius = board.layout.radius if move.origin else board.layout.yard_radius
            # To the colour-blind the light is as pale as a square, so its rim is bold.
            board.mark(disc(theme.LIT, INK, 9), point, 1.6 * radius / board.layout.radius)
        elif self._state and self._state.victim(move):
            board.mark(icon("burst", ORANGE), point, 2)
        else:
            plan = board.layout.board
            coloured = plan.colours and target <= plan.ring
            square = plan.colours[plan.square_at(move.player, target)] if coloured else None
            board.mark(pieces.token(square) if square else disc(WHITE), point, 1)
            board.mark(halo(), point, 1.4)


class PawnsPage(RefereePage):
    drawn_choices = ("move",)

    view_kind = PawnsView

    def lay_on_the_board(self) -> None:
        board = cast(PawnsView, self.board)
        self.moves = self.add(MovePicker(board, self.remote.take, self._say_why))

    def show_panel(self, hint: str = "") -> None:
        """Where one pawn can go to several colours, those are buttons too."""
        snapshot = self.snapshot
        moves = cast(PawnReferee, snapshot.state).moves.values()
        if snapshot.choices and len(moves) > 1 == len({move.origin for move in moves}):
            self.panel.show_choices(self.choices, self.choose, hint)
        else:
            super().show_panel(hint)

    def beckon(self) -> None:
        super().beckon()
        self.moves.beckon()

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
        self.remark(lambda scene: [wording.why_barred(step, scene)])

    def corrections(self) -> list[Choice]:
        return [self.entry("hand", _("Move pieces"), FixPawnsPage), *super().corrections()]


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
