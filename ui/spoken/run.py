"""Runs the appliance with no screen."""

import signal

from appliance.lineup import Lineup
from appliance.station import Station
from ui.spoken.host import Host
from ui.spoken.terminal import Terminal, print_speech


def run(station: Station, lineup: Lineup | None) -> None:
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: station.loop.stop())
    station.subscribe(print_speech)
    host = Host(station)
    station.podium.open()
    station.loop.post(lambda: host.start(lineup))
    station.loop.post(lambda: station.announce_ready(station.loop.post))
    if station.podium.mock:
        Terminal(station, host).start()
    station.loop.run()
