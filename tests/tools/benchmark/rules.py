"""Random four-player Ludo, in rolls for each second of CPU time."""

import json
import random
import time

import ludopy

from tests.support.process import pitboard
from tests.tools.benchmark.row import Row

SECONDS = 4


def ludopy_game(rng):
    game, rolls, won = ludopy.Game(), 0, False
    while not won:
        (_die, movable, *_), _player = game.get_observation()
        *_, won = game.answer_observation(
            movable[rng.randrange(len(movable))] if len(movable) else -1
        )
        rolls += 1
    return rolls


def ludopy_rate():
    rng, rolls = random.Random(1), 0
    ludopy_game(rng)
    began = time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        rolls += ludopy_game(rng)
    return rolls / spent


def measure():
    players = ("--players", "yellow,red,black,green")
    result = json.loads(pitboard("simulate", "ludo", *players, "--games", 2000, "--json").stdout)
    ours = result["rolls"] / result["seconds"]
    yield Row("Random classic Ludo, against `ludopy`", ours, ludopy_rate(), "rolls/s", least=7)
