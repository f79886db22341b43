"""The referee on the English and six-player boards, through the real widgets."""

import math
from itertools import combinations

import pytest

from appliance.games.engine.game import Piece
from tests.support.tours.boards import seat_box
from tests.ui.touch.test_referee import play_out
from ui.art.svg.palette import TEAL, channels


@pytest.mark.parametrize(
    ("box", "pawns"), [("english", "pawns red 44 44 55 57"), ("six", "pawns red 44 50 51 52")]
)
def test_a_game_is_played_to_its_end_by_touch(glass, box, pawns):
    seat_box(glass, box, pawns, no_captures=True)
    play_out(glass)
    assert glass.state.winner == "red"


def test_pawns_on_one_square_each_have_a_place_of_their_own(glass):
    seat_box(glass, "phone", "pawns red 9 9 57 57", "pawns green 0 48 48 48", "pawns blue 0 0 0 22")
    board = glass.page.board
    for one, other in combinations(board.sprites.values(), 2):
        assert math.dist(one.box.centre, other.box.centre) > 0.3 * board.square
    assert math.dist(board.point("green", 48, 1), board.point("red", 9)) < 0.6 * board.square


def test_a_captured_stack_flies_home_together(glass):
    seat_box(glass, "phone", "pawns red 0 0 3 14", "pawns green 0 0 3 3", "roll 2")
    glass.tap(glass.page.board.point("red", 16))
    glass.advance(3)
    assert Piece("green", 0, 3) in glass.page.board.sprites
    assert "All those pieces of Green go back" in glass.text("caption")


def test_a_pawn_is_corrected_into_the_centre(glass):
    seat_box(glass, "english", "pawns red 0 0 9 57")
    glass.hold("menu")
    glass.tap("hand")
    glass.tap(glass.page.board.point("red", 9))
    glass.tap(glass.page.board.point("red", 57))
    assert glass.state.pawns["red"] == (0, 0, 57, 57)


def test_a_hint_says_why(glass):
    seat_box(glass, "english", "pawns red 0 0 3 14", "pawns green 0 0 0 3", "roll 2")
    glass.tap("hint")
    action = glass.snapshot.hint()
    assert (
        glass.text("caption") == glass.state.setup.game.wording.reason(action, glass.snapshot).text
    )


def test_a_safe_square_shows_its_shield_and_hides_no_pawn(glass):
    def shield_in_the_middle(*actions):
        seat_box(glass, "phone", *actions)
        x, y = glass.page.board.point("red", 9)
        pixels = glass.picture().crop((x - 6, y - 6, x + 6, y + 6)).getcolors()
        return channels(TEAL) in [colour for _count, colour in pixels]

    assert shield_in_the_middle()
    assert not shield_in_the_middle("pawns red 0 0 0 9")
