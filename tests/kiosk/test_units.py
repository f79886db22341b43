"""The files of systemd/, as systemd reads them."""

import shutil
import subprocess

import pytest

from tests.kiosk.card import PROJECT, Card

FILES = PROJECT / "systemd"

pytestmark = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")


def analyze(*arguments):
    done = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def lay_out(folder, unit, text, drop_in):
    """systemd insists that the program exists, so `true` stands in for it."""
    (folder / f"{unit}.d").mkdir()
    for path, content in ((unit, text), (f"{unit}.d/ours.conf", (FILES / drop_in).read_text())):
        (folder / path).write_text(
            content.replace("/opt/pitboard/current/bin/pitboard", "/bin/true")
        )
    return folder / unit


def complaints(unit):
    """A misspelt setting is only a warning. The host's own units may draw some too."""
    status, output = analyze("verify", "--man=no", unit)
    assert status == 0, output
    return [line for line in output.splitlines() if unit.stem in line]


@pytest.fixture(params=["screen.conf", "no-screen.conf"])
def service(request, tmp_path):
    text = (FILES / "pitboard.service").read_text()
    return lay_out(tmp_path, "pitboard.service", text, request.param)


def test_the_service_is_valid(service):
    assert complaints(service) == []


def test_a_misspelt_setting_would_be_noticed(service):
    service.write_text(service.read_text().replace("WatchdogSec", "WatchDogSec"))
    assert complaints(service)


def test_the_service_is_hardened(service):
    status, output = analyze("security", "--offline=yes", "--threshold=30", service)
    assert status == 0, output


@pytest.mark.parametrize("drop_in", ["getty.conf", "userconfig.conf"])
def test_the_additions_to_other_units_are_valid(tmp_path, drop_in):
    unit = lay_out(tmp_path, "other.service", "[Service]\nExecStart=/bin/true\n", drop_in)
    assert complaints(unit) == []


@pytest.mark.parametrize(
    "name",
    ["card.service", "overlay.service", "overlay.path", "stick@.service"],
)
def test_the_units_that_run_as_root_are_valid(tmp_path, name):
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "pitboard.service").unlink()
    assert complaints(tmp_path / f"pitboard-{name}") == []


def test_the_unit_that_vendor_data_writes_is_valid(tmp_path):
    card = Card(tmp_path)
    card.program("systemctl", "")
    assert card.run("bash", PROJECT / "vendor-data", "--set-up").returncode == 0
    assert complaints(card.units / "pitboard-update.service") == []
