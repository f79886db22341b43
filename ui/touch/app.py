"""Runs the appliance with its window: Kivy on this thread, and the table on another."""

import itertools
import logging
import os
import signal
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from kivy.base import EventLoop, ExceptionHandler, ExceptionManager, runTouchApp
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics import opengl
from kivy.input import kivy_postproc_modules

from appliance.base import systemd
from appliance.base.loop import Loop, Work
from appliance.match.lineup import Lineup
from appliance.remote.remote import Remote
from ui.art.pictures import pieces
from ui.touch import theme
from ui.touch.keys import Keys
from ui.touch.pages.hardware.rescue import Rescue
from ui.touch.screen import Screen
from ui.touch.widgets.sprite import rgb

log = logging.getLogger(__name__)

MOST_FAULTS, FAULT_SECONDS = 100, 20
"""So many faults in so short a time come from no finger."""
DOZE_SECONDS = 0.1
"""Between two looks at the input while the screen is dim. A touch then only wakes it."""
ANSWER_SECONDS = 0.002
"""After a touch, in which the table's thread has Python to itself."""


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


def _clear() -> None:
    """Kivy would clear the depth and stencil buffers too, and test each pixel. We use neither."""
    opengl.glDisable(opengl.GL_STENCIL_TEST)
    opengl.glClearColor(*rgb(theme.BACKGROUND), 1)
    opengl.glClear(opengl.GL_COLOR_BUFFER_BIT)


def attach(screen: Screen, keys: Keys) -> None:
    """Kivy holds its handlers weakly, so the caller keeps both."""
    Window.clear = _clear
    Window.bind(
        on_key_down=keys.on_key_down, on_key_up=keys.on_key_up, on_textinput=keys.on_textinput
    )
    Window.add_widget(screen.stage)
    screen.stage.bind(size=lambda _stage, size: screen.resize(*size))
    screen.resize(*Window.size)


def _show_our_icon() -> None:
    with suppress(OSError), tempfile.NamedTemporaryFile(suffix=".svg") as file:
        file.write(pieces.logo().svg(64, 64))
        file.flush()
        Window.set_icon(file.name)


def _keep_ticking(screen: Screen, leaving: threading.Event) -> None:
    # Kivy reads SDL's input just before it sleeps, where a click would wait a whole frame more.
    read_input, Window.mainloop = Window.mainloop, lambda: None

    def tick(_seconds: float) -> None:
        if screen.overlay.dimmed and not screen.stage.motion.busy:
            time.sleep(DOZE_SECONDS)
        read_input()
        EventLoop.quit |= leaving.is_set()
        screen.frame()

    Clock.schedule_interval(tick, 0)
    # Kivy would look for double taps and the like at every tick, and no widget here asks.
    kivy_postproc_modules.clear()


def _answer_touches_at_once(screen: Screen) -> None:
    """The table's answer to a touch is drawn in that same frame, if it comes in time."""

    def take_answer(_seconds: float) -> None:
        time.sleep(ANSWER_SECONDS)
        screen.frame()

    def touched(*_: object) -> None:
        Clock.schedule_once(take_answer, -1)  # Just before the frame is drawn.

    Window.bind(on_touch_down=touched)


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
    """All that the first frame need not wait for."""

    def open_devices() -> None:
        remote.devices.open()
        if greet:
            remote.play("hello")

    remote.announce_ready()
    if not systemd.is_kiosk():
        remote.loop.post(_show_our_icon)
    threading.Thread(target=open_devices, name="devices", daemon=True).start()


def _listen_for_leaving(remote: Remote) -> threading.Event:
    """Not Kivy's own flag, which it clears as its loop starts."""
    leaving = threading.Event()
    remote.on_quit(leaving.set)
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: remote.loop.post(leaving.set))
    return leaving


class TouchApp:
    """Making it lays out the first page, and `run` shows it."""

    def __init__(
        self, remote: Remote, table_loop: Loop, lineup: Lineup | None, mistake: str | None
    ) -> None:
        self._remote, self._table_loop = remote, table_loop
        self._screen = screen = Screen(remote)
        self._keys, self._rescue = Keys(screen), Rescue(screen)
        attach(screen, self._keys)
        Window.bind(on_touch_down=self._rescue.on_touch_down, on_touch_up=self._rescue.on_touch_up)
        self._leaving = _listen_for_leaving(remote)
        screen.start(lineup, mistake)
        # The first frame is a playable one: whatever the page asks of the table is answered first.
        while table_loop.run_due() | screen.loop.run_due():
            if remote.snapshot:
                break
        _when_shown(screen.loop, lambda: _finish_starting(remote, greet=not lineup))

    def run(self) -> None:
        _keep_ticking(self._screen, self._leaving)
        _answer_touches_at_once(self._screen)
        ExceptionManager.add_handler(KeepPlaying(self._screen.loop.now))
        table = threading.Thread(target=self._table_loop.run, name="table", daemon=True)
        table.start()
        try:
            runTouchApp()
        finally:
            self._remote.devices.stop_track()
            self._table_loop.stop()
            table.join(10)
