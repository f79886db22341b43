"""The boot test's checks with no screen: the pins, sound cards and keys."""

import json
import time
from itertools import pairwise

from tests.tools.boot_test.machine import Machine, wait_for
from tests.tools.boot_test.service import (
    AUDIBLE,
    CARD,
    CONFIG,
    actions,
    doctor,
    expect_a_roll,
    passed,
    playing,
    service,
    wait_for_log,
    wait_until_ready,
)

LUDO = "ludo --players red,green --first red"
CUP, ROLL_BUTTON, COILS = 17, 27, [22, 23, 24, 25]
HALF_STEPS = ["1000", "1100", "0100", "0110", "0010", "0011", "0001", "1001"]
SLOW_TRACK = '[track]\ndriver = "coils"\nsteps_per_turn = 200\nstart_speed = 10\ntop_speed = 10\n'
"""So slow that the agent sees every step."""
INPUT_LOCK = 8
OVERLAY = "dtoverlay=max98357a,no-sdmode"


def press(machine: Machine, gpio: int, *, to: str = "down", seconds: float = 0.25) -> None:
    time.sleep(INPUT_LOCK)
    machine.ask_agent("press", gpio, to, seconds)


def wait_for_the_cup(machine: Machine) -> None:
    wait_for(
        "the Cup's pin", lambda: not machine.attempt("grep 'lg *) in' /sys/kernel/debug/gpio")[0]
    )


def start_with_no_display(machine: Machine) -> None:
    wait_until_ready(machine)
    machine.run("systemctl list-jobs | grep 'network.target .*waiting'")
    passed("Pitboard starts while the system still waits for its network")
    machine.run("journalctl -u pitboard | grep 'Playing with no screen'")
    wait_for("the spoken greeting", lambda: max(machine.recording(), default=0) > AUDIBLE)
    passed('with no display, screen = "auto" plays by ear')


def no_display(machine: Machine) -> None:
    game = actions(machine)
    assert json.loads(machine.attempt("pitboard doctor --json")[1])["running"]
    machine.run(f"systemctl stop pitboard && : >{CONFIG}")
    machine.run("pitboard doctor")
    assert actions(machine) == game
    assert not machine.run("find /var/lib/pitboard ! -user pitboard")
    passed("root's doctor and export see the service's files, and leave them to it")

    machine.run(f"""echo 'screen = "on"' >{CONFIG}""")
    assert machine.attempt("systemctl start pitboard")[0] != 0
    machine.run("journalctl -u pitboard | grep 'No display was found in 10 seconds'")
    passed('with no display, screen = "on" fails and says why')


def buttons(machine: Machine) -> None:
    machine.write(CONFIG, f'{SLOW_TRACK}[roll_button]\nwired_to = "3.3V"\n')
    game: list[str] = []
    with playing(machine, LUDO):
        wait_for_the_cup(machine)
        press(machine, CUP)
        expect_a_roll(machine, game)
        passed("with the real lgpio on gpio-sim, a press of the Cup rolls")
        press(machine, ROLL_BUTTON, to="up")
        expect_a_roll(machine, game)
        passed("so does a button that is wired to 3.3 V")
        late_sound_card(machine, game)


def late_sound_card(machine: Machine, game: list[str]) -> None:
    wait_for_log(machine, "The sound comes from HDA Intel")
    machine.plug_in("usb-audio", audiodev="usb")
    wait_for_log(machine, "The sound comes from QEMU USB Audio")
    assert doctor(machine)["speaker"]["detail"].startswith('"QEMU USB Audio')
    built_in, usb = len(machine.recording()), len(machine.recording("usb"))
    press(machine, CUP)
    expect_a_roll(machine, game)
    wait_for("sound on USB", lambda: max(machine.recording("usb")[usb:], default=0) > AUDIBLE)
    assert not any(machine.recording()[built_in:])
    passed("the sound moves to a USB card that is plugged in late, and doctor names it")


def motor(machine: Machine) -> None:
    with playing(machine, "piston --mode podium"):
        wait_for_the_cup(machine)
        press(machine, CUP, seconds=1.5)
        seen = machine.ask_agent("watch", COILS, 12)
        steps = [HALF_STEPS.index(each) for each in seen if each in HALF_STEPS]
        onward = [(after - before) % 8 == 1 for before, after in pairwise(steps)]
        assert len(onward) > 8 and sum(onward) > len(onward) * 0.7, seen
        passed("a spin takes the coils through their half-steps")

        assert machine.ask_agent("kill_while_driven", COILS), "The spin had ended."
        wait_for("the restart", lambda: service(machine, "NRestarts") == "1")
        machine.run("journalctl -u pitboard | tail -n 20 | grep 'The motor is released'")
        assert machine.ask_agent("levels", COILS) == "0000"
        wait_until_ready(machine)
        passed("after kill -9 in mid-spin, the coils are off")


def amplifier(machine: Machine) -> None:
    """The service's user replaces the file, as the set-up on the screen does."""

    def save(text: str) -> None:
        machine.write("/run/chosen", text)
        machine.run(
            f"runuser -u pitboard -- sh -c 'cp /run/chosen {CONFIG}.1; mv {CONFIG}.1 {CONFIG}'"
        )

    before = machine.run(f"cat {CARD}/config.txt")
    save("[sound]\namplifier = true\n")
    wait_for("the overlay", lambda: OVERLAY in machine.run(f"cat {CARD}/config.txt"))
    save("")
    wait_for("its removal", lambda: machine.run(f"cat {CARD}/config.txt") == before)
    passed("choosing the amplifier puts its overlay into config.txt, and unchoosing takes it out")


def put_on_the_card(machine: Machine) -> None:
    """A file with a mistake now, and a good one for the next boot."""
    before = machine.run(f"cat {CONFIG}")
    machine.write(f"{CARD}/pitboard.toml", "# [light]\npin = 12\n")
    machine.run("systemctl start pitboard-card")
    assert "take the # off [light]" in machine.run(f"cat {CARD}/pitboard-report.txt")
    assert machine.run(f"cat {CONFIG}") == before
    passed("a file on the boot partition with a mistake gets a report, and changes nothing")
    good = "\ufeff[cup]\r\nkey = “space”\r\n[light]\r\n[sound]\r\namplifier = true\r\n"
    machine.write(f"{CARD}/pitboard.toml", good)
    machine.run("sync")


def taken_from_the_card(machine: Machine) -> None:
    report = machine.run(f"cat {CARD}/pitboard-report.txt")
    assert "ok    light          GPIO12 (header pin 32)" in report, report
    machine.run(f"grep space {CONFIG} && ! test -e {CARD}/pitboard.toml")
    machine.run(f"grep -x {OVERLAY} {CARD}/config.txt")
    passed("a good one is taken at the next boot, gets its overlay and a restart, and is tried")


def usb_key(machine: Machine) -> None:
    game: list[str] = []
    with playing(machine, LUDO):
        wait_for_log(machine, "The USB button is not connected")
        machine.plug_in("usb-kbd")
        wait_for("the keyboard", lambda: doctor(machine)["keys"]["ok"])
        for key in ("a", "spc"):
            time.sleep(INPUT_LOCK)
            machine.press_key(key)
        expect_a_roll(machine, game)
    passed("with no screen, the space bar of a USB keyboard that is plugged in late is the Cup")
