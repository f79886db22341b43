"""Plays games unattended."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from typing import NamedTuple

from appliance.base.errors import PitboardError
from appliance.games.engine.bots import choose
from appliance.games.engine.game import Setup
from appliance.games.engine.position import Position

MOST_ROLLS = 200_000
"""A game that is longer is given up: tiny pit odds would keep a simulation busy for days."""
_Z_95 = 1.96


class SimulatedGame(NamedTuple):
    """How one game went."""

    first: str
    winners: tuple[str, ...]
    points: Mapping[str, int]
    rolls: int
    seconds: float
    """CPU time."""


@dataclass
class Summary:
    """How many games went. A shared win counts for each who shares it."""

    players: tuple[str, ...]
    wins: Counter[str] = field(default_factory=Counter)
    wins_by_turn: Counter[int] = field(default_factory=Counter)
    """By the winner's place in the order of play: 0 began."""
    points: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games took each number of rolls."""
    seconds: float = 0.0

    def add(self, result: SimulatedGame) -> None:
        for winner in result.winners:
            seats_after_first = self.players.index(winner) - self.players.index(result.first)
            self.wins[winner] += 1
            self.wins_by_turn[seats_after_first % len(self.players)] += 1
        self.points.update(result.points)
        self.lengths[result.rolls] += 1
        self.seconds += result.seconds

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def rolls(self) -> int:
        return sum(rolls * games for rolls, games in self.lengths.items())

    def length_at(self, share: float) -> int:
        """The number of rolls within which this share of the games ended."""
        return sorted(self.lengths.elements())[round(share * (self.games - 1))]

    def interval(self, wins: int) -> tuple[float, float]:
        """Wilson's 95% confidence interval for a share of the games."""
        centre = wins + _Z_95**2 / 2
        spread = _Z_95 * sqrt(wins * (1 - wins / self.games) + _Z_95**2 / 4)
        scale = self.games + _Z_95**2
        return max(0, centre - spread) / scale, (centre + spread) / scale


def play_games(
    setup: Setup, games: int, bots: Mapping[str, str], rng: Random
) -> Iterator[SimulatedGame]:
    """The first player rotates. A player with no level in `bots` plays at random."""
    for number in range(games):
        first = setup.players[number % len(setup.players)]
        yield play_game(replace(setup, first=first), bots, rng)


def play_game(setup: Setup, bots: Mapping[str, str], rng: Random) -> SimulatedGame:
    """One game, in a mode that has robots."""
    began = time.process_time()
    state, rolls = setup.start(), 0
    assert isinstance(state, Position)
    while not state.over:
        if not (choices := state.choices()):
            (chance,) = state.chances()
            rolls += chance.kind == "roll"
            if rolls > MOST_ROLLS:
                raise PitboardError(f"a game with these rules lasted over {MOST_ROLLS:,} rolls")
            state.advance(chance.outcome(int(rng.random() * chance.tickets)))
        elif len(choices) == 1:
            state.advance(choices[0])
        elif (level := bots.get(state.mover, "random")) == "random":
            state.advance(rng.choice(choices))
        else:
            state.advance(choose(level, state, rng))
    first = setup.first or setup.players[0]
    return SimulatedGame(first, state.winners, state.points, rolls, time.process_time() - began)
