"""What the steps of the set-up share, and the first two: what is wired, and its wires."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from appliance.base.i18n import N_, _
from appliance.base.loop import Work
from appliance.settings.config_draft import (
    QUESTIONS,
    Changes,
    ConfigDraft,
    answers,
    choose,
    header_places,
    move_wire,
)
from appliance.settings.devices import Wire, wires_of
from appliance.table.messages import Message
from hardware.faults import Part
from hardware.wiring import Wiring
from ui.art.pictures import pieces
from ui.art.pictures.header import HEIGHT, header, pin_centre
from ui.art.svg.palette import GOLD, GRASS, INK, PINK, SILVER, TEAL, WHITE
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


SIGNAL_COLOURS = (GOLD, TEAL, PINK, GRASS)
SUPPLY_COLOURS = {"ground": SILVER, "3.3V": "#FF6B5E", "5V": "#FF6B5E"}
TITLES = {part: question.title for part, question in QUESTIONS.items()} | {"buzzer": N_("Buzzer")}
_EITHER_WAY = N_("A button with two terminals can go either way round.")
NOTES = {
    "cup": _EITHER_WAY,
    "roll": _EITHER_WAY,
    "light": N_("The LED's long leg is +, and needs a resistor of 330 ohms."),
    "buzzer": N_("Put a resistor of 220 ohms in one of the wires."),
    "speaker": N_("The speaker goes to the amplifier's + and -, and never to ground."),
    "track": N_("The motor needs a power supply of its own, with its ground joined to the Pi's."),
}


class PartsPage(StepPage):
    """A row of answers for each part. Choosing a motor also asks about its gears."""

    _asks_gears = False

    def draw(self) -> None:
        self.draw_heading()
        if self._asks_gears:
            picture, words = MAIN.cut_left(260, 16)
            self.picture(pieces.racetrack(), picture.inset(10))
            self.say(_("Is the motor in Pitboard's printed podium?"), "", words)
            self._draw_answers("gears", ANSWERS.columns(2, 8, 300))
            return
        parts = [part for part in QUESTIONS if part != "gears"]
        for part, row in zip(parts, BODY.rows(len(parts)), strict=True):
            name, room = row.cut_left(150, 8)
            self.text(_(TITLES[part]), name, 24, align="left")
            self._draw_answers(part, room.columns(4))

    def skip(self) -> None:
        self.finish()

    def _draw_answers(self, question: str, boxes: list[Box]) -> None:
        chosen = answers(self.wiring).get(question)
        for (answer, label), box in zip(QUESTIONS[question].answers.items(), boxes, strict=False):
            look = theme.CHOSEN if answer == chosen else theme.PLAIN
            pick = partial(self._choose, question, answer)
            self.button(box, f"{question} {answer}", pick, _(label), look=look, size=21)

    def _choose(self, question: str, answer: str) -> None:
        self.wizard.save(choose(self.wizard.draft, question, answer))
        self._asks_gears = question == "track" and "gears" in answers(self.wiring)
        self.redraw()


class WiresPage(StepPage):
    """Draws the wires of one part at a time, so that no wire is lost among the others."""

    def __init__(self, wizard: Wizard, tag: str, title: str, only: str = "") -> None:
        super().__init__(wizard, tag, title)
        self._parts = [part for part in header_places(self.wiring) if only in ("", part)]
        self._at = 0

    def draw(self) -> None:
        part = self._parts[self._at]
        self.title = _("Wires: {part}").format(part=_(TITLES[part]))
        self.draw_heading()
        places = header_places(self.wiring)
        picture, below = BODY.cut_top(HEIGHT)
        ends, note = below.cut_top(88, 6)
        wires = wires_of(self.wiring)[part]
        boxes = ends.columns(len(wires), 8, 190)
        # In the header's order, so that the wires do not cross.
        order = sorted(range(len(wires)), key=places[part].__getitem__)
        drawn = {
            places[part][n]: (_colour(wires[n], n), box.centre[0] - picture.x)
            for n, box in zip(order, boxes, strict=True)
        }
        self.picture(header(drawn, [at for each in places.values() for at in each]), picture)
        self._label_the_board(picture)
        for n, box in zip(order, boxes, strict=True):
            self._draw_wire(part, n, places[part][n], picture, box)
        advice = _("Take a photo, and switch the Pi off to wire it. Touch a wire for another pin.")
        self.text(f"{_(NOTES[part])}\n{advice}", note, 19, theme.SOFT)

    def skip(self) -> None:
        if self._at + 1 < len(self._parts):
            self._at += 1
            self.redraw()
        else:
            self.finish()

    def _label_the_board(self, picture: Box) -> None:
        self.text("1", Box.around(pin_centre(1), 24).moved(picture.x, picture.y + 32), 18, WHITE)
        for y in (16, 64):
            self.text("USB", Box(712, y, 72, 40).moved(picture.x, picture.y), 18, INK)

    def _draw_wire(self, part: Part, index: int, place: int, picture: Box, box: Box) -> None:
        wire = wires_of(self.wiring)[part][index]
        self.text(
            str(place), Box.around(pin_centre(place), 28).moved(picture.x, picture.y), 17, INK
        )
        pin = {"ground": _("ground"), "3.3V": "3.3 V", "5V": "5 V"}.get(
            str(wire.to), f"GPIO{wire.to}"
        )
        label, colour = f"{wire.label}\n{pin}", _colour(wire, index)
        if wire.is_movable:
            move = partial(self._move, part, index)
            self.button(box, f"wire {index}", move, label, look=theme.Look(colour, INK))
        else:
            self.plate(colour, box)
            self.text(label, box.inset(8), 22, INK)

    def _move(self, part: Part, index: int) -> None:
        self.wizard.save(move_wire(self.wizard.draft, part, index))
        self.redraw()


def _colour(wire: Wire, index: int) -> str:
    return SUPPLY_COLOURS.get(str(wire.to), SIGNAL_COLOURS[index % len(SIGNAL_COLOURS)])
