"""Draws Five Dice: the score card, on the screen and on paper."""

from ui.family import Family, Kit, Touch
from ui.games.five.pictures import box_picture


def _touch() -> Touch:
    from ui.games.five.page import FivePage

    return Touch({"referee": FivePage})


def _kit() -> Kit:
    from ui.games.five.kit import add_score_card

    return add_score_card


FIVE = Family(_touch, kit=_kit, pictures={"box": box_picture})
