"""Setting up a game by ear."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.board import Board, GameBox
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.kept_rules import kept_rules
from appliance.match.lineup import Lineup
from appliance.remote.remote import Remote
from ui.spoken.dialogue import Choice, Dialogue, go_back
from ui.spoken.joining import Joined, Joining


class NewGame:
    def __init__(self, remote: Remote, dialogue: Dialogue, back: Work) -> None:
        self._remote = remote
        self._dialogue = dialogue
        self._back = back
        self._rules: Rules = {}
        self._board: Board | None = None

    def ask_game(self, preface: str = "") -> None:
        self._board = None
        unseated = (
            Lineup(make_setup(game.id, name))
            for game in GAMES.values()
            for name, mode in game.modes.items()
            if not mode.seated
        )
        choices = [
            *(self._choice_of(game) for game in GAMES.values() if game.boards),
            *(Choice(f"{one.title}.", partial(self._remote.begin, one)) for one in unseated),
            go_back(self._back),
            # Last, so that gestures that were written for release 1.0 still choose the same.
            *(self._choice_of(game) for game in GAMES.values() if not game.boards),
            *(
                Choice(_("Another box, or other colours."), partial(self._ask_box, game))
                for game in GAMES.values()
                if game.boxes
            ),
            self._names_or_colours(),
        ]
        self._dialogue.ask(_("Which game shall we play?"), choices, preface=preface)

    def _choice_of(self, game: Game) -> Choice:
        return Choice(_(game.title) + ".", partial(self._ask_rules, game, {}))

    def _names_or_colours(self) -> Choice:
        asks = self._remote.settings.ask_who_plays
        switch = partial(self._remote.change_settings, self.ask_game, ask_who_plays=not asks)
        return Choice(_("Play without names.") if asks else _("Play with your own names."), switch)

    def _ask_box(self, game: Game) -> None:
        """The first box is the game itself, one menu up."""
        theirs = self._remote.settings.boxes.get(game.id)
        boxes = sorted(game.boxes[1:], key=lambda box: box.id != theirs)
        choices = [
            *(Choice(_(box.title) + ".", partial(self._open, game, box)) for box in boxes),
            Choice(_("Any colours."), partial(self._ask_rules, game, {}, any_seat=True)),
            go_back(self.ask_game),
        ]
        self._dialogue.ask(_("Which box do you have?"), choices)

    def _open(self, game: Game, box: GameBox) -> None:
        self._remote.change_settings(boxes=self._remote.settings.boxes | {game.id: box.id})
        self._board, self._rules = box.board, box.rules
        self._call_players(game, box.seats)

    def _ask_rules(self, game: Game, chosen: Rules, *, any_seat: bool = False) -> None:
        self._rules = chosen
        question = game.wording.question(chosen, kept_rules(self._remote.settings, game))
        if question is None:
            others = [seat for seat in game.seats if seat not in game.usual_seats]
            self._call_players(
                game, game.usual_seats, others if any_seat or not game.boards else ()
            )
            return
        choices = [
            Choice(text, partial(self._ask_rules, game, {**chosen, **rules}))
            for text, rules in question.answers.items()
        ]
        self._dialogue.ask(question.text, [*choices, go_back(self.ask_game)])

    def _call_players(self, game: Game, seats: Sequence[str], others: Sequence[str] = ()) -> None:
        then = partial(self._ask_first, game)
        Joining(self._remote, self._dialogue, game.most_players, then).start(seats, others)

    def _ask_first(self, game: Game, joined: Joined, preface: str) -> None:
        if len(joined) < game.fewest_players:
            self.ask_game(_("We need at least two players."))
        elif game.opening == "roll-off":
            if preface:
                self._remote.mention(preface)
            self._remote.begin(self._lineup(game, joined, None))
        else:
            lineups = {seat: self._lineup(game, joined, seat) for seat in joined}
            choices = [
                Choice(f"{lineup.spoken_name(seat)}.", partial(self._remote.begin, lineup))
                for seat, lineup in lineups.items()
            ]
            self._dialogue.ask(_("Whose birthday comes next?"), choices, preface=preface)

    def _lineup(self, game: Game, joined: Joined, first: str | None) -> Lineup:
        setup = make_setup(game.id, None, joined, first, self._rules, self._board)
        return Lineup(setup, people={seat: person for seat, person in joined.items() if person})
