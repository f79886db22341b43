"""The arithmetic of a move: speed up, cruise, slow down. Pure."""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

SPIN_SECONDS = 4.0
SHORTEST_SPIN = 0.25
"""In turns. Anything less would look like a twitch, and gets a whole turn added."""


class Speeds(NamedTuple):
    """How fast a move starts, cruises and speeds up: in steps or turns, and seconds."""

    start: float
    top: float
    acceleration: float

    def scaled(self, factor: float) -> "Speeds":
        return Speeds(*(value * factor for value in self))


class Ramp(NamedTuple):
    """A move over a distance that is not negative."""

    distance: float
    speeds: Speeds

    @property
    def duration(self) -> float:
        rise = self._rise
        return 2 * self._time_to_rise(rise) + (self.distance - 2 * rise) / self.speeds.top

    def time_at(self, distance: float) -> float:
        if distance > self.distance / 2:
            return self.duration - self.time_at(self.distance - distance)
        rising = min(distance, self._rise)
        return self._time_to_rise(rising) + (distance - rising) / self.speeds.top

    def distance_at(self, seconds: float) -> float:
        if seconds <= 0:
            return 0.0
        if seconds > self.duration / 2:
            return self.distance - self.distance_at(self.duration - seconds)
        start, top, acceleration = self.speeds
        rising = min(seconds, self._time_to_rise(self._rise))
        return start * rising + acceleration * rising**2 / 2 + top * (seconds - rising)

    @property
    def _rise(self) -> float:
        """The distance spent speeding up."""
        start, top, acceleration = self.speeds
        return min((top**2 - start**2) / (2 * acceleration), self.distance / 2)

    def _time_to_rise(self, distance: float) -> float:
        start, _, acceleration = self.speeds
        return (math.sqrt(start**2 + 2 * acceleration * distance) - start) / acceleration


class Plan(NamedTuple):
    """A move of the track. Clockwise is positive."""

    turns: float
    speeds: Speeds

    @property
    def duration(self) -> float:
        return Ramp(abs(self.turns), self.speeds).duration

    def turns_at(self, seconds: float) -> float:
        return math.copysign(Ramp(abs(self.turns), self.speeds).distance_at(seconds), self.turns)


class Move(NamedTuple):
    """A move of the motor. The sign of `steps` is its direction."""

    steps: int
    speeds: Speeds

    @property
    def duration(self) -> float:
        return Ramp(abs(self.steps), self.speeds).duration

    @property
    def time_limit(self) -> float:
        """A move that is still going after this long is given up."""
        return 1.5 * self.duration + 2

    def step_times(self) -> Iterator[float]:
        ramp = Ramp(abs(self.steps), self.speeds)
        return map(ramp.time_at, range(1, abs(self.steps) + 1))


def spin_seconds(speeds: Speeds) -> list[float]:
    """How long the spins take, to stops all the way round. `speeds` is in turns."""
    return [plan_spin(stop / 100, speeds).duration for stop in range(100)]


def plan_spin(turns: float, speeds: Speeds) -> Plan:
    """Adds the whole turns that bring the spin nearest to four seconds."""
    plans = (Plan(turns + whole, speeds) for whole in count(1 if turns < SHORTEST_SPIN else 0))
    best = next(plans)
    for longer in plans:
        if longer.duration - SPIN_SECONDS >= SPIN_SECONDS - best.duration:
            break
        best = longer
    return best
