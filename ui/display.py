"""Finds a display before any graphics library is loaded.

Left to itself SDL falls back to drawing nowhere, and a dead kiosk then looks healthy.
"""

import logging
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)

WAIT_SECONDS = 10
DRM = Path("/sys/class/drm")


class Panel(NamedTuple):
    card: int
    """The number in /dev/dri/card0."""
    width: int
    height: int


def find_panel() -> Panel | None:
    """The first connected panel, in its preferred mode."""
    for connector in sorted(DRM.glob("card*-*")):
        card, kind, *_ = connector.name.removeprefix("card").split("-")
        try:
            if kind != "Writeback" and (connector / "status").read_text().strip() == "connected":
                width, height = (connector / "modes").read_text().split()[0].rstrip("i").split("x")
                return Panel(int(card), int(width), int(height))
        except (OSError, IndexError, ValueError):
            continue
    return None


def find_display() -> str | None:
    """The SDL video driver that would show something, or the one that the user named."""
    named = os.environ.get("SDL_VIDEODRIVER", "").lower()
    # Kivy's SDL has no Wayland driver; a Wayland desktop is reached through its X server.
    if named not in ("", "kmsdrm", "x11", "wayland"):
        return named
    if named != "kmsdrm" and os.environ.get("DISPLAY"):
        return "x11"
    return "kmsdrm" if named in ("", "kmsdrm") and find_panel() else None


def wait_for_display(
    seconds: float,
    now: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], None] = time.sleep,
) -> str | None:
    deadline = now() + seconds
    driver = find_display()
    if not driver and seconds:
        log.warning("Waiting %d seconds for a display; --no-screen skips this.", seconds)
    while not driver and now() < deadline:
        sleep(0.25)
        driver = find_display()
    return driver
