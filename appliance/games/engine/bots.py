"""Computer players. They see the position and nothing else, so no coming roll."""

from random import Random

from appliance.base.i18n import N_, _
from appliance.games.engine.game import State

_NAMES = {"random": N_("Silly robot"), "gentle": N_("Gentle robot"), "strong": N_("Clever robot")}
LEVELS = tuple(_NAMES)


def level_name(level: str) -> str:
    return _(_NAMES[level])


def choose(level: str, state: State, rng: Random) -> str:
    """One of `state.choices()`, of which there must be at least one."""
    match level:
        case "random":
            return rng.choice(state.choices())
        case "gentle":
            harms = {choice: _harm(state.apply(choice)) for choice in state.choices()}
            least = min(harms.values())
            return rng.choice([choice for choice, harm in harms.items() if harm == least])
        case "strong":
            return hint(state)
    raise ValueError(f"no such level: {level}")


def hint(state: State) -> str:
    """What the strong player would choose; always the same in the same position."""
    choices = state.choices()
    if len(choices) == 1:
        return choices[0]
    return max(choices, key=lambda choice: _worth(state, state.apply(choice)))


def _harm(after: State) -> int:
    return sum(event.harm for event in after.events)


def _worth(before: State, after: State) -> float:
    if before.turn in after.places:
        return float("inf")
    judge = before.setup.game.bot
    return judge(before, after) if judge else after.progress(before.turn or "") or 0
