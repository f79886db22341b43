"""A game as it is looked back on, with its rolls beside what chance predicts."""

from collections.abc import Mapping, Sequence
from math import exp, lgamma, log
from typing import Literal, NamedTuple

from appliance.games.engine import events as e
from appliance.games.engine.chance import Die
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.stats.awards import Award, awards

FEWEST_ROLLS = 30
"""Five of each face expected. Below that, almost anything is ordinary."""
FALSE_ALARMS = 0.001
"""The most that a fair die may be called unusual. Four players make 0.4% a game."""


class Tally(NamedTuple):
    counts: dict[str, int]
    expected: dict[str, float]
    verdict: Literal["too_few", "ordinary", "unusual"]


def tally(die: Die, rolls: Sequence[str]) -> Tally:
    """`rolls` are one player's faces in order, such as `4` or `blue`."""
    odds = {face: sides / sum(die.faces.values()) for face, sides in die.faces.items()}
    counts = {face: rolls.count(face) for face in odds}
    return Tally(counts, {face: len(rolls) * odds[face] for face in odds}, _verdict(counts, odds))


def _verdict(
    counts: Mapping[str, int], odds: Mapping[str, float]
) -> Literal["too_few", "ordinary", "unusual"]:
    """An exact binomial test of each face. Chi-squared cries wolf in its far tail on few rolls."""
    rolls = sum(counts.values())
    if rolls < FEWEST_ROLLS:
        return "too_few"
    # Each face can be too common or too rare, and all of those share the allowance.
    allowance = FALSE_ALARMS / (2 * len(counts))
    unusual = any(_tail(count, rolls, odds[face]) < allowance for face, count in counts.items())
    return "unusual" if unusual else "ordinary"


def _tail(count: int, rolls: int, odds: float) -> float:
    """How likely a count is that lies this far out or further, on its side of the mean."""
    further = range(count, rolls + 1) if count > rolls * odds else range(count + 1)
    return sum(_binomial(hits, rolls, odds) for hits in further)


def _binomial(hits: int, rolls: int, odds: float) -> float:
    ways = lgamma(rolls + 1) - lgamma(hits + 1) - lgamma(rolls - hits + 1)
    return exp(ways + hits * log(odds) + (rolls - hits) * log(1 - odds))


class Review(NamedTuple):
    number: int
    lineup: Lineup
    over: bool
    awards: tuple[Award, ...]
    events: tuple[e.Event, ...]


def review(match: Match) -> Review:
    events = tuple(event for step in match.steps for event in step.state.events)
    return Review(match.number, match.lineup, match.state.over, awards(match), events)


def tallies(game: Review) -> dict[str, Tally]:
    setup = game.lineup.setup
    rolls: dict[str, list[str]] = {player: [] for player in setup.players}
    for event in game.events:
        if isinstance(event, e.Rolled):
            # Of unlike dice, only the first is judged.
            first = () if event.kept and event.kept[0] else event.faces[:1]
            rolls.setdefault(event.player, []).extend(event.faces if setup.die.alike else first)
    return {player: tally(setup.die, rolls[player]) for player in rolls}
