"""Runs the appliance with no screen."""

import signal

from appliance.match.lineup import Lineup
from appliance.remote.remote import Remote
from ui.spoken.menus import Menus
from ui.spoken.terminal import Terminal, print_speech


def run(remote: Remote, lineup: Lineup | None) -> None:
    """The menus share the table's loop, and this thread runs it."""
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: remote.loop.stop())
    remote.subscribe(print_speech)
    menus = Menus(remote)
    remote.devices.open()
    remote.loop.post(lambda: menus.start(lineup))
    remote.announce_ready()
    if remote.devices.pins_are_mock:
        Terminal(remote, menus).start()
    remote.loop.run()
