"""Draws the Piston Cup Race: its cars, its cards and the podium."""

from ui.family import BoardArt, Family, Kit, Touch
from ui.games.piston.painting import PICTURES, laid_on, lay_out, paint


def _touch() -> Touch:
    from ui.games.piston.editor import CircuitEditor
    from ui.games.piston.pages import PodiumPage, RaceCompanionPage, RacePage

    pages = {"companion": RaceCompanionPage, "referee": RacePage, "podium": PodiumPage}
    return Touch(pages, CircuitEditor)


def _kit() -> Kit:
    from ui.games.piston.kit import add_kit

    return add_kit


PISTON = Family(_touch, BoardArt(lay_out, paint, laid_on=laid_on), _kit, PICTURES)
