"""The referee on the English and six-player boards, and the rules pages of a box."""

from appliance.games.catalogue import GAMES, make_setup
from appliance.match.lineup import Lineup
from tests.support.boards import BOXES
from ui.touch.pages.rulebook import RulesPage


def seat_box(glass, name, *actions, **rules):
    """A referee game with every seat of that box taken, after those actions."""
    box = BOXES[name]
    setup = make_setup("ludo", "referee", box.seats, box.seats[0], box.rules | rules, box.board)
    glass.seat(Lineup(setup), *actions)
    glass.advance(1)


def stops(glass):
    crowd = "pawns red 0 3 12 57", "pawns green 0 2 2 54", "pawns yellow 35 35 57 57"
    seat_box(glass, "english", *crowd, "pawns blue 0 30 30 30", "roll 4")
    yield "english-walls"
    crowd = "pawns red 0 5 9 57", "pawns green 1 48 57 57", "pawns yellow 0 35 35 53"
    seat_box(glass, "phone", *crowd, "pawns blue 0 0 14 22", "roll 4")
    yield "english-safe"
    seat_box(glass, "six", "pawns red 0 7 30 52", "pawns black 12 49 50 52", "roll 2")
    yield "six"
    box, rules = BOXES["six"], {rule.name: rule.options[-1] for rule in GAMES["ludo"].house_rules}
    setup = make_setup(
        "ludo", "referee", box.seats, None, rules | {"no_captures": False}, box.board
    )
    glass.screen.open(RulesPage(glass.screen, setup))
    for leaf in range(1, 6):
        glass.advance(1)
        yield f"house-rules-{leaf}"
        glass.tap("more")
