"""The boot test's checks on a display: playing, setting up, dimming and switching off."""

import json
import os
import time
from contextlib import suppress

from PIL import Image, ImageColor

from tests.tools.boot_test import routes
from tests.tools.boot_test.device_checks import press, wait_for_the_cup
from tests.tools.boot_test.machine import PAGE, Machine, wait_for
from tests.tools.boot_test.rehearsal import TOUCH_PAUSE, Rehearsal, take_step
from tests.tools.boot_test.service import (
    AUDIBLE,
    CONFIG,
    actions,
    doctor,
    expect_a_roll,
    passed,
    service,
    wait_until_ready,
)
from ui.touch import theme
from ui.touch.pages.hardware.display import KEEP, TARGETS
from ui.touch.touchscreens import MOUSE_COUNTS

Place = tuple[float, float]
CUP, LIGHT = 17, 12


def share(page: Image.Image, colour: str, box: tuple[float, ...] = (0, 0, *PAGE)) -> float:
    """How much of the box has that colour."""
    part, wanted = page.crop(box), ImageColor.getrgb(colour)
    area = part.width * part.height
    return sum(count for count, each in part.getcolors(area) or () if each == wanted) / area


def roll(machine: Machine, game: list[str], die: Place) -> None:
    machine.touch(*die)
    time.sleep(TOUCH_PAUSE)
    expect_a_roll(machine, game)
    time.sleep(TOUCH_PAUSE)


def change_panel(machine: Machine, kind: str = "plug_in_panel") -> None:
    machine.ask_agent("unplug_panel")
    machine.ask_agent(kind)
    time.sleep(3 * TOUCH_PAUSE)


def carry_on(machine: Machine, game: list[str], name: str) -> Place:
    with Rehearsal(machine, name) as rehearsal:
        rehearsal.wait_until_shown()
        rehearsal.walk(*routes.CARRY_ON)
        roll(machine, game, die := rehearsal.place("die"))
    return die


def first_evening(machine: Machine, game: list[str]) -> None:
    wait_until_ready(machine)
    assert share(machine.page("ready"), theme.BACKGROUND) > 0.2, "READY=1 came before the picture."
    passed("the first page is on the display at READY=1")
    assert machine.run("fgconsole") == "1" and not machine.attempt("pgrep -t tty1 agetty")[1]
    passed("neither the login prompt nor the first-boot wizard has the display")

    assert not doctor(machine)["touch"]["ok"]
    change_panel(machine)
    assert doctor(machine)["touch"]["ok"]
    with Rehearsal(machine, "first") as rehearsal:
        rehearsal.walk(*routes.ENGLISH)
        passed("doctor misses the touch panel until it is plugged in, and then it works")
        *steps, go = routes.NEW_GAME
        rehearsal.walk(*steps)
        # That is the first roll too, and the guest's die is its own.
        machine.touch(*rehearsal.place(go))
        take_step(rehearsal.glass, go)
        die = rehearsal.place("die")
    wait_for("the game", lambda: not machine.attempt("pitboard export")[0])
    game[:] = wait_for("the first roll", lambda: actions(machine))
    time.sleep(TOUCH_PAUSE)
    before_rolls = len(machine.recording())
    for _ in range(2):
        roll(machine, game, die)
    passed("touches start a game, and roll once each")
    assert max(machine.recording()[before_rolls:], default=0) > AUDIBLE, "The rolls were silent."
    passed("sound comes out")
    other_pointers(machine, game, die)


def other_pointers(machine: Machine, game: list[str], die: Place) -> None:
    machine.plug_in("usb-mouse")
    change_panel(machine, "plug_in_single_touch_panel")
    roll(machine, game, die)
    passed("a single-touch panel in its place rolls once")
    for axis, place, size in zip("xy", die, PAGE, strict=True):
        machine.use_mouse(
            "rel", axis=axis, value=round((place - size / 2) * MOUSE_COUNTS / PAGE[0])
        )
    for down in (True, False):
        time.sleep(1)
        machine.use_mouse("btn", button="left", down=down)
    expect_a_roll(machine, game)
    machine.page("mouse")
    passed("so does a USB mouse")


def freeze(machine: Machine) -> None:
    assert service(machine, "NRestarts") == "0", "The service has restarted by itself."
    machine.run(f"kill -STOP {service(machine, 'MainPID')}")
    wait_for("the watchdog", lambda: service(machine, "NRestarts") == "1")
    wait_until_ready(machine)
    machine.run("journalctl -u pitboard | grep 'Watchdog timeout'")
    machine.run("journalctl -u pitboard | grep 'motor to release'")
    passed("a frozen app is restarted, after `pitboard release`")


def set_up(machine: Machine) -> None:
    with Rehearsal(machine, "set-up") as rehearsal:
        rehearsal.wait_until_shown()
        rehearsal.walk(*routes.SET_UP, *routes.SAY_WHAT_IS_WIRED)
        before = rehearsal.glass.picture()
        rehearsal.glass.screen.remote.work_cup(True)
        rehearsal.glass.screen.remote.work_cup(False)
        rehearsal.glass.advance(1)
        wait_for_the_cup(machine)  # The new light has had every device opened anew.
        press(machine, CUP)
        rehearsal.follow(before, "press")
        rehearsal.walk("yes")
        assert len(machine.ask_agent("watch", [LIGHT], 3)) > 3, "The light does not flash."
        assert "GPIO12" in doctor(machine)["light"]["detail"]
        passed("the set-up on the screen hears the Cup, flashes a new light, and saves it in /etc")
        rehearsal.walk("back", "rotation")
        turn_the_picture(machine, rehearsal)
        find_the_axes(machine, rehearsal)


def wait_for_keep(machine: Machine) -> None:
    box = KEEP.x, KEEP.y, KEEP.x + KEEP.width, KEEP.y + KEEP.height
    wait_for("the button that keeps", lambda: share(machine.page("keep"), theme.GO.fill, box) > 0.4)


def turn_the_picture(machine: Machine, rehearsal: Rehearsal) -> None:
    for keep in (False, True):
        machine.touch(*rehearsal.place("turn 180"))
        machine.upside_down = True
        wait_for_keep(machine)
        if keep:
            machine.touch(*KEEP.centre)
        machine.upside_down = keep
        rehearsal.wait_until_shown()
    assert "rotation 180" in doctor(machine)["screen"]["detail"]
    passed("a turned picture turns back by itself, and stays if it is kept by a touch")


def find_the_axes(machine: Machine, rehearsal: Rehearsal) -> None:
    rehearsal.walk("yes")
    machine.axes_swapped = True
    for target in TARGETS:
        machine.touch(*target)
        time.sleep(TOUCH_PAUSE)
    wait_for_keep(machine)
    machine.touch(*KEEP.centre)
    take_step(rehearsal.glass, "back")
    rehearsal.wait_until_shown()
    machine.run(f"grep '^touch_swap_xy = true' {CONFIG} && ! grep '^touch_invert' {CONFIG}")
    rehearsal.walk("back")
    passed("two touches mend a panel whose axes are swapped")


def second_evening(machine: Machine, game: list[str]) -> None:
    machine.ask_agent("plug_in_panel")
    wait_until_ready(machine)
    die = carry_on(machine, game, "after-power-cut")
    passed("after the freeze and a power cut the game resumes, on a portrait panel")
    if not os.environ.get("SKIP_IDLE"):
        idle(machine, game, die)
    machine.run("systemctl restart pitboard")
    switch_off(machine)


def idle(machine: Machine, game: list[str], die: Place) -> None:
    """Takes the five minutes after which the screen dims. What play wrote is flushed first."""
    # The next lines of speech are still being rendered and kept for a while after a roll.
    wait_for(
        "a quiet minute", lambda: not machine.run("sleep 10; find /var/lib/pitboard -cmin -1"), 240
    )
    machine.run("sync")
    time.sleep(10)
    assert share(machine.page("idle"), theme.BACKGROUND) > 0.1, "It wrote until it dimmed."
    written = machine.bytes_written()
    wait_for("dimming", lambda: share(machine.page("dim"), theme.BACKGROUND) < 0.01, 360)
    assert machine.bytes_written() == written, f"{machine.bytes_written() - written} bytes"
    passed("an idle machine writes nothing to its disk, and dims")
    machine.touch(*die)
    wait_for("waking", lambda: share(machine.page(), theme.BACKGROUND) > 0.1)
    time.sleep(TOUCH_PAUSE)
    assert actions(machine) == game
    passed("the touch that wakes the screen does not roll")


def switch_off(machine: Machine) -> None:
    with Rehearsal(machine, "power-off") as rehearsal:
        rehearsal.wait_until_shown()
        rehearsal.walk(*routes.POWER_OFF)
        # The machine may be off before the finger has lifted.
        with suppress(json.JSONDecodeError, ConnectionError):
            machine.touch(*rehearsal.place("yes"), seconds=5)
    wait_for("the power to go", lambda: machine.process.poll() == 0)
    passed("the screen switches the machine off")
