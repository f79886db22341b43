"""A game's lesson as the table plays it: a match that follows a script, and is never stored."""

from appliance.games.catalogue import make_setup
from appliance.games.engine.chance import Chance
from appliance.games.engine.game import Lesson, Setup
from appliance.games.engine.offers import Controls, Gesture, Offer
from appliance.games.engine.wording import Beat
from appliance.match.lineup import Lineup
from appliance.match.match import Cue, Match


class LessonMatch(Match):
    """Takes each action, and each outcome of chance, from the lesson's next beat."""

    stored = False

    def __init__(self, family: Setup, *, flat: bool = False) -> None:
        """It has the game, mode, board and rules of that set-up, and two players of its own."""
        game, board = family.game, family.board
        assert game.lesson
        mode = family.mode if family.players else game.default_mode
        seats = (board.seating if board else ()) or game.usual_seats
        self._players = tuple(dict.fromkeys(s for s in (*family.players, *seats) if s in seats))[:2]
        setup = make_setup(game.id, mode, self._players, self._players[0], family.rules, board)
        game.lesson(lesson := Lesson(setup))
        self._beats = lesson.beats
        super().__init__(Lineup(setup).laid_out(flat=flat, own_die=False), b"")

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
            Cue(text.format(name=child, rival=rival), ask, done / last, picture)
            for done, (_action, text, ask, picture) in enumerate(self._beats)
        ]

    def offers(self, controls: Controls) -> tuple[Offer, ...]:
        """Only the one that the script takes, so that no tap can lead it astray."""
        action = self._beat.action
        if not action:
            return ()
        real = self.state.offers(Controls.TOUCH)
        kind = action.split()[0]
        scripted = (o for o in real if o.kind == kind and o.action in ("", action))
        offer = next(scripted, Offer(kind, None, action))
        touched = controls is Controls.TOUCH
        return (offer if touched or offer.gesture else offer._replace(gesture=Gesture.TAP),)

    def outcome(self, chance: Chance) -> str:
        return self._beat.action
