"""Finds a display before any graphics library is loaded, and sets its backlight.

Left to itself SDL falls back to drawing nowhere, and a dead kiosk then looks healthy.
"""

import logging
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

DRM = Path("/sys/class/drm")
BACKLIGHTS = Path("/sys/class/backlight")
WAIT_SECONDS = 10
DESKTOP_DRIVERS = {"win32": "windows", "darwin": "cocoa"}
BUILT_IN = ("DSI", "DPI", "SPI")
"""A panel on one of these was bought for this Pi. One on HDMI may be any television."""

log = logging.getLogger(__name__)


class Panel(NamedTuple):
    """A display, with its size in pixels."""

    card: int
    """The number in /dev/dri/card0."""
    width: int
    height: int


def find_display() -> str | None:
    """The SDL video driver that would show something, or the one that the user named."""
    named = os.environ.get("SDL_VIDEODRIVER", "").lower() or DESKTOP_DRIVERS.get(sys.platform, "")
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


def connected_panels() -> dict[str, Panel]:
    """The displays that can show a picture, by connector, each in its preferred mode."""
    panels = {}
    for connector in sorted(DRM.glob("card*-*")):
        card, kind, *_ = connector.name.removeprefix("card").split("-")
        with suppress(OSError, IndexError, ValueError):
            if kind != "Writeback" and (connector / "status").read_text().strip() == "connected":
                width, height = (connector / "modes").read_text().split()[0].rstrip("i").split("x")
                panels[connector.name] = Panel(int(card), int(width), int(height))
    return panels


def chosen_connector(panels: dict[str, Panel]) -> str | None:
    """SDL can be told the card, and then takes that card's first connected connector."""
    firsts = {panels[name].card: name for name in sorted(panels, key=_kernel_order, reverse=True)}
    # Not by the card's number, which on a Pi 5 changes from boot to boot.
    return min(
        firsts.values(),
        key=lambda name: (not _is_built_in(name), name.split("-")[1:]),
        default=None,
    )


def find_panel() -> Panel | None:
    """The display that Pitboard draws on."""
    panels = connected_panels()
    return panels.get(chosen_connector(panels) or "")


def is_touch_panel_passed_over() -> bool:
    """Whether HDMI takes the picture from a touch panel, as on a Pi 4, where they share a card."""
    panels = connected_panels()
    chosen = chosen_connector(panels)
    return bool(chosen and not _is_built_in(chosen) and any(map(_is_built_in, panels)))


def set_backlight(share: float) -> None:
    """HDMI panels have no backlight that can be set."""
    for light in BACKLIGHTS.glob("*"):
        try:
            brightest = int((light / "max_brightness").read_text())
            (light / "brightness").write_text(str(max(1, round(brightest * share))))
        except (OSError, ValueError) as error:
            log.info("The backlight cannot be set: %s", error)


def _is_built_in(connector: str) -> bool:
    return connector.split("-")[1] in BUILT_IN


def _kernel_order(connector: str) -> tuple[int, bool, str]:
    """Older kernels do not give the id. The Pi's driver lists HDMI first."""
    number = 0
    with suppress(OSError, ValueError):
        number = int((DRM / connector / "connector_id").read_text())
    return number, _is_built_in(connector), connector
