"""Opens the motor that the wiring describes. Opening releases it, and never moves it."""

from collections.abc import Callable

from hardware.faults import DeviceError
from hardware.pins import PinFactory, uses_mock_pins
from hardware.track.grbl import GrblMotor, ask_controller
from hardware.track.process import ProcessMotor
from hardware.track.stepper import MockMotor, open_stepper
from hardware.track.turntable import DESK_DRIVE, Motor
from hardware.wiring import Coils, Drive, Grbl, Wiring

DESK_PINS = (22, 23, 24, 25, 5, 6, 16, 26)


def drive_of(wiring: Wiring, mock: bool) -> Drive | None:
    if isinstance(wiring.track, Drive):
        return wiring.track
    if wiring.track == "none" or not mock:
        return None
    taken = {wiring.light, wiring.buzzer, *(each.pin for each in (wiring.cup, wiring.roll) if each)}
    free = [pin for pin in DESK_PINS if pin not in taken]
    return DESK_DRIVE._replace(driver=Coils(tuple(free[:4])))


def open_motor(drive: Drive, mock_pins: Callable[[], PinFactory] | None) -> Motor:
    if isinstance(drive.driver, Grbl):
        return GrblMotor(drive.driver.port)
    if mock_pins:
        return MockMotor(open_stepper(drive.driver, mock_pins()))
    return ProcessMotor(drive.driver)


def release_motor(wiring: Wiring) -> bool:
    """Switches off a motor that a dead process may have left on. False if there is no real one."""
    if not isinstance(wiring.track, Drive):
        return False
    driver = wiring.track.driver
    if isinstance(driver, Grbl):
        if line := ask_controller(driver.port).enable_line:
            raise DeviceError(f"with its $4, a CNC shield keeps the motor on at rest; send {line}")
    elif uses_mock_pins(wiring):
        return False
    else:
        open_stepper(driver).close()
    return True
