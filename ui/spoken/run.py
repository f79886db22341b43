"""Runs the appliance with no screen."""

import signal
import socket
import threading

from appliance.base.loop import Loop, nothing
from appliance.match.lineup import Lineup
from appliance.remote.remote import Remote
from ui.spoken.menus import Menus
from ui.spoken.terminal import Terminal, print_speech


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
