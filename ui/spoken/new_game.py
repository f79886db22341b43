"""Setting up a game by ear: the game, its box or dice, who plays, and who begins."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.catalogue import GAMES, make_setup, player_name
from appliance.games.engine.board import Board, GameBox
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.draft import kept_rules
from appliance.match.lineup import Lineup
from appliance.menus import Choice
from appliance.people import Person, called
from appliance.remote import Remote
from ui.spoken.dialogue import Dialogue, go_back
from ui.spoken.people import People

MOST_CALLED = 6
"""Further colours are called only on request, since each takes seconds."""


def _mode_by_ear(game: Game) -> str | None:
    modes = game.modes.items()
    return next((name for name, mode in modes if mode.seated and not mode.needs_screen), None)


def say_it_needs_a_screen(remote: Remote, back: Work, game: Game) -> bool:
    """If the game does, this also goes `back`."""
    if _mode_by_ear(game):
        return False
    remote.mention(_("{game} needs a screen.").format(game=_(game.title)))
    back()
    return True


class NewGame:
    """The questions from "Which game?" to the first turn."""

    def __init__(self, remote: Remote, dialogue: Dialogue) -> None:
        self._remote = remote
        self._dialogue = dialogue
        self._rules: Rules = {}
        self._board: Board | None = None
        self._joined: dict[str, Person | None] = {}
        """By seat, in turn order. None is a guest."""

    def ask_game(self, preface: str = "") -> None:
        self._board = None
        unseated = (
            Lineup(make_setup(game.id, name))
            for game in GAMES.values()
            for name, mode in game.modes.items()
            if not mode.seated
        )
        asks = self._remote.settings.ask_who_plays
        told = partial(self.ask_game, "" if asks else _("Each of you will pick an animal."))
        switch = partial(self._remote.change_settings, told, ask_who_plays=not asks)
        choices = [
            *(Choice(_(game.title), partial(self._choose, game)) for game in GAMES.values()),
            *(Choice(one.title, partial(self._remote.begin, one)) for one in unseated),
            *(
                Choice(_("Another box, or other colours."), partial(self._ask_box, game))
                for game in GAMES.values()
                if game.boxes
            ),
            Choice(_("Play without names.") if asks else _("Play with your own names."), switch),
            go_back(self._dialogue.back),
        ]
        self._dialogue.ask((preface + " " + _("Which game shall we play?")).strip(), choices)

    def _choose(self, game: Game) -> None:
        if not say_it_needs_a_screen(self._remote, self.ask_game, game):
            self._ask_rules(game, {}, any_seat=not game.boards)

    def _ask_box(self, game: Game) -> None:
        """The first box is the game itself, one menu up."""
        theirs = self._remote.settings.boxes.get(game.id)
        boxes = sorted(game.boxes[1:], key=lambda box: box.id != theirs)
        choices = [
            *(Choice(_(box.title), partial(self._open_box, game, box)) for box in boxes),
            Choice(_("Any colours."), partial(self._ask_rules, game, {}, any_seat=True)),
            go_back(self.ask_game),
        ]
        self._dialogue.ask(_("Which box do you have?"), choices)

    def _open_box(self, game: Game, box: GameBox) -> None:
        self._remote.change_settings(boxes=self._remote.settings.boxes | {game.id: box.id})
        self._board, self._rules = box.board, box.rules
        self._call_players(game, box.seats, ())

    def _ask_rules(self, game: Game, chosen: Rules, *, any_seat: bool) -> None:
        self._rules = chosen
        question = game.wording.question(chosen, kept_rules(self._remote.settings, game))
        if question is None:
            usual = game.usual_seats[:MOST_CALLED]
            others = [seat for seat in game.seats if seat not in usual and any_seat]
            self._call_players(game, usual, others)
            return
        choices = [
            Choice(text, partial(self._ask_rules, game, {**chosen, **rules}, any_seat=any_seat))
            for text, rules in question.answers.items()
        ]
        self._dialogue.ask(question.text, [*choices, go_back(self.ask_game)])

    def _call_players(self, game: Game, seats: Sequence[str], on_request: Sequence[str]) -> None:
        self._joined = {}
        how = _("To join, press the Cup when you hear your colour or car.")
        self._call(game, seats, on_request, how)

    def _call(
        self, game: Game, seats: Sequence[str], on_request: Sequence[str], preface: str = ""
    ) -> None:
        """Calls the first of the seats, and goes on with the rest."""

        def seat(person: Person | None) -> None:
            self._joined[seats[0]] = person
            name = called(person, aloud=True).name if person else player_name(seats[0])
            self._call(game, seats[1:], on_request, _("{name} is playing.").format(name=name))

        def answered(plays: bool) -> None:
            if plays:
                self._remote.play(seats[0])
                seated = [person for person in self._joined.values() if person]
                People(self._remote, self._dialogue).ask_who(seats[0], seated, seat)
            else:
                self._call(game, seats[1:], on_request)

        def call_more(wanted: bool) -> None:
            self._call(game, on_request if wanted else (), ())

        if len(self._joined) == game.most_players or not (seats or on_request):
            self._ask_first(game, preface)
        elif seats:
            question = _("Who plays {name}?").format(name=player_name(seats[0]))
            self._dialogue.call(question, answered, preface)
        else:
            self._dialogue.call(_("Press the Cup for more colours."), call_more, preface)

    def _ask_first(self, game: Game, preface: str) -> None:
        joined = self._joined
        if len(joined) < game.fewest_players:
            self.ask_game(_("We need at least two players.") if joined else _("Nobody has joined."))
        elif game.opening == "roll-off" or len(joined) == 1:
            if preface:
                self._remote.mention(preface)
            self._remote.begin(self._lineup(game, None))
        else:
            lineups = {seat: self._lineup(game, seat) for seat in joined}
            choices = [
                Choice(lineup.spoken_name(seat), partial(self._remote.begin, lineup))
                for seat, lineup in lineups.items()
            ]
            question = (preface + " " + _("Whose birthday comes next?")).strip()
            self._dialogue.ask(question, [*choices, go_back(self.ask_game)])

    def _lineup(self, game: Game, first: str | None) -> Lineup:
        joined = self._joined
        setup = make_setup(game.id, _mode_by_ear(game), joined, first, self._rules, self._board)
        return Lineup(setup, people={seat: person for seat, person in joined.items() if person})
