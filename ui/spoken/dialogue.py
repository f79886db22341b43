"""A spoken menu: a tap goes to the next choice, and a hold picks it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from appliance.base.i18n import _, in_language
from appliance.base.loop import Alarm, Work
from appliance.games.engine.offers import Gesture
from appliance.remote.remote import Remote
from appliance.table.gestures import CupMenu

ANSWER_SECONDS = 4
"""How long a called colour waits for a press, after its name has been said."""
ABANDONED_SECONDS = 30


class Choice(NamedTuple):
    text: str
    pick: Work
    language: str | None = None


class Dialogue:
    def __init__(self, remote: Remote, on_long_hold: Work) -> None:
        self._remote = remote
        self._on_long_hold = on_long_hold
        self._on_answer: Callable[[Gesture], object] | None = None
        self._silence = Alarm(remote.loop)
        remote.send_gestures_to(self._answer)
        self._listen(None)

    @property
    def is_open(self) -> bool:
        return self._on_answer is not None

    def _listen(self, on_answer: Callable[[Gesture], object] | None) -> None:
        self._on_answer = on_answer
        self._remote.set_cup_menu(CupMenu.OPEN if on_answer else CupMenu.CLOSED)

    def _answer(self, gesture: Gesture | None) -> None:
        self._silence.cancel()
        if gesture is None:  # The Cup has gone down, and its gesture answers this question.
            return
        self._remote.play("click")
        on_answer = self._on_answer
        self._listen(None)
        if on_answer:
            on_answer(gesture)
        elif gesture is Gesture.LONG:
            self._on_long_hold()

    def ask(
        self, question: str, choices: Sequence[Choice], index: int = 0, *, preface: str = ""
    ) -> None:
        choice = choices[index]

        def on_answer(gesture: Gesture) -> None:
            if gesture is Gesture.HOLD:
                choice.pick()
            elif gesture is Gesture.TAP:
                self.ask("", choices, (index + 1) % len(choices))
            else:
                with in_language(choice.language):
                    self.ask(how_to_choose(), choices, index)

        self._listen(on_answer)
        self._silence.set(ABANDONED_SECONDS, self._back_to_the_game)
        self._remote.say(_line(preface, question, choice.text), language=choice.language)

    def _back_to_the_game(self) -> None:
        """A child who leans on the Cup opens a menu, and does not know the way out."""
        snapshot = self._remote.snapshot
        if snapshot and (self._remote.paused or not snapshot.state.over):
            self._listen(None)
            self._remote.carry_on()

    def wait(self, then: Work) -> None:
        """Says nothing, and goes on at the next press."""
        self._listen(lambda _gesture: then())

    def confirm(self, question: str, yes: Work, no: Work) -> None:
        """No comes first, so that leaning on the Cup destroys nothing."""
        self.ask(question, [Choice(_("No, go back."), no), Choice(_("Yes, I am sure."), yes)])

    def call(self, text: str, answered: Callable[[bool], object], preface: str = "") -> None:
        """A tap is yes. Silence is no, and so is a hold, for those who will not wait."""
        self._listen(lambda gesture: answered(gesture is Gesture.TAP))

        def nobody() -> None:
            self._listen(None)
            answered(False)

        self._remote.say(
            _line(preface, text), done=lambda: self._silence.set(ANSWER_SECONDS, nobody)
        )


def _line(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def go_back(back: Work) -> Choice:
    return Choice(_("Go back."), back)


def how_to_choose() -> str:
    return _("Press the Cup to hear the next choice. Hold it to choose.")
