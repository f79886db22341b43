"""Draws Any game: the family's own dice, and the page on which they are made."""

from ui.family import Family, Touch


def _touch() -> Touch:
    from ui.games.dice.editor import DiceSets
    from ui.games.dice.pages import DicePage

    return Touch({"companion": DicePage}, rules_editor=DiceSets)


DICE = Family(_touch)
