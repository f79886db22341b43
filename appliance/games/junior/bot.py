"""How the strong player judges a Ludo Junior position. The unit is one round of the ring."""

from math import exp

from appliance.games.junior.rules import Junior
from appliance.games.pawns.board import YARD

_ENTERED = 0.3
_HOME = 1.6
_A_PAWN_HOME = 1.5
_HIT = 0.4
"""About how often a rival who needs one colour, or blue, captures."""


def worth(before: Junior, after: Junior) -> float:
    """How well the player who moved now stands."""
    player, ring = before.mover, after.board.ring
    own = sum(
        _value(step, ring) * (1 - _HIT) ** after.hunters(player, step)
        for step in after.pawns[player]
    )
    theirs = sum(
        share * _value(step, ring)
        for rival, share in _menace(before).items()
        for step in after.pawns[rival]
    )
    return own - theirs


def _menace(state: Junior) -> dict[str, float]:
    """For each of the mover's rivals, a rough chance of being the one to beat. They add up to 1."""
    ring = state.board.ring
    leads = {
        rival: exp(sum(_A_PAWN_HOME if step > ring else step / ring for step in steps))
        for rival, steps in state.pawns.items()
        if rival != state.mover and rival not in state.places
    }
    total = sum(leads.values())
    return {rival: lead / total for rival, lead in leads.items()}


def _value(step: int, ring: int) -> float:
    if step == YARD:
        return 0
    return _HOME if step > ring else _ENTERED + step / ring
