"""Runs inside a measured process, and reports each frame: when it was ready, and how it looked."""

import os
import socket
import time
import zlib

WATCHED = (520, 210, 240, 1)
"""A row of pixels through the big die."""

_channel = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)


def report(*words):
    _channel.sendto(" ".join(map(str, words)).encode(), "\0" + os.environ["NOTIFY_SOCKET"][1:])


def watch_frames():
    from kivy.core.window import Window
    from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

    flip = Window.flip

    def flip_and_report():
        look = zlib.crc32(glReadPixels(*WATCHED, GL_RGBA, GL_UNSIGNED_BYTE))
        flip()
        now = time.monotonic()
        report("FRAME", now, look)

    Window.flip = flip_and_report
