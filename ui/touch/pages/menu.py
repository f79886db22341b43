"""Draws any menu of `appliance.menus`, and follows what is picked."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest

from appliance.base.loop import Work, nothing
from appliance.menus import Choice, Menu, Step, Sure, offered
from ui.art.pictures import named
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.pages.paged import PagedPage, Tile
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc

CAPTION_WIDTH = 168


class MenuPage(PagedPage):
    """A tile for each choice. `own_steps` does the steps that the menu only names."""

    def __init__(
        self, navigator: Navigator, menu: Menu, own_steps: Mapping[str, Work] | None = None
    ) -> None:
        super().__init__(navigator)
        self.menu, self.for_parents = menu, menu.for_parents
        self._own_steps = {"power": self._power_off, **(own_steps or {})}

    @property
    def choices(self) -> list[Choice]:
        return offered(self.menu, self._own_steps)

    def draw(self) -> None:
        self.heading(self.menu.question, right=2)
        choices = self.choices
        if choices and choices[-1].tag == "power":
            power = choices.pop()
            self.button(top_slot(-1), "power", self.action(power), "", "power", says=power.text)
        if any(choice.value is not None for choice in choices):
            self._draw_switches(choices)
            return
        players = [choice for choice in choices if choice.player]
        others = [choice for choice in choices if not choice.player]
        above, below = BODY.cut_top(-130, 12) if players and others else (BODY, BODY)
        self._draw_tiles(players, above)
        self._draw_tiles(others, below)

    def action(self, choice: Choice) -> Work:
        return partial(self._follow, choice.step, stays=choice.stays)

    def _draw_switches(self, choices: Sequence[Choice]) -> None:
        boxes = BODY.grid(2, 5) if len(choices) > 5 else BODY.inset(140, 0).rows(5)
        for choice, box in zip(self.leaf_of(choices, len(boxes)), boxes, strict=False):
            if choice.value is None:
                self.button(box, choice.tag, self.action(choice), choice.text, "check", theme.GO)
            else:
                draw_switch(self, box, choice.tag, choice.text, choice.value, self.action(choice))

    def _draw_tiles(self, choices: Sequence[Choice], room: Box) -> None:
        rows = min(math.ceil(len(choices) / 5), int(room.height // 110))
        if not rows:
            return
        columns = math.ceil(len(choices) / rows)
        room = Box.around(room.centre, min(room.width, 250 * columns), min(room.height, 260 * rows))
        for choice, box in zip(choices, room.grid(columns, rows), strict=False):
            self._tile(choice).draw(self, box, 26 if box.width > 200 else 20)

    def _tile(self, choice: Choice) -> Tile:
        tag, text, action = choice.tag, choice.text.removesuffix("."), self.action(choice)
        if seat := choice.player:
            lineup = self.snapshot.lineup
            figure, says = portraits.figure(lineup, seat), lineup.spoken_name(seat)
            return Tile(tag, figure, text, action, says, theme.look_of(seat), WHITE, True)
        look = theme.DANGER if tag == "close" else theme.CHOSEN if choice.chosen else theme.PAPER
        return Tile(tag, _picture(choice.picture, look), text, action, look=look)

    def _follow(self, step: Step, *, stays: bool = False) -> None:
        navigator = self.navigator
        match step:
            case Menu():
                navigator.open(MenuPage(navigator, step, self._own_steps))
            case Sure(sign, question, detail, yes, guarded):
                go_on = partial(self._follow, yes)
                navigator.open(
                    ConfirmPage(navigator, sign, question, detail, go_on, for_parents=guarded)
                )
            case str():
                self._own_steps[step]()
            case _:
                step()
                (self.redraw if stays else self.picked)()

    def picked(self) -> None:
        """Called after a choice that is plain work."""
        self.navigator.show_game()

    def _power_off(self) -> None:
        self.remote.power_off()
        self.navigator.back()


def _picture(name: str, look: theme.Look) -> Picture:
    kind, _, glyph = name.partition(" ")
    if kind != "icon":
        return named.picture(name)
    return icon(glyph, theme.PLAIN.fill if look is theme.PAPER else look.ink)


def draw_options(
    page: Page,
    row: Box,
    menu: Menu,
    pictures: Sequence[Picture | str] = (),
    changed: Work = nothing,
) -> None:
    """A setting as one row of a page. Each option says itself once it has taken effect."""

    def choose(choice: Choice) -> None:
        assert callable(choice.step)
        choice.step()
        page.remote.say(choice.text)
        page.remote.when_done(changed)

    words, room = row.cut_left(CAPTION_WIDTH, 8)
    page.text(menu.question, words, 22, theme.SOFT, "left")
    choices = list(menu.choices())
    for choice, box, picture in zip_longest(choices, room.columns(len(choices)), pictures):
        look = theme.CHOSEN if choice.chosen else theme.PLAIN
        page.button(box, choice.tag, partial(choose, choice), choice.text, picture, look, says="")


def draw_switch(page: Page, box: Box, tag: str, label: str, value: bool | str, turn: Work) -> None:
    """A labelled button that shows its value: on, off, or a number."""
    button = page.button(box, tag, turn, look=theme.PAPER, says=label)
    words, sign = button.face.inset(4, 0).cut_left(-68, 8)
    button.text(label, words, 21, theme.PAPER.ink, "left")
    if isinstance(value, str):
        button.plate(theme.PLAIN.fill, sign.inset(0, 3))
        button.text(value, sign.inset(4), 26)
        return
    slot = Box.around(sign.centre, sign.width, 34)
    knob = slot.columns(2, 0)[value].inset(3)
    button.plate(theme.GO.fill if value else theme.SOFT, slot)
    button.picture(disc(WHITE), knob)
    if value:
        button.picture(icon("check", theme.PAPER.ink), knob.inset(6))
