"""The best play for one's own points, from a table of what each card is still worth."""

import struct
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from pathlib import Path

from appliance.games.five.rules import BONUS, BONUS_FROM, BOXES, NUMBERS, FiveDice, score

TABLE = Path(__file__).with_name("prospects.bin")
"""Written by `python -m tests.tools.solve_five`. It has a 32-bit float for each set of filled boxes
and each subtotal up to the bonus, and then one for each set of the short game's six."""
FACES = range(1, 7)

Pips = tuple[int, ...]


def worth(before: FiveDice, after: FiveDice) -> float:
    """The points that the player who chose can expect to end with."""
    player, short = before.mover, before.boxes == NUMBERS
    filled = sum(1 << BOXES.index(box) for box in after.cards[player])
    card = short, filled, min(after.subtotal(player), BONUS_FROM)
    if after.cards[player] != before.cards[player]:
        return after.points[player] + prospect(*card)
    return after.points[player] + _keeps(*card)[after.most_throws - after.throws - 1][after.pips]


def prospect(short: bool, filled: int, subtotal: int) -> float:
    """The points still to come from the start of a turn. `filled` has a bit for each box."""
    row = BONUS_FROM + 1
    place = (row << len(BOXES)) + filled if short else row * filled + subtotal
    return float(struct.unpack_from("<f", _table(), 4 * place)[0])


@lru_cache(maxsize=8)
def _keeps(short: bool, filled: int, subtotal: int) -> list[dict[Pips, float]]:
    """What each set of kept dice leads to, with one throw to come and with two."""

    @cache
    def after_scoring(box: int, points: int) -> float:
        reached = min(subtotal + points * (box < len(NUMBERS)), BONUS_FROM)
        bonus = BONUS * (subtotal < BONUS_FROM == reached and not short)
        return points + bonus + prospect(short, filled | 1 << box, reached)

    free = [box for box in range(len(NUMBERS if short else BOXES)) if not filled >> box & 1]
    scored = {
        throw: max(after_scoring(box, points[box]) for box in free)
        for throw, points in _scores().items()
    }
    last = _averaged(scored)
    best = {
        throw: max(last[kept] for size in range(6) for kept in combinations(throw, size))
        for throw in scored
    }
    return [last, _averaged(best)]


def _averaged(of_throws: dict[Pips, float]) -> dict[Pips, float]:
    """Adds the mean for each smaller set of dice, over the faces of those still to be thrown."""
    means = dict(of_throws)
    for size in range(4, -1, -1):
        for kept in combinations_with_replacement(FACES, size):
            means[kept] = sum(means[tuple(sorted((*kept, face)))] for face in FACES) / len(FACES)
    return means


@cache
def _scores() -> dict[Pips, list[int]]:
    throws = combinations_with_replacement(FACES, 5)
    return {throw: [score(box, throw) for box in BOXES] for throw in throws}


@cache
def _table() -> bytes:
    return TABLE.read_bytes()
