"""An evening with no screen: which menu is open when, and the steps that the voice does itself."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from appliance import menus
from appliance.base.i18n import _, in_language
from appliance.base.loop import Work
from appliance.match.lineup import Lineup
from appliance.menus import Choice, GameMenus, Menu, SettingsMenus, offered
from appliance.narration.script import Aloud, awards
from appliance.people import Person
from appliance.remote import Remote, Unfinished
from appliance.storage.games import PastGame
from appliance.storage.sticks import Stick
from appliance.table.messages import Accepted, Message, Ready, Snapshot
from ui.spoken.dialogue import Dialogue, how_to_choose
from ui.spoken.new_game import NewGame, say_it_needs_a_screen
from ui.spoken.people import People

EARLIER_GAMES = 20
"""So many of the latest games are searched for unfinished ones."""


class Menus:
    """The front end of a Pitboard that has only the Cup and the speaker."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._back_to: Work = self._first_menu
        self._dialogue = Dialogue(remote, self._open_menu, lambda: self._back_to())
        self._game = GameMenus(remote, aloud=True)
        self._settings = SettingsMenus(remote)
        self._people = People(remote, self._dialogue)
        self._choosing = False
        """The open question is about the game's own offers."""
        remote.subscribe(self._watch)

    @property
    def is_open(self) -> bool:
        return self._dialogue.is_open

    @property
    def takes_gesture(self) -> bool:
        return self.is_open or not self._remote.locked

    def start(self, lineup: Lineup | None) -> None:
        if self._remote.settings.muted:
            self._remote.change_settings(muted=False)
        if lineup:
            self._remote.begin(lineup)
            return
        self._remote.play("hello")
        self._dialogue.gives_up = False
        if self._remote.settings.language:
            self._greet()
            return
        choices = []
        for choice in self._settings.language().choices():
            with in_language(choice.language):
                choices.append(replace(choice, text=f"{choice.text}. {how_to_choose()}"))
        self._dialogue.ask("", choices, then=lambda _place: self._greet())

    def _greet(self) -> None:
        self._first_menu(_("Welcome to Pitboard!") + " " + how_to_choose())

    def _watch(self, message: Message) -> None:
        snapshot = self._remote.snapshot
        match message:
            case Accepted() if self._choosing:  # By the roll button.
                self._choosing = False
                self._dialogue.close()
            case Snapshot(paused=False):
                self._back_to, self._dialogue.gives_up = self._carry_on, True
            case Stick(offer=True) if self._back_to == self._first_menu:
                self._ask_about_the_stick()
            case Ready() if snapshot and snapshot.state.over:
                # Listens without a word, so that the winner hears the fanfare out.
                self._dialogue.wait(self._after_the_game)
            case Ready() if snapshot and snapshot.choices:
                self._choosing, self._dialogue.gives_up = True, False
                choices = [*self._game.offers(), Choice(_("Open the menu."), self._open_menu)]
                self._dialogue.ask("", choices, after=True)

    def _open_menu(self) -> None:
        self._choosing = False
        self._remote.pause()
        self._remote.when_done(self._game_menu)

    def _open(self, question: str, menu: Menu, **own_steps: Work) -> None:
        dialogue = self._dialogue
        dialogue.own_steps = {
            "new game": NewGame(self._remote, dialogue).ask_game,
            "settings": partial(dialogue.follow, Menu("", self._settings_choices)),
            "power": self._power_off,
            **own_steps,
        }
        choices = offered(menu, dialogue.own_steps)
        dialogue.ask(question, choices, then=lambda _place: dialogue.back())

    # Before and after a game.

    def _first_menu(self, question: str = "") -> None:
        self._back_to, self._dialogue.gives_up = self._first_menu, False
        self._ask_what_to_play(question, {})

    def _after_the_game(self) -> None:
        self._back_to, self._dialogue.gives_up = self._after_the_game, False
        snapshot = self._remote.snapshot
        assert snapshot
        result = snapshot.state.setup.game.wording.result(Aloud(**vars(snapshot)))
        steps: dict[str, Work] = {
            "awards": partial(self._tell_awards, snapshot),
            "undo": self._undo,
        }
        self._ask_what_to_play(result, steps)

    def _ask_what_to_play(self, question: str, steps: dict[str, Work]) -> None:
        saved = self._remote.saved

        def ask(last: Unfinished | None, past: Sequence[PastGame], again: Lineup | None) -> None:
            if last:
                steps["resume"] = partial(self._resume, last.number, last.lineup)
            number = last.number if last else None
            if earlier := [game for game in past if not game.over and game.number != number]:
                steps["earlier"] = partial(self._ask_earlier, earlier)
            if again:
                steps["again"] = partial(self._play_again, again)
            if self._remote.stick.state != "none":
                steps["stick"] = self._ask_about_the_stick
            menu = menus.first_menu(last, again, screen=False)
            self._open(question, menu, scores=self._people.tell_scores, **steps)

        def look_further(last: Unfinished | None) -> None:
            saved.past_games(
                None, EARLIER_GAMES, lambda past: saved.same_again(partial(ask, last, past))
            )

        saved.unfinished(look_further)

    def _ask_about_the_stick(self) -> None:
        def restored(worked: bool) -> None:
            self._first_menu(menus.restored_text(worked))

        self._dialogue.follow(menus.stick_menu(self._remote, restored))

    def _play_again(self, lineup: Lineup) -> None:
        if not say_it_needs_a_screen(self._remote, self._dialogue.back, lineup.setup.game):
            self._remote.begin(replace(lineup, own_die=False))

    def _resume(self, number: int, lineup: Lineup) -> None:
        if not say_it_needs_a_screen(self._remote, self._dialogue.back, lineup.setup.game):
            self._remote.resume(number, lambda seated: None if seated else self._first_menu())

    def _ask_earlier(self, games: Sequence[PastGame]) -> None:
        choices = []
        for game in games:
            if lineup := game.lineup:
                setup, resume = lineup.setup, partial(self._resume, game.number, lineup)
                text = ", ".join([lineup.title, *map(lineup.spoken_name, setup.players)])
                loses = setup.game.modes[setup.mode].needs_screen
                step = menus.without_screen(setup.game, resume) if loses else resume
                choices.append(Choice(text, step))
        self._dialogue.follow(Menu("", lambda: choices))

    def _tell_awards(self, snapshot: Snapshot) -> None:
        back = self._dialogue.back
        choices = [Choice(text, back, language=language) for text, language in awards(snapshot)]
        self._dialogue.follow(Menu("", lambda: choices))

    # During a game.

    def _game_menu(self) -> None:
        snapshot = self._remote.snapshot
        if snapshot is None:
            self._first_menu()
        elif snapshot.state.over:
            self._after_the_game()
        else:
            self._back_to, self._dialogue.gives_up = self._carry_on, True
            self._open(
                _("This is the menu.") + " " + how_to_choose(),
                self._game.main(),
                repeat=self._carry_on,
                rules=partial(self._tell_rules, snapshot),
                undo=self._undo,
            )

    def _carry_on(self) -> None:
        """An undo can lead back into the part of a game that was played with a screen."""
        snapshot = self._remote.snapshot
        assert snapshot
        game, mode = snapshot.state.setup.game, snapshot.state.mode
        if not game.modes[mode].needs_screen:
            self._remote.carry_on()
            return
        self._remote.leave_game()
        self._back_to, self._dialogue.gives_up = self._first_menu, False
        resume = partial(self._resume, snapshot.number, snapshot.lineup)
        self._dialogue.follow(menus.without_screen(game, resume))

    def _tell_rules(self, snapshot: Snapshot) -> None:
        """A tap goes on to the next rule, and a hold goes back to the game."""
        setup, back = snapshot.state.setup, self._dialogue.back
        choices = [Choice(one.text, back) for one in setup.game.sections(setup.rules, setup.board)]
        self._dialogue.follow(Menu("", lambda: choices))

    def _undo(self) -> None:
        self._remote.pause()
        self._remote.undo()
        self._remote.mention(_("That is undone."))
        self._remote.when_done(self._carry_on)

    # Settings.

    def _settings_choices(self) -> list[Choice]:
        settings = self._settings
        limits = [Choice(menu.question, menu) for menu in (settings.loudest(), settings.idle())]
        head_start = partial(menus.head_start_menu, save=self._give_head_start)
        helped = partial(self._people.ask_whose, _("Who gets a head start?"), head_start)
        limits.append(Choice(_("Head start"), helped))
        language = partial(self._people.ask_whose, _("Whose language?"), self._people.language_of)
        return [
            Choice(_("Change the volume."), self._volume()),
            Choice(_("Change the speed of the voice."), settings.speed()),
            Choice(_("Change the language."), settings.language()),
            Choice(_("Change the language of one player."), language),
            Choice(_("For parents."), Menu("", lambda: limits, for_parents=True)),
        ]

    def _give_head_start(self, person: Person) -> None:
        self._remote.saved.save_person(person)
        self._remote.mention(_("That counts from the next game."))

    def _volume(self) -> Menu:
        def turn(by: int) -> None:
            def tell() -> None:
                level = self._remote.settings.volume
                self._remote.mention(_("The volume is {level}.").format(level=level))

            self._remote.turn_volume(by, tell)

        louder = Choice(_("Make it louder."), partial(turn, 1), stays=True)
        quieter = Choice(_("Make it quieter."), partial(turn, -1), stays=True)
        return Menu("", lambda: (louder, quieter))

    def _power_off(self) -> None:
        # If the machine stays on, the next press finds the menu again.
        self._dialogue.wait(self._dialogue.back)
        self._remote.say(_("Goodbye!"), done=self._remote.power_off)
