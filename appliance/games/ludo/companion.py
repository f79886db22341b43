"""Ludo in companion mode."""

from dataclasses import dataclass
from functools import cached_property

from appliance.games.engine.events import Rolled
from appliance.games.engine.house_rules import Rules
from appliance.games.pawns.board import YARD
from appliance.games.pawns.companion import PawnCompanion
from appliance.games.pawns.events import Obstacle, Stuck

TRIES = 3
SIXES = 3


@dataclass(kw_only=True)
class LudoCompanion(PawnCompanion):
    """It counts tries and sixes, which need no board."""

    failed_tries: int = 0
    """With `three_tries`: this turn's rolls for a 6 that failed."""
    sixes: int = 0
    """How many the mover has rolled running."""

    @cached_property
    def _honoured(self) -> Rules:
        return self.setup.honoured(self.mode)

    def _roll(self, face: str) -> bool:
        mover, six = self.mover, face == "6"
        self.sixes = self.sixes + 1 if six and self._honoured["three_sixes"] else 0
        if self.sixes == SIXES:
            self.events = (Rolled(mover, face, again=False), Stuck(mover, Obstacle.THIRD_SIX))
            return False
        self._tell(Rolled(mover, face, again=six))
        reach = self.known[mover].reach
        if reach == YARD and not six:
            return self._fail_to_enter()
        rules, self.failed_tries = self.setup.rules, 0
        # With `must_capture`, a six may not be free to choose between starting and moving.
        duty = six and reach > YARD and rules["must_capture"]
        barred = bool(self._rivals_out() and (rules["no_captures"] or rules["blocks"] or duty))
        self._advise(face, enters=six, reach=reach and reach + int(face), barred=barred)
        return six

    def _fail_to_enter(self) -> bool:
        """Every pawn is still in the yard."""
        self.failed_tries += 1
        tries = self._honoured["three_tries"] and not self.setup.rules["head_start"]
        left = TRIES - self.failed_tries if tries else 0
        self._tell(Stuck(self.mover, Obstacle.NEEDS_SIX, left))
        return left > 0

    def _discard_pending(self) -> None:
        super()._discard_pending()
        self.failed_tries = self.sixes = 0
