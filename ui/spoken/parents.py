"""The parents' limits, by ear. Sums keep small children out, as a hold does on the screen."""

from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.health.idle_timer import idle_time
from appliance.remote.remote import Remote
from appliance.settings.settings import IDLE_MINUTES, MAX_VOLUME
from ui.spoken.dialogue import Choice, Dialogue, go_back

ANSWERS = 8
"""A guess gets through once in 49 tries."""


class Parents:
    def __init__(self, remote: Remote, dialogue: Dialogue, back: Work) -> None:
        self._remote, self._dialogue, self._back = remote, dialogue, back

    def choice(self) -> Choice:
        return Choice(_("For parents."), self._ask_sum)

    def _ask_sum(self) -> None:
        parents = self._remote.parents
        if parents.are_here:
            self._ask_what()
            return
        choices = [Choice(f"{n}.", partial(self._answer, n)) for n in parents.suggestions(ANSWERS)]
        self._dialogue.ask(parents.question, choices)

    def _answer(self, number: int) -> None:
        (self._ask_sum if self._remote.parents.answer(number) else self._back)()

    def _ask_what(self) -> None:
        loudest = {level: str(level) for level in range(MAX_VOLUME, 0, -1)}
        idle = {minutes: idle_time(minutes) for minutes in IDLE_MINUTES}
        choices = [
            Choice(_("The highest volume."), partial(self._ask_value, "loudest", loudest)),
            Choice(_("Switch off when idle") + ".", partial(self._ask_value, "idle_minutes", idle)),
            go_back(self._back),
        ]
        self._dialogue.ask("", choices)

    def _ask_value(self, setting: str, values: dict[int, str]) -> None:
        """It starts at the present one."""
        change = partial(self._remote.change_settings, self._ask_what)
        choices = [
            Choice(f"{text}.", partial(change, **{setting: n})) for n, text in values.items()
        ]
        now = getattr(self._remote.settings, setting)
        self._dialogue.ask("", choices, list(values).index(now) if now in values else 0)
