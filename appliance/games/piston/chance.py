"""What the Cup and the track can give."""

from fractions import Fraction
from functools import cache

from appliance.games.engine.chance import Chance
from appliance.games.engine.game import Setup

MERCY_AFTER = 2
"""With `mercy`: the stalls in a row after which the engine cannot stall."""


def pit_chance(setup: Setup, player: str | None, stalls: int = 0) -> Chance:
    odds = Fraction(setup.rules["pit_odds"])
    if odds == 1 or (setup.rules["mercy"] and stalls >= MERCY_AFTER):
        return Chance("pit", player, ({"go": 1},))
    verdicts = {"go": odds.numerator, "stall": odds.denominator - odds.numerator}
    return Chance("pit", player, (verdicts,))


@cache
def spin_chance(ring: int, player: str | None) -> Chance:
    return Chance("spin", player, (dict.fromkeys(map(str, range(ring)), 1),))
