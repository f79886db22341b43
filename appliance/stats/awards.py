"""Gives each player of a finished game one true award, and no two the same."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.games.catalogue import GAMES
from appliance.games.engine.events import Event
from appliance.games.engine.feats import GOOD_SPORT, IN_EVERY_GAME, NO_LONGER_GIVEN, Feat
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
