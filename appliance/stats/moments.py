"""Notices the few moments of a game that matter, from what the rules know."""

from collections.abc import Sequence
from itertools import takewhile

from appliance.games.engine.events import Corrected, Moment, Rolled
from appliance.games.engine.game import State
from appliance.match.match import Match

LONG_WAIT = 10
"""Rolls without one that earns another."""
LONG_LEAD = 40
"""Steps for which someone must have been behind, or the lead would be news at every turn."""


def moments(match: Match) -> tuple[Moment, ...]:
    """At most one, for the step that was just played."""
    states = [step.state for step in match.steps[-LONG_LEAD:]]
    now = match.state
    if len(states) < 2 or now.over or any(isinstance(event, Corrected) for event in now.events):
        return ()
    for player in now.players:
        if now.still_needs(player) == 1 != states[-2].still_needs(player):
            return (Moment(player, "nearly there"),)
    if len(states) == LONG_LEAD and (leader := _new_leader(states)):
        return (Moment(leader, "new leader"),)
    roll = match.last_roll
    if roll and roll.again and roll in now.events and _waited(match, roll.player) >= LONG_WAIT:
        return (Moment(roll.player, "at last"),)
    return ()


def _new_leader(states: Sequence[State]) -> str | None:
    leader = _leader(states[-1])
    if leader is None or leader == _leader(states[-2]):
        return None
    earlier = set(map(_leader, states[:-1])) - {None}
    return leader if earlier and leader not in earlier else None


def _leader(state: State) -> str | None:
    progress = {player: state.progress(player) or 0 for player in state.players}
    ahead = [player for player in progress if progress[player] == max(progress.values())]
    return ahead[0] if len(ahead) == 1 else None


def _waited(match: Match, player: str) -> int:
    events = (event for step in reversed(match.steps[:-1]) for event in step.state.events)
    rolls = (e for e in events if isinstance(e, Rolled) and e.player == player)
    return len(list(takewhile(lambda roll: not (roll.again or roll.opening), rolls)))
