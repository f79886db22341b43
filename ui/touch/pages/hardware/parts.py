"""What is wired, and a picture of the wires to connect."""

from functools import partial

from appliance.base.i18n import _
from appliance.settings.devices import KINDS, DeviceKind, Wire
from appliance.settings.wiring_choices import choose, header_places, move_wire
from ui.art.pictures.header import HEIGHT, header, pin_centre
from ui.art.svg.palette import GOLD, GRASS, INK, PINK, SILVER, TEAL, WHITE
from ui.touch import theme
from ui.touch.page import BODY
from ui.touch.pages.hardware.step import StepPage, Wizard
from ui.touch.widgets.box import Box

SIGNAL_COLOURS = (GOLD, TEAL, PINK, GRASS)
SUPPLY_COLOURS = {"ground": SILVER, "3.3V": "#FF6B5E"}


class PartsPage(StepPage):
    def draw(self) -> None:
        self.draw_heading()
        kinds = [kind for kind in KINDS.values() if kind.choices]
        for kind, row in zip(kinds, BODY.rows(len(kinds)), strict=True):
            name, room = row.cut_left(150, 8)
            self.text(_(kind.title), name, 24, align="left")
            for (choice, label), box in zip(kind.choices.items(), room.columns(4), strict=False):
                look = theme.CHOSEN if choice == kind.chosen(self.wiring) else theme.PLAIN
                pick = partial(self._choose, kind, choice)
                self.button(box, f"{kind.part} {choice}", pick, _(label), look=look, size=21)

    def skip(self) -> None:
        self.finish()

    def _choose(self, kind: DeviceKind, choice: str) -> None:
        self.wizard.save(choose(self.wizard.draft, kind, choice))
        self.redraw()


class WiresPage(StepPage):
    """One part at a time, so that no wire is lost among the others."""

    def __init__(self, wizard: Wizard, tag: str, title: str, only: str = "") -> None:
        super().__init__(wizard, tag, title)
        self._kinds = [kind for kind in header_places(self.wiring) if only in ("", kind.part)]
        self._at = 0

    def draw(self) -> None:
        kind = self._kinds[self._at]
        self.title = _("Wires: {part}").format(part=_(kind.title))
        self.draw_heading()
        places = header_places(self.wiring)
        picture, below = BODY.cut_top(HEIGHT)
        ends, note = below.cut_top(88, 6)
        wires = kind.wires(self.wiring)
        boxes = ends.columns(len(wires), 8, 190)
        # In the header's order, so that the wires do not cross.
        order = sorted(range(len(wires)), key=places[kind].__getitem__)
        drawn = {
            places[kind][n]: (_colour(wires[n], n), box.centre[0] - picture.x)
            for n, box in zip(order, boxes, strict=True)
        }
        self.picture(header(drawn, [at for each in places.values() for at in each]), picture)
        self._label_the_board(picture)
        for n, box in zip(order, boxes, strict=True):
            self._draw_wire(kind, n, places[kind][n], picture, box)
        advice = _("Take a photo, and switch the Pi off to wire it. Touch a wire for another pin.")
        self.text(
            f"{_(kind.wiring_note)}\n{advice}" if kind.wiring_note else advice, note, 19, theme.SOFT
        )

    def skip(self) -> None:
        if self._at + 1 < len(self._kinds):
            self._at += 1
            self.redraw()
        else:
            self.finish()

    def _label_the_board(self, picture: Box) -> None:
        self.text("1", Box.around(pin_centre(1), 24).moved(picture.x, picture.y + 32), 18, WHITE)
        for y in (16, 64):
            self.text("USB", Box(712, y, 72, 40).moved(picture.x, picture.y), 18, INK)

    def _draw_wire(self, kind: DeviceKind, index: int, place: int, picture: Box, box: Box) -> None:
        wire = kind.wires(self.wiring)[index]
        self.text(
            str(place), Box.around(pin_centre(place), 28).moved(picture.x, picture.y), 17, INK
        )
        pin = {"ground": _("ground"), "3.3V": "3.3 V"}.get(str(wire.to), f"GPIO{wire.to}")
        label, colour = f"{wire.label}\n{pin}", _colour(wire, index)
        if wire.key:
            move = partial(self._move, kind, index)
            self.button(box, f"wire {index}", move, label, look=theme.Look(colour, INK))
        else:
            self.plate(colour, box)
            self.text(label, box.inset(8), 22, INK)

    def _move(self, kind: DeviceKind, index: int) -> None:
        self.wizard.save(move_wire(self.wizard.draft, kind, index))
        self.redraw()


def _colour(wire: Wire, index: int) -> str:
    return SUPPLY_COLOURS.get(str(wire.to), SIGNAL_COLOURS[index % len(SIGNAL_COLOURS)])
