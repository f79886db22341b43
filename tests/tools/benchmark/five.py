"""One decision of the strong robot or the hint in Five Dice."""

import random
import time

from appliance.games.catalogue import make_setup
from appliance.games.engine.bots import hint
from tests.tools.benchmark.row import Row

GAMES, LIMIT_MS = 10, 100


def measure():
    rng, times = random.Random(1), []
    for _ in range(GAMES):
        state = make_setup("five", None, ["red"]).start()
        while not state.over:
            if state.choices():
                began = time.perf_counter()
                action = hint(state)
                times.append(time.perf_counter() - began)
            else:
                (chance,) = state.chances()
                action = chance.outcome(rng.randrange(chance.tickets))
            state = state.apply(action)
    yield Row(
        "Five Dice: the slowest decision, from a cold start", 1000 * max(times), LIMIT_MS, "ms", 1
    )
