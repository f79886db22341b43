"""The greeting and the menus of an evening with no screen.

A new choice goes last in its menu, so that a script of gestures still reaches what it did.
"""

from dataclasses import replace
from functools import partial

from appliance.base.i18n import LANGUAGES, _, in_language, pgettext
from appliance.base.loop import Work
from appliance.match.lineup import Lineup
from appliance.narration.script import awards, recall
from appliance.remote.remote import Remote
from appliance.remote.saved import Unfinished
from appliance.table.messages import Message, Ready, Snapshot
from ui.spoken.dialogue import Choice, Dialogue, go_back, how_to_choose
from ui.spoken.lap_guard import LapGuard
from ui.spoken.new_game import NewGame
from ui.spoken.parents import Parents
from ui.spoken.people import People


class Menus:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._dialogue = Dialogue(remote, self._open_menu)
        self._people = People(remote, self._dialogue)
        self.lap_guard = LapGuard(remote, self._dialogue, self._open_menu)
        remote.send_gestures_to(self._dialogue)
        remote.subscribe(self._watch)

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
        choices += [
            *self._new_games(self._main_menu),
            Choice(_("Change the volume."), partial(self._ask_volume, self._main_menu)),
            Choice(_("Change the language."), self._ask_language),
            self._power_off(self._main_menu),
            self._scores(self._main_menu),
            self._speed(self._main_menu),
            Choice(
                _("Change the language of one player."),
                partial(self._people.ask_whose_language, self._main_menu),
            ),
            Parents(self._remote, self._dialogue, self._main_menu).choice(),
        ]
        self._dialogue.ask(preface, choices)

    def _after_the_game(self) -> None:
        back = self._after_the_game
        snapshot = self._remote.snapshot
        assert snapshot
        choices = [
            *self._new_games(back),
            self._undo(back),
            self._power_off(back),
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

    def _tell_rules(self, snapshot: Snapshot) -> None:
        """A tap goes on to the next rule, and a hold goes back to the game."""
        setup, back = snapshot.state.setup, self._remote.carry_on
        sections = setup.game.sections(setup.rules, setup.board)
        choices = [Choice(section.text, back) for section in sections]
        self._dialogue.ask("", [*choices, go_back(back)])

    def _scores(self, back: Work) -> Choice:
        return Choice(_("Hear the scores."), partial(self._people.tell_scores, back))

    def _speed(self, back: Work) -> Choice:
        names = {"slow": _("Talk slowly."), "normal": _("Talk normally."), "fast": _("Talk fast.")}
        choices = [
            Choice(text, partial(self._remote.change_settings, back, speech_speed=speed))
            for speed, text in names.items()
        ]
        return Choice(_("Change the speed."), partial(self._dialogue.ask, "", choices))

    def _new_games(self, back: Work) -> list[Choice]:
        new = Choice(_("Start a new game."), NewGame(self._remote, self._dialogue, back).ask_game)
        last = self._remote.saved.last_lineup()
        if last is None:
            return [new]
        text = _("Play {game} again, with the same players.").format(game=last.title)
        again = last.without_referee() if last.setup.mode == "referee" else last
        return [Choice(text, partial(self._remote.begin, replace(again, own_die=False))), new]

    def _open_menu(self) -> None:
        self._remote.pause()
        snapshot, back = self._remote.snapshot, self._remote.carry_on
        if snapshot is None or snapshot.state.over:
            (self._after_the_game if snapshot else self._main_menu)()
            return
        new_game = NewGame(self._remote, self._dialogue, back).ask_game
        choices = [Choice(_("Repeat, and carry on."), self._repeat)]
        if snapshot.state.players:
            choices += self._corrections(snapshot)
        choices += [
            Choice(_("Change the volume."), partial(self._ask_volume, back)),
            Choice(
                _("Start a new game."),
                partial(self._dialogue.confirm, _("Stop this game?"), new_game, back),
            ),
            self._power_off(back),
            *(
                Choice(_("I have no card."), partial(self._correct, offer.action))
                for offer in snapshot.offers
                if offer.kind == "nocard"
            ),
            Choice(_("Hear the rules."), partial(self._tell_rules, snapshot)),
            self._speed(back),
        ]
        self._dialogue.ask(_("This is the menu.") + " " + how_to_choose(), choices)

    def _corrections(self, snapshot: Snapshot) -> list[Choice]:
        choices = []
        if (
            snapshot.last_roll
            and snapshot.last_roll.player in snapshot.playing
            and not snapshot.state.opening
        ):
            again = "again" if snapshot.offer("again") else f"turn {snapshot.last_roll.player}"
            text = pgettext("menu choice", "Roll again.")
            choices.append(Choice(text, partial(self._correct, again)))
        if snapshot.can_undo:
            choices.append(self._undo(self._remote.carry_on))
        return [
            *choices,
            Choice(_("Choose whose turn it is."), partial(self._ask_turn, snapshot)),
            Choice(_("Someone has won."), partial(self._ask_winner, snapshot)),
            *(
                Choice(one.text, partial(self._correct, one.action))
                for one in snapshot.state.setup.game.wording.corrections(snapshot)
            ),
        ]

    def _repeat(self) -> None:
        if (snapshot := self._remote.snapshot) and snapshot.last_roll:
            self._remote.mention(recall(snapshot.last_roll, snapshot.lineup))
        self._remote.carry_on()

    def _undo(self, back: Work) -> Choice:
        def undo() -> None:
            self._remote.pause()
            self._remote.undo()
            self._remote.mention(_("That is undone."))
            self._remote.carry_on()

        question = _("Take back the last step?")
        return Choice(
            _("Undo the last step."), partial(self._dialogue.confirm, question, undo, back)
        )

    def _ask_turn(self, snapshot: Snapshot) -> None:
        choices = [
            Choice(
                f"{snapshot.lineup.spoken_name(player)}.", partial(self._correct, f"turn {player}")
            )
            for player in snapshot.playing
        ]
        self._dialogue.ask(_("Whose turn is it?"), [*choices, go_back(self._remote.carry_on)])

    def _ask_winner(self, snapshot: Snapshot) -> None:
        choices = []
        for player in snapshot.playing:
            name = snapshot.lineup.spoken_name(player)
            question = _("Has {name} really won?").format(name=name)
            win = partial(self._correct, f"win {player}")
            confirm = partial(self._dialogue.confirm, question, win, self._remote.carry_on)
            choices.append(Choice(f"{name}.", confirm))
        for ending in snapshot.state.setup.game.wording.endings(snapshot):
            end = partial(self._correct, ending.action)
            question = _("Is the game really over?")
            confirm = partial(self._dialogue.confirm, question, end, self._remote.carry_on)
            choices.append(Choice(ending.text, confirm))
        self._dialogue.ask(_("Who has won?"), [*choices, go_back(self._remote.carry_on)])

    def _correct(self, action: str) -> None:
        if refusal := self._remote.correct(action, carry_on=True):
            self._remote.mention(refusal)
            self._remote.carry_on()

    def _ask_volume(self, back: Work, index: int = 0) -> None:
        def turn(by: int, index: int) -> None:
            self._remote.turn_volume(by, partial(self._ask_volume, back, index))

        choices = [
            Choice(_("Make it louder."), partial(turn, 1, 0)),
            Choice(_("Make it quieter."), partial(turn, -1, 1)),
            go_back(back),
        ]
        level = _("The volume is {level}.").format(level=self._remote.settings.volume)
        self._dialogue.ask(level, choices, index)

    def _power_off(self, back: Work) -> Choice:
        def power_off() -> None:
            # If the machine stays on, the next press finds the menu again.
            self._dialogue.wait(back)
            self._remote.say(_("Goodbye!"), done=self._remote.power_off)

        question = _("Switch Pitboard off?")
        return Choice(_("Switch off."), partial(self._dialogue.confirm, question, power_off, back))
