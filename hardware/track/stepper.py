"""Steps a motor on GPIO pins, real or mock."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any

from hardware.faults import DeviceError
from hardware.pins import PinFactory, SteadyOutput
from hardware.track.planner import Move, Speeds
from hardware.wiring import Coils, StepDir

HALF_STEPS = ("A", "AB", "B", "BC", "C", "CD", "D", "DA")
WAKE_UP = 0.002
PULSE = 2e-6
SETTLE = 0.02
"""Seconds for which the last step is held, so that the rotor gets there."""


def _claim(mock_pins: PinFactory, active_high: dict[int, bool]) -> list[Any]:
    """Claims all of the pins, each at its inactive level, or none."""

    def output(pin: int, high: bool) -> Any:
        if mock_pins is None:
            return SteadyOutput(pin, high)
        from gpiozero import OutputDevice

        return OutputDevice(pin, active_high=high, pin_factory=mock_pins)

    with ExitStack() as claimed:
        outputs = [claimed.enter_context(closing(output(*each))) for each in active_high.items()]
        claimed.pop_all()
    return outputs


def _switch(output: Any, on: bool) -> None:
    if on:
        output.on()
    else:
        output.off()


class CoilStepper:
    """A motor whose four coils are switched in turn."""

    def __init__(self, wiring: Coils, mock_pins: PinFactory) -> None:
        self._coils = _claim(mock_pins, dict.fromkeys(wiring.pins, True))
        self._phase = 0
        self._direction = 1

    def energise(self, forward: bool) -> None:
        self._direction = 1 if forward else -1
        self._switch_on(HALF_STEPS[self._phase])

    def step(self) -> None:
        self._phase = (self._phase + self._direction) % len(HALF_STEPS)
        self._switch_on(HALF_STEPS[self._phase])

    def release(self) -> None:
        self._switch_on("")

    def close(self) -> None:
        for coil in self._coils:
            coil.close()

    def _switch_on(self, names: str) -> None:
        for name, coil in zip("ABCD", self._coils, strict=True):
            _switch(coil, name in names)


class StepDirStepper:
    """A driver chip that takes a pulse for each step."""

    def __init__(self, wiring: StepDir, mock_pins: PinFactory) -> None:
        levels = {wiring.enable: False, wiring.step: True, wiring.direction: True}
        self._enable, self._step, self._direction = _claim(mock_pins, levels)

    def energise(self, forward: bool) -> None:
        _switch(self._direction, forward)
        self._enable.on()

    def step(self) -> None:
        self._step.on()
        end = time.perf_counter() + PULSE
        while time.perf_counter() < end:  # A sleep would take thirty times as long.
            pass
        self._step.off()

    def release(self) -> None:
        self._enable.off()
        self._step.off()
        self._direction.off()

    def close(self) -> None:
        for output in (self._step, self._direction, self._enable):
            output.close()


Stepper = CoilStepper | StepDirStepper


def open_stepper(wiring: Coils | StepDir, mock_pins: PinFactory = None) -> Stepper:
    """On the real pins, unless mock ones are given."""
    if isinstance(wiring, Coils):
        return CoilStepper(wiring, mock_pins)
    return StepDirStepper(wiring, mock_pins)


class MockMotor:
    """A motor on mock pins. It steps in this process, where they can be seen."""

    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper

    def limit(self, speeds: Speeds) -> Speeds:
        return speeds

    def run(self, move: Move, stop: threading.Event, pace: float) -> None:
        run_move(self._stepper, move, stop.wait, mock_pace=pace)

    def check(self) -> None:
        """Mock pins cannot be unplugged."""

    def close(self) -> None:
        self._stepper.close()


def run_move(
    stepper: Stepper,
    move: Move,
    stopped_within: Callable[[float], bool],
    *,
    mock_pace: float | None = None,
    clock: Callable[[], float] = time.monotonic,
) -> None:
    """Runs a move, and releases the motor however it ends.

    `stopped_within` waits for so many seconds, or until the move is to stop. A real motor stalls
    on bunched steps, so time that is lost is never made up. A mock one keeps up with the picture.
    """
    real = mock_pace is None
    pace = 1.0 if mock_pace is None else mock_pace
    try:
        stepper.energise(move.steps > 0)
        began = origin = clock() + WAKE_UP * pace
        for seconds in move.step_times():
            due = origin + seconds * pace
            if stopped_within(max(0.0, due - clock())):
                return
            stepper.step()
            if real:
                now = clock()  # After the step, as the delay may have come in the middle of it.
                origin += max(0.0, now - due)
                if now - began > move.time_limit:
                    raise DeviceError("the steps fell far behind; lower top_speed")
        stopped_within(SETTLE * pace)
    finally:
        stepper.release()
