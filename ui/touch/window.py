"""Sets Kivy up, and opens its window. The settings only count before Kivy's first import."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from appliance.base.errors import PitboardError
from appliance.settings.config import Display
from hardware.displays import Panel, find_panel

SIZE = (800, 480)
LOOK_SECONDS = 2


class NoWindow(PitboardError):
    """SDL cannot open the display."""


class _Kiosk:
    """What the one window has when it draws straight on a display."""

    panel: Panel | None = None
    touchscreens: Any = None


_kiosk = _Kiosk()


def rotation_for(panel: Panel, rotation: int) -> int:
    """The page lies on its side, so a portrait panel always gets a quarter turn."""
    return rotation + 90 if panel.height > panel.width and rotation in (0, 180) else rotation


def open_window(driver: str, display: Display, size: tuple[int, int] = SIZE) -> None:
    os.environ.update(
        SDL_VIDEODRIVER=driver,
        KIVY_NO_ARGS="1",
        KIVY_NO_CONFIG="1",
        KIVY_NO_FILELOG="1",
        KIVY_LOG_MODE="PYTHON",
        KIVY_WINDOW="sdl2",
        KIVY_TEXT="sdl2",
        KIVY_IMAGE="sdl2",
        KIVY_GL_BACKEND="sdl2",
        # The click that raises the window counts, and a finger is not a mouse as well.
        SDL_MOUSE_FOCUS_CLICKTHROUGH="1",
    )
    _quieten_kivy()
    from kivy.config import Config

    _configure(Config.set, driver, display, size)
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    # Exactly one provider for a device, or each touch counts twice.
    if driver != "kmsdrm":
        Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")

    from kivy import kivy_data_dir
    from kivy.core.window import Window
    from kivy.lang import Builder

    # Kivy's styles apply by class name, and so to our own Button too.
    Builder.unload_file(str(Path(kivy_data_dir, "style.kv")))

    if Window is None:
        raise NoWindow(f"The display cannot be opened with SDL's {driver} driver.")
    Window.set_title("Pitboard")
    if driver == "kmsdrm":
        _watch_touchscreens(display)


def use_display(display: Display) -> None:
    """Turns the picture and sets the touch axes of the window that is open."""
    from kivy.core.window import Window

    rotation = rotation_for(_kiosk.panel, display.rotation) if _kiosk.panel else display.rotation
    if Window.rotation != rotation:
        Window.rotation = rotation
        Window.update_viewport()
        Window.canvas.ask_update()
    if _kiosk.touchscreens:
        _kiosk.touchscreens.display = display


def rotations() -> tuple[int, ...]:
    """The turns that change the picture. A portrait panel always has it on its side."""
    return (180,) if _kiosk.panel and _kiosk.panel.height > _kiosk.panel.width else (180, 90)


def reads_touch_panels() -> bool:
    """On a desktop, the touch axes are the desktop's business."""
    return _kiosk.touchscreens is not None


def _watch_touchscreens(display: Display) -> None:
    from kivy.base import EventLoop
    from kivy.clock import Clock
    from kivy.core.window import Window

    from ui.touch.touchscreens import Touchscreens

    _kiosk.touchscreens = touchscreens = Touchscreens(Window, display)
    EventLoop.add_input_provider(touchscreens)
    Clock.schedule_once(lambda _seconds: touchscreens.look())
    Clock.schedule_interval(lambda _seconds: touchscreens.look(), LOOK_SECONDS)


def _configure(
    put: Callable[[str, str, object], None], driver: str, display: Display, size: tuple[int, int]
) -> None:
    rotation = display.rotation
    if driver == "kmsdrm":
        if panel := find_panel():
            _kiosk.panel = panel
            size, rotation = (panel.width, panel.height), rotation_for(panel, rotation)
            # A Pi 5 has three cards, in no fixed order, and SDL can miss the one with the panel.
            os.environ.setdefault("SDL_KMSDRM_DEVICE_INDEX", str(panel.card))
        # Without it SDL flips pages asynchronously, which is reported to garble a Pi's picture.
        put("graphics", "vsync", 1)
        put("graphics", "fullscreen", "auto")
        put("graphics", "show_cursor", 0)
    elif rotation in (90, 270):
        size = size[1], size[0]
    put("graphics", "width", size[0])
    put("graphics", "height", size[1])
    put("graphics", "rotation", rotation)
    put("graphics", "multisamples", 0)
    # Kivy cuts each sleep short: its own 60 wakes it 80 times a second, and this still over 60.
    put("graphics", "maxfps", 50)
    put("kivy", "exit_on_escape", 0)


def _quieten_kivy() -> None:
    """Kivy sets its own logger's level as it loads, so a level of ours would not last."""
    logger = logging.getLogger("kivy")
    logger.addFilter(lambda record: record.levelno >= logging.WARNING)
    # It always loads its own reader of touch panels, which needs a library that we do not.
    logger.addFilter(lambda record: "MTDev" not in str(record.msg))
