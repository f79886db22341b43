"""The boot test's checks of a USB stick, by ear: the journal has all that the voice says."""

import re
import time
from pathlib import Path

from tests.tools.boot_test.card import exfat_stick, fat_stick
from tests.tools.boot_test.device_checks import CUP, press, wait_for_the_cup
from tests.tools.boot_test.machine import Machine, wait_for
from tests.tools.boot_test.service import CARD, actions, passed, playing, service, wait_for_log

STICK = "/run/pitboard-sticks/*"
DATA = "/var/lib/pitboard"
SHORT_RACE = (
    "piston --players mcqueen,cruz --first mcqueen --seed 3 --rule pit_odds=1 --rule laps=1"
)


def said(machine: Machine) -> list[str]:
    run = f"_SYSTEMD_INVOCATION_ID={service(machine, 'InvocationID')}"
    lines = machine.run(f"journalctl --output cat {run}").splitlines()
    return [line for line in lines if not line.startswith("ALSA lib")]


def answer(machine: Machine, seconds: float) -> None:
    before = said(machine)
    machine.ask_agent("press", CUP, "down", seconds)
    wait_for("an answer", lambda: said(machine) != before)


def pick(machine: Machine, words: str) -> None:
    for _ in range(10):
        if said(machine)[-1].endswith(words):
            answer(machine, 1.5)
            return
        answer(machine, 0.2)
    raise AssertionError(f"'{words}' is not on offer.")


def start_with(machine: Machine, files: str) -> None:
    machine.run(f"systemctl stop pitboard && find {DATA} -mindepth 1 -delete && {files}")
    machine.run(f"chown -R pitboard: {DATA} && systemctl start pitboard")
    wait_for_the_cup(machine)
    wait_for_log(machine, "Welcome")


def backups(machine: Machine) -> list[str]:
    return machine.attempt(f"cd {STICK}/Pitboard/backups-1 2>/dev/null && ls -A")[1].split()


def win_a_race(machine: Machine) -> None:
    wait_for_the_cup(machine)
    for seconds in (0.25, 0.25, 0.25, 1.5, 1.5):
        press(machine, CUP, seconds=seconds)
    wait_for_log(machine, "wins")


def keep_backups(machine: Machine, folder: Path) -> None:
    stick, stored = fat_stick(folder / "fat.img"), "/root/pitboard-main/tests/released/1.1"
    stick.write("holiday.txt", b"beach")
    machine.run(f"python3 -m zipfile -e {CARD}/source.bin /root")
    english = f"""echo '{{"language": "en"}}' >{DATA}/settings.json"""
    start_with(machine, f"cp {stored}/games.db {DATA} && {english}")
    machine.plug_in_stick(stick.image)
    wait_for_log(machine, "A USB stick is plugged in.")
    machine.run(f"findmnt {STICK} | grep nosuid,nodev,noexec")
    pick(machine, "Keep backups on it.")
    wait_for("the backup", lambda: backups(machine) == ["backup-1.zip"])
    passed("a FAT stick is mounted so that nothing on it can run, is offered, and gets a backup")

    both = ["backup-1.zip", "backup-2.zip"]
    with playing(machine, SHORT_RACE):
        win_a_race(machine)
        wait_for("the next backup", lambda: backups(machine)[:2] == both)
        passed("it is renewed after a game")
    time.sleep(10)
    kept = backups(machine)
    machine.attempt(f"cd {STICK} && cat /dev/zero >full; sync")
    with playing(machine, SHORT_RACE):
        win_a_race(machine)
        wait_for_log(machine, "No space left")
        assert backups(machine) == kept
        passed("a full stick costs no earlier backup")
    machine.run(f"rm {STICK}/full && sync")
    with playing(machine, SHORT_RACE):
        # A writer that never stops, so that the stick is certain to go in mid-write.
        machine.run(f"cd {STICK}; while head -c 1M /dev/zero >busy; do sync; done &>/dev/null &")
        machine.pull_out_stick()
        win_a_race(machine)
    assert stick.read("holiday.txt") == b"beach"
    passed("one that is pulled out in mid-write holds up nothing, and its other files stay")

    start_with(machine, english)
    machine.plug_in_stick(stick.image)
    wait_for_log(machine, "This USB stick has a backup.")
    pick(machine, "Restore from it.")
    for _ in range(2):
        a, b = re.findall(r"What is (\d) times (\d)", said(machine)[-1])[0]
        pick(machine, f"{int(a) * int(b)}.")
    pick(machine, "Yes, I am sure.")
    wait_for_log(machine, "The backup is back.")
    assert len(machine.run("pitboard export --all").splitlines()) > 7 and actions(machine)
    passed("an empty card restores from it, behind the parents' question")

    machine.pull_out_stick()
    time.sleep(5)
    machine.plug_in_stick(exfat_stick(folder / "exfat.img"))
    wait_for_log(machine, "A USB stick is plugged in.")
    pick(machine, "Keep backups on it.")
    wait_for("the backup", lambda: backups(machine) == ["backup-1.zip"])
    passed("an exFAT stick with no partition table gets a backup too")
