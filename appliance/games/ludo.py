"""Ludo Original in referee mode."""

from dataclasses import dataclass
from functools import cache

from appliance.games.events import Moved, Obstacle, Stuck
from appliance.games.pawn_referee import START, YARD, PawnReferee
from appliance.games.pieces import HOME_SQUARES

TRIES = 3


@cache
def hops(origin: int, pips: int, ring: int) -> tuple[int, ...]:
    """The steps that a pawn touches, counting back from the end of home if it gets that far."""
    if origin == YARD:
        return (START,)
    last = ring + HOME_SQUARES["ludo"]
    return tuple(last - abs(last - step) for step in range(origin + 1, origin + pips + 1))


@dataclass(kw_only=True)
class Ludo(PawnReferee):
    misses: int = 0
    """With `three_tries`: this turn's rolls for a 6 that failed."""

    def _obstacle(self, origin: int, pips: int) -> Obstacle | None:
        """What keeps the mover's pawn on `origin` from moving, if anything."""
        if origin == YARD and pips != 6:
            return Obstacle.NEEDS_SIX
        rules, ring, own = self.setup.rules, self.setup.board.ring, self.pawns[self.mover]
        path = hops(origin, pips, ring)
        if origin + pips > ring:
            if origin + pips > self.last_step and (origin > ring or rules["exact_home"]):
                return Obstacle.OVERSHOOTS
            if rules["no_home_jump"] and any(step > ring and step in own for step in path[:-1]):
                return Obstacle.NO_JUMPING
        if path[-1] in own:
            return Obstacle.OWN_PAWN
        if rules["no_captures"] and self.rival_on(self.mover, path[-1]):
            return Obstacle.SAFE_RIVAL
        return None

    def _find_moves(self, face: str) -> tuple[str, ...]:
        pips, ring, own = int(face), self.setup.board.ring, self.pawns[self.mover]
        origins = [step for step in dict.fromkeys(own) if self._obstacle(step, pips) is None]
        if self.setup.rules["must_enter"] and YARD in own:
            origins = [step for step in origins if step in (YARD, START)] or origins
        return tuple([f"move {step} {hops(step, pips, ring)[-1]}" for step in origins])

    def _why_stuck(self, face: str) -> Obstacle:
        own, ring = self.pawns[self.mover], self.setup.board.ring
        # People look at the pawn nearest to home that is not in it yet.
        foremost = max([step for step in own if step <= ring])
        return self._obstacle(foremost, int(face)) or Obstacle.OWN_PAWN

    def _moved(self, face: str, origin: int, target: int) -> Moved:
        pips, ring = int(face), self.setup.board.ring
        came_home = origin <= ring < target
        counted_back = came_home and target != origin + pips
        return Moved(self.mover, origin, hops(origin, pips, ring), came_home, counted_back)

    def _get_stuck(self, face: str) -> None:
        tries_left = TRIES - 1 - self.misses
        if self.setup.rules["three_tries"] and face != "6" and tries_left and self._needs_a_six():
            self.misses += 1
            self._tell(Stuck(self.mover, Obstacle.NEEDS_SIX, tries_left))
        else:
            super()._get_stuck(face)

    def _needs_a_six(self) -> bool:
        """Each of the mover's pawns is in the yard, or packed at the far end of home."""
        out = [step for step in self.pawns[self.mover] if step != YARD]
        return all(step > self.last_step - len(out) for step in out)

    def _discard_pending(self) -> None:
        super()._discard_pending()
        self.misses = 0
