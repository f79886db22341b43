"""How the strong player judges a Ludo position: a small neural network on its `measures`."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from operator import mul
from pathlib import Path
from typing import NamedTuple

from appliance.games.ludo.measures import INPUTS, Inputs, View, measure
from appliance.games.ludo.rules import Course, Ludo

NETWORKS = Path(__file__).with_name("networks")
"""One for each kind of finish. `python -m tests.tools.tune_ludo` writes them."""
FIRST, SECOND = 32, 16
"""How many units each hidden layer has."""
LEAK = 0.1
"""The share of a negative total that a unit passes on."""

Rows = Sequence[Sequence[float]]


class Network(NamedTuple):
    """A file holds these in this order, as little-endian floats of 32 bits."""

    first: Rows
    """For each input, its weight in each unit of the first layer."""
    direct: Sequence[float]
    """For each input, its weight in the result itself."""
    second: Rows
    """For each unit of the second layer, its weight for each unit of the first."""
    bias: Sequence[float]
    result: Sequence[float]

    def log_odds(self, inputs: Inputs) -> float:
        numbers, amounts = zip(*inputs, strict=True)
        columns = zip(*(self.first[number] for number in numbers), strict=True)
        first = [_fired(_weighed(amounts, column)) for column in columns]
        second = (_weighed(first, row) + b for row, b in zip(self.second, self.bias, strict=True))
        direct = _weighed(amounts, (self.direct[number] for number in numbers))
        return direct + _weighed(map(_fired, second), self.result)


def _fired(total: float) -> float:
    return max(total, LEAK * total)


def _weighed(amounts: Iterable[float], weights: Iterable[float]) -> float:
    total: float = sum(map(mul, amounts, weights))
    return total


@cache
def network(finish: str) -> Network:
    file = BytesIO((NETWORKS / finish).read_bytes())

    def row(length: int) -> Sequence[float]:
        return array("f", file.read(4 * length))

    return Network(
        [row(FIRST) for _input in range(INPUTS)],
        row(INPUTS),
        [row(FIRST) for _unit in range(SECOND)],
        row(SECOND),
        row(SECOND),
    )


@lru_cache(maxsize=64)
def view_of(course: Course, players: tuple[str, ...]) -> View:
    """For the first of those players."""
    board, rules = course.board, course.rules
    starts = [board.starts[board.seats.index(player)] for player in players]
    return View(
        board.ring,
        board.turn_off,
        board.finish,
        board.last_step,
        [(start - starts[0]) % board.ring for start in starts],
        [
            "no_captures" in rules or step in course.protected[players[0]]
            for step in range(board.last_step + 1)
        ],
        "blocks" in rules,
        "must_capture" in rules,
    )


def worth(before: Ludo, after: Ludo) -> float:
    """The log-odds that the player who moved wins, if the others play at random."""
    player = before.mover
    players = (player, *(p for p in after.players if p != player and p not in after.places))
    pawns = [after.pawns[each] for each in players]
    inputs = measure(view_of(after.course, players), pawns, again=after.mover == player)
    return network("centre" if after.board.centre else "squares").log_odds(inputs)
