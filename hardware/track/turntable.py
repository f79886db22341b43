"""Opens the motor that the wiring describes, and plans and runs its spins, one at a time."""

import math
import threading
import time
from collections.abc import Callable
from fractions import Fraction
from typing import Protocol

from hardware.faults import Device, DeviceError, Reconnecting, call_safely
from hardware.pins import PinFactory, uses_mock_pins
from hardware.track.grbl import GrblMotor, ask_controller
from hardware.track.planner import Move, Plan, Speeds, plan_spin
from hardware.track.stepper import MockMotor, open_stepper
from hardware.wiring import LONGEST_TURN, Coils, Drive, Grbl, Wiring

DESK_DRIVE = Drive(Coils(), steps_per_turn=400, start_speed=20, top_speed=320)
"""The mock motor, and the pace of the drawn track when there is no motor."""
RAMP_SECONDS = 1.0
FEWEST_STEPS = 20
MOST_EXACT_TURNS = 2
STOPPING_TIME = 3.0


def speeds_of(drive: Drive) -> Speeds:
    """In steps, before a controller limits them."""
    return Speeds(drive.start_speed, drive.top_speed, drive.top_speed / RAMP_SECONDS)


class Motor(Device, Protocol):
    """The one interface of the track's drivers."""

    def limit(self, speeds: Speeds) -> Speeds:
        """The speeds at which it will really move when asked for these."""

    def run(self, move: Move, stop: threading.Event, pace: float) -> None:
        """Returns when the motor is at rest and released. Only a mock motor heeds `pace`."""


class Turntable:
    """The track, in whole turns. With no motor it still keeps time, for the drawn track."""

    def __init__(self, drive: Drive, motor: Reconnecting[Motor]) -> None:
        self.configured_steps_per_turn = drive.steps_per_turn * drive.gearing
        self._steps_per_turn = self.configured_steps_per_turn
        self._drive = drive
        self._motor = motor
        self._owed = 0.0
        """The part of a step that rounding has left over, for the next move."""
        self.last_move_whole = False
        """A motor made all of its steps: it was not stopped, and did not fail."""
        self._lock = threading.Lock()
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def steps_per_turn(self) -> float:
        return self._steps_per_turn

    @steps_per_turn.setter
    def steps_per_turn(self, steps: float) -> None:
        """Kept within reason, so that no calibration can make a move endless."""
        if not (math.isfinite(steps) and steps > 0):
            steps = self.configured_steps_per_turn
        self._steps_per_turn = min(max(steps, FEWEST_STEPS), self._drive.top_speed * LONGEST_TURN)

    def plan(self, turns: Fraction, *, exact: bool = False) -> Plan:
        """A spin that ends so much further round; unless `exact`, whole turns are added."""
        speeds = speeds_of(self._drive)
        if motor := self._motor.device:
            speeds = motor.limit(speeds)
        speeds = speeds.scaled(1 / self._steps_per_turn)
        if not exact:
            return plan_spin(float(turns % 1), speeds)
        if abs(turns) > MOST_EXACT_TURNS:
            raise ValueError(f"a move is at most {MOST_EXACT_TURNS} turns")
        return Plan(float(turns), speeds)

    def seconds(self, plan: Plan, pace: float) -> float:
        return plan.duration * (pace if isinstance(self._motor.device, MockMotor | None) else 1)

    def spin(self, plan: Plan, done: Callable[[], None], *, pace: float = 1.0) -> None:
        """`done` fires exactly once, however the move ends. `pace` never hurries a real motor."""
        with self._lock:
            self._stop.set()
            self._stop = threading.Event()
            self._thread = threading.Thread(
                target=self._run,
                args=(plan, done, pace, self._stop, self._thread),
                name="track",
                daemon=True,
            )
            self._thread.start()

    def stop(self) -> None:
        with self._lock:
            self._stop.set()

    def close(self) -> None:
        with self._lock:
            self._stop.set()
            thread = self._thread
        if thread and thread is not threading.current_thread():
            thread.join(STOPPING_TIME)
        self._motor.close()

    def _run(
        self,
        plan: Plan,
        done: Callable[[], None],
        pace: float,
        stop: threading.Event,
        earlier: threading.Thread | None,
    ) -> None:
        if earlier:
            earlier.join()
        end = time.monotonic() + plan.duration * pace
        moved = not stop.is_set() and self._motor.use(lambda it: self._move(it, plan, stop, pace))
        self.last_move_whole = bool(moved) and not stop.is_set()
        if not moved:
            stop.wait(end - time.monotonic())
        call_safely(done)

    def _move(self, motor: Motor, plan: Plan, stop: threading.Event, pace: float) -> bool:
        wanted = plan.turns * self._steps_per_turn + self._owed
        steps = round(wanted)
        self._owed = wanted - steps
        if steps:
            speeds = plan.speeds.scaled(self._steps_per_turn)
            speeds = speeds.scaled(min(1.0, self._drive.top_speed / speeds.top))
            motor.run(Move(-steps if self._drive.reverse else steps, speeds), stop, pace)
        return True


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
    from hardware.track.process import ProcessMotor  # Only real pins need multiprocessing.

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
