"""Writes the table of Five Dice's strong player: python -m tests.tools.solve_five

It works back from the full card. A card is worth the mean, over a turn of best play, of the points
scored and the worth of the card that this leaves.
"""

from itertools import combinations, combinations_with_replacement

import numpy as np

from appliance.games.five.bot import TABLE
from appliance.games.five.rules import BONUS, BONUS_FROM, BOXES, NUMBERS, score

KEEPS = [kept for size in range(6) for kept in combinations_with_replacement(range(1, 7), size)]
THROWS = [kept for kept in KEEPS if len(kept) == 5]
POINTS = np.array([[score(box, throw) for throw in THROWS] for box in BOXES])
CHOICES = np.array(
    [[KEEPS.index(kept) for n in range(6) for kept in combinations(throw, n)] for throw in THROWS]
)
"""For each throw, the 32 sets of dice that can be kept."""


def odds():
    """Of each throw, after each set of kept dice."""
    rows = {throw: np.eye(len(THROWS))[index] for index, throw in enumerate(THROWS)}
    for kept in reversed(KEEPS[: -len(THROWS)]):
        rows[kept] = np.mean([rows[tuple(sorted((*kept, face)))] for face in range(1, 7)], axis=0)
    return np.array([rows[kept] for kept in KEEPS])


def solve(boxes, bonus_from):
    """By the set of filled boxes and the subtotal. With `bonus_from` 0 there is no bonus."""
    chances, subtotals = odds(), np.arange(bonus_from + 1)
    table = np.zeros((1 << boxes, len(subtotals)))
    for filled in reversed(range(len(table) - 1)):
        worth = np.zeros((len(THROWS), len(subtotals)))
        for box in (box for box in range(boxes) if not filled >> box & 1):
            points = POINTS[box][:, None]
            reached = np.minimum(subtotals + points * (box < len(NUMBERS)), bonus_from)
            bonus = BONUS * ((subtotals < bonus_from) & (reached == bonus_from))
            worth = np.maximum(worth, points + bonus + table[filled | 1 << box][reached])
        for _throw in range(2):
            worth = (chances @ worth)[CHOICES].max(axis=1)
        table[filled] = chances[0] @ worth
    return table


if __name__ == "__main__":
    tables = solve(len(BOXES), BONUS_FROM), solve(len(NUMBERS), 0)
    TABLE.write_bytes(b"".join(table.astype("<f4").tobytes() for table in tables))
    print(
        "Best play averages {:.4f}, and {:.4f} in the short game.".format(
            *(t[0, 0] for t in tables)
        )
    )
