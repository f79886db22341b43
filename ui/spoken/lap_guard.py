"""While a lap is due, a hold can only spin. This is the way to all the rest."""

from functools import partial

from appliance.base.i18n import _, in_language
from appliance.base.loop import Work
from appliance.remote.remote import Remote
from appliance.table.messages import Message, Snapshot, WrongPress
from ui.spoken.dialogue import ANSWER_SECONDS, Choice, Dialogue


class LapGuard:
    """Only a press that follows the whole question counts, so drumming on the Cup loses no lap."""

    def __init__(self, remote: Remote, dialogue: Dialogue, open_menu: Work) -> None:
        self._remote = remote
        self._dialogue = dialogue
        self._open_menu = open_menu
        self._listens_until = 0.0
        self._asked = False
        remote.subscribe(self._watch)

    def _watch(self, message: Message) -> None:
        snapshot = self._remote.snapshot
        if isinstance(message, Snapshot):
            self._asked, self._listens_until = False, 0.0
        elif isinstance(message, WrongPress) and snapshot and (offer := snapshot.offer("nocard")):
            if self._remote.loop.now() < self._listens_until:
                self._asked, self._listens_until = False, 0.0
                self._ask(snapshot)
                return
            self._asked = True
            with in_language(snapshot.lineup.language(offer.player)):
                text = _("No card? Then press once more.")
                self._remote.say(text, after=True, done=self.listen)

    def listen(self) -> None:
        """The question, if there was one, has been taken in."""
        if self._asked:
            self._listens_until = self._remote.loop.now() + ANSWER_SECONDS

    def _ask(self, snapshot: Snapshot) -> None:
        drive = partial(self._remote.take, snapshot.offer("spin"))
        give_up = partial(self._remote.take, snapshot.offer("nocard"))
        confirm = partial(self._dialogue.confirm, _("Give up this lap?"), give_up, drive)
        choices = [
            Choice(_("Drive the lap."), drive),
            Choice(_("I have no card."), confirm),
            Choice(_("Open the menu."), self._open_menu),
        ]
        self._dialogue.ask("", choices)
