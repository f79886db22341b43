"""Sets Kivy up, and opens its window. The settings only count before Kivy's first import."""

import logging
import os
from collections.abc import Callable

from appliance.config import Display
from appliance.errors import PitboardError
from ui.display import panel_size

SIZE = (800, 480)


class NoWindow(PitboardError):
    pass


def touch_provider(display: Display) -> str:
    """Kivy's own rotation by 270 degrees swaps the axes; it inverts them before it does so."""
    flips = [display.touch_invert_x, display.touch_invert_y]
    invert_x, invert_y = reversed(flips) if display.touch_swap_xy else flips
    options = {
        "invert_x": int(invert_x),
        "invert_y": int(invert_y),
        "rotation": 270 if display.touch_swap_xy else 0,
    }
    params = ",".join(f"param={name}={value}" for name, value in options.items())
    # On a Pi, Kivy would otherwise open every input device as a touch panel.
    return f"probesysfs,provider=mtdev,select_all=0,{params}"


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
    # Exactly one provider, or each touch counts twice.
    if driver == "kmsdrm":
        Config.set("input", "%(name)s", touch_provider(display))
    else:
        Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")

    from kivy.core.window import Window

    if Window is None:
        raise NoWindow(f"The display cannot be opened with SDL's {driver} driver.")
    Window.set_title("Pitboard")
    _drop_kivy_styles()


def _drop_kivy_styles() -> None:
    """They apply by class name, to our own Button too."""
    from kivy import kivy_data_dir
    from kivy.lang import Builder

    Builder.unload_file(f"{kivy_data_dir}/style.kv")


def _configure(
    put: Callable[[str, str, object], None], driver: str, display: Display, size: tuple[int, int]
) -> None:
    if driver == "kmsdrm":
        size = panel_size() or size
        put("graphics", "fullscreen", "auto")
        put("graphics", "show_cursor", 0)
    elif display.rotation in (90, 270):
        size = size[1], size[0]
    put("graphics", "width", size[0])
    put("graphics", "height", size[1])
    put("graphics", "rotation", display.rotation)
    put("graphics", "multisamples", 0)
    put("kivy", "exit_on_escape", 0)


def _quieten_kivy() -> None:
    """Kivy sets its own logger's level as it loads, so a level of ours would not last."""
    logging.getLogger("kivy").addFilter(lambda record: record.levelno >= logging.WARNING)
