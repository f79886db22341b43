"""Draws Five Dice: the score card, on the screen and on paper."""

from ui.family import Family, Touch
from ui.games.five.card import add_score_card, box_picture


def _touch() -> Touch:
    from ui.games.five.page import FivePage

    return Touch({"referee": FivePage})


FIVE = Family(_touch, kit=add_score_card, pictures={"box": box_picture})
