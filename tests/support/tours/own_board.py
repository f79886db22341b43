"""Describing a board of each family."""

from appliance.games.catalogue import GAMES
from ui.family import family_of


def _edit(glass, game):
    glass.screen.open(
        family_of(game)
        .touch()
        .board_editor(glass.screen, GAMES[game].boards.default, lambda _board: None)
    )
    glass.advance(1)
    glass.answer_the_sums()


def stops(glass):
    _edit(glass, "ludo")
    glass.tap("ring +4", "home +1", "centre")
    yield "own-ludo-size"
    glass.tap("seats", "black", "blue", "purple")
    yield "own-ludo-seats"
    glass.tap("starts")
    yield "own-ludo-starts"
    glass.tap("safe", "square after", "square after", "is safe")
    yield "own-ludo-safe"
    _edit(glass, "junior")
    yield "own-junior-size"
    glass.tap("colours", "green", "green")
    yield "own-junior-wrong-start"
    _edit(glass, "piston")
    yield "own-piston-size"
    glass.tap("spaces", "cone", "fuel")
    yield "own-piston-spaces"
