"""Where the parts of a move card go, in a box of any shape."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from appliance.games.engine.wording import Line
from ui.art.pictures import named
from ui.touch.widgets.box import Box

GAP = 6
LETTER_AREA = 230
"""What a letter needs to be read, with its share of the margins and ragged line ends."""


class Middle(Enum):
    """What stands between the figure and the move."""

    DIE = auto()
    TRACK = auto()
    """The page draws it, and it needs more room than a die."""
    LARGE_DIE = auto()
    """It takes the move's room too."""
    NOTHING = auto()


class Parts(NamedTuple):
    figure: Box
    middle: Box
    move: Box
    words: Box


def divide(box: Box, middle: Middle, letters: int, pictures: int) -> Parts:
    inside = box.inset(10)
    least = min(62 if inside.height > 330 and inside.width < 420 else 48, inside.height * 0.24)
    needed = min(letters * LETTER_AREA / inside.width, inside.height * 0.42)
    top, words = inside.cut_top(-max(least, needed), GAP)
    if middle in (Middle.LARGE_DIE, Middle.NOTHING):
        wide = top.width > top.height
        figure, rest = top.cut_left(top.width * 0.4) if wide else top.cut_top(top.height * 0.45)
        return Parts(figure, rest, rest, words)
    roomy = middle is Middle.TRACK
    if top.width > 1.7 * top.height:
        side = min(top.height, top.width * (0.44 if roomy else 0.3))
        figure, rest = top.cut_left((top.width - side) * 0.37, GAP)
        return Parts(figure, *rest.cut_left(side, GAP), words)
    if top.height > 1.45 * top.width:
        side = min(top.width, top.height * (0.46 if roomy else 0.29))
        figure, rest = top.cut_top((top.height - side) * 0.45, GAP)
        return Parts(figure, *rest.cut_top(side, GAP), words)
    if not roomy and pictures <= 1:
        figure, rest = top.cut_left(top.width * 0.42, GAP)
        return Parts(figure, *rest.cut_top(top.height * 0.42, GAP), words)
    upper, move = top.cut_top(top.height * (0.62 if roomy else 0.47), GAP)
    return Parts(*upper.cut_left(upper.width * (0.4 if roomy else 0.5), GAP), move, words)


def best_grid(box: Box, count: int, aspect: float, gap: float = 2) -> list[Box]:
    """The cells in which things so many times as wide as high come out largest."""

    def size(columns: int) -> float:
        return min(box.width / columns / aspect, box.height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=size)
    return box.grid(columns, math.ceil(count / columns), gap)[:count]


def grid_for(box: Box, names: Sequence[str], gap: float) -> list[Box]:
    """A cell for each of those pictures."""
    widest = max(picture.width / picture.height for picture in map(named.picture, names))
    return best_grid(box, len(names), widest, gap)


def share(box: Box, lines: Sequence[Line]) -> list[Box]:
    """In their order. What may not apply afterwards gets less room than what does."""
    if not lines:
        return []
    names = [line.move[0] for line in lines]
    sure = sum(not line.if_possible for line in lines)
    if sure == len(lines) or any(line.if_possible for line in lines[: max(1, sure)]):
        return grid_for(box, names, GAP)
    wide = box.width > 1.7 * box.height
    main, rest = (
        box.cut_left(box.width * 0.58, GAP) if wide else box.cut_top(box.height * 0.58, GAP)
    )
    return [*grid_for(main, names[:sure], GAP), *grid_for(rest, names[sure:], GAP)]
