"""The rules of Ludo Junior, with and without a referee."""

from appliance.games.engine.position import Position
from appliance.games.junior.board import COLOURS, colour_at, next_steps
from appliance.games.pawns.board import START, YARD, board_of
from appliance.games.pawns.events import Moved, Obstacle, Stuck
from appliance.games.pawns.rules import ANYWHERE, PawnCompanion, PawnReferee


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
