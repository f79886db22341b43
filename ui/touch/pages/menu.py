"""Pages of choices: tiles, switches, and any menu of `appliance.menus`."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from appliance.base.loop import Work, nothing
from appliance.menus import Choice, Menu, Step, Sure, offered
from ui.art.pictures import named
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, PAGE_LOCK, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.theme import Look
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.marks import disc

Item = TypeVar("Item")

_LETTER = 0.54
"""About how wide one is, as a share of its size."""
_SMALLEST_TEXT = 14


def shortened(text: str, width: float) -> str:
    """Without the end of any word that would be too small to read in that width."""
    most = int(width / (_LETTER * _SMALLEST_TEXT))
    return " ".join(
        word if len(word) <= most else f"{word[: most - 1]}…" for word in text.split(" ")
    )


class PagedPage(Page):
    """A page with several leaves, and a button that turns them."""

    leaf = 0

    def leaf_of(self, items: Sequence[Item], count: int) -> Sequence[Item]:
        """Those to show now. If there are others, the last two top slots lead on to them."""
        leaves = max(1, math.ceil(len(items) / count))
        self.leaf = min(self.leaf, leaves - 1)
        if leaves > 1:
            self.text(f"{self.leaf + 1}/{leaves}", top_slot(-2), 24, theme.SOFT)
            turn = partial(self.turn_to, (self.leaf + 1) % leaves)
            self.button(top_slot(-1), "more", turn, picture="next")
        return items[self.leaf * count :][:count]

    def turn_to(self, leaf: int) -> None:
        self.leaf = leaf
        # The tiles change under the finger.
        self.navigator.hold_touches(PAGE_LOCK * self.remote.pace)
        self.redraw()


class Tile(NamedTuple):
    """A button with a picture over its label."""

    tag: str
    picture: Picture | str
    label: str
    action: Work | None
    says: str | None = None
    look: Look = theme.PLAIN
    edge: str = ""
    is_name: bool = False
    """Someone typed the label, so it may have to be shortened."""

    def draw(self, page: Page, box: Box, size: float = 20, *, hold: bool = False) -> Button:
        """The picture is as large as the label leaves room for."""
        says = self.label if self.says is None else self.says
        button = page.button(
            box, self.tag, self.action, look=self.look, edge=self.edge, hold=hold, says=says
        )
        room = button.face.inset(-2, 0)
        # A label that nearly fits is made a little smaller, to stay in line with its neighbours.
        wraps = " " in self.label and len(self.label) * size * _LETTER > 1.15 * room.width
        above, below = room.cut_top(-max(2.1 * size, 37) if wraps else -1.3 * size)
        picture = self.picture
        button.picture(icon(picture, self.look.ink) if isinstance(picture, str) else picture, above)
        label = shortened(self.label, room.width) if self.is_name else self.label
        button.text(label, below, size, self.look.ink)
        return button


class TilesPage(PagedPage):
    """One choice from many pictures."""

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        tiles: Callable[[], Sequence[Tile]],
        *,
        large: bool = False,
    ) -> None:
        super().__init__(navigator)
        self._heading, self._tiles, self._large = title, tiles, large

    def draw(self) -> None:
        self.heading(self._heading, right=2)
        tiles = self._tiles()
        boxes = BODY.inset(0, 60).columns(len(tiles), 10, 240) if self._large else BODY.grid(6, 3)
        for tile, box in zip(self.leaf_of(tiles, len(boxes)), boxes, strict=False):
            tile.draw(self, box, 26 if self._large else 20)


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
