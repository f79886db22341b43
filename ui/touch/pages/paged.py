"""Pages with more choices than fit."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from appliance.base.loop import Work
from ui.art.pictures.icons import icon
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, PAGE_LOCK, Navigator, Page, top_slot
from ui.touch.theme import Look
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button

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
