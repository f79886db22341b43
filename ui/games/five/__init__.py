"""Draws Five Dice: the pictures of its boxes, and the score card on the screen and on paper."""

from functools import cache

from appliance.games.five.rules import NUMBERS
from ui.art.pictures import pieces
from ui.art.svg.picture import Picture, place
from ui.family import Family, Kit, Touch

_EXAMPLES = {
    "three-alike": ("2", "22"),
    "four-alike": ("33", "33"),
    "full-house": ("11", "444"),
    "small-straight": ("12", "34"),
    "large-straight": ("12", "345"),
    "five-alike": ("55", "555"),
    "chance": ("51", "263"),
}
"""Two rows of dice that would score there."""


@cache
def box_picture(box: str) -> Picture:
    if box in NUMBERS:
        return pieces.die(str(NUMBERS.index(box) + 1))
    dice = (
        place(pieces.die(face), 75 + 50 * (column - (len(row) - 1) / 2), y, 52)
        for row, y in zip(_EXAMPLES[box], (25, 75), strict=True)
        for column, face in enumerate(row)
    )
    return Picture(150, 100, "".join(dice))


def _touch() -> Touch:
    from ui.games.five.page import FivePage

    return Touch({"referee": FivePage})


def _kit() -> Kit:
    from ui.games.five.kit import add_score_card

    return add_score_card


FIVE = Family(_touch, kit=_kit, pictures={"box": box_picture})
