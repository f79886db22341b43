"""Runs the appliance with no screen. On a desk, the terminal stands in for the podium."""

import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import suppress

import click

from appliance.base import systemd
from appliance.base.loop import Loop, nothing
from appliance.games.engine.offers import Gesture
from appliance.match.lineup import Lineup
from appliance.remote import Remote
from appliance.table.messages import Message, Ready, Said
from ui.spoken.menus import Menus


def run(remote: Remote, lineup: Lineup | None) -> None:
    """The menus share the table's loop, and this thread runs it."""
    stop_on_signals(remote.loop)
    remote.subscribe(print_speech)
    menus = Menus(remote)
    remote.devices.open()
    remote.loop.post(lambda: menus.start(lineup))
    remote.announce_ready()
    if remote.devices.pins_are_mock:
        Terminal(remote, menus).start()
    remote.loop.run()


def stop_on_signals(loop: Loop) -> None:
    """Any thread may get a signal, but Python handles it on the main one, which has to wake."""
    arrived, announce = socket.socketpair()
    announce.setblocking(False)

    def wake() -> None:
        with announce:  # Kept open for as long as the program runs.
            while arrived.recv(1):
                loop.post(nothing)

    threading.Thread(target=wake, name="signals", daemon=True).start()
    signal.set_wakeup_fd(announce.fileno())
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: loop.stop())


MAX_LINE = 256
_GESTURES = {"": Gesture.TAP, **{gesture.value: gesture for gesture in Gesture}}


def print_speech(message: Message) -> None:
    if isinstance(message, Said):
        # A closed pipe is no reason to stop the game.
        with suppress(OSError):
            click.echo(message.text)


class Terminal:
    """Takes each line of input as a gesture, once the game is ready for it."""

    def __init__(self, remote: Remote, menus: Menus) -> None:
        self._remote = remote
        self._menus = menus
        self._waiting: Gesture | None = None
        self._ended = False
        self._taken = threading.Event()
        remote.subscribe(self._watch)

    def start(self) -> None:
        threading.Thread(target=self._read, name="terminal", daemon=True).start()

    def _read(self) -> None:
        for line in _lines():
            gesture = _GESTURES.get(line.strip().lower())
            if gesture is None:
                advice = "press Enter, or type hold or long. Ctrl-D stops."
                with suppress(OSError):
                    click.echo(f"{line!r} is no gesture: {advice}", err=True)
                continue
            self._taken.clear()
            self._waiting = gesture
            self._remote.loop.post(self._deliver_when_calm)
            self._taken.wait()
        # A service has no keyboard, and must not stop for want of one.
        self._ended = not systemd.is_supervised()
        self._remote.loop.post(self._deliver_when_calm)

    def _watch(self, message: Message) -> None:
        if isinstance(message, Ready | Said):
            self._deliver_when_calm()

    def _deliver_when_calm(self) -> None:
        """A timer waits for all posted work, so the last gesture has had its whole effect."""
        self._remote.loop.later(0, self._deliver)

    def _deliver(self) -> None:
        if not self._menus.takes_gesture:
            return
        if gesture := self._waiting:
            self._waiting = None
            try:
                self._remote.perform(gesture)
            finally:
                self._taken.set()
        elif self._ended:
            self._remote.loop.stop()


def _lines() -> Iterator[str]:
    """Reads the descriptor itself: a thread blocked in `sys.stdin` would hold its lock at exit."""
    pending = b""
    with suppress(OSError):
        while chunk := os.read(0, 4096):
            *lines, pending = (pending + chunk).split(b"\n")
            pending = pending[:MAX_LINE]
            yield from (line[:MAX_LINE].decode("utf-8-sig", "replace") for line in lines)
    if pending:
        yield pending.decode("utf-8-sig", "replace")
