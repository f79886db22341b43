"""Trains the strong Ludo player's networks: `python -m tests.tools.tune_ludo [squares|centre]`."""

import sys
from inspect import getmembers, isfunction
from random import Random

import numba
import numpy as np
from numba.extending import register_jitable

from appliance.games.catalogue import make_setup
from appliance.games.ludo import bot, measures
from tests.support.boards import BOXES
from tests.tools.tune_ludo import learning, quick_rules

ROUNDS = {"squares": 2500, "centre": 300}
MAIN_BOX = {"squares": "jumbo", "centre": "english"}
OTHER_BOXES = {"squares": ("jumbo", "mensch", "six"), "centre": ("english", "phone")}
GAMES = 1000, 4
"""In a round: on the main box with every seat taken, and at each other table."""
OTHER_TABLES = 10
RATE = 0.02
"""Of learning, at first. It falls along a parabola, to nothing."""


def table(box, players, pawns):
    rules = {**box.rules, "pawns": pawns}
    setup = make_setup("ludo", "referee", players, players[0], rules, box.board)
    return quick_rules.table_of(setup.start())


def any_table(box, rng):
    """So that the network knows games with other numbers of players and pawns."""
    seats = rng.sample(box.seats, rng.randint(2, len(box.seats)))
    clockwise = sorted(seats, key=box.seats.index)
    return table(box, clockwise, rng.choice([2, 3, 4, 4]))


def tune(finish, play_and_learn):
    rng, box, rounds = Random(finish), BOXES[MAIN_BOX[finish]], ROUNDS[finish]
    network, main = learning.untrained(np.random.default_rng(1)), table(box, box.seats, 4)
    wins = 0
    for number, rate in enumerate(RATE * np.linspace(1, 0, rounds) ** 2, 1):
        # At first the network's own guesses are worth little, so it looks further ahead.
        memory = 0.8 if number <= 30 else 0.2
        for name in rng.choices(OTHER_BOXES[finish], k=OTHER_TABLES):
            play_and_learn(network, any_table(BOXES[name], rng), GAMES[1], rate, memory)
        wins += play_and_learn(network, main, GAMES[0], rate, memory)
        if number % 100 == 0:
            print(
                f"{finish}: round {number} of {rounds}, won {wins / 100 / GAMES[0]:.1%}", flush=True
            )
            wins = 0
    (bot.NETWORKS / finish).write_bytes(b"".join(part.tobytes() for part in network))


if __name__ == "__main__":
    for module in (measures, quick_rules, learning):
        for _name, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(fastmath=True, error_model="numpy", forceinline=True)(function)
    compiled = numba.njit(fastmath=True, error_model="numpy")(learning.play_and_learn)
    for finish in sys.argv[1:] or ROUNDS:
        numba.njit(lambda: np.random.seed(1))()
        tune(finish, compiled)
