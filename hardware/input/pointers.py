"""Turns the events of touch panels and mice into contacts."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hardware.input.devices import EV_ABS, EV_KEY, EV_REL, EV_SYN, Decoder, InputDevice

# From the kernel's input-event-codes.h.
X, Y = 0x00, 0x01
MT_SLOT, MT_X, MT_Y, MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
BTN_LEFT, BTN_TOUCH = 0x110, 0x14A
SYN_REPORT = 0

PointerKind = Literal["multi-touch", "single-touch", "mouse"]


class Contact(NamedTuple):
    """A finger's place, from 0 to 1 across and down the panel as it reports them."""

    finger: Hashable
    x: float
    y: float
    down: bool


class MouseMove(NamedTuple):
    """A movement in the mouse's own counts, to the right and towards the user."""

    x: int
    y: int
    down: bool


Report = Callable[[Contact | MouseMove], None]


def pointer_kind(device: InputDevice) -> PointerKind | None:
    if {MT_SLOT, MT_X, MT_Y} <= device.axes:
        return "multi-touch"
    if not {BTN_LEFT, BTN_TOUCH} & device.keys:
        return "single-touch" if {MT_X, MT_Y} <= device.axes else None
    if {X, Y} <= device.axes or {MT_X, MT_Y} <= device.axes:
        return "single-touch"
    return "mouse" if {X, Y} <= device.relative_axes else None


def decoder_for(device: InputDevice, report: Report) -> Decoder | None:
    kind = pointer_kind(device)
    if kind == "mouse":
        return _Mouse(report)
    return _Panel(device, kind == "multi-touch", report) if kind else None


@dataclass
class _Finger:
    """What the panel has said of one finger, and where it was last reported."""

    x: int
    y: int
    down: bool = False
    reported: tuple[int, int] | None = None


class _Panel:
    """Decodes a touch panel's events into contacts."""

    def __init__(self, device: InputDevice, has_slots: bool, report: Report) -> None:
        self._id = device.id
        self._report = report
        self._has_slots = has_slots
        self._has_button = bool({BTN_LEFT, BTN_TOUCH} & device.keys)
        self._codes = (MT_X, MT_Y) if {MT_X, MT_Y} <= device.axes else (X, Y)
        self._axes = x, y = [device.axis(code) for code in self._codes]
        self._slot = device.axis(MT_SLOT).value if has_slots else 0
        # The kernel sends only what has changed, so a finger starts where the last one was.
        self._fingers: dict[int, _Finger] = defaultdict(lambda: _Finger(x.value, y.value))
        self._placed = False

    def event(self, kind: int, code: int, value: int) -> None:
        finger = self._fingers[self._slot]
        if (kind, code) == (EV_SYN, SYN_REPORT):
            if not (self._has_slots or self._has_button):
                # The oldest panels have no button, and send an empty report when let go.
                finger.down, self._placed = self._placed, False
            self._report_changes()
        elif kind == EV_KEY and code in (BTN_LEFT, BTN_TOUCH) and not self._has_slots:
            finger.down = bool(value)
        elif kind == EV_ABS and code in self._codes:
            setattr(finger, "x" if code == self._codes[0] else "y", value)
            self._placed = True
        elif (kind, code) == (EV_ABS, MT_SLOT):
            self._slot = value
        elif (kind, code) == (EV_ABS, MT_TRACKING_ID) and self._has_slots:
            finger.down = value >= 0

    def unplugged(self) -> None:
        for finger in self._fingers.values():
            finger.down = False
        self._report_changes()

    def _report_changes(self) -> None:
        for slot, finger in self._fingers.items():
            place = finger.x, finger.y
            if (now := place if finger.down else None) != finger.reported:
                # Resistive panels report nonsense as the finger lifts.
                x, y = (
                    (value - axis.least) / max(1, axis.most - axis.least)
                    for value, axis in zip(now or finger.reported or place, self._axes, strict=True)
                )
                finger.reported = now
                self._report(Contact((self._id, slot), x, y, finger.down))


class _Mouse:
    """Decodes a mouse's events into moves."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._moved = [0, 0]
        self._down = False

    def event(self, kind: int, code: int, value: int) -> None:
        if kind == EV_REL and code in (X, Y):
            self._moved[code] += value
        elif (kind, code) == (EV_KEY, BTN_LEFT):
            self._down = bool(value)
        elif (kind, code) == (EV_SYN, SYN_REPORT):
            self._report(MouseMove(self._moved[X], self._moved[Y], self._down))
            self._moved = [0, 0]

    def unplugged(self) -> None:
        self._report(MouseMove(0, 0, False))
