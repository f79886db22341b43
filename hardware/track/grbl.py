"""A motor on the X axis of a GRBL 1.1, grblHAL or FluidNC controller, over a serial port.

A move is one relative jog: it is bounded, and unlike G1 it can be cancelled. The controller's
settings are read and never written, and its position is not used, so `$10` and `$13` do not matter.
"""

import math
import re
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

from hardware.faults import DeviceError
from hardware.track.planner import Move, Speeds
from hardware.wiring import USB_ID

BAUD = 115200
READ_SECONDS = 0.05
LONGEST_LINE = 4096
STATUS, RESET, CANCEL_JOG = b"?", b"\x18", b"\x85"
IDLE_DELAY, INVERT_ENABLE, SOFT_LIMITS, MAY_SLEEP = 1, 4, 20, 62
STEPS_PER_MM, TOP_FEED, ACCELERATION = 100, 110, 120
ALWAYS_ENERGISED = 255
FLUID_NC_KEYS = {
    IDLE_DELAY: "stepping/idle_ms",
    SOFT_LIMITS: "axes/x/soft_limits",
    TOP_FEED: "axes/x/max_rate_mm_per_min",
    ACCELERATION: "axes/x/acceleration_mm_per_sec2",
}
"""FluidNC's numbered settings cannot be written. They follow these keys of its YAML file."""
SETTING = re.compile(r"\$(\d+)=(\d+\.?\d*)")
STATE = re.compile(r"<([A-Za-z]+)[|:>]")
USUAL_IDS = ("2341:", "2a03:", "1a86:7523", "0403:6001", "10c4:ea60")
"""Arduino's own boards, and the CH340, FT232 and CP210x chips on their copies."""


class Patience(NamedTuple):
    """How many seconds to wait for the controller."""

    boot: float = 3.0
    answer: float = 2.0
    poll: float = 0.2
    """GRBL asks for no more than five status requests a second."""


class Controller(NamedTuple):
    """What is on the port, and what follows from its settings."""

    firmware: str
    settings: Mapping[int, float]
    enables_by_mask: bool = False
    """grblHAL's `$4` has a bit for each axis, with the opposite sense to GRBL's."""

    @property
    def holds_the_motor(self) -> bool:
        """Whether the motor stays on after a move, until a command releases it."""
        return self.settings.get(IDLE_DELAY) == ALWAYS_ENERGISED

    @property
    def enable_line(self) -> str | None:
        """The line to send, if a CNC shield's driver is on at rest and off in motion."""
        setting = int(self.settings.get(INVERT_ENABLE, 0))
        if self.enables_by_mask:
            return None if setting & 1 else f"${INVERT_ENABLE}={setting | 1}"
        return f"${INVERT_ENABLE}=0" if setting else None

    def line_for(self, setting: int, value: int) -> str:
        """How this firmware has a setting changed."""
        if self.firmware != "FluidNC":
            return f"${setting}={value}"
        return f"{FLUID_NC_KEYS[setting]}: {'false' if setting == SOFT_LIMITS else value}"

    def limit(self, speeds: Speeds) -> Speeds:
        per_mm = self.settings[STEPS_PER_MM]
        top = min(speeds.top, self.settings[TOP_FEED] / 60 * per_mm)
        return Speeds(0.0, top, self.settings[ACCELERATION] * per_mm)

    def lines_for(self, speeds: Speeds) -> list[str]:
        """The changes with which it can reach these speeds."""
        per_mm = self.settings[STEPS_PER_MM]
        needed = {TOP_FEED: speeds.top * 60 / per_mm, ACCELERATION: speeds.acceleration / per_mm}
        return [
            self.line_for(n, math.ceil(value))
            for n, value in needed.items()
            if self.settings[n] < value
        ]


def ask_controller(port: str) -> Controller:
    with closing(GrblMotor(port)) as motor:
        return motor.controller


def find_port(port: str) -> str:
    """The device that a path, a USB id or `auto` means."""
    if port != "auto" and not USB_ID.fullmatch(port):
        return port
    wanted = USUAL_IDS if port == "auto" else (port.lower(),)
    from serial.tools import list_ports  # On Windows it loads system libraries, for USB.

    ports = list_ports.comports()
    ids = {each.device: f"{each.vid:04x}:{each.pid:04x}" for each in ports if each.vid}
    found = [device for device, usb_id in ids.items() if usb_id.startswith(wanted)]
    if len(found) == 1:
        return found[0]
    listing = ", ".join(f"{device} ({usb_id})" for device, usb_id in sorted(ids.items()))
    problem = "several USB serial ports fit" if found else "no USB serial port fits"
    raise DeviceError(f'{problem} port = "{port}"; plugged in: {listing or "none"}', "unplugged")


def _is_banner(line: str) -> bool:
    return line.lower().startswith("grbl")


@contextmanager
def _port_errors() -> Iterator[None]:
    try:
        yield
    except DeviceError:
        raise
    except Exception as error:  # pyserial lets OSError and termios.error through, beside its own.
        raise DeviceError(str(error), "unplugged") from error


class _Refused(DeviceError):
    """The controller answered a command with an error."""


class GrblMotor:
    """The open port. It refuses a controller whose motor could not be released."""

    def __init__(self, port: str, patience: Patience | None = None) -> None:
        import serial

        self._unfinished = b""
        self._patience = patience or Patience()
        self._busy = threading.Lock()
        self._asleep = False
        with _port_errors():
            self._port = serial.Serial(
                find_port(port),
                BAUD,
                timeout=READ_SECONDS,
                write_timeout=self._patience.answer,
                exclusive=True,
            )
        try:
            with _port_errors():
                # Opening the port resets an Uno. Other boards have to be asked.
                if not self._banner_within(self._patience.boot):
                    self._reset()
                self._unlock()
                self.controller = self._identify()
                self._rest()
        except BaseException:
            self._port.close()
            raise

    def limit(self, speeds: Speeds) -> Speeds:
        return self.controller.limit(speeds)

    def run(self, move: Move, stop: threading.Event, pace: float) -> None:
        move = Move(move.steps, self.limit(move.speeds))
        per_mm = self.controller.settings[STEPS_PER_MM]
        jog = f"$J=G21 G91 X{move.steps / per_mm:.5f} F{move.speeds.top / per_mm * 60:.3f}"
        with self._busy, _port_errors():
            self._catch_up()
            if self._asleep:
                self._reset()  # Nothing else ends sleep.
                self._unlock()
            # Wait for `ok` first: before it, a cancel is lost and the status may say Idle.
            self._command(jog)
            self._follow(stop, time.monotonic() + move.time_limit)
            self._rest()

    def check(self) -> None:
        if self._busy.acquire(blocking=False):
            try:
                with _port_errors():
                    self._catch_up()
            finally:
                self._busy.release()

    def close(self) -> None:
        with suppress(OSError):
            self._port.write(CANCEL_JOG)
        self._port.close()

    def _rest(self) -> None:
        if self.controller.holds_the_motor:
            self._asleep = self.controller.firmware != "FluidNC"
            self._command("$SLP" if self._asleep else "$MD")

    def _follow(self, stop: threading.Event, deadline: float) -> None:
        while not stop.wait(self._patience.poll):
            if self._has_stopped(deadline):
                return
        self._port.write(CANCEL_JOG)
        while True:
            time.sleep(self._patience.poll)
            if self._has_stopped(deadline):
                return

    def _has_stopped(self, deadline: float) -> bool:
        state = self._state()
        if state not in ("Idle", "Jog", "Run"):
            raise DeviceError(f"GRBL went into the state {state}", "alarm")
        if state != "Idle" and time.monotonic() > deadline:
            raise DeviceError("GRBL did not finish the move in time", "alarm")
        return state == "Idle"

    def _reset(self) -> None:
        self._port.write(RESET)
        # A banner can be changed to anything, so going without one is no failure.
        self._banner_within(self._patience.answer)

    def _banner_within(self, seconds: float) -> bool:
        return any(map(_is_banner, self._read_for(seconds)))

    def _unlock(self) -> None:
        """GRBL starts locked if homing is on, or after a reset in motion. A turntable is safe."""
        if self._state() == "Alarm":
            self._command("$X")

    def _identify(self) -> Controller:
        build, settings = " ".join(self._command("$I")).lower(), self._read_settings()
        if "fluidnc" in build:
            answer = " ".join(self._command(f"$/{FLUID_NC_KEYS[IDLE_DELAY]}"))
            delay = int(found[1]) if (found := re.search(r"=(\d+)", answer)) else ALWAYS_ENERGISED
            return Controller("FluidNC", settings | {IDLE_DELAY: delay})
        # In a compatibility mode grblHAL owns up only to this, which GRBL refuses.
        with suppress(_Refused):
            build += " ".join(self._command("$I+")).lower()
        if "grblhal" not in build:
            return Controller("GRBL", settings)
        level = re.search(r"compatibility level:(\d+)", build)
        # Above level 2 it takes on GRBL's sense of $4.
        controller = Controller("grblHAL", settings, not level or int(level[1]) <= 2)
        if controller.holds_the_motor and not settings.get(MAY_SLEEP):
            raise DeviceError("this grblHAL never releases the motor; send it $1=25", "silent")
        return controller

    def _read_settings(self) -> dict[int, float]:
        matches = map(SETTING.match, self._command("$$"))
        settings = {int(match[1]): float(match[2]) for match in matches if match}
        for number in (STEPS_PER_MM, TOP_FEED, ACCELERATION):
            if not settings.get(number):
                raise DeviceError(f"GRBL's setting ${number} is missing or zero", "silent")
        return settings

    def _state(self) -> str:
        self._port.write(STATUS)
        for line in self._hear(self._patience.answer):
            if match := STATE.match(line):
                return match[1]
        raise DeviceError("no GRBL 1.1 status came back", "silent")

    def _command(self, command: str) -> list[str]:
        self._port.write(f"{command}\n".encode())  # CRLF would be answered twice.
        answer: list[str] = []
        for line in self._hear(self._patience.answer):
            if line == "ok":
                return answer
            if line.startswith("error:"):
                raise _Refused(f"GRBL answered {command} with {line}", "alarm")
            answer.append(line)
        raise DeviceError(f"GRBL did not answer {command}", "silent")

    def _catch_up(self) -> None:
        """Reads what came unasked, so that it is not taken for an answer."""
        deadline = time.monotonic() + self._patience.answer
        while self._port.in_waiting:
            _heed(self._read_line())
            if time.monotonic() > deadline:
                raise DeviceError("the port sends without end", "silent")

    def _hear(self, seconds: float) -> Iterator[str]:
        return map(_heed, self._read_for(seconds))

    def _read_for(self, seconds: float) -> Iterator[str]:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if line := self._read_line():
                yield line

    def _read_line(self) -> str:
        """Gives nothing if no line is finished within a moment."""
        line = self._unfinished + self._port.read_until(b"\n", LONGEST_LINE)
        finished = line.endswith(b"\n")
        self._unfinished = b"" if finished else line[:LONGEST_LINE]
        return line.decode(errors="replace").strip() if finished else ""


def _heed(line: str) -> str:
    if line.startswith("ALARM"):
        raise DeviceError(f"GRBL reported {line}", "alarm")
    if _is_banner(line):
        raise DeviceError("GRBL restarted by itself", "alarm")
    return line
