import json
import shutil

import pytest
from click.testing import CliRunner

from appliance.storage.folder import FolderLock
from hardware.faults import Fault
from tests.hardware.cards import JACK, alsa_machine  # noqa: F401
from tests.hardware.input.desk import ARCADE, RESISTIVE, input_desk  # noqa: F401
from tests.hardware.support import fake_pi  # noqa: F401
from tests.hardware.track.grbl_stand_in import Controller, Firmware
from ui.cli import main

REAL = 'pins = "real"\nsound.output = "none"\n'


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def doctor(tmp_path, data, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("hardware.displays.DRM", tmp_path)
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)

    def doctor(config, *flags):
        (tmp_path / "pitboard.toml").write_text(config)
        places = ["--config", str(tmp_path / "pitboard.toml"), "--data-dir", str(data)]
        return CliRunner().invoke(main, ["doctor", *places, *flags], catch_exceptions=False)

    return doctor


def failures(result):
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return {check["part"]: check for check in report["checks"] if not check["ok"]}


def test_a_desk_with_mocks_is_healthy_and_nothing_is_written(doctor, data):
    result = doctor("[light]\n[roll_button]")
    parts = [line.split()[1] for line in result.stdout.splitlines() if line.startswith("ok")]
    assert parts[3:] == ["pins", "cup", "roll", "light", "speaker", "voice", "track"]
    assert result.exit_code == 0
    assert not data.exists()


def test_every_mistake_in_the_configuration_is_listed_and_no_device_is_opened(doctor, pi):
    result = doctor(REAL + "colour = 1\n[cup]\npin = 99")
    assert "line 3" in result.stdout
    assert "line 5" in result.stdout
    assert (result.exit_code, pi.history()) == (1, [])


def test_a_wrong_card_is_shown_beside_those_that_there_are(doctor, machine):
    machine.plug_in(JACK)
    speaker = failures(doctor('sound.card = "USB"', "--json"))["speaker"]
    assert 'cards: "bcm2835 Headphones' in speaker["detail"]
    assert "[sound]" in speaker["fix"]


def test_a_piper_that_does_not_run_fails(doctor, tmp_path):
    (tmp_path / "a.onnx").touch()
    (tmp_path / "a.onnx.json").touch()
    assert list(failures(doctor('[voice]\npiper = "false"\nen = "a.onnx"', "--json"))) == ["piper"]


def test_pins_that_cannot_be_opened_fail_with_what_is_on_them(doctor, pi):
    (pi.folder / "no-access").touch()
    failed = failures(doctor(REAL, "--json"))
    assert list(failed) == ["pins", "cup"]
    assert "gpio group" in failed["pins"]["fix"]


def test_a_switch_of_the_other_kind_is_pointed_out(doctor, pi):
    failed = failures(doctor(REAL + "cup.normally_closed = true", "--json"))
    assert "normally_closed" in failed["cup"]["fix"]


def test_a_screen_that_is_insisted_on_must_be_there(doctor, monkeypatch, tmp_path, plug_in):
    monkeypatch.delenv("DISPLAY", raising=False)
    config = 'screen = "on"\nsound.output = "none"'
    assert list(failures(doctor(config, "--json"))) == ["screen"]
    (tmp_path / "card1-DSI-1").mkdir()
    (tmp_path / "card1-DSI-1" / "status").write_text("connected\n")
    # With no mode it can show nothing, and the appliance would not use it.
    assert list(failures(doctor(config, "--json"))) == ["screen"]
    (tmp_path / "card1-DSI-1" / "modes").write_text("800x480\n")
    plug_in(ARCADE)
    assert list(failures(doctor(config, "--json"))) == ["touch"]
    plug_in(RESISTIVE)
    assert failures(doctor(config, "--json")) == {}
    shutil.copytree(tmp_path / "card1-DSI-1", tmp_path / "card1-HDMI-A-1")
    assert "Unplug HDMI" in failures(doctor(config, "--json"))["screen"]["fix"]


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ('{"calibration": {"configured": 3200, "measured": 500}}', 500),
        ('{"calibration": {"configured": 4096, "measured": 500}}', 3200),
        ("\0", 3200),
    ],
)
def test_the_track_moves_only_when_asked(doctor, data, tmp_path, settings, steps):
    data.mkdir()
    (data / "settings.json").write_text(settings)
    controller = Controller(tmp_path / "tty", Firmware())
    config = f'sound.output = "none"\n[track]\ndriver = "grbl"\nport = "{tmp_path}/tty"'
    assert doctor(config).exit_code == 0
    assert b"$J" not in controller.received
    assert doctor(config, "--turn").exit_code == 0
    controller.unplug()
    assert controller.firmware.position * 250 == pytest.approx(steps)
    assert "USB cable" in failures(doctor(config, "--json"))["track"]["fix"]


def test_show_flashes_the_light(doctor, pi, monkeypatch):
    monkeypatch.setattr("appliance.doctor.SHOW_SECONDS", 0)
    doctor(REAL + "[light]")
    assert "high" not in pi.states(12)
    doctor(REAL + "[light]", "--show")
    assert "high" in pi.states(12)


def test_a_running_appliance_is_asked_and_no_device_is_opened(doctor, data, pi):
    appliance = FolderLock(data)
    appliance.claim()
    assert json.loads(doctor(REAL, "--json").stdout)["running"]
    assert failures(doctor(REAL, "--json")) == {}
    assert "holds the devices" in doctor(REAL, "--turn").stderr
    appliance.report([Fault("track", "alarm", "GRBL reported ALARM:1")])
    assert failures(doctor(REAL, "--json"))["track"]["detail"] == "GRBL reported ALARM:1"
    appliance.release()
    assert pi.history() == []


def test_each_pin_has_its_place_on_the_header(doctor):
    said = doctor(REAL.replace("real", "mock") + '[light]\n[track]\ndriver = "step-dir"').stdout
    for gpio, place in {17: 11, 12: 32, 23: 16, 24: 18, 5: 29}.items():
        assert f"GPIO{gpio} (header pin {place})" in said


def test_a_line_under_a_commented_table_fails_and_the_devices_are_still_tried(doctor):
    result = doctor("[cup]\n# [light]\npin = 12")
    assert result.exit_code == 1
    assert "take the # off [light]" in result.stdout and "GPIO12 (header pin 32)" in result.stdout


@pytest.mark.parametrize(
    ("boot_options", "data_partition", "failed"),
    [
        ("overlayroot=tmpfs quiet", False, ["data"]),
        ("overlayroot=tmpfs", True, []),
        ("", False, []),
    ],
)
def test_an_overlay_that_forgets_the_games_fails(
    doctor, monkeypatch, tmp_path, boot_options, data_partition, failed
):
    monkeypatch.setattr("appliance.base.folders.PROC", tmp_path)
    (tmp_path / "cmdline").write_text(boot_options)
    own = f"/dev/sda1 {tmp_path} ext4 rw 0 0\n" * data_partition
    (tmp_path / "mounts").write_text(f"overlayroot / overlay rw 0 0\n{own}")
    assert list(failures(doctor('sound.output = "none"', "--json"))) == failed
