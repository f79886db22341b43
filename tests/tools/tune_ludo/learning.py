"""Temporal-difference learning against random players, in loops that Numba can compile."""

import numpy as np

from appliance.games.ludo.bot import FIRST, LEAK, SECOND, Network
from appliance.games.ludo.measures import INPUTS, RANKS, TOTAL, measure
from tests.tools.tune_ludo.quick_rules import find_movable, move

SLOWER = 0.3
"""The share of the learning rate for all but the first layer."""


def untrained(rng):
    """It knows only that getting on and arriving are good."""
    first, direct = rng.uniform(-0.04, 0.04, (INPUTS, FIRST)), np.zeros(INPUTS)
    first[TOTAL : TOTAL + 2 * RANKS] *= 8
    direct[TOTAL : TOTAL + 2] = 1, 2
    second = rng.uniform(-0.3, 0.3, (SECOND, FIRST))
    parts = first, direct, second, np.zeros(SECOND), rng.uniform(-0.4, 0.4, SECOND)
    return Network(*(part.astype("<f4") for part in parts))


def chance(network, inputs, units):
    """Of winning. It leaves the two hidden layers' values in `units`."""
    weights, direct, second, bias, result = network
    width = weights.shape[1]  # With a constant, Numba would unroll the loops, not vectorise them.
    odds = 0.0
    units[:] = 0
    for number, amount in inputs:
        odds += amount * direct[number]
        for unit in range(width):
            units[unit] += np.float32(amount) * weights[np.uint32(number), unit]
    for unit in range(width):
        units[unit] = max(units[unit], np.float32(LEAK) * units[unit])
    for unit in range(SECOND):
        total = bias[unit]
        for lower in range(width):
            total += second[unit, lower] * units[lower]
        units[FIRST + unit] = max(total, LEAK * total)
        odds += result[unit] * units[FIRST + unit]
    return 1 / (1 + np.exp(-odds))


def learn(network, inputs, target, rate, units):
    """One step down the gradient of the log loss."""
    weights, direct, second, bias, result = network
    width = weights.shape[1]  # With a constant, Numba would unroll the loops, not vectorise them.
    error, blame = rate * (target - chance(network, inputs, units)), np.zeros(FIRST, "f4")
    for unit in range(SECOND):
        slope = np.float32(error * result[unit] * (1 if units[FIRST + unit] > 0 else LEAK))
        result[unit] += SLOWER * error * units[FIRST + unit]
        bias[unit] += SLOWER * slope
        for lower in range(width):
            blame[lower] += slope * second[unit, lower]
            second[unit, lower] += np.float32(SLOWER) * slope * units[lower]
    for unit in range(width):
        blame[unit] *= np.float32(1 if units[unit] > 0 else LEAK)
    for number, amount in inputs:
        direct[number] += SLOWER * error * amount
        for unit in range(width):
            weights[np.uint32(number), unit] += np.float32(amount) * blame[unit]


def play_and_learn(network, table, games, rate, memory):
    """Returns how many the learner won. `memory` is TD's lambda."""
    units, wins = np.zeros(FIRST + SECOND, "f4"), 0
    for game in range(games):
        chosen, won = _play(network, table, game % len(table.opening), units)
        wins, target = wins + won, 1.0 * won
        for inputs, expected in chosen[::-1]:
            learn(network, inputs, target, rate, units)
            target = memory * target + (1 - memory) * expected
    return wins


def _play(network, table, player, units):
    """Each position that the learner chose with its chance, and whether the learner won."""
    pawns, trial = table.opening.copy(), table.opening.copy()
    movable, chosen = np.zeros(pawns.shape[1], "i8"), []
    while True:
        face = np.random.randint(1, 7)
        count = find_movable(table, pawns, player, face, movable)
        if count and player:
            if move(table, pawns, player, movable[np.random.randint(count)], face):
                return chosen, False
        elif count:
            best, best_inputs, best_chance = 0, [(0, 0.0)], -1.0
            for option in range(count):
                _copy(pawns, trial)
                if move(table, trial, player, movable[option], face):
                    return chosen, True
                inputs = measure(table.board, trial, face == 6)
                its_chance = chance(network, inputs, units)
                if its_chance > best_chance:
                    best, best_inputs, best_chance = movable[option], inputs, its_chance
            move(table, pawns, player, best, face)
            chosen.append((best_inputs, best_chance))
        if face != 6:
            player = (player + 1) % len(pawns)


def _copy(pawns, into):
    for player in range(len(pawns)):
        for pawn in range(pawns.shape[1]):
            into[player, pawn] = pawns[player, pawn]
