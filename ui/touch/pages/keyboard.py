"""Typing a name, with the accents of all four languages on one page."""

from collections.abc import Callable
from functools import partial

from appliance.base.i18n import _
from appliance.people import MAX_NAME, clean_name, drawable
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import Sheet

LETTERS = "abcdefghijklmnopqrstuvwxyz"
OTHERS = "àáâäåæçèéêëìíîïñòóôöøœßùúûüÿ-'"
WITH_DIGITS = "àâäçèéêëîïôöûüßñœù1234567890-'"


class KeyboardPage(Page):
    takes_keys = True

    def __init__(
        self,
        navigator: Navigator,
        picture: Picture,
        placeholder: str,
        name: str,
        keep: Callable[[str], object],
        *,
        most: int = MAX_NAME,
        question: str = "",
        others: str = OTHERS,
    ) -> None:
        """The page closes itself after it has called `keep`."""
        super().__init__(navigator)
        self._picture, self._placeholder = picture, placeholder
        self._name, self._keep, self._most = name, keep, most
        self._question = question or _("Type a name.")
        self._others = others
        self._capital = not name

    def question(self) -> str:
        return self._question

    def draw(self) -> None:
        self.button(top_slot(0), "back", self.navigator.back, picture="back")
        self._field = self.add(Sheet(self.stage, Box(80, 8, 568, 64), "name"))
        self._draw_name()
        self.button(top_slot(-2), "erase", partial(self.typed, "\b"), picture="backspace")
        self.button(top_slot(-1), "done", partial(self.typed, "\n"), picture="check", look=theme.GO)
        keys = BODY.inset(-4, 0).grid(12, 5, 2)
        for letter, box in zip(LETTERS + self._others, keys, strict=False):
            shown = letter.upper() if self._capital and letter != "ß" else letter
            look = theme.PAPER if letter in LETTERS else theme.PLAIN
            press = partial(self.typed, shown)
            self.button(box, f"key {letter}", press, shown, look=look, size=32, says="")
        space = keys[-4]._replace(width=keys[-1].x - keys[-4].x - 2)
        self.button(space, "key  ", partial(self.typed, " "), look=theme.PAPER)
        shift = partial(self._use_capitals, not self._capital)
        self.button(
            keys[-1], "shift", shift, "", "shift", theme.CHOSEN if self._capital else theme.PLAIN
        )

    def typed(self, text: str) -> None:
        name = self._name[:-1] if text == "\b" else self._name + text
        if text == "\n":
            self._keep(clean_name(self._name))
            self.navigator.back()
        elif len(name) > max(self._most, len(self._name)):
            self.remote.play("nope")
        else:
            self._name = name
            self._draw_name()
            self._use_capitals(name[-1:] in ("", " ", "-"))

    def _use_capitals(self, capital: bool) -> None:
        if capital != self._capital:
            self._capital = capital
            self.redraw()

    def _draw_name(self) -> None:
        field = self._field
        field.wipe()
        field.plate(theme.WELL, field.box, edge=theme.SOFT)
        figure, words = field.box.inset(10, 6).cut_left(52, 12)
        field.picture(self._picture, figure)
        if self._name:
            field.text(f"{drawable(self._name)}|", words, 36, align="left")
        else:
            field.text(self._placeholder, words, 36, theme.PLAIN.fill, "left")
