"""Ludo Junior's colour die, its boards, and its rules with and without a referee."""

from functools import lru_cache
from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.games.engine.board import BoardData, Boards, read_names, read_ring
from appliance.games.engine.chance import Die
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.position import Position
from appliance.games.pawns.board import START, YARD, PawnBoard, board_of, no_ring, read_starts
from appliance.games.pawns.rules import ANYWHERE, Moved, Obstacle, PawnCompanion, PawnReferee, Stuck

COLOURS = ("yellow", "red", "black", "green")


def _rolls_again(player: str, face: str) -> bool:
    return face in (player, "blue")


_TWO_BLUES = Die(dict.fromkeys(COLOURS, 1) | {"blue": 2}, _rolls_again)
_ONE_BLANK = Die(dict.fromkeys((*COLOURS, "blue", "blank"), 1), _rolls_again)


def colour_die(rules: Rules) -> Die:
    return _ONE_BLANK if rules["blank_face"] else _TWO_BLUES


RING_LIMITS = (16, 80)
"""More squares than there are pawns, so that a game without captures cannot jam."""
PAWNS = 3


def colour_at(board: PawnBoard, player: str, step: int) -> str | None:
    """The colour under a pawn; None in the yard and in home."""
    return board.colours[board.square_at(player, step)] if YARD < step <= board.ring else None


@lru_cache(maxsize=1024)
def next_steps(board: PawnBoard, player: str, origin: int) -> dict[str, int]:
    """For each colour that occurs between a ring pawn and its home, the first such step."""
    ahead = range(board.ring, origin, -1)
    return {board.colours[board.square_at(player, step)]: step for step in ahead}


def _read(data: BoardData, name: str) -> PawnBoard:
    colours = read_names(data, "colours", COLOURS)
    if "ring" not in data and len(colours) <= len(COLOURS):
        raise no_ring()
    ring = read_ring(data.get("ring", len(colours)), RING_LIMITS)
    seats = read_names(data, "seats", COLOURS) or COLOURS
    if sorted(seats) != sorted(COLOURS):
        raise PitboardError(_("seats must name each of the four colours once"))
    starts = read_starts(data, ring, len(seats))
    squares = _repeated(colours or seats, ring)
    for seat, start in zip(seats, starts, strict=True):
        if squares[start] != seat:
            raise PitboardError(
                _(
                    "the start of {seat}, square {square}, is {colour}; "
                    "set colours or starts so that each start has its owner's colour"
                ).format(seat=seat, square=start, colour=squares[start])
            )
    return PawnBoard(
        "junior", ring, name, seats=seats, starts=starts, pawns=PAWNS, home=PAWNS, colours=squares
    )


def _repeated(pattern: tuple[str, ...], ring: int) -> tuple[str, ...]:
    if ring % len(pattern):
        raise PitboardError(
            _("{count} colours do not repeat evenly round {ring} squares; list them all").format(
                count=len(pattern), ring=ring
            )
        )
    return pattern * (ring // len(pattern))


BOARDS = Boards(("seats", "starts", "colours"), _read, Path(__file__).with_name("boards"))


class JuniorCompanion(PawnCompanion):
    def _roll(self, face: str) -> bool:
        enters = super()._roll(face)
        mover, reach = self.mover, self.known[self.mover].reach
        if face == "blank":
            self._tell(Stuck(mover, Obstacle.BLANK))
        elif reach == YARD and not enters:
            self._tell(Stuck(mover, Obstacle.NEEDS_OWN_COLOUR))
        else:
            colours = COLOURS if face == "blue" else (face,)
            # A rival is safe on their own colour, and then in the way.
            in_the_way = set(self._rivals_out())
            if not self.setup.rules["no_captures"]:
                in_the_way &= set(colours if reach else ())
            furthest = reach and self._furthest(reach, colours)
            self._advise(face, enters=enters, reach=furthest, barred=bool(in_the_way))
        return enters

    def _furthest(self, reach: int, colours: tuple[str, ...]) -> int:
        ahead = next_steps(board_of(self.setup), self.mover, reach)
        return max(ahead.get(colour, ANYWHERE.reach) for colour in colours)


class Junior(PawnReferee):
    def is_safe(self, player: str, step: int) -> bool:
        on_own_colour = colour_at(self.board, player, step) == player
        return on_own_colour or bool(self.setup.rules["no_captures"])

    def hunters(self, player: str, step: int) -> int:
        board = self.board
        colour = colour_at(board, player, step)
        if colour is None or self.is_safe(player, step):
            return 0
        return sum(
            any(
                here == (START if hunter == YARD else next_steps(board, rival, hunter).get(colour))
                for hunter in self.pawns.get(rival, ())
            )
            for rival, here in board.meetings[player][step]
        )

    def why_barred(self, step: int) -> Obstacle | None:
        if self.roll is None or any(move.origin == step for move in self.moves.values()):
            return None
        if step > self.board.ring:
            return Obstacle.ARRIVED
        return next(map(self._obstacle, self._targets(step, self.roll)), Obstacle.NEEDS_OWN_COLOUR)

    def _targets(self, origin: int, face: str) -> list[int]:
        """Where the face sends the mover's pawn, whoever stands there."""
        board = self.board
        if face == "blank" or origin > board.ring:
            return []
        if origin == YARD:
            return [START] if face in (self.mover, "blue") else []
        home = self.last_step
        while home in self.pawns[self.mover]:
            home -= 1
        ahead = next_steps(board, self.mover, origin)
        return sorted({ahead.get(colour, home) for colour in COLOURS if face in (colour, "blue")})

    def _obstacle(self, target: int) -> Obstacle | None:
        if target in self.pawns[self.mover]:
            return Obstacle.OWN_PAWN
        rival = self.rival_on(self.mover, target)
        return Obstacle.SAFE_RIVAL if rival and self.is_safe(*rival) else None

    def _find_moves(self, face: str) -> dict[str, Moved]:
        return {
            f"move {origin} {target}": self._moved(origin, target)
            for origin in self.pawns[self.mover]
            for target in self._targets(origin, face)
            if self._obstacle(target) is None
        }

    def _why_stuck(self, face: str) -> Obstacle:
        for origin in reversed(self.pawns[self.mover]):
            for target in self._targets(origin, face):
                if obstacle := self._obstacle(target):
                    return obstacle
        return Obstacle.BLANK if face == "blank" else Obstacle.NEEDS_OWN_COLOUR

    def _moved(self, origin: int, target: int) -> Moved:
        board = self.board
        colour = colour_at(board, self.mover, target)
        return Moved(
            self.mover,
            origin,
            tuple(range(origin + 1, target + 1)),
            came_home=target > board.ring,
            safe=colour == self.mover,
            colour=colour or "",
        )

    def _dropped(self) -> Position:
        known = self._hand_over()
        return JuniorCompanion(**self._fields_when_dropped(), known=known)
