"""The amplifier's way into config.txt, by the real scripts and the real `pitboard`."""

import sys

import pytest

from tests.kiosk.card import FIRMWARE, PROJECT, Card

OVERLAY = "dtoverlay=max98357a,no-sdmode"
AMPLIFIER = "[sound]\namplifier = true\n"


class Podium(Card):
    """Only the doctor, which would try real parts, has a stand-in."""

    def __init__(self, root):
        super().__init__(root)
        self.bootfs = root / "boot/firmware"
        self.configuration = self.write("etc/pitboard/pitboard.toml", "")
        self.log = self.write("calls", "")
        self.program(
            "pitboard",
            f'echo "$1" >>{self.log}; [ "$1" != doctor ] || exec echo "All is well."\n'
            f"export PITBOARD_CONFIG={self.configuration} PYTHONPATH={PROJECT}\n"
            f"exec {sys.executable} -c 'from ui.cli import main; main()' \"$@\"",
        )
        self.program("systemctl", f'echo "$2" >>{self.log}')
        self.program("udevadm", "")

    def script(self, name):
        """Returns what it asked of `pitboard` and of systemd."""
        self.log.write_text("")
        done = self.run("sh", PROJECT / "systemd" / name, self.bootfs, self.configuration)
        assert done.returncode == 0, done.stderr
        return self.log.read_text().split()

    def save(self, text):
        self.configuration.write_text(text)
        self.script("overlay.sh")
        return self.firmware.read_text()


@pytest.fixture
def podium(tmp_path):
    return Podium(tmp_path)


def test_the_overlay_comes_and_goes_with_the_amplifier_but_not_with_a_mistake(podium):
    chosen = podium.save(AMPLIFIER)
    assert chosen.startswith(FIRMWARE) and f"[all]\n{OVERLAY}\n" in chosen
    assert podium.save("[sound\n") == chosen
    assert podium.save("") == FIRMWARE


def test_an_ordinary_boot_does_not_run_pitboard_for_it(podium):
    podium.save("")
    assert podium.script("overlay.sh") == []


def test_a_builders_own_line_is_left_alone(podium):
    podium.firmware.write_text(own := f"{FIRMWARE}[all]\ndtoverlay=max98357a\n")
    assert podium.save(AMPLIFIER) == own
    assert podium.save("") == own


def test_uninstalling_takes_it_out(podium):
    podium.call("edit_boot_files")
    assert OVERLAY in podium.save(AMPLIFIER)
    podium.call("restore_boot_files")
    assert podium.firmware.read_text() == FIRMWARE


def test_an_amplifier_in_the_file_on_the_card_is_tried_after_one_restart(podium):
    podium.write("boot/firmware/pitboard.toml", AMPLIFIER)
    calls = podium.script("from-card.sh")
    assert calls[-1] == "reboot" and "doctor" not in calls
    assert OVERLAY in podium.firmware.read_text()
    assert podium.script("from-card.sh") == ["doctor"]
    assert (podium.bootfs / "pitboard-report.txt").read_text().endswith("All is well.\n")
    assert not (podium.root / "restarted").exists()


def test_a_file_that_changes_no_overlay_is_tried_at_once(podium):
    podium.write("boot/firmware/pitboard.toml.txt", "[light]\n")
    assert podium.script("from-card.sh") == ["configure", "overlays", "doctor"]
