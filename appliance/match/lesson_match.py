"""A game's lesson as the table plays it: a match that follows a script, and is never stored."""

from appliance.games.catalogue import make_setup
from appliance.games.engine.chance import Chance
from appliance.games.engine.game import Game
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Beat
from appliance.match.lineup import Lineup
from appliance.match.match import Cue, Match


class LessonMatch(Match):
    stored = False

    def __init__(self, game: Game) -> None:
        assert game.lesson
        child, rival = self._players = game.usual_seats[:2]
        setup = make_setup(game.id, game.robots_mode, self._players, child)
        self._beats = tuple(game.lesson(setup))
        super().__init__(Lineup(setup, bots={rival: "gentle"}), b"")

    @property
    def _beat(self) -> Beat:
        return self._beats[len(self.steps)]

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def acts_alone(self) -> bool:
        return bool(self._beat.action) and not self._beat.ask

    @property
    def cue(self) -> Cue:
        return self.cues()[len(self.steps)]

    def cues(self) -> list[Cue]:
        child, rival = map(self.lineup.name, self._players)
        last = len(self._beats) - 1
        return [
            Cue(text.format(name=child, rival=rival), ask, done / last)
            for done, (_action, text, ask) in enumerate(self._beats)
        ]

    def offers(self, *, cup_only: bool) -> tuple[Offer, ...]:
        """Only the one that the script takes, so that no tap can lead it astray."""
        action = self._beat.action
        if not action:
            return ()
        real = self.state.offers(cup_only=cup_only)
        kind = action.split()[0]
        scripted = (o for o in real if o.kind == kind and o.action in ("", action))
        return (next(scripted, Offer(kind, None, action)),)

    def outcome(self, chance: Chance) -> str:
        return self._beat.action
