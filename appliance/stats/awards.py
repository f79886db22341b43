"""What deserves a word: a game's few moments that matter, and an award for each at its end."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.games.catalogue import GAMES
from appliance.games.engine.events import Corrected, Event, Moment, Rolled
from appliance.games.engine.feats import GOOD_SPORT, IN_EVERY_GAME, NO_LONGER_GIVEN, Feat
from appliance.games.engine.game import State
from appliance.match.match import Match

_LEADS = 4.0
_OWN_TO_THE_GAME = 1.0


class Award(NamedTuple):
    player: str
    feat: Feat
    score: int

    def text(self, name: str) -> str:
        return self.feat.text(self.score).format(name=name, count=self.score)


def stickers() -> dict[str, str]:
    """The title of every sticker that can be earned, by its picture."""
    feats = (*(feat for game in GAMES.values() for feat in game.feats), *IN_EVERY_GAME, GOOD_SPORT)
    return {feat.picture: feat.title for feat in feats}


def sticker_title(picture: str) -> str:
    return _((NO_LONGER_GIVEN | stickers())[picture])


def awards(match: Match) -> tuple[Award, ...]:
    """In turn order. None until the game is over."""
    state = match.state
    if not state.over:
        return ()
    events = [event for step in match.steps for event in step.state.events]
    # The winner has the trophy already, and a computer does not mind.
    claims = {
        player: 0.25 if match.computer_level(player) else 0.75 if player in state.winners else 1.0
        for player in state.players
    }
    given = {award.player: award for award in _share_out(state.setup.game.feats, events, claims)}
    return tuple(given.get(player, Award(player, GOOD_SPORT, 1)) for player in state.players)


def _share_out(
    own: Sequence[Feat], events: Sequence[Event], claims: Mapping[str, float]
) -> tuple[Award, ...]:
    """The best of all ways to do it: feat by feat, the best for each set of players served."""
    best: dict[frozenset[str], tuple[float, tuple[Award, ...]]] = {frozenset(): (0, ())}
    for feat in (*own, *IN_EVERY_GAME):
        scores = {player: n for player, n in feat.score(events).items() if n and player in claims}
        top = max(scores.values(), default=0)
        for served, (worth, given) in list(best.items()):
            for player in (player for player in scores if player not in served):
                merit = scores[player] / top + _LEADS * (scores[player] == top) * feat.rank
                merit += _OWN_TO_THE_GAME * (feat in own)
                total = worth + claims[player] * merit
                if total > best.get(served | {player}, (0,))[0]:
                    best[served | {player}] = total, (*given, Award(player, feat, scores[player]))
    return max(best.values(), key=lambda way: (len(way[1]), way[0]))[1]


LONG_WAIT = 10
"""Rolls without one that earns another."""
LONG_LEAD = 40
"""Steps for which someone must have been behind, or the lead would be news at every turn."""


def moments(match: Match) -> tuple[Moment, ...]:
    """At most one, for the step that was just played."""
    states = [step.state for step in match.steps[-LONG_LEAD:]]
    now = match.state
    if len(states) < 2 or now.over or any(isinstance(event, Corrected) for event in now.events):
        return ()
    for player in now.players:
        if now.still_needs(player) == 1 != states[-2].still_needs(player):
            return (Moment(player, "nearly there"),)
    if len(states) == LONG_LEAD and (leader := _new_leader(states)):
        return (Moment(leader, "new leader"),)
    roll = match.last_roll
    if roll and roll.again and roll in now.events and _waited(match, roll.player) >= LONG_WAIT:
        return (Moment(roll.player, "at last"),)
    return ()


def _new_leader(states: Sequence[State]) -> str | None:
    leader = _leader(states[-1])
    if leader is None or leader == _leader(states[-2]):
        return None
    earlier = set(map(_leader, states[:-1])) - {None}
    return leader if earlier and leader not in earlier else None


def _leader(state: State) -> str | None:
    progress = {player: state.progress(player) or 0 for player in state.players}
    ahead = [player for player in progress if progress[player] == max(progress.values())]
    return ahead[0] if len(ahead) == 1 else None


def _waited(match: Match, player: str) -> int:
    events = (event for step in reversed(match.steps[:-1]) for event in step.state.events)
    rolls = (e for e in events if isinstance(e, Rolled) and e.player == player)
    return len(list(takewhile(lambda roll: not (roll.again or roll.opening), rolls)))
