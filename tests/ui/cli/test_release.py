import pytest
from click.testing import CliRunner

from appliance.storage.folder import FolderLock
from tests.hardware.support import fake_pi  # noqa: F401
from tests.hardware.track.grbl_stand_in import Controller, Firmware
from ui.cli import main

COILS = 'pins = "real"\n[track]\ndriver = "coils"\ncoil_pins = [5, 6, 12, 13]\n'


@pytest.fixture
def release(tmp_path):
    def release(config):
        (tmp_path / "pitboard.toml").write_text(config)
        places = ["--config", str(tmp_path / "pitboard.toml"), "--data-dir", str(tmp_path)]
        return CliRunner().invoke(main, ["release", *places], catch_exceptions=False)

    return release


@pytest.mark.parametrize("damage", ["", "not TOML at all\n[cup]\npin = 99"])
def test_the_coils_are_switched_off_whatever_else_is_wrong(release, pi, damage):
    assert release(COILS + damage).exit_code == 0
    assert {change.pin for change in pi.history()} == {5, 6, 12, 13}
    assert all(pi.states(pin) == ["low", "down"] for pin in (5, 6, 12, 13))


def test_a_step_dir_driver_is_never_enabled_or_stepped(release, pi):
    release('pins = "real"\ntrack.driver = "step-dir"')
    assert pi.states(5) == ["high", "up"]
    assert "high" not in pi.states(23)


def test_a_grbl_controller_is_stopped_and_put_to_sleep(release, tmp_path):
    firmware = Firmware({1: 255})
    firmware.receive(b"$J=G91 X9999 F1\n")
    controller = Controller(tmp_path / "tty", firmware)
    result = release(f'[track]\ndriver = "grbl"\nport = "{tmp_path}/tty"')
    controller.unplug()
    assert (result.exit_code, firmware.state) == (0, "Sleep")
    assert b"$J" not in controller.received


def test_a_controller_that_leaves_the_motor_on_is_not_called_released(release, tmp_path):
    controller = Controller(tmp_path / "tty", Firmware({4: 1}))
    result = release(f'[track]\ndriver = "grbl"\nport = "{tmp_path}/tty"')
    controller.unplug()
    assert (result.exit_code, result.stdout) == (1, "")
    assert "send $4=0" in result.stderr


@pytest.mark.parametrize("config", ['pins = "real"', "\0", COILS.replace("real", "mock")])
def test_with_no_real_motor_no_pin_is_touched(release, pi, config):
    assert (release(config).exit_code, pi.history()) == (0, [])


def test_a_motor_that_cannot_be_reached_is_an_error(release, pi):
    (pi.folder / "busy-5").touch()
    result = release(COILS)
    assert (result.exit_code, "GPIO busy" in result.stderr) == (1, True)


def test_a_running_appliance_is_left_alone(release, pi, tmp_path):
    appliance = FolderLock(tmp_path)
    appliance.claim()
    assert (release(COILS).exit_code, pi.history()) == (1, [])
    appliance.release()
