"""The real command in a real X window, with real clicks and keys."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from appliance.base.errors import PitboardError
from appliance.storage.reading import latest_game
from tests.hardware.support import until
from tests.support.process import PATIENCE, PITBOARD
from tests.support.xvfb import xvfb


class Desk:
    def __init__(self, display, folder):
        self.notices = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.notices.bind(f"\0pitboard-test-{os.getpid()}")
        self.notices.settimeout(PATIENCE)
        self.env = {
            **os.environ,
            "DISPLAY": display,
            "NOTIFY_SOCKET": f"@pitboard-test-{os.getpid()}",
        }
        self.env.pop("SDL_VIDEODRIVER", None)
        self.folder = folder
        self.app = None

    def start(self, *arguments):
        self.app = subprocess.Popen(
            [PITBOARD, *arguments, "--pace", "0"], env=self.env, stderr=subprocess.PIPE
        )
        # What the last run still sent to the watchdog may come first.
        while self.notices.recv(99) != b"READY=1":
            pass

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)

    def click(self, *points):
        for x, y in points:
            self.xdotool("mousemove", x, y, "click", 1, "sleep", 0.3)

    def actions(self):
        with suppress(PitboardError):
            return latest_game(self.folder).record().actions
        return None

    def expect(self, count):
        until(lambda: self.actions() is not None and len(self.actions()) >= count)
        assert len(self.actions()) == count


@pytest.fixture
def desk(data_dir):
    with xvfb() as display:
        desk = Desk(display, data_dir)
        yield desk
        desk.notices.close()
        desk.app.kill()
        desk.app.communicate()


def test_clicks_and_keys_play_a_game_that_outlives_a_kill(desk, data_dir):
    data_dir.mkdir(exist_ok=True)
    (data_dir / "settings.json").write_text('{"language": "en"}')
    die, carry_on, trophy, undo, first = (640, 270), (200, 415), (40, 360), (40, 120), (275, 200)
    desk.start("play", "junior", "--players", "yellow,red")
    desk.expect(0)
    desk.xdotool("sleep", 0.5)
    for count, act in enumerate((lambda: desk.click(die), "Return", "space"), 1):
        act() if callable(act) else desk.xdotool("key", act, "sleep", 0.3)
        desk.expect(count)
    rolled = desk.actions()

    desk.app.kill()
    assert b"Traceback" not in desk.app.communicate()[1]
    desk.start()
    desk.click(carry_on)
    desk.xdotool("sleep", 0.5)
    desk.click(undo)
    until(lambda: len(desk.actions()) == 2)
    desk.click(die)
    desk.expect(3)
    assert desk.actions() == rolled
    desk.xdotool("mousemove", *trophy, "mousedown", 1, "sleep", 1.5, "mouseup", 1)
    desk.click(first)
    desk.expect(4)
    assert desk.actions()[-1] == "win yellow"

    desk.app.send_signal(signal.SIGTERM)
    assert (desk.app.wait(PATIENCE), desk.app.stderr.read()) == (0, b"")


STOPPED_WHILE_STARTING = """
import signal
from appliance.remote import Remote
from ui.cli import main

send_gestures_to = Remote.send_gestures_to


def stop_soon(remote, menu):
    send_gestures_to(remote, menu)
    remote.loop.post(lambda: signal.raise_signal(signal.SIGTERM))


Remote.send_gestures_to = stop_soon
main()
"""


def test_a_stop_that_comes_before_the_first_frame_is_obeyed(desk):
    desk.app = subprocess.Popen([sys.executable, "-c", STOPPED_WHILE_STARTING], env=desk.env)
    assert desk.app.wait(PATIENCE) == 0


WITHOUT_LIBMTDEV = """
import logging, sys
from appliance.settings.config import Display
from ui.touch.window import open_window

logging.basicConfig()
sys.modules["kivy.lib.mtdev"] = None
open_window("offscreen", Display())
"""


def test_a_library_that_only_kivys_own_touch_reader_needs_is_not_missed():
    done = subprocess.run([sys.executable, "-c", WITHOUT_LIBMTDEV], capture_output=True, check=True)
    assert done.stderr == b""
