"""The greeting of an evening with no screen, and the menus before and after a game."""

from dataclasses import replace
from functools import partial

from appliance.base.i18n import LANGUAGES, _, in_language
from appliance.base.loop import Work
from appliance.match.lineup import Lineup
from appliance.narration.script import awards
from appliance.remote.remote import Remote
from appliance.remote.saved import Unfinished
from appliance.table.messages import Message, Ready, Snapshot
from ui.spoken.dialogue import Choice, Dialogue, go_back, how_to_choose
from ui.spoken.game_menu import GameMenu
from ui.spoken.lap_guard import LapGuard
from ui.spoken.new_game import NewGame
from ui.spoken.parents import Parents
from ui.spoken.people import People
from ui.spoken.shared_choices import SharedChoices


class Menus:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._dialogue = Dialogue(remote, self._open_menu)
        self._people = People(remote, self._dialogue)
        self.lap_guard = LapGuard(remote, self._dialogue, self._open_menu)
        remote.subscribe(self._watch)

    @property
    def is_open(self) -> bool:
        return self._dialogue.is_open

    @property
    def takes_gesture(self) -> bool:
        return self._dialogue.is_open or not self._remote.locked

    def start(self, lineup: Lineup | None) -> None:
        if self._remote.settings.muted:
            self._remote.change_settings(muted=False)
        if lineup:
            self._remote.begin(lineup)
            return
        self._remote.play("hello")
        if self._remote.settings.language:
            self._greet()
        else:
            self._ask_language()

    def _watch(self, message: Message) -> None:
        snapshot = self._remote.snapshot
        if isinstance(message, Ready) and snapshot and snapshot.state.over:
            # Listens without a word, so that the winner hears the fanfare out.
            self._dialogue.wait(self._after_the_game)

    def _ask_language(self) -> None:
        choices = []
        for code, name in LANGUAGES.items():
            with in_language(code):
                text = f"{name}. {how_to_choose()}"
            choices.append(Choice(text, partial(self._set_language, code), code))
        self._dialogue.ask("", choices)

    def _set_language(self, code: str) -> None:
        self._remote.change_settings(self._greet, language=code)

    def _greet(self) -> None:
        self._main_menu(_("Welcome to Pitboard!") + " " + how_to_choose())

    def _main_menu(self, preface: str = "") -> None:
        self._remote.saved.unfinished(partial(self._ask_what_to_play, preface))

    def _ask_what_to_play(self, preface: str, unfinished: Unfinished | None) -> None:
        choices = []
        if unfinished:
            text = _("Carry on with {game}.").format(game=unfinished.lineup.title)
            choices.append(Choice(text, partial(self._remote.resume, unfinished.number)))
        back = self._main_menu
        shared = SharedChoices(self._remote, self._dialogue, back)
        choices += [
            *self._new_games(back),
            shared.volume(),
            Choice(_("Change the language."), self._ask_language),
            shared.power_off(),
            self._scores(back),
            shared.speed(),
            Choice(
                _("Change the language of one player."),
                partial(self._people.ask_whose_language, back),
            ),
            Parents(self._remote, self._dialogue, back).choice(),
        ]
        self._dialogue.ask(preface, choices)

    def _after_the_game(self) -> None:
        back = self._after_the_game
        snapshot = self._remote.snapshot
        assert snapshot
        shared = SharedChoices(self._remote, self._dialogue, back)
        choices = [
            *self._new_games(back),
            shared.undo(),
            shared.power_off(),
            Choice(_("Hear the awards."), partial(self._tell_awards, snapshot)),
            self._scores(back),
        ]
        text = _("Everyone wins!")
        if winner := snapshot.state.winner:
            text = _("{name} wins the game!").format(name=snapshot.lineup.spoken_name(winner))
        self._dialogue.ask(text, choices)

    def _tell_awards(self, snapshot: Snapshot) -> None:
        back = self._after_the_game
        choices = [Choice(text, back, language) for text, language in awards(snapshot)]
        self._dialogue.ask("", [*choices, go_back(back)])

    def _scores(self, back: Work) -> Choice:
        return Choice(_("Hear the scores."), partial(self._people.tell_scores, back))

    def _new_games(self, back: Work) -> list[Choice]:
        new = Choice(_("Start a new game."), NewGame(self._remote, self._dialogue, back).ask_game)
        last = self._remote.saved.last_lineup()
        if last is None:
            return [new]
        text = (
            _("Play {game} again, with the same players.")
            if last.setup.players
            else _("{game}, again.")
        ).format(game=last.title)
        again = last.without_referee() if last.setup.game.modes[last.setup.mode].drops_to else last
        return [Choice(text, partial(self._remote.begin, replace(again, own_die=False))), new]

    def _open_menu(self) -> None:
        self._remote.pause()
        snapshot = self._remote.snapshot
        if snapshot is None:
            self._main_menu()
        elif snapshot.state.over:
            self._after_the_game()
        else:
            GameMenu(self._remote, self._dialogue, snapshot).open()
