"""Computer players. They see the position and nothing else, so no coming roll."""

from random import Random

from appliance.bots.judgement import harm, worth
from appliance.games.state import State

LEVELS = ("random", "gentle", "strong")


def choose(level: str, state: State, rng: Random) -> str:
    """One of `state.choices()`, of which there must be at least one."""
    choices = state.choices()
    match level:
        case "random":
            return rng.choice(choices)
        case "gentle":
            harms = {choice: harm(state, choice) for choice in choices}
            least = min(harms.values())
            return rng.choice([choice for choice in choices if harms[choice] == least])
        case "strong":
            return hint(state)
    raise ValueError(f"no such level: {level}")


def hint(state: State) -> str:
    """What the strong player would choose; always the same in the same position."""
    choices = state.choices()
    if len(choices) == 1:
        return choices[0]
    return max(choices, key=lambda choice: worth(state, choice))
