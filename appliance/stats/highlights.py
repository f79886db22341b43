"""A game as it is looked back on."""

from typing import NamedTuple

from appliance.games.engine import events as e
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.stats import fairness
from appliance.stats.awards import Award, awards


class Review(NamedTuple):
    number: int
    lineup: Lineup
    over: bool
    awards: tuple[Award, ...]
    events: tuple[e.Event, ...]


def review(match: Match) -> Review:
    events = tuple(event for step in match.steps for event in step.state.events)
    return Review(match.number, match.lineup, match.state.over, awards(match), events)


def tallies(game: Review) -> dict[str, fairness.Tally]:
    setup = game.lineup.setup
    rolls: dict[str, list[str]] = {player: [] for player in setup.players}
    for event in game.events:
        if isinstance(event, e.Rolled):
            # Of unlike dice, only the first is judged.
            first = () if event.kept and event.kept[0] else event.faces[:1]
            rolls.setdefault(event.player, []).extend(event.faces if setup.die.alike else first)
    return {player: fairness.tally(setup.die, rolls[player]) for player in rolls}
