"""Runs inside a measured process, and reports each frame: when it was ready, and how it looked."""

import os
import socket
import time
import zlib

WATCHED = (250, 200, 300, 1)
"""A row of pixels through the middle of the window."""

_channel = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)


def report(*words):
    _channel.sendto(" ".join(map(str, words)).encode(), "\0" + os.environ["NOTIFY_SOCKET"][1:])


def watch_frames():
    from kivy.clock import Clock
    from kivy.core.window import Window
    from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

    idle, draw, flip = Clock.idle, Window.on_draw, Window.flip
    woke = drawing = time.monotonic()

    def idle_and_note():
        nonlocal woke
        result = idle()
        woke = time.monotonic()
        return result

    def draw_and_note():
        nonlocal drawing
        drawing = time.monotonic()
        draw()

    def flip_and_report():
        look = zlib.crc32(glReadPixels(*WATCHED, GL_RGBA, GL_UNSIGNED_BYTE))
        flip()
        now = time.monotonic()
        report("FRAME", now, now - woke, drawing - woke, look)

    Clock.idle, Window.on_draw, Window.flip = idle_and_note, draw_and_note, flip_and_report
