"""The `pitboard` command, which answers SIGUSR1 with the places of its widgets."""

import json
import signal
import sys
import time
from types import SimpleNamespace

import click

from appliance.storage import games, settings_file
from tests.tools.benchmark.probe import report, watch_frames
from ui.cli import main
from ui.touch import window

# With click, which is loaded anyway: argparse would count as Pitboard's memory.
_OPTIONS = [
    click.Option(["--frames"], is_flag=True),
    click.Option(["--write-seconds"], type=float),
]
options = SimpleNamespace(
    **click.Command("", params=_OPTIONS).make_context("", sys.argv[1:]).params
)
open_window = window.open_window


def slowed(write):
    def slow_write(*arguments, **named):
        time.sleep(options.write_seconds)
        return write(*arguments, **named)

    return slow_write


def report_places(*_):
    from kivy.core.window import Window

    (stage,) = Window.children
    places = {sheet.tag: sheet.box.centre for page in stage.children for sheet in page.walk(True)}
    report("PLACES", json.dumps(places))


def open_and_probe(*arguments):
    open_window(*arguments)
    if options.frames:
        watch_frames()


if options.write_seconds:
    games.write = slowed(games.write)
    settings_file.write_atomically = slowed(settings_file.write_atomically)
window.open_window = open_and_probe
signal.signal(signal.SIGUSR1, report_places)
main([])
