"""The set-up of the wiring and the screen."""

from tests.hardware.support import until
from ui.touch.pages.hardware.display import TouchPage
from ui.touch.pages.settings.podium_check import PodiumCheckPage


def answered(glass):
    until(lambda: glass.settle() or not glass.screen.remote.devices.busy)


def tap(glass, *tags):
    for tag in tags:
        glass.tap(tag)
        answered(glass)


def open_set_up(glass):
    glass.screen.open(PodiumCheckPage(glass.screen))
    glass.advance(1)
    glass.hold("hardware")
    glass.answer_the_sums()
    answered(glass)


def stops(glass):
    open_set_up(glass)
    tap(glass, "parts", "roll ground", "light led", "speaker buzzer", "track step-dir")
    yield "hardware-gears"
    tap(glass, "gears printed")
    yield "hardware-parts"
    tap(glass, "next")
    yield "hardware-wires-cup"
    tap(glass, "next", "next", "next", "next")
    yield "hardware-wires-track"
    tap(glass, "next", "no")
    yield "hardware-cup"
    glass.screen.remote.work_cup(True)
    glass.screen.remote.work_cup(False)
    answered(glass)
    yield "hardware-cup-works"
    tap(glass, "yes")
    yield "hardware-roll-button"
    tap(glass, "next", "no")
    yield "hardware-light"
    tap(glass, "yes", "no")
    yield "hardware-buzzer"
    tap(glass, "yes", "turn")
    yield "hardware-track"
    tap(glass, "yes")
    yield "hardware-rotation"
    tap(glass, "back")
    yield "hardware"
    tap(glass, "parts", "speaker amplifier", "back", "speaker")
    yield "hardware-sound"
    tap(glass, "wires")
    yield "hardware-wires-amplifier"
    tap(glass, "back", "back")
    glass.screen.open(TouchPage(glass.page, "touch", ""))
    yield "hardware-touch"
    glass.page.try_out(glass.page.saved)
    yield "hardware-keep"
