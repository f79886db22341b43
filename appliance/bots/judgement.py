"""How good, and how unkind, a choice is."""

from appliance.games.events import Captured, Moved, TookCard
from appliance.games.state import State


def harm(state: State, choice: str) -> int:
    """What the choice costs a rival: the steps of a captured pawn, or one for a stolen card."""
    for event in state.apply(choice).events:
        if isinstance(event, Captured):
            return event.step
        if isinstance(event, TookCard) and event.rival:
            return 1
    return 0


def worth(state: State, choice: str) -> float:
    events = state.apply(choice).events
    return 10 * harm(state, choice) + sum(e.path[-1] for e in events if isinstance(e, Moved))
