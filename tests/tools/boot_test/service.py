"""What every part of the boot test asks of the service in the guest."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tests.tools.boot_test.card import Disk
from tests.tools.boot_test.machine import PAGE, Machine, wait_for

CARD = "/boot/firmware"
CONFIG = "/etc/pitboard/pitboard.toml"
DROP_IN = "/run/systemd/system/pitboard.service.d/z.conf"
AUDIBLE = 1000
STARTED = time.monotonic()


def passed(what: str) -> None:
    print(f"{(time.monotonic() - STARTED) / 60:4.1f} min  ok  {what}", flush=True)


@contextmanager
def booted(
    card: Disk, display: tuple[int, int] | None = PAGE, options: str = "", *, online: bool = False
) -> Iterator[Machine]:
    """Ends with a power cut, as a family's evening may."""
    machine = Machine(card, display, options, online)
    try:
        machine.wait_for_boot()
        yield machine
    except AssertionError:
        if machine.process.poll() is None:
            log = "journalctl -u 'pitboard*' -n 60 --no-pager; tail -n 30 /run/pitboard-update/log"
            print(machine.attempt(log)[1], file=sys.stderr)
        raise
    finally:
        machine.cut_power()


def service(machine: Machine, name: str) -> str:
    return machine.run(f"systemctl show pitboard --value --property {name}")


def wait_until_ready(machine: Machine) -> None:
    wait_for("READY=1", lambda: service(machine, "ActiveState") == "active", 600)


def wait_for_log(machine: Machine, words: str) -> None:
    """In the log of the service's present run."""
    run = f"_SYSTEMD_INVOCATION_ID={service(machine, 'InvocationID')}"
    wait_for(f"'{words}' in the log", lambda: words in machine.run(f"journalctl {run}"))


def actions(machine: Machine) -> list[str]:
    return list(json.loads(machine.run("pitboard export"))["actions"])


def expect_a_roll(machine: Machine, game: list[str]) -> None:
    """Exactly one roll must have been added to `game`, which is then brought up to date."""
    saved = wait_for("a roll", lambda: (now := actions(machine)) != game and now)
    assert saved[:-1] == game and saved[-1].startswith("roll "), f"{game} became {saved}"
    game[:] = saved


def doctor(machine: Machine) -> dict[str, dict]:
    report = json.loads(machine.attempt("pitboard doctor --json 2>/dev/null")[1])
    return {check["part"]: check for check in report["checks"]}


@contextmanager
def playing(machine: Machine, arguments: str) -> Iterator[None]:
    """The service, with all of its restrictions, goes straight into a game with no screen."""
    command = f"/opt/pitboard/current/bin/pitboard play {arguments} --no-screen"
    machine.write(DROP_IN, f"[Service]\nExecStart=\nExecStart={command}\n")
    machine.run("systemctl daemon-reload && systemctl restart pitboard")
    yield
    machine.run(f"rm {DROP_IN} && systemctl daemon-reload")
