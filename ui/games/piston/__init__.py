"""Draws the Piston Cup Race: its cars, its cards and the podium."""

from ui.family import BoardArt, Family, Touch
from ui.games.piston.kit import add_kit
from ui.games.piston.painting import laid_on, lay_out, paint
from ui.games.piston.pictures import PICTURES


def _touch() -> Touch:
    from ui.games.piston.editor import CircuitEditor
    from ui.games.piston.pages import PodiumPage, RaceCompanionPage, RacePage

    pages = {"companion": RaceCompanionPage, "referee": RacePage, "podium": PodiumPage}
    return Touch(pages, CircuitEditor)


PISTON = Family(_touch, BoardArt(lay_out, paint, laid_on=laid_on), add_kit, PICTURES)
