"""The boot test's stories, each on a card of its own. boot-test.sh builds the cards, and runs this.

`install` leaves installed.img, from which the stories after `update` begin.
"""

import statistics
import sys
import traceback
from pathlib import Path

from tests.tools.boot_test import device_checks, install_checks, stick_checks
from tests.tools.boot_test.card import Disk, download
from tests.tools.boot_test.machine import Machine, wait_for
from tests.tools.boot_test.service import CONFIG, booted, passed, wait_until_ready

BARE_WINDOW = (
    "systemd.mask=pitboard.service systemd.mask=pitboard-update.service "
    "systemd.wants=bare-window.service"
)


class Stories:
    """Each public method is a story, and its folder gets its logs and screendumps."""

    def __init__(self, release: str, folder: Path) -> None:
        self._release, self._folder = release, folder

    def _card(self, story: str, image: str = "installed") -> Disk:
        (self._folder / story).mkdir(exist_ok=True)
        return Disk(self._folder / f"{image}.img").copy(self._folder / story / "card.img")

    def install(self) -> None:
        card = self._card("install", "blank")
        if self._release == "bookworm":
            install_checks.install_by_terminal(card)
        else:
            install_checks.first_install(card)
            with booted(card) as machine:
                install_checks.comes_up_in_pitboard(machine)
                machine.run("sync")
        card.copy(self._folder / "installed.img")

    def recover(self) -> None:
        install_checks.failed_install(self._card("recover", "blank"))

    def update(self) -> None:
        used = self._folder / "1.1-used.img"
        if not used.exists():
            install_checks.use_release_1_1(card := self._card("update", "1.1"))
            card.copy(used)
        install_checks.update_from_1_1(self._card("update", "1.1-used"))

    def refresh(self) -> None:
        """Brings installed.img up to this copy, in less time than `install` takes."""
        install_checks.update_with_no_network(card := self._card("refresh"))
        card.copy(self._folder / "installed.img")

    def stick(self) -> None:
        card = self._card("stick")
        card.write("source.bin", download())
        with booted(card, None) as machine:
            wait_until_ready(machine)
            stick_checks.keep_backups(machine, machine.folder)

    def devices(self) -> None:
        card = self._card("devices")
        card.write("source.bin", download())
        with booted(card, None, "slow-network") as machine:
            device_checks.start_with_no_display(machine)
            device_checks.buttons(machine)
            device_checks.motor(machine)
            device_checks.amplifier(machine)
            device_checks.put_on_the_card(machine)
        with booted(card, None) as machine:
            wait_for("the restart for the amplifier", machine.has_restarted, 900)
        with booted(card, None) as machine:
            wait_until_ready(machine)
            device_checks.taken_from_the_card(machine)
            device_checks.usb_key(machine)
            device_checks.no_display(machine)
            install_checks.uninstall(machine)

    def screen(self) -> None:
        # It opens a Kivy window here, which the other stories can do without.
        from tests.tools.boot_test import screen_checks

        card = self._card("screen")
        game: list[str] = []
        with booted(card) as machine:
            screen_checks.first_evening(machine, game)
            screen_checks.freeze(machine)
            screen_checks.set_up(machine)
            machine.run(f": >{CONFIG} && sync")
        with booted(card, (720, 1280)) as machine:
            screen_checks.second_evening(machine, game)

    def start(self) -> None:
        card = self._card("start")
        ours, bare = [], []
        for _ in range(3):
            with booted(card) as machine:
                ours.append(seconds_until_ready(machine, "pitboard"))
            with booted(card, options=BARE_WINDOW) as machine:
                bare.append(seconds_until_ready(machine, "bare-window"))
        ratio = statistics.median(ours) / statistics.median(bare)
        passed(f"power-on to the first page: {ours} s, bare Kivy {bare} s, {ratio:.2f}x")


def seconds_until_ready(machine: Machine, unit: str) -> float:
    """By the guest's clock, which starts with its kernel. Both units are ready at a first frame."""
    machine.run(f"systemctl start {unit}")
    ready = machine.run(f"systemctl show {unit} --value -p ActiveEnterTimestampMonotonic")
    machine.page(unit)
    machine.run("sync")
    return round(int(ready) / 1e6, 1)


def main(release: str, folder: str, *chosen: str) -> None:
    every = ["install", "recover", "update", "refresh", "stick", "devices", "screen", "start"]
    if release == "bookworm":
        every = [story for story in every if story not in ("recover", "update")]
    if unknown := set(chosen) - set(every):
        sys.exit(f"There is no story {', '.join(unknown)} on {release}, only {', '.join(every)}.")
    stories, failed = Stories(release, Path(folder)), []
    for story in chosen or every:
        print(f"== {story}", flush=True)
        try:
            getattr(stories, story)()
        except Exception:
            traceback.print_exc()
            failed.append(story)
    if failed:
        sys.exit(f"These stories failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
