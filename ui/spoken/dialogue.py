"""Reads a menu out: a tap goes to the next choice, and a hold picks it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from appliance.base.i18n import _, in_language
from appliance.base.loop import Alarm, Work
from appliance.games.engine.offers import Gesture
from appliance.menus import Choice as Choice
from appliance.menus import Menu, Step, Sure, offered
from appliance.remote import Remote
from appliance.table.gestures import CupMenu

ANSWER_SECONDS = 4
"""How long a called colour waits for a press, after its name has been said."""
ABANDONED_SECONDS = 30
ANSWERS_TO_A_SUM = 8
"""A guess gets through the parents' question once in 49 tries."""


class Dialogue:
    """Asks one question at a time, and follows the answer."""

    def __init__(self, remote: Remote, on_long_hold: Work, back: Work) -> None:
        """`back` leaves whatever is being asked, for the game or the menu that it came from."""
        self._remote, self._on_long_hold, self.back = remote, on_long_hold, back
        self.own_steps: Mapping[str, Work] = {}
        """What the named steps of the open menu do."""
        self.gives_up = True
        """With no answer it goes back: a child who leans on the Cup does not know the way out."""
        self._on_answer: Callable[[Gesture], object] | None = None
        self._silence = Alarm(remote.loop)
        remote.send_gestures_to(self._answer)
        self.close()

    @property
    def is_open(self) -> bool:
        return self._on_answer is not None

    def close(self) -> None:
        self._listen(None)

    def follow(self, step: Step, then: Work | None = None) -> None:
        """`then` follows a step that is plain work, unless that has asked a question itself."""
        match step:
            case Menu() | Sure() if step.for_parents and not self._remote.parents.are_here:
                self._ask_parents(partial(self.follow, step, then))
            case Menu():
                self._ask_menu(step)
            case Sure():
                question = f"{step.question} {step.detail}".strip()
                self.confirm(question, partial(self.follow, step.yes, then), self.back)
            case str():
                self.own_steps[step]()
            case _:
                step()
                if then:
                    self._remote.when_done(lambda: self.is_open or then())

    def ask(
        self,
        question: str,
        choices: Sequence[Choice],
        index: int = 0,
        *,
        then: Callable[[int], object] | None = None,
        after: bool = False,
    ) -> None:
        """`then` gets the place of a choice whose work is done. `after` cuts off no speech."""
        choice = choices[index]

        def on_answer(gesture: Gesture) -> None:
            if gesture is Gesture.HOLD:
                self.follow(choice.step, then and partial(then, index))
            elif gesture is Gesture.TAP:
                self.ask("", choices, (index + 1) % len(choices), then=then)
            else:
                with in_language(choice.language):
                    self.ask(how_to_choose(), choices, index, then=then)

        self._listen(on_answer)
        if self.gives_up:
            self._silence.set(ABANDONED_SECONDS, self._give_up)
        self._remote.say(_line(question, _worded(choice)), language=choice.language, after=after)

    def confirm(self, question: str, yes: Work, no: Work) -> None:
        """No comes first, so that leaning on the Cup destroys nothing."""
        self.ask(question, [Choice(_("No, go back."), no), Choice(_("Yes, I am sure."), yes)])

    def wait(self, then: Work) -> None:
        """Says nothing, and goes on at the next press."""
        self._listen(lambda _gesture: then())

    def call(self, text: str, answered: Callable[[bool], object], preface: str = "") -> None:
        """A tap is yes. Silence is no, and so is a hold, for those who will not wait."""

        def nobody() -> None:
            self.close()
            answered(False)

        self._listen(lambda gesture: answered(gesture is Gesture.TAP))
        self._remote.say(
            _line(preface, text), done=lambda: self._silence.set(ANSWER_SECONDS, nobody)
        )

    def _ask_menu(self, menu: Menu, index: int | None = None) -> None:
        """It starts at the choice that holds now."""
        choices = [*offered(menu, self.own_steps), go_back(self.back)]
        if index is None:
            index = next((place for place, one in enumerate(choices) if one.chosen), 0)

        def then(place: int) -> None:
            if choices[place].step is self.back:
                return
            self._ask_menu(menu, place) if choices[place].stays else self.back()

        self.ask(menu.question, choices, min(index, len(choices) - 1), then=then)

    def _ask_parents(self, then: Work) -> None:
        parents = self._remote.parents

        def answer(number: int) -> None:
            if not parents.answer(number):
                self.back()
            elif parents.are_here:
                then()
            else:
                ask()

        def ask() -> None:
            numbers = parents.suggestions(ANSWERS_TO_A_SUM)
            self.ask(parents.question, [Choice(str(n), partial(answer, n)) for n in numbers])

        parents.start_over()
        ask()

    def _listen(self, on_answer: Callable[[Gesture], object] | None) -> None:
        self._silence.cancel()
        self._on_answer = on_answer
        self._remote.set_cup_menu(CupMenu.OPEN if on_answer else CupMenu.CLOSED)

    def _answer(self, gesture: Gesture | None) -> None:
        if gesture is None:  # The Cup has gone down, and its gesture answers this question.
            self._silence.cancel()
            return
        self._remote.play("click")
        on_answer = self._on_answer
        self.close()
        if on_answer:
            on_answer(gesture)
        elif gesture is Gesture.LONG:
            self._on_long_hold()

    def _give_up(self) -> None:
        self.close()
        self.back()


def _worded(choice: Choice) -> str:
    if choice.value is None:
        return choice.text
    value = choice.value if isinstance(choice.value, str) else _("on") if choice.value else _("off")
    return f"{choice.text.rstrip('.?')}: {value}"


def _line(*sentences: str) -> str:
    """Each gets a full stop if it has none, so that the voice pauses."""
    return " ".join(text if text[-1] in ".?!" else f"{text}." for text in sentences if text)


def go_back(back: Step) -> Choice:
    return Choice(_("Go back."), back)


def how_to_choose() -> str:
    return _("Press the Cup to hear the next choice. Hold it to choose.")
