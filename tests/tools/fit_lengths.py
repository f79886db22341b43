"""Fits the weights in each pawn game's `length.py`: `python -m tests.tools.fit_lengths`.

It prints them, and how far the fit is off on set-ups that it has not seen.
"""

from random import Random
from statistics import mean

import numpy as np

from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.stats.simulation import play_games
from tests.support.boards import random_ludo_board

FITTED = 500, 5
CHECKED = 40, 40
"""So many set-ups, and so many random games of each."""


def ludo_table(rng):
    """Mostly a box with a rule or two changed, as at real tables."""
    box = rng.choice(GAMES["ludo"].boxes)
    board = (
        random_ludo_board(rng, rng.choice([24, 36, 60, 72])) if rng.random() < 0.25 else box.board
    )
    return board, {**box.rules, **(box.household if rng.random() < 0.3 else {})}


def junior_table(rng):
    return decode_board({"game": "junior", "ring": rng.choice([20, 20, 36, 52])}), {}


def measured(game, table, rng, count, games):
    """Each set-up's terms, and the logarithm of its length over its plain length."""
    estimate, terms, factors = game.length.rolls, [], []
    for _ in range(count):
        board, rules = table(rng)
        for rule in game.house_rules:
            if rng.random() < (0.6 if rule.name == "pawns" else 0.3):
                rules[rule.name] = rng.choice(rule.options)
        players = rng.sample(board.seats, max(rng.randint(2, len(board.seats)) for _ in "ab"))
        setup = make_setup(game.id, "referee", players, None, rules, board)
        rolls = mean(result.rolls for result in play_games(setup, games, {}, rng))
        terms.append(estimate.terms(setup))
        factors.append(np.log(rolls / estimate.plain(setup)))
    return list(terms[0]), np.array([list(row.values()) for row in terms]), np.array(factors)


if __name__ == "__main__":
    for game, table in ((GAMES["ludo"], ludo_table), (GAMES["junior"], junior_table)):
        rng = Random(game.id)
        names, terms, factors = measured(game, table, rng, *FITTED)
        weights = np.linalg.lstsq(terms, factors, rcond=None)[0].round(3)
        print(game.id, dict(zip(names, weights.tolist(), strict=True)))
        _, terms, factors = measured(game, table, rng, *CHECKED)
        errors = np.abs(np.exp(terms @ weights - factors) - 1)
        print(f"off by a median of {np.median(errors):.0%}, and {errors.max():.0%} at worst")
