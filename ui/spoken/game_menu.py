"""The spoken menu that a long hold opens during a game."""

from functools import partial

from appliance.base.i18n import _, in_language, pgettext
from appliance.narration.script import Aloud, recall
from appliance.remote.remote import Remote
from appliance.table.messages import Snapshot
from ui.spoken.dialogue import Choice, Dialogue, go_back, how_to_choose
from ui.spoken.new_game import NewGame
from ui.spoken.shared_choices import SharedChoices


class GameMenu:
    def __init__(self, remote: Remote, dialogue: Dialogue, snapshot: Snapshot) -> None:
        self._remote = remote
        self._dialogue = dialogue
        self._snapshot = Aloud(**vars(snapshot))
        self._back = remote.carry_on
        self._shared = SharedChoices(remote, dialogue, self._back)

    def open(self) -> None:
        new_game = NewGame(self._remote, self._dialogue, self._back).ask_game
        ask_first = partial(self._dialogue.confirm, _("Stop this game?"), new_game, self._back)
        no_card = self._snapshot.offer("nocard")
        choices = [
            Choice(_("Repeat, and carry on."), self._repeat),
            *(self._corrections() if self._snapshot.state.players else ()),
            self._shared.volume(),
            Choice(_("Start a new game."), ask_first),
            self._shared.power_off(),
            *([self._correction(_("I have no card."), no_card.action)] if no_card else ()),
            Choice(_("Hear the rules."), self._tell_rules),
            self._shared.speed(),
        ]
        self._dialogue.ask(how_to_choose(), choices, preface=_("This is the menu."))

    def _corrections(self) -> list[Choice]:
        snapshot, roll = self._snapshot, self._snapshot.last_roll
        choices = []
        if roll and roll.player in snapshot.playing and not snapshot.state.opening:
            again = "again" if snapshot.offer("again") else f"turn {roll.player}"
            choices.append(self._correction(pgettext("menu choice", "Roll again."), again))
        if snapshot.can_undo:
            choices.append(self._shared.undo())
        of_the_game = snapshot.state.setup.game.wording.corrections(snapshot)
        return [
            *choices,
            Choice(_("Choose whose turn it is."), self._ask_turn),
            Choice(_("Someone has won."), self._ask_winner),
            *(self._correction(one.text, one.action) for one in of_the_game),
        ]

    def _repeat(self) -> None:
        lineup = self._snapshot.lineup
        if roll := self._snapshot.last_roll:
            with in_language(lineup.language(roll.player)):
                self._remote.mention(recall(roll, lineup))
        self._back()

    def _tell_rules(self) -> None:
        """A tap goes on to the next rule, and a hold goes back to the game."""
        setup = self._snapshot.state.setup
        sections = setup.game.sections(setup.rules, setup.board)
        self._ask("", [Choice(section.text, self._back) for section in sections])

    def _ask_turn(self) -> None:
        choices = [
            self._correction(f"{self._snapshot.name(player)}.", f"turn {player}")
            for player in self._snapshot.playing
        ]
        self._ask(_("Whose turn is it?"), choices)

    def _ask_winner(self) -> None:
        snapshot, choices = self._snapshot, []
        for player in snapshot.playing:
            name = snapshot.name(player)
            question = _("Has {name} really won?").format(name=name)
            choices.append(self._ending(f"{name}.", f"win {player}", question))
        for ending in snapshot.state.setup.game.wording.endings(snapshot):
            choices.append(self._ending(ending.text, ending.action, _("Is the game really over?")))
        self._ask(_("Who has won?"), choices)

    def _ask(self, question: str, choices: list[Choice]) -> None:
        self._dialogue.ask(question, [*choices, go_back(self._back)])

    def _ending(self, text: str, action: str, question: str) -> Choice:
        end = partial(self._correct, action)
        return Choice(text, partial(self._dialogue.confirm, question, end, self._back))

    def _correction(self, text: str, action: str) -> Choice:
        return Choice(text, partial(self._correct, action))

    def _correct(self, action: str) -> None:
        if refusal := self._remote.correct(action, carry_on=True):
            self._remote.mention(refusal)
            self._back()
