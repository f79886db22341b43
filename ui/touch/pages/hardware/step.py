"""What the steps of the set-up share."""

from collections.abc import Callable
from typing import Protocol

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.settings.config_draft import Changes, ConfigDraft
from appliance.table.messages import Message
from hardware.wiring import Wiring
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.widgets.box import Box

MAIN, ANSWERS = BODY.cut_top(-84, 10)


class Wizard(Protocol):
    """All that a step knows of the page that lists the steps."""

    navigator: Navigator
    draft: ConfigDraft

    def save(self, draft: ConfigDraft) -> None: ...

    def go_on(self, step: "StepPage", works: bool) -> None: ...

    def show_wires(self, tag: str) -> None: ...


class StepPage(Page):
    """One step. Its answer is saved at once, so the Pi can be switched off to wire it."""

    takes_cup = True

    def __init__(self, wizard: Wizard, tag: str, title: str) -> None:
        super().__init__(wizard.navigator)
        self.wizard = wizard
        self.name, self.title = tag, title
        self.devices = self.remote.devices

    @property
    def wiring(self) -> Wiring:
        return self.wizard.draft.config.wiring

    def receive(self, message: Message) -> None:
        """Nothing that the table says changes a step."""

    def draw_heading(self) -> None:
        self.heading(self.title)
        self.button(top_slot(-1), "next", self.skip, picture="next")

    def skip(self) -> None:
        self.wizard.go_on(self, works=False)

    def finish(self) -> None:
        self.wizard.go_on(self, works=True)

    def change(self, changes: Changes) -> None:
        self.wizard.save(self.wizard.draft.changed(changes))

    def if_open(self, work: Work) -> Callable[[], object]:
        return lambda: work() if self.navigator.page is self else None

    def say(self, question: str, hint: str, room: Box) -> None:
        if hint:
            room, below = room.cut_top(-150, 8)
            self.plate(theme.PAPER.fill, below, edge=theme.WARNING.fill)
            self.text(hint, below.inset(16, 8), 21, theme.PAPER.ink, "left")
        self.text(question, room, 32)

    def answers(self, *buttons: tuple[str, Work | None, str]) -> None:
        """Each is a tag, what it does and its label. `yes` is green."""
        boxes = ANSWERS.columns(len(buttons), 8, 300)
        for (tag, action, label), box in zip(buttons, boxes, strict=True):
            self.button(
                box, tag, action, label, look=theme.GO if tag == "yes" else theme.PLAIN, size=24
            )

    def wires_answer(self) -> tuple[str, Work, str]:
        return "wires", lambda: self.wizard.show_wires(self.name), _("Show the wires")
