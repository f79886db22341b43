"""vendor-data against a folder that stands in for /, with a small stand-in for the download.

The boot test has the real cloud-init, FAT and install.sh.
"""

import os
import subprocess
import zipfile

import pytest

from tests.kiosk.card import PROJECT, Card

INSTALLER = """\
echo "==> Fetch what Pitboard needs: a long list"
echo "==> Try it with one roll"
[[ $* != *--dry-run* ]] || exit 0
cp "$PITBOARD_FAKE_ROOT/boot/firmware/pitboard-install.txt" "$PITBOARD_FAKE_ROOT/meanwhile"
echo "install $(cat "${0%/*}/mark") $* $(find "${0%/*}" -name '._*')" >>"$PITBOARD_FAKE_ROOT/calls"
"""
NO_NETWORK = """\
[[ $* != *--dry-run* ]] || { echo "==> Fetch"; exit; }
echo "install.sh: Warning: this is not the reason."
echo "Temporary failure resolving"
echo "install.sh: The download failed." >&2
echo "install.sh: The installation stopped." >&2
exit 1
"""


def source(version="1.2.0", mark="it", installer=INSTALLER):
    project = f'[project]\nname = "pitboard"\nversion = "{version}"\n'
    return {"pyproject.toml": project, "install.sh": installer, "mark": mark}


class Pi(Card):
    """A card on which nothing can reach the real systemd or console."""

    def __init__(self, root):
        super().__init__(root)
        self.bootfs = root / "boot/firmware"
        self.log = self.write("calls", "")
        self.write("etc/cloud/cloud.cfg", "")
        self.write("run/systemd/timesync/synchronized", "")
        self.write("dev/tty7", "")
        for name in ("systemctl", "systemd-notify"):
            self.program(name, f'echo {name} "$@" >>{self.log}')
        for name in ("setfont", "cloud-init", "sleep", "sync"):
            self.program(name, "")
        self.program("chvt", f"cat {root}/dev/tty7 >>{root}/shown")

    def has(self, version):
        command = f"#!/bin/sh\necho pitboard, version {version}\n"
        self.write("opt/pitboard/current/bin/pitboard", command).chmod(0o755)

    def copy_zip(self, name, files, inside="pitboard-main/"):
        with zipfile.ZipFile(self.bootfs / name, "w") as archive:
            for file, text in files.items():
                archive.writestr(inside + file, text)
        return self.bootfs / name

    def copy_folder(self, name, files):
        for file, text in files.items():
            self.write(f"boot/firmware/{name}/{file}", text)
            self.write(f"boot/firmware/{name}/._{file}", "Finder's")

    def switch_on(self):
        """Returns what was asked of systemd and of install.sh."""
        subprocess.run(["rm", "-rf", self.root / "run/pitboard-update"], check=True)
        (self.root / "run/pitboard-update").mkdir()
        self.log.write_text("")
        self.write("shown", "")
        self.run("bash", PROJECT / "vendor-data", "--install")
        return [line.strip() for line in self.log.read_text().splitlines()]

    @property
    def shown(self):
        return " ".join((self.root / "shown").read_text().split())

    @property
    def report(self):
        return (self.bootfs / "pitboard-install.txt").read_text()


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_cloud_init_takes_it_for_a_script_that_runs_at_every_boot(pi):
    first_line, script = (PROJECT / "vendor-data").read_text().split("\n", 1)
    assert first_line == "#cloud-boothook"
    hook = pi.write("hook", script)
    hook.chmod(0o700)
    assert pi.run(hook).returncode == 0
    assert (pi.root / "usr/local/sbin/pitboard-update").read_text() == script
    assert pi.log.read_text().splitlines() == [
        "systemctl --quiet enable pitboard-update.service",
        "systemctl start --no-block pitboard-update.service",
    ]


@pytest.mark.parametrize(
    ("name", "inside"),
    [
        ("pitboard-main.zip", "pitboard-main/"),
        ("pitboard-main (2).zip", "pitboard-main/"),
        ("Pitboard-1.2 - Kopie.ZIP", "pitboard-1.2/"),
        ("v1.2.0.zip", "someone-pitboard-4abafc9/"),
        ("-télé$chargement*.zip", ""),
    ],
)
def test_a_zip_of_any_name_is_installed_once(pi, name, inside):
    pi.copy_zip(name, source(), inside)
    assert pi.switch_on()[-2:] == ["install it --start", "systemctl reboot"]
    assert pi.report.startswith("Pitboard 1.2.0 is installed.")
    assert (pi.bootfs / "pitboard-used" / name).exists()
    assert (pi.root / "etc/cloud/cloud-init.disabled").exists()
    pi.has("1.2.0")
    assert pi.switch_on() == ["systemd-notify --ready"]


@pytest.mark.parametrize("name", ["pitboard-main", "pitboard-main 2", "pitboard/pitboard-main"])
def test_so_is_an_unpacked_folder_without_finders_hidden_files(pi, name):
    pi.copy_folder(name, source())
    assert pi.switch_on()[-2:] == ["install it --start", "systemctl reboot"]
    pi.has("1.2.0")
    assert pi.switch_on() == ["systemd-notify --ready"]


def test_the_display_shows_each_step_without_its_details(pi):
    pi.copy_zip("pitboard.zip", source())
    pi.switch_on()
    assert f"[{'#' * 13} ] Fetch what Pitboard needs" in pi.shown
    assert f"[{'#' * 26} ] Try it with one roll" in pi.shown
    assert "a long list" not in pi.shown


def test_other_files_are_left_alone_and_do_not_delay_the_start(pi):
    pi.has("1.2.0")
    pi.copy_zip("family.zip", {"games.db": "a backup"}, "")
    pi.copy_zip("other.zip", {"install.sh": "", "pyproject.toml": 'name = "other"'})
    pi.write("boot/firmware/overlays/README", "")
    pi.write("boot/firmware/._pitboard-main.zip", "Finder's")
    before = set(pi.bootfs.rglob("*"))
    assert pi.switch_on() == ["systemd-notify --ready"]
    assert set(pi.bootfs.rglob("*")) == before


def test_of_several_downloads_the_newest_whole_one_is_installed_and_all_are_put_aside(pi):
    for age, (name, version) in enumerate([("a", "1.9"), ("b", "1.10"), ("c", "1.10")]):
        os.utime(pi.copy_zip(f"{name}.zip", source(version, name)), (0, 1e9 - age))
    pi.write("boot/firmware/d.zip", "PK")
    assert "install b --start" in pi.switch_on()
    assert not list(pi.bootfs.glob("*.zip"))


def test_a_podium_with_no_screen_stays_so(pi):
    pi.write("etc/systemd/system/pitboard.service.d/no-screen.conf", "")
    pi.copy_zip("pitboard.zip", source())
    assert "install it --start --no-screen" in pi.switch_on()


def cut_short(pi):
    packed = pi.copy_zip("pitboard.zip", source())
    packed.write_bytes(packed.read_bytes()[:-30])


def flip_a_bit(pi):
    packed = pi.copy_zip("pitboard.zip", source())
    packed.write_bytes(packed.read_bytes().replace(b"Fetch", b"Fetci"))


FAULTS = [
    (cut_short, "pitboard.zip is cut short or damaged."),
    (flip_a_bit, "pitboard.zip is cut short or damaged."),
    (lambda pi: pi.write("boot/firmware/pitboard.zip", ""), "pitboard.zip is cut short"),
    (lambda pi: pi.copy_zip("pitboard.zip", source(installer=NO_NETWORK)), "The download failed."),
    (
        lambda pi: pi.copy_folder("pitboard", {"pyproject.toml": source()["pyproject.toml"]}),
        "The copy of Pitboard is damaged.",
    ),
]


@pytest.mark.parametrize(("spoil", "why"), [*FAULTS, (lambda _: None, "ZIP is not on the card.")])
def test_a_failure_is_on_the_display_and_the_card_and_the_next_start_tries_again(pi, spoil, why):
    spoil(pi)
    assert pi.switch_on()[-1] == "systemd-notify --ready"
    assert why in pi.shown and why in pi.report.splitlines()[0]
    assert not (pi.root / "etc/cloud/cloud-init.disabled").exists()
    pi.copy_zip("pitboard (1).zip", source("1.2.1"))
    assert pi.switch_on()[-1] == "systemctl reboot"
    assert "power" not in pi.shown.replace("Leave the power on", "")


@pytest.mark.parametrize(("spoil", "why"), FAULTS)
def test_after_a_failed_update_the_earlier_version_starts(pi, spoil, why):
    pi.has("1.1.0")
    spoil(pi)
    assert pi.switch_on()[-1] == "systemctl start --no-block pitboard.service"
    assert why in pi.shown


def test_the_report_has_the_details(pi):
    pi.copy_zip("pitboard.zip", source(installer=NO_NETWORK))
    pi.switch_on()
    assert "Temporary failure resolving" in pi.report


def test_an_older_version_is_refused_once(pi):
    pi.has("1.10.0")
    pi.copy_zip("pitboard.zip", source("1.9.0"))
    assert not [call for call in pi.switch_on() if call.startswith("install")]
    assert "1.9.0, which is older" in pi.report
    assert pi.switch_on() == ["systemd-notify --ready"]


def test_a_power_cut_leaves_its_reason_on_the_card_and_the_next_start_shows_it(pi):
    pi.copy_zip("pitboard.zip", source())
    pi.switch_on()
    meanwhile = (pi.root / "meanwhile").read_text()
    assert meanwhile.startswith("The power went off")
    pi.write("boot/firmware/pitboard-install.txt", meanwhile)
    pi.copy_zip("pitboard.zip", source())
    assert pi.switch_on()[-1] == "systemctl reboot"
    assert "The power went off" in pi.shown


def test_a_card_that_cannot_be_changed_does_not_restart_for_ever(pi):
    pi.copy_zip("pitboard.zip", source())
    pi.program("mv", 'case "$*" in *pitboard-used) exit 1 ;; esac; exec /bin/mv "$@"')
    assert pi.switch_on()[-1] == "install it --start"


def test_the_real_installer_refuses_a_32_bit_card_in_words_for_the_display(pi):
    pi.set_architecture("armhf")
    pi.copy_zip("pitboard.zip", source(installer=(PROJECT / "install.sh").read_text()))
    pi.switch_on()
    assert "write Raspberry Pi OS Lite (64-bit) to the card" in pi.shown


def test_a_windows_checkout_has_the_scripts_with_lf(tmp_path):
    git = ["git", "-c", "core.autocrlf=true", "-C", tmp_path]
    scripts = ["install.sh", "vendor-data"]
    for name in [".gitattributes", *scripts]:
        (tmp_path / name).write_bytes((PROJECT / name).read_bytes())
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=windows/"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    assert not any(b"\r" in (tmp_path / "windows" / name).read_bytes() for name in scripts)
