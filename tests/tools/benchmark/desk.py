"""Starts a program in an X window, clicks in it, and hears of its frames."""

import ctypes
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from appliance.match.match import Match
from tests.support.family import contents, opened
from tests.support.process import PATIENCE
from tests.support.xvfb import xvfb

DIE = (640, 270)
"""Where the big die is, on a screen that stands."""


class Frame(NamedTuple):
    time: float
    look: float


def bare(content):
    return [sys.executable, "-m", "tests.tools.benchmark.bare", content]


def probed(*options):
    return [sys.executable, "-m", "tests.tools.benchmark.probed", *options]


class Desk:
    def __init__(self, display):
        self._display = display
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._server = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))

    def close(self):
        self._x11.XCloseDisplay(self._server)

    @contextmanager
    def running(self, command, game=None, actions=()):
        """With `game` as the unfinished one. Gives the seconds to the first frame."""
        name = f"pitboard-benchmark-{os.getpid()}{self._display}"
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as self._reports,
        ):
            self._reports.bind("\0" + name)
            self._folder = Path(folder)
            (self._folder / "settings.json").write_text('{"language": "en"}')
            if game:
                with opened(self._folder) as store:
                    store.save(Match(game, b"benchmark", [(action, True) for action in actions]))
            env = os.environ | {"DISPLAY": self._display, "NOTIFY_SOCKET": "@" + name}
            began = time.monotonic()
            with subprocess.Popen(
                command, env=env | {"PITBOARD_DATA_DIR": folder}
            ) as self._process:
                try:
                    self._wait_for(b"READY=1")
                    yield time.monotonic() - began
                finally:
                    self._process.kill()

    def actions(self):
        ((_secret, actions),) = contents(self._folder).values()
        return actions

    def place(self, tag):
        """Of a widget in a `probed` program, as soon as it has one."""
        for _ in range(100):
            self._process.send_signal(signal.SIGUSR1)
            places = json.loads(self._wait_for(b"PLACES"))
            if tag in places:
                return places[tag]
            self.frames(0.2)
        raise LookupError(f"The page has no {tag!r}, only {list(places)}.")

    def button(self, point, down):
        """Gives the moment at which it was sent."""
        self._xtest.XTestFakeMotionEvent(self._server, 0, *map(round, point), 0)
        self._xtest.XTestFakeButtonEvent(self._server, 1, down, 0)
        sent = time.monotonic()
        self._x11.XFlush(self._server)
        return sent

    def click(self, point, then=1.0, held=0.05):
        """Gives the frames that follow."""
        self.button(point, True)
        frames = self.frames(held)
        self.button(point, False)
        return frames + self.frames(then)

    def carry_on(self):
        """From the first page into the unfinished game. Gives the frames."""
        self.frames(1.5)
        frames = self.click(self.place("resume"), 2)
        self.place("undo")
        return frames

    def frames(self, seconds):
        end, frames = time.monotonic() + seconds, []
        with suppress(TimeoutError):
            while (left := end - time.monotonic()) > 0:
                frames.append(Frame(*map(float, self._wait_for(b"FRAME", left).split())))
        return frames

    def processes(self):
        """The program's folder in /proc, and those of its children."""
        children = []
        for task in Path(f"/proc/{self._process.pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):
                children += (task / "children").read_text().split()
        return [Path("/proc", str(pid)) for pid in (self._process.pid, *children)]

    def _wait_for(self, kind, seconds=PATIENCE):
        self._reports.settimeout(seconds)
        while not (report := self._reports.recv(65536)).startswith(kind):
            pass
        return report.removeprefix(kind)


@contextmanager
def open_desk():
    with xvfb() as display, closing(Desk(display)) as desk:
        yield desk
