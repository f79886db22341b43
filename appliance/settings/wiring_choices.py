"""What the answers of the set-up on the screen do to the configuration."""

from appliance.settings.config_draft import ConfigDraft
from appliance.settings.devices import KINDS, DeviceKind, wires_of
from hardware.gpio.header import Supply, places_of
from hardware.wiring import Wiring

SPARE_PINS = (5, 6, 16, 26, 12, 13, 17, 27, 22, 23, 24, 25)
"""Those that no bus or I2S amplifier needs; first the ones that are no part's usual pin."""


def choose(draft: ConfigDraft, kind: DeviceKind, choice: str) -> ConfigDraft:
    """A new wire whose usual pin is taken gets a spare one."""
    before = draft.config.wiring
    if kind.chosen(before) == choice:
        return draft
    draft = draft.changed(kind.changes(before, choice))
    old = wires_of(before)
    for each in KINDS.values():
        for index, wire in enumerate(each.wires(draft.config.wiring)):
            if wire.key and wire not in old and _pins(draft.config.wiring).count(wire.to) > 1:
                draft = move_wire(draft, each, index)
    return draft


def move_wire(draft: ConfigDraft, kind: DeviceKind, index: int) -> ConfigDraft:
    """To the next spare pin."""
    wires, taken = kind.wires(draft.config.wiring), _pins(draft.config.wiring)
    moved = wires[index]
    at = SPARE_PINS.index(moved.to) if moved.to in SPARE_PINS else 0
    spare = next((pin for pin in SPARE_PINS[at:] + SPARE_PINS[:at] if pin not in taken), moved.to)
    pins = [
        spare if n == index else wire.to for n, wire in enumerate(wires) if wire.key == moved.key
    ]
    return draft.changed({moved.key: pins if len(pins) > 1 else spare})


def header_places(wiring: Wiring) -> dict[DeviceKind, list[int]]:
    """Each wire's place. Ground and 3.3 V go to a free pin that is near the wire before."""
    places: dict[DeviceKind, list[int]] = {}
    taken: set[int] = set()
    for kind in KINDS.values():
        for wire in kind.wires(wiring):
            own = places.setdefault(kind, [])
            near = own[-1] if own else 0
            own.append(min(places_of(wire.to), key=lambda at: (at in taken, abs(at - near), -at)))
            taken.add(own[-1])
    return places


def _pins(wiring: Wiring) -> list[int | Supply]:
    return [wire.to for wire in wires_of(wiring)]
