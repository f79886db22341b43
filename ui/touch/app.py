"""Runs the appliance with its window: Kivy on this thread, and the table on another."""

import itertools
import logging
import os
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kivy.base import ExceptionHandler, ExceptionManager, runTouchApp, stopTouchApp
from kivy.clock import Clock
from kivy.core.window import Window

from appliance.base import systemd
from appliance.base.loop import Loop, Work
from appliance.match.lineup import Lineup
from appliance.remote.remote import Remote
from ui.art.pictures import pieces
from ui.touch import theme
from ui.touch.keys import Keys
from ui.touch.pages.hardware.overview import Rescue
from ui.touch.screen import Screen
from ui.touch.widgets.sprite import rgb

log = logging.getLogger(__name__)

MOST_FAULTS, FAULT_SECONDS = 100, 20
"""So many faults in so short a time come from no finger."""


class KeepPlaying(ExceptionHandler):
    """A fault in one touch is logged. Faults without end stop the program, for a fresh start."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._faults: deque[float] = deque(maxlen=MOST_FAULTS)

    def handle_exception(self, exception: BaseException) -> object:
        now = self._now()
        endless = len(self._faults) == MOST_FAULTS and now < self._faults[0] + FAULT_SECONDS
        self._faults.append(now)
        if endless or not isinstance(exception, Exception):
            return ExceptionManager.RAISE
        log.error("Unexpected error; play goes on", exc_info=exception)
        return ExceptionManager.PASS


def attach(screen: Screen, keys: Keys) -> None:
    """Puts the screen in the window. Kivy holds handlers weakly, so the caller keeps both."""
    Window.clearcolor = (*rgb(theme.BACKGROUND), 1)
    Window.bind(
        on_key_down=keys.on_key_down, on_key_up=keys.on_key_up, on_textinput=keys.on_textinput
    )
    Window.add_widget(screen.stage)
    screen.stage.bind(size=lambda _stage, size: screen.resize(*size))
    screen.resize(*Window.size)


def _show_our_icon() -> None:
    with suppress(OSError), tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "icon.svg")).write_bytes(pieces.logo().svg(64, 64))
        Window.set_icon(str(file))


def _when_shown(screen_loop: Loop, work: Work) -> None:
    flips = itertools.count()
    # `flipping` runs before each flip, and on KMSDRM the first one leaves the display black.
    unseen_flips = 2 if os.environ["SDL_VIDEODRIVER"] == "kmsdrm" else 0

    def flipping(*_: object) -> None:
        if next(flips) < unseen_flips:
            screen_loop.post(Window.canvas.ask_update)
            return
        Window.unbind(on_flip=flipping)
        work()
        # In case a panel that was still waking up has missed those frames.
        for delay in (1, 3):
            screen_loop.later(delay, Window.canvas.ask_update)

    Window.bind(on_flip=flipping)


def _finish_starting(remote: Remote, *, greet: bool) -> None:
    """Does all that the first frame need not wait for."""

    def open_devices() -> None:
        remote.devices.open()
        if greet:
            remote.play("hello")

    remote.announce_ready()
    if not systemd.is_kiosk():
        remote.loop.post(_show_our_icon)
    threading.Thread(target=open_devices, name="devices", daemon=True).start()


class TouchApp:
    """The appliance in its window. Making it lays out the first page, and `run` shows that."""

    def __init__(
        self, remote: Remote, table_loop: Loop, lineup: Lineup | None, mistake: str | None
    ) -> None:
        self._remote, self._table_loop = remote, table_loop
        self._screen = screen = Screen(remote)
        self._keys, self._rescue = Keys(screen), Rescue(screen)
        attach(screen, self._keys)
        Window.bind(on_touch_down=self._rescue.on_touch_down, on_touch_up=self._rescue.on_touch_up)
        # Not Kivy's own flag, which it clears as its loop starts.
        self._leaving = threading.Event()
        remote.on_quit(self._leaving.set)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: remote.loop.post(self._leaving.set))
        screen.start(lineup, mistake)
        # The first frame is a playable one: whatever the page asks of the table is answered first.
        while table_loop.run_due() | screen.loop.run_due():
            if remote.snapshot:
                break
        _when_shown(screen.loop, lambda: _finish_starting(remote, greet=not lineup))

    def run(self) -> None:
        Clock.schedule_interval(self._tick, 0)
        ExceptionManager.add_handler(KeepPlaying(self._screen.loop.now))
        table = threading.Thread(target=self._table_loop.run, name="table", daemon=True)
        table.start()
        try:
            runTouchApp()
        finally:
            self._remote.devices.stop_track()
            self._table_loop.stop()
            table.join(10)

    def _tick(self, _seconds: float) -> None:
        self._screen.frame()
        if self._leaving.is_set():
            stopTouchApp()
