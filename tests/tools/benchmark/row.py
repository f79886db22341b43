"""One line of the results."""

import math
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: float
    baseline: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def ratio(self):
        return self.ours / self.baseline

    @property
    def holds(self):
        return (self.least or 0) <= self.ratio <= (self.most or float("inf"))

    def __str__(self):
        target = (
            f"≤ {self.most:g}×" if self.most else f"≥ {self.least:g}×" if self.least else "none"
        )
        ours, baseline = (f"{_rounded(value)} {self.unit}" for value in (self.ours, self.baseline))
        verdict = "" if self.holds else ", missed"
        return f"| {self.what} | {ours} | {baseline} | {self.ratio:.2f}× | {target}{verdict} |"


def _rounded(value):
    return f"{float(f'{value:.3g}'):,g}"


def percentile(values, share):
    """By nearest rank."""
    return sorted(values)[math.ceil(share * len(values)) - 1]
