"""As much of GRBL 1.1h as the driver can meet, on a pseudo-terminal."""

import fcntl
import os
import re
import select
import struct
import termios
import threading
import time
import tty

SETTINGS = {
    0: 10,
    1: 25,
    2: 0,
    3: 0,
    4: 0,
    5: 0,
    6: 0,
    10: 1,
    11: 0.01,
    12: 0.002,
    13: 0,
    20: 0,
    21: 0,
    22: 0,
    23: 0,
    24: 25.0,
    25: 500.0,
    26: 250,
    27: 1.0,
    30: 1000,
    31: 0,
    32: 0,
    **dict.fromkeys((100, 101, 102), 250.0),
    **dict.fromkeys((110, 111, 112), 500.0),
    **dict.fromkeys((120, 121, 122), 10.0),
    **dict.fromkeys((130, 131, 132), 200.0),
}
BRAKING = 0.3
BUILD = ("[VER:1.1h.20190830:]", "[OPT:V,15,128]")
# These are modelled on their source; no transcript checks them.
_HAL_BUILD = ("[VER:1.1f.20250225:]", "[FIRMWARE:grblHAL]")
GRBL_HAL = {
    "banner": "GrblHAL 1.1f ['$' or '$HELP' for help]",
    "build": _HAL_BUILD,
    "full_build": _HAL_BUILD,
}
FLUID_NC = {"build": ("[VER:3.9 FluidNC v3.9.1:]", "[OPT:PHS]")}


def compatible_grbl_hal(level):
    return {
        "banner": "Grbl 1.1f ['$' for help]",
        "build": _HAL_BUILD[:1],
        "full_build": (*_HAL_BUILD, f"[COMPATIBILITY LEVEL:{level}]"),
    }


class Firmware:
    """Takes bytes and gives lines. Time passes only in `advance`."""

    def __init__(
        self,
        settings=(),
        *,
        blank_eeprom=False,
        banner="Grbl 1.1h ['$' for help]",
        build=BUILD,
        full_build=(),
    ):
        self.build, self.full_build = build, full_build
        self.is_fluid_nc = "FluidNC" in build[0]
        self.energised = False
        self.settings = SETTINGS | dict(settings)
        self.blank_eeprom = blank_eeprom
        self.banner = banner
        self.state = "Idle"
        self.position = self.offset = self.speed = self.to_go = 0.0
        self.cancelled = False
        self.unread = ""

    def power_on(self):
        self.position = self.offset = 0.0
        self.state = "Alarm" if self.settings[22] else "Idle"
        if not self.blank_eeprom:
            return self._greet()
        self.blank_eeprom = False
        return ["error:7", *self._settings(), *self._greet(), ">:error:7", ">:error:7"]

    def advance(self, seconds):
        if self.state in ("Jog", "Run"):
            step = max(-self.speed * seconds, min(self.speed * seconds, self.to_go))
            self.position += step
            self.to_go -= step
            if not self.to_go:
                self.state = "Idle"

    def receive(self, data):
        """Real-time bytes overtake the lines that they arrive with."""
        answers = []
        for char in data.decode("latin-1"):
            if char == "?":
                answers.append(self._status())
            elif char == "\x18":
                answers += self._reset()
            elif char not in "\x85!":
                self.unread += char
            elif self.state == "Jog":
                self.to_go = max(-BRAKING, min(BRAKING, self.to_go))
                self.cancelled = True
        if self.state != "Sleep":
            *lines, self.unread = re.split("[\r\n]", self.unread)
            for line in lines:
                answers += self._execute(line)
        return answers

    def _greet(self):
        self.unread = ""
        return ["", self.banner, *["[MSG:'$H'|'$X' to unlock]"] * (self.state == "Alarm")]

    def _reset(self):
        moving = self.state in ("Jog", "Run")
        self.cancelled |= moving
        self.state = "Idle" if self.state == "Idle" else "Alarm"
        return ["ALARM:3"] * moving + self._greet()

    def _status(self):
        label, place = "MPos", self.position
        if not self.settings[10] & 1:
            label, place = "WPos", place + self.offset
        shown = f"{place / 25.4:.4f}" if self.settings[13] else f"{place:.3f}"
        return f"<{self.state}|{label}:{shown},0.000,0.000|FS:0,0>"

    def _settings(self):
        return [
            f"${number}={value:.3f}"
            if isinstance(SETTINGS.get(number), float)
            else f"${number}={value}"
            for number, value in self.settings.items()
            if number >= 20 or not self.is_fluid_nc
        ]

    def _execute(self, line):
        words = {letter: float(value) for letter, value in re.findall(r"([XF])(-?[\d.]+)", line)}
        if len(line) > 79:
            return ["error:11"]
        if line == "$$":
            return [*self._settings(), "ok"]
        if line == "$I":
            return [*self.build, "ok"]
        if line == "$I+":
            return [*self.full_build, "ok"] if self.full_build else ["error:3"]
        if line == "$/stepping/idle_ms" and self.is_fluid_nc:
            return [f"{line}={self.settings[1]}", "ok"]
        if line == "$MD" and self.is_fluid_nc:
            self.energised = False
        if line == "$G":
            return ["[GC:G0 G54 G17 G21 G90 G94 M5 M9 T0 F0 S0]", "ok"]
        if line == "$X" and self.state == "Alarm":
            self.state = "Idle"
            return ["[MSG:Caution: Unlocked]", "ok"]
        if line == "$SLP" and self.settings.get(62) == 0:
            return ["error:3"]
        if line == "$SLP":
            self.state = "Sleep"
            return ["ok", "[MSG:Sleeping]"]
        if line.startswith("$J="):
            return ["error:8"] if self.state == "Alarm" else self._move("Jog", words)
        if match := re.fullmatch(r"\$(\d+)=(.+)", line):
            self.settings[int(match[1])] = type(SETTINGS[int(match[1])])(match[2])
        elif line.startswith("G") and self.state in ("Alarm", "Jog"):
            return ["error:9"]
        elif "G1 " in line:
            return self._move("Run", words)
        elif line.startswith("G92"):
            self.offset = words["X"] - self.position
        return ["ok"]

    def _move(self, state, words):
        if "F" not in words:
            return ["error:22"]
        self.energised = True
        self.state, self.to_go = state, words["X"]
        self.speed = min(words["F"], self.settings[110]) / 60
        return ["ok"]


class Controller:
    """The firmware behind a port at `path`, whose time runs `pace` times as fast as ours."""

    def __init__(self, path, firmware, *, resets_on_open=True):
        self.firmware = firmware
        self.pace = 200
        self.received = b""
        self.opened = 0
        self.tamper = lambda lines: lines
        self._path = path
        self._resets_on_open = resets_on_open
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        # In packet mode we hear of the flush with which pyserial ends opening a port.
        fcntl.ioctl(self._master, termios.TIOCPKT, struct.pack("i", 1))
        path.symlink_to(os.ttyname(self._slave))
        self._plugged_in = True
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def send(self, lines):
        os.write(self._master, "".join(f"{line}\r\n" for line in lines).encode("latin-1"))

    def unplug(self):
        if self._plugged_in:
            self._plugged_in = False
            self._thread.join()
            self._path.unlink()
            os.close(self._master)
            os.close(self._slave)

    def _serve(self):
        then = time.monotonic()
        while self._plugged_in:
            select.select([self._master], [], [], 0.01)
            now = time.monotonic()
            self.firmware.advance((now - then) * self.pace)
            then = now
            # The news of an opening overtakes the last bytes from before it, so those go first.
            packets = []
            while select.select([self._master], [], [], 0)[0]:
                packets.append(os.read(self._master, 4096))
            if data := b"".join(packet[1:] for packet in packets):
                self.received += data
                self.send(self.tamper(self.firmware.receive(data)))
            if any(packet[0] & termios.TIOCPKT_FLUSHREAD for packet in packets):
                self.opened += 1
                if self._resets_on_open:
                    self.send(self.tamper(self.firmware.power_on()))
