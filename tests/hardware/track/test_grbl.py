import re
import termios
import threading
from fractions import Fraction
from types import SimpleNamespace

import pytest

from hardware.faults import DeviceError
from hardware.track.grbl import GrblMotor, Patience, find_port
from hardware.track.planner import Move, Speeds
from hardware.wiring import DRIVES, Grbl
from tests.hardware.support import PATIENCE, until
from tests.hardware.track.grbl_stand_in import (
    FLUID_NC,
    GRBL_HAL,
    Controller,
    Firmware,
    compatible_grbl_hal,
)

QUICK = Patience(boot=PATIENCE, answer=PATIENCE, poll=0.01)
SPEEDS = Speeds(0, 2000, 2500)


@pytest.fixture
def port(tmp_path):
    return tmp_path / "ttyACM0"


@pytest.fixture
def plug_in(port):
    controllers = []

    def plug_in(firmware=None, **options):
        controllers.append(Controller(port, firmware or Firmware(), **options))
        return controllers[-1]

    yield plug_in
    for controller in controllers:
        controller.unplug()


@pytest.fixture
def connect(build, port, monkeypatch):
    def connect(patience=QUICK, **drive):
        monkeypatch.setattr("hardware.track.grbl.Patience", lambda: patience)
        return build(track=DRIVES["grbl"]._replace(driver=Grbl(str(port)), **drive))

    return connect


def start_spin(podium, turns=Fraction(1)):
    done = threading.Event()
    podium.track.spin(podium.track.plan(turns, exact=True), done.set, pace=0)
    return done


def spin_without_end(podium, controller):
    controller.pace = 0
    done = start_spin(podium, Fraction(2))
    until(lambda: controller.firmware.state == "Jog")
    return done


@pytest.mark.parametrize(
    "firmware",
    [
        lambda: Firmware(),
        lambda: Firmware(blank_eeprom=True),
        lambda: Firmware({22: 1}),
        lambda: Firmware({10: 2, 13: 1}),
        lambda: Firmware({100: 8.889, 110: 9000.0, 120: 300.0}),
        lambda: Firmware({4: 7, 62: 0}, **GRBL_HAL),
    ],
    ids=["stock", "blank EEPROM", "locked for homing", "inches and WPos", "degrees", "grblHAL"],
)
def test_a_spin_is_done_when_the_motor_has_made_its_steps(plug_in, connect, heard, firmware):
    controller = plug_in(firmware())
    podium = connect()
    assert b"$J" not in controller.received
    for turns in (Fraction(3, 4), Fraction(-1, 4)):
        assert start_spin(podium, turns).wait(PATIENCE)
        assert controller.firmware.state == "Idle"
    steps = controller.firmware.position * controller.firmware.settings[100]
    assert steps == pytest.approx(1600, abs=0.01)
    assert (heard.reports, controller.opened) == ([], 1)
    assert not re.search(rb"[\r!]|\$\d+=", controller.received)


def test_a_board_with_no_reset_and_a_banner_of_its_own_is_used(plug_in, connect, heard):
    controller = plug_in(Firmware(banner="My turntable"), resets_on_open=False)
    podium = connect(QUICK._replace(boot=0, answer=1.5))
    assert start_spin(podium).wait(PATIENCE)
    assert (controller.firmware.position, heard.reports) == (pytest.approx(12.8), [])


def test_the_plan_allows_for_the_controllers_own_limits(plug_in, connect):
    plug_in(Firmware({110: 192.0}))
    plan = connect().track.plan(Fraction(1), exact=True)
    assert plan.duration == pytest.approx(12.8 / 3.2 + 3.2 / 10)


def test_a_stop_cancels_the_jog(plug_in, connect, heard):
    controller = plug_in()
    podium = connect()
    done = spin_without_end(podium, controller)
    podium.track.stop()
    until(lambda: controller.firmware.cancelled)
    assert not done.is_set()
    controller.pace = 200
    assert done.wait(PATIENCE)
    assert heard.reports == []


def test_a_stop_that_comes_before_the_jog_is_accepted_is_not_lost(plug_in, port):
    controller = plug_in()
    controller.pace = 10
    stop = threading.Event()
    stop.set()
    motor = GrblMotor(str(port), QUICK)
    motor.run(Move(500_000, SPEEDS), stop, 1)
    motor.close()
    assert controller.firmware.cancelled


@pytest.mark.parametrize("kind", [GRBL_HAL, compatible_grbl_hal(1)])
def test_a_grbl_hal_that_cannot_release_the_motor_is_refused_by_name(plug_in, connect, heard, kind):
    controller = plug_in(Firmware({1: 255, 62: 0}, **kind))
    assert start_spin(connect()).wait(PATIENCE)
    assert "grblHAL" in heard.reports[0][0].detail
    assert b"$J" not in controller.received


def test_fluid_nc_turns_the_track_and_is_told_to_release_the_motor(plug_in, connect, heard):
    firmware = plug_in(Firmware({1: 255}, **FLUID_NC)).firmware
    podium = connect()
    for turns in (1, 2):
        assert start_spin(podium).wait(PATIENCE)
        assert (firmware.position, firmware.energised) == (pytest.approx(12.8 * turns), False)
    assert heard.reports == []


@pytest.mark.parametrize(("settings", "kind"), [({1: 255}, {}), ({1: 255, 62: 1}, GRBL_HAL)])
def test_a_controller_that_would_keep_the_motor_on_sleeps_between_moves(
    plug_in, connect, heard, settings, kind
):
    firmware = plug_in(Firmware(settings, **kind)).firmware
    podium = connect()
    for turns in (1, 2):
        assert firmware.state == "Sleep"
        assert start_spin(podium).wait(PATIENCE)
        assert firmware.position == pytest.approx(12.8 * turns)
    assert (firmware.state, heard.reports) == ("Sleep", [])


def test_a_cable_pulled_in_mid_spin_ends_it_and_the_track_comes_back(plug_in, connect, heard):
    controller = plug_in()
    podium = connect()
    done = spin_without_end(podium, controller)
    controller.unplug()
    assert done.wait(PATIENCE)
    assert heard.faults == [("track", "unplugged")]
    assert start_spin(podium).wait(PATIENCE)
    firmware = plug_in().firmware
    until(lambda: heard.faults == [])
    assert firmware.position == 0
    assert start_spin(podium).wait(PATIENCE)
    assert firmware.position == pytest.approx(12.8)


def test_a_cable_pulled_between_spins_is_noticed(plug_in, connect, heard):
    controller = plug_in()
    connect()
    controller.unplug()
    until(lambda: heard.faults == [("track", "unplugged")])


def test_a_termios_error_is_an_unplugged_cable(port, monkeypatch):
    def vanish(*args, **options):
        raise termios.error(5, "Input/output error")

    monkeypatch.setattr("serial.Serial", vanish)
    with pytest.raises(DeviceError) as caught:
        GrblMotor(str(port))
    assert caught.value.trouble == "unplugged"


@pytest.mark.parametrize(
    "mishap",
    [
        lambda controller: controller.send(["ALARM:1"]),
        lambda controller: controller.send(controller.firmware.power_on()),
        lambda controller: setattr(controller.firmware, "state", "Hold:0"),
    ],
    ids=["alarm", "reset", "hold"],
)
def test_a_mishap_in_mid_spin_is_a_fault_that_mends(plug_in, connect, heard, mishap):
    controller = plug_in()
    podium = connect()
    done = spin_without_end(podium, controller)
    # A status may overtake the mishap's own lines, so let none say that the move has ended.
    controller.tamper = lambda lines: [line.replace("<Idle", "<Jog") for line in lines]
    mishap(controller)
    assert done.wait(PATIENCE)
    assert heard.reports[0][0].trouble == "alarm"
    until(lambda: heard.faults == [])


@pytest.mark.parametrize(
    "noise", [[], ["\xff\x00\xfe<|>", "okay", "$=1"]], ids=["silence", "garbage"]
)
def test_something_that_is_no_grbl_is_a_fault(plug_in, connect, heard, noise):
    plug_in().tamper = lambda lines: noise
    podium = connect(Patience(0.05, 0.05, 0.01))
    assert heard.faults == [("track", "silent")]
    assert start_spin(podium).wait(PATIENCE)


def test_silence_in_mid_spin_cancels_the_jog(plug_in, connect, heard):
    controller = plug_in()
    done = spin_without_end(connect(QUICK._replace(answer=1.5)), controller)
    controller.tamper = lambda lines: []
    assert done.wait(PATIENCE)
    assert heard.faults == [("track", "silent")]
    until(lambda: controller.firmware.cancelled)


def test_a_move_that_never_ends_is_given_up(plug_in, connect, heard, monkeypatch):
    monkeypatch.setattr(Move, "time_limit", 0.05)
    plug_in().pace = 0
    assert start_spin(connect()).wait(PATIENCE)
    assert "in time" in heard.reports[0][0].detail


def test_a_refused_jog_is_a_fault(plug_in, connect, heard):
    controller = plug_in()
    podium = connect()
    controller.firmware.state = "Alarm"
    assert start_spin(podium).wait(PATIENCE)
    assert "error:8" in heard.reports[0][0].detail


def test_a_port_is_found_by_its_usb_id(monkeypatch):
    ports = [
        SimpleNamespace(device="/dev/ttyAMA0", vid=None, pid=None),
        SimpleNamespace(device="/dev/ttyACM0", vid=0x1546, pid=0x01A7),
        SimpleNamespace(device="/dev/ttyUSB0", vid=0x1A86, pid=0x7523),
    ]
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: ports)
    assert (find_port("auto"), find_port("1546:01A7")) == ("/dev/ttyUSB0", "/dev/ttyACM0")
    with pytest.raises(DeviceError, match=r"no USB .* /dev/ttyUSB0 \(1a86:7523\)"):
        find_port("2341:0043")
    ports.append(SimpleNamespace(device="/dev/ttyACM1", vid=0x2341, pid=0x0043))
    with pytest.raises(DeviceError, match="several"):
        find_port("auto")
