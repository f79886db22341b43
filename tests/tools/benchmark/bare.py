"""The baseline: a Kivy window with Pitboard's graphics settings and one thing in it."""

import logging
import os
import sys

from tests.tools.benchmark.probe import report, watch_frames

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
os.environ.update(KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="sdl2", KIVY_GL_BACKEND="sdl2")
os.environ.update(SDL_VIDEODRIVER="x11", SDL_MOUSE_FOCUS_CLICKTHROUGH="1")
# Where libmtdev is missing, the time that Kivy takes to say so would flatter Pitboard.
logging.getLogger("kivy").addFilter(lambda record: "MTDev" not in str(record.msg))


def main(content):
    from kivy.config import Config

    for key, value in {"width": 800, "height": 480, "multisamples": 0}.items():
        Config.set("graphics", key, value)
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")

    from kivy.base import runTouchApp
    from kivy.core.window import Window

    def shown(*_):
        Window.unbind(on_flip=shown)
        report("READY=1")

    Window.bind(on_flip=shown)
    if content != "label":
        watch_frames()
    runTouchApp({"label": label, "button": button}[content]())


def label():
    from kivy.uix.label import Label

    return Label(text="Pitboard")


def button():
    from kivy.uix.button import Button

    return Button(text="Pitboard")


main(sys.argv[1])
