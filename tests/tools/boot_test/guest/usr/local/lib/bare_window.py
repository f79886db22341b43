"""A Kivy window with one label, which tells systemd when its first frame is on the display."""

import os
import socket

from kivy.config import Config

for key, value in {"width": 800, "height": 480, "multisamples": 0, "fullscreen": "auto"}.items():
    Config.set("graphics", key, value)
for provider in Config.options("input"):
    Config.remove_option("input", provider)

from kivy.base import runTouchApp  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.core.window import Window  # noqa: E402
from kivy.uix.label import Label  # noqa: E402


def tell_systemd(_):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
        link.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


def flipping(_):
    Window.unbind(on_flip=flipping)
    Clock.schedule_once(tell_systemd)


Window.bind(on_flip=flipping)
runTouchApp(Label(text="Pitboard"))
