"""Runs the appliance with its window and keyboard: Kivy on this thread, the table on another."""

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
from appliance.base.loop import Alarm, Loop, Work
from appliance.match.lineup import Lineup
from appliance.remote import Remote
from hardware.input import KEY_CODES
from ui.art.pictures import pieces
from ui.touch import theme
from ui.touch.page import Navigator
from ui.touch.screen import Screen
from ui.touch.widgets.sheet import rgb
from ui.touch.window import reads_touch_panels

SPACE, BACKSPACE, ESCAPE = 32, 8, 27
ENTER = (13, 271)
_EDITING = {BACKSPACE: "\b", **dict.fromkeys(ENTER, "\n")}
"""Keys that Kivy gives no text for."""


class Keys:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._down: set[int] = set()

    def on_key_down(self, _window: object, key: int, *_: object) -> None:
        screen, page = self._screen, self._screen.page
        repeats = key in self._down
        self._down.add(key)
        screen.overlay.wake()
        screen.remote.note_activity()
        if page and page.takes_keys and key != ESCAPE:
            if key in _EDITING:
                page.typed(_EDITING[key])
        elif repeats:
            return
        elif key == SPACE and not screen.remote.devices.reads_key(KEY_CODES["space"]):
            screen.remote.work_cup(True)
        elif key in ENTER and not screen.remote.devices.reads_key(KEY_CODES["enter"]):
            screen.remote.press_roll_button()
        elif key == ESCAPE:
            screen.back()

    def on_key_up(self, _window: object, key: int, *_: object) -> None:
        self._down.discard(key)
        if key == SPACE:
            self._screen.remote.work_cup(False)

    def on_textinput(self, _window: object, text: str) -> None:
        if self._screen.page:
            self._screen.page.typed(text)


RESCUE_HOLD = 8
RESCUE_WITHIN = 120
"""Seconds after the start, and never in a game: a child may lean on the glass."""
LAST_LOOK = 0.5


class Rescue:
    """Lets one finger, held anywhere, open the Touch step when all touches land in wrong places."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._loop = navigator.remote.loop
        self._until = self._loop.now() + RESCUE_WITHIN
        self._alarm = Alarm(self._loop)

    def on_touch_down(self, _window: object, _touch: object) -> None:
        page = self._navigator.page
        if self._loop.now() < self._until and page and not page.is_game and reads_touch_panels():
            self._alarm.set(RESCUE_HOLD - LAST_LOOK, self._look_again)

    def on_touch_up(self, _window: object, _touch: object) -> None:
        self._alarm.cancel()

    def _look_again(self) -> None:
        """After a very slow frame, timers run before the release that has been waiting."""
        self._alarm.set(LAST_LOOK, self._open)

    def _open(self) -> None:
        from ui.touch.pages.hardware.overview import HardwarePage  # Most evenings never need it.

        self._navigator.open(HardwarePage(self._navigator, only_touch=True))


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
