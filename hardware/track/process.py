"""A motor on real pins. A process of its own steps it, where the screen's work cannot delay it.

The child gets the driver's pins and then moves, and answers each with None or with the error that
ends it. Any message during a move stops the move. The child also ends when the parent does, which
is how the motor is released if the parent is killed.
"""

import select
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from hardware.faults import DeviceError
from hardware.track.planner import Move, Speeds
from hardware.track.stepper import open_stepper, run_move
from hardware.wiring import Coils, StepDir

START_TIME = 20.0
ANSWER_TIME = 2.0
STOP_CHECK = 0.02
OVERSLEEP = 0.0002
"""The last of each wait is spent awake: lateness is never made up, so it would slow the motor."""
GONE = "the stepping process ended"


class ProcessMotor:
    """The parent's side."""

    def __init__(self, wiring: Coils | StepDir) -> None:
        self._wiring = wiring
        self._child, childs_end = Pipe()
        with childs_end:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                stdin=childs_end.fileno(),
                cwd=Path(__file__).parents[2],
                start_new_session=True,  # Ctrl-Z in the terminal must not freeze it with a coil on.
            )
        try:
            self._child.send(wiring)
            if not self._answered(START_TIME):
                raise DeviceError("the stepping process did not start")
        except BaseException:
            self._end()
            raise

    def limit(self, speeds: Speeds) -> Speeds:
        return speeds

    def run(self, move: Move, stop: threading.Event, pace: float) -> None:
        self.check()
        self._child.send(move)
        deadline = time.monotonic() + move.time_limit
        while not stop.is_set() and time.monotonic() < deadline:
            if self._answered(STOP_CHECK):
                return
        self._child.send(None)
        if not self._answered(ANSWER_TIME):
            raise DeviceError("the stepping process does not answer")

    def check(self) -> None:
        if self._process.poll() is not None:
            raise DeviceError(GONE)

    def close(self) -> None:
        if self._end() != 0:
            # A Pi keeps the pins of a killed process driven. Claiming them again releases them.
            open_stepper(self._wiring).close()

    def _end(self) -> int:
        self._child.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(ANSWER_TIME)
        self._process.kill()
        return self._process.wait()

    def _answered(self, seconds: float) -> bool:
        if not self._child.poll(seconds):
            return False
        try:
            failure = self._child.recv()
        except (EOFError, OSError) as error:
            raise DeviceError(GONE) from error
        if failure:
            raise failure
        return True


def _serve(parent: Connection) -> None:
    def stopped_within(seconds: float) -> bool:
        end = time.monotonic() + seconds
        # Not the connection's own `poll`, which rounds up to a millisecond.
        if select.select([parent], [], [], max(0, seconds - OVERSLEEP))[0]:
            return True
        while time.monotonic() < end:
            pass
        return False

    with closing(open_stepper(parent.recv())) as stepper:
        parent.send(None)
        while True:
            if move := parent.recv():
                run_move(stepper, move, stopped_within)
                parent.send(None)


def _main() -> None:
    for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(ending, lambda *_: sys.exit())
    parent = Connection(sys.stdin.fileno())
    try:
        _serve(parent)
    except Exception as error:
        with suppress(OSError):  # The parent has gone.
            parent.send(error if isinstance(error, DeviceError) else DeviceError(str(error)))


if __name__ == "__main__":
    _main()
