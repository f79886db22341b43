"""About how many rolls a game with pawns takes: a plain count, times a fitted factor."""

from collections.abc import Callable, Mapping
from math import exp

from msgspec import Struct

from appliance.games.engine.state import Setup


class Estimate(Struct, frozen=True):
    plain: Callable[[Setup], float]
    """The rolls that it would take with nobody in anyone's way."""
    terms: Callable[[Setup], Mapping[str, float]]
    weights: Mapping[str, float]
    """Of each term in the factor's logarithm. `python -m tests.tools.fit_lengths` prints them."""

    def __call__(self, setup: Setup) -> float:
        terms = self.terms(setup)
        factor = exp(sum(weight * terms[name] for name, weight in self.weights.items()))
        return self.plain(setup) * factor
