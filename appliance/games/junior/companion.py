"""Ludo Junior in companion mode."""

from appliance.games.junior.board import next_steps
from appliance.games.junior.die import COLOURS
from appliance.games.pawns.board import YARD, board_of
from appliance.games.pawns.companion import ANYWHERE, PawnCompanion
from appliance.games.pawns.events import Obstacle, Stuck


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
