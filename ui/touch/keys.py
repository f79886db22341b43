"""The keyboard, for a desk: Space is the Cup, and Enter rolls."""

from hardware.input.keys import KEY_CODES
from ui.touch.screen import Screen

SPACE, BACKSPACE, ESCAPE = 32, 8, 27
ENTER = (13, 271)
_EDITING = {BACKSPACE: "\b", **dict.fromkeys(ENTER, "\n")}
"""Keys that Kivy gives no text for."""


class Keys:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._down: set[int] = set()

    def on_key_down(self, _window: object, key: int, *_: object) -> None:
        screen, page = self._screen, self._screen.page
        repeats = key in self._down
        self._down.add(key)
        screen.overlay.wake()
        screen.remote.note_activity()
        if page and page.takes_keys and key != ESCAPE:
            if key in _EDITING:
                page.typed(_EDITING[key])
        elif repeats:
            return
        elif key == SPACE and not screen.remote.devices.reads_key(KEY_CODES["space"]):
            screen.remote.work_cup(True)
        elif key in ENTER and not screen.remote.devices.reads_key(KEY_CODES["enter"]):
            screen.remote.press_roll_button()
        elif key == ESCAPE:
            screen.back()

    def on_key_up(self, _window: object, key: int, *_: object) -> None:
        self._down.discard(key)
        if key == SPACE:
            self._screen.remote.work_cup(False)

    def on_textinput(self, _window: object, text: str) -> None:
        if self._screen.page:
            self._screen.page.typed(text)
