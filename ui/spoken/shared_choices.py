"""The choices that more than one spoken menu offers."""

from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.remote.remote import Remote
from ui.spoken.dialogue import Choice, Dialogue, go_back


class SharedChoices:
    def __init__(self, remote: Remote, dialogue: Dialogue, back: Work) -> None:
        self._remote, self._dialogue, self._back = remote, dialogue, back

    def volume(self) -> Choice:
        return Choice(_("Change the volume."), self._ask_volume)

    def speed(self) -> Choice:
        names = {"slow": _("Talk slowly."), "normal": _("Talk normally."), "fast": _("Talk fast.")}
        choices = [
            Choice(text, partial(self._remote.change_settings, self._back, speech_speed=speed))
            for speed, text in names.items()
        ]
        return Choice(_("Change the speed of the voice."), partial(self._dialogue.ask, "", choices))

    def undo(self) -> Choice:
        return self._asking_first(
            _("Undo the last step."), _("Take back the last step?"), self._undo
        )

    def power_off(self) -> Choice:
        return self._asking_first(_("Switch off."), _("Switch Pitboard off?"), self._power_off)

    def _asking_first(self, text: str, question: str, yes: Work) -> Choice:
        return Choice(text, partial(self._dialogue.confirm, question, yes, self._back))

    def _ask_volume(self, index: int = 0) -> None:
        def turn(by: int, index: int) -> None:
            self._remote.turn_volume(by, partial(self._ask_volume, index))

        choices = [
            Choice(_("Make it louder."), partial(turn, 1, 0)),
            Choice(_("Make it quieter."), partial(turn, -1, 1)),
            go_back(self._back),
        ]
        level = _("The volume is {level}.").format(level=self._remote.settings.volume)
        self._dialogue.ask(level, choices, index)

    def _undo(self) -> None:
        self._remote.pause()
        self._remote.undo()
        self._remote.mention(_("That is undone."))
        self._remote.carry_on()

    def _power_off(self) -> None:
        # If the machine stays on, the next press finds the menu again.
        self._dialogue.wait(self._back)
        self._remote.say(_("Goodbye!"), done=self._remote.power_off)
