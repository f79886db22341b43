"""The boot test's checks of installing and updating by copying files to the card."""

import json
import time
from contextlib import suppress

from tests.tools.boot_test.card import PROJECT, Disk, download
from tests.tools.boot_test.machine import Machine, wait_for
from tests.tools.boot_test.service import CARD, CONFIG, booted, passed, service, wait_until_ready

REPORT = "pitboard-install.txt"
INSTALLING = 3600
CURRENT = "readlink /opt/pitboard/current"
SET_THE_CLOCK = "mkdir -p /run/systemd/timesync && touch /run/systemd/timesync/synchronized"
"""What timesyncd does once it has the time. The guest's network has no time server."""


def copy_to(card: Disk, name: str, packed: bytes) -> None:
    card.write(name, packed)
    card.write("vendor-data", (PROJECT / "vendor-data").read_bytes())


def shown(machine: Machine) -> str:
    """The text on the console that has the display."""
    return " ".join(machine.run("cat /dev/vcsu$(fgconsole) | tr -d '\\0'").split())


def wait_until_shown(machine: Machine, words: str, name: str) -> None:
    def is_shown() -> bool:
        time.sleep(3)
        text = shown(machine)
        assert words in text or REPORT not in text, text
        return words in text

    wait_for(f"'{words}' on the display", is_shown, INSTALLING)
    time.sleep(1)
    assert machine.page(name).convert("L").getextrema()[1] > 200, "The display is dark."


def wait_for_the_restart(machine: Machine) -> None:
    def has_ended() -> bool:
        time.sleep(5)
        with suppress(json.JSONDecodeError, ConnectionError):
            state = machine.attempt("systemctl is-failed pitboard-update")
            assert state[0] != 0, machine.run(f"cat {CARD}/{REPORT}")
        return machine.process.poll() is not None

    wait_for("the restart", has_ended, INSTALLING)
    assert machine.has_restarted()


def expect_installed(card: Disk) -> None:
    assert " is installed." in card.text(REPORT), card.text(REPORT)
    assert not [name for name in card.names() if name.lower().startswith("pitboard-main")]


def comes_up_in_pitboard(machine: Machine) -> None:
    wait_until_ready(machine)
    assert len(machine.page("first-page").getcolors(1 << 24) or ()) > 100
    assert machine.run("fgconsole") == "1" and service(machine, "NRestarts") == "0"
    started = "systemctl show cloud-init-local --value -p InactiveExitTimestampMonotonic"
    assert machine.run(started) == "0"
    machine.run("id family")
    passed("it comes up in Pitboard, with Imager's user, and cloud-init no longer runs")


def first_install(card: Disk) -> None:
    copy_to(card, "pitboard-main (1).zip", download())
    with booted(card, online=True) as machine:
        machine.run(SET_THE_CLOCK)
        wait_until_shown(machine, "Build the new version", "progress")
        passed("cloud-init starts the installation, which shows its progress")
        wait_for_the_restart(machine)
    expect_installed(card)
    passed("a blank card installs itself from a ZIP and vendor-data, and restarts")


def install_by_terminal(card: Disk) -> None:
    card.write("source.zip", download())
    with booted(card, None, online=True) as machine:
        machine.run(f"python3 -m zipfile -e {CARD}/source.zip /root && rm {CARD}/source.zip")
        machine.run("nm-online --timeout 300 && bash /root/pitboard-main/install.sh")
    passed("install.sh installs it from a terminal")


def failed_install(card: Disk) -> None:
    packed = download()
    copy_to(card, "pitboard-main.zip", packed[: len(packed) // 2])
    with booted(card, (720, 1280)) as machine:
        wait_until_shown(machine, "pitboard-main.zip is cut short", "cut-short")
    assert "pitboard-main.zip is cut short" in card.text(REPORT)
    passed("a ZIP that is cut short is named on the display and on the card")

    card.write_unpacked(packed)
    with booted(card) as machine:
        wait_until_shown(machine, "Is the Pi on the internet?", "no-network")
    assert "Is the Pi on the internet?" in card.text(REPORT)
    passed("so is a missing network, at the next start")

    with booted(card, online=True) as machine:
        machine.run(SET_THE_CLOCK)
        wait_until_shown(machine, "Fetch what Pitboard needs", "fetching")
        machine.run("until grep -q ^Unpacking /run/pitboard-update/log; do sleep 0.2; done; sync")
    assert "The power went off" in card.text(REPORT)
    with booted(card, online=True) as machine:
        assert machine.run("dpkg --audit; ls /var/lib/dpkg/updates"), "dpkg was not interrupted."
        machine.run(SET_THE_CLOCK)
        wait_until_shown(machine, "The power went off", "power-cut")
        passed("so is a power cut while dpkg unpacks")
        wait_for_the_restart(machine)
    expect_installed(card)
    with booted(card) as machine:
        comes_up_in_pitboard(machine)
        assert not machine.run("dpkg --audit; find /opt/pitboard -name '._*'")
    passed("after all three it has installed itself, from the folder that Safari unpacked")


def stored(machine: Machine) -> list[object]:
    """Each game's actions, the boards and the configuration."""
    records = machine.run("pitboard export --all").splitlines()
    files = machine.run(f"cat {CONFIG} /var/lib/pitboard/boards/*")
    return [*(json.loads(record)["actions"] for record in records), files]


def use_release_1_1(card: Disk) -> None:
    """So that cloud-init has had its first boot, as on every card in use."""
    with booted(card, online=True) as machine:
        wait_until_ready(machine)
        machine.attempt("cloud-init status --wait")
        machine.run("sync")


def update_from_1_1(card: Disk) -> None:
    # The upgrade step of the manual: with this word, cloud-init does not look at the card again.
    card.write("cmdline.txt", card.read("cmdline.txt").replace(b" ds=nocloud;i=imager-1", b""))
    # It gets as far as READY=1, so it has had its way with the games.
    drop_in = (PROJECT / "systemd/screen.conf").read_bytes() + b"ExecStartPost=/bin/false\n"
    copy_to(card, "pitboard-main.zip", download({"systemd/screen.conf": drop_in}))
    with booted(card, online=True) as machine:
        machine.run(SET_THE_CLOCK)
        old, games = machine.run(CURRENT), stored(machine)
        assert len(games) == 8, games
        wait_until_shown(machine, "The new version does not start", "way-back")
        wait_until_ready(machine)
        assert (machine.run(CURRENT), stored(machine)) == (old, games)
        machine.run("sync")
    passed("an update that starts and then fails says so, and 1.1 plays on with its games")

    card.write("pitboard-main.zip", download())
    with booted(card, online=True) as machine:
        machine.run(SET_THE_CLOCK)
        wait_for_the_restart(machine)
    expect_installed(card)
    with booted(card) as machine:
        comes_up_in_pitboard(machine)
        assert machine.run(CURRENT) != old and stored(machine) == games
        assert not machine.run("find /var/lib/pitboard ! -user pitboard")
    passed("an update from 1.1 keeps its seven games, its board and its configuration")


def update_with_no_network(card: Disk) -> None:
    card.write("Pitboard-main.ZIP", download())
    with booted(card) as machine:
        wait_for_the_restart(machine)
    expect_installed(card)
    passed("a later update takes only its ZIP, and needs neither cloud-init nor a network")


def uninstall(machine: Machine) -> None:
    installer = "bash /root/pitboard-main/install.sh"
    machine.run(f"python3 -m zipfile -e {CARD}/source.bin /root && {installer} --uninstall")
    assert service(machine, "LoadState") == "not-found"
    assert not machine.attempt("pgrep -a -u pitboard")[1]
    left = machine.run("find /etc /opt /usr/local -iname '*pitboard*' ! -path '/etc/pitboard*'")
    assert not left, left
    for name in ("cmdline.txt", "config.txt"):
        as_it_was = (PROJECT / "tests/tools/boot_test/guest/boot/firmware" / name).read_text()
        assert machine.run(f"cat {CARD}/{name}") == as_it_was.strip()
    machine.run("test -s /var/lib/pitboard/games.db")
    passed("uninstall leaves nothing running, restores the boot files and keeps the games")
    machine.run(f"{installer} --uninstall --purge")
    machine.run("! test -e /var/lib/pitboard && ! test -e /etc/pitboard && ! id pitboard")
    passed("--purge removes the games and the user")
