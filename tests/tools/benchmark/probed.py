"""The `pitboard` command, which answers SIGUSR1 with the places of its widgets."""

import argparse
import json
import signal
import time

from appliance.storage import games, settings_file
from tests.tools.benchmark.probe import report, watch_frames
from ui.cli import main
from ui.touch import window

parser = argparse.ArgumentParser()
parser.add_argument("--frames", action="store_true")
parser.add_argument("--write-seconds", type=float)
parser.add_argument("--dim-seconds", type=float)
options = parser.parse_args()
open_window = window.open_window


def slowed(write):
    def slow_write(*arguments):
        time.sleep(options.write_seconds)
        return write(*arguments)

    return slow_write


def report_places(*_):
    from kivy.core.window import Window

    (stage,) = Window.children
    places = {sheet.tag: sheet.box.centre for page in stage.children for sheet in page.walk(True)}
    report("PLACES", json.dumps(places))


def open_and_probe(*arguments):
    open_window(*arguments)
    from ui.touch import overlay

    if options.dim_seconds:
        overlay.DIM_AFTER_SECONDS = options.dim_seconds
    if options.frames:
        watch_frames()


if options.write_seconds:
    games.write = slowed(games.write)
    settings_file.write_atomically = slowed(settings_file.write_atomically)
window.open_window = open_and_probe
signal.signal(signal.SIGUSR1, report_places)
main([])
