"""Referee mode through the real widgets."""

import math
import random

import pytest

from appliance.games.engine import bots
from appliance.games.engine.offers import Gesture
from appliance.table import pacing
from tests.support.rig import lineup

LUDO = lineup("ludo", "red green", "referee", "red")
RACE = lineup("piston", "storm cruz", "referee")


def pick_move(glass, offer):
    """Taps the target, and the pawn as well if that left a choice."""
    move, before = glass.state.moves[offer.action], len(glass.actions)
    glass.tap(glass.page.board.point(move.player, move.path[-1]))
    if len(glass.actions) == before:
        glass.tap(glass.page.board.point(move.player, move.origin))
    assert glass.actions[before] == offer.action


def play_out(glass):
    rng = random.Random(2)
    while not glass.state.over:
        offer = rng.choice(glass.snapshot.offers)
        if offer.kind == "move":
            pick_move(glass, offer)
        elif offer.action:
            glass.tap(offer.action)
        elif offer.kind == "roll":
            glass.tap("die")
        else:
            glass.work_cup(0.7 if glass.page.cup.invited is Gesture.HOLD else 0.1)


@pytest.mark.parametrize(
    ("game", "seats"),
    [("ludo", "red green"), ("junior", "black yellow red"), ("piston", "storm cruz")],
)
@pytest.mark.parametrize("robot", [False, True])
def test_a_whole_game_goes_to_the_right_winner(glass, game, seats, robot):
    seats = seats.split()
    glass.tap(game, "referee", "jumbo" if game == "ludo" else "classic", *seats)
    if robot:
        glass.tap(seats[1], "strong", "done")
        glass.hold("house rules")
        glass.tap("quick", "back")
    glass.tap("go")
    assert glass.snapshot.lineup.bots == ({seats[1]: "strong"} if robot else {})
    play_out(glass)
    state = glass.state
    if game == "piston":
        assert state.laps[state.winner] == (3 if robot else 5)
    else:
        assert min(state.pawns[state.winner]) > state.setup.board.ring
    assert f"{glass.snapshot.lineup.name(state.winner)} wins the game!" in glass.text()


def test_the_die_does_not_roll_while_a_move_is_due(glass):
    glass.seat(LUDO, "pawns red 0 0 0 4", "roll 6")
    glass.tap("turn")
    glass.press_cup()
    assert glass.actions == ["pawns red 0 0 0 4", "roll 6"]


@pytest.mark.parametrize("angle", range(0, 360, 90))
def test_a_touch_well_beside_a_pawn_picks_it(glass, angle):
    glass.seat(LUDO, "pawns red 0 0 5 25", "roll 1")
    x, y = glass.page.board.point("red", 5)
    glass.tap((x + 55 * math.cos(math.radians(angle)), y + 55 * math.sin(math.radians(angle))))
    assert glass.actions[-1] == "move 5 6"


def test_a_pawn_with_several_targets_is_never_moved_by_guess(glass):
    glass.seat(lineup("junior", "red green", "referee"), "pawns red 0 3 12", "roll blue")
    glass.tap(glass.page.board.point("red", 3))
    assert glass.actions[-1] == "roll blue"
    lit = {offer.action for offers in glass.page.moves.spots.values() for offer in offers}
    assert lit == {"move 3 4", "move 3 5", "move 3 6", "move 3 7"}


@pytest.mark.parametrize(
    ("pawns", "words", "buttons"),
    [
        ("3 22 23", "Pick a square.", 4),
        ("17 22 23", "Pick a square.", 4),
        ("0 3 12", "Pick your piece.", 0),
    ],
)
def test_blue_asks_for_what_is_really_open_and_each_picture_works(glass, pawns, words, buttons):
    def seat():
        glass.seat(lineup("junior", "red green", "referee"), f"pawns red {pawns}", "roll blue")

    seat()
    moves = [tag for tag in glass.tags() if tag.startswith("move ")]
    assert (glass.text("caption"), len(moves)) == (words, buttons)
    for move in moves:
        seat()
        glass.tap(move)
        assert glass.actions[-1] == move


def test_a_pawn_hops_on_every_square_of_its_way(start_glass):
    glass = start_glass(pace=1)
    glass.seat(LUDO, "pawns red 0 0 5 25", "roll 4")
    board = glass.page.board
    glass.finger_up(glass.finger_down(board.point("red", 5)))
    glass.advance(pacing.HOP * 0.9)
    for step in (6, 7, 8, 9):
        x, y = board.point("red", step)
        red, green, _blue = glass.picture().getpixel((round(x + 9), round(y + 7)))
        assert red > 150 and green < 90, step
        glass.advance(pacing.HOP)


def test_it_says_why_nothing_can_move(glass):
    glass.seat(LUDO, "roll 3")
    assert glass.text("caption") == "You need a six to start."


def test_a_robot_that_cannot_move_is_not_called_you(glass):
    game = lineup("ludo", "red green", "referee", "red", bots={"green": "strong"})
    glass.seat(game, "roll 3", "roll 3")
    assert glass.text("caption") == "Green cannot move."


def test_a_hint_shows_the_strong_move_and_makes_none(glass):
    glass.seat(LUDO, "pawns red 0 0 5 17", "pawns green 0 0 0 1", "roll 4")
    assert bots.hint(glass.state) == "move 17 21"
    x, y = glass.page.board.point("red", 17)
    spot = (round(x) + 24, round(y) - 38)
    before = glass.picture().getpixel(spot)
    glass.tap("hint")
    assert glass.picture().getpixel(spot) != before
    assert glass.actions[-1] == "roll 4"


def test_a_card_is_taken_from_the_driver_who_is_tapped(glass):
    game = lineup("piston", "storm cruz swervez", "referee")
    glass.seat(game, "card cruz fuel up", "card swervez fuel up", "roll 6")
    glass.tap("take fuel swervez", "take fuel swervez")
    assert [glass.state.cars[d].cards for d in game.setup.players] == [("fuel",), ("fuel",), ()]
    assert glass.page.cup.invited is Gesture.HOLD
    glass.load_the_dice("spin 13")
    glass.work_cup(0.7)
    assert "13 spaces past Start: Fuel" in glass.text("caption")


def test_a_pawn_is_moved_to_match_the_table_and_undo_covers_it(glass):
    glass.seat(LUDO, "pawns red 0 0 0 5", "pawns green 0 0 0 2")
    glass.hold("menu")
    glass.tap("hand")
    point = glass.page.board.point
    glass.tap(point("red", 5), point("green", 2))
    assert glass.text("caption") == "Two pieces cannot stand on one square."
    glass.tap(point("red", 21), "ahead")
    assert glass.state.pawns["red"] == (0, 0, 0, 23)
    glass.tap("undo", "back")
    assert (glass.page_name, glass.state.pawns["red"]) == ("PawnsPage", (0, 0, 0, 21))


def test_cars_cards_and_laps_are_corrected(glass):
    glass.seat(RACE)
    glass.hold("menu")
    glass.tap("hand")
    glass.tap(glass.page.board.point(*next(p for p in glass.page.board.sprites if p[0] == "cruz")))
    glass.tap(glass.page.board.point("cruz", 9), "back")
    glass.hold("menu")
    glass.tap("lap", "cruz tools", *["cruz fuel"] * 2)
    car = glass.state.cars["cruz"]
    assert (car.space, car.laps, {*car.cards, *car.used}) == (9, 1, {"tools", "fuel"})


def test_dropping_the_referee_keeps_the_turn_and_laps(glass):
    glass.seat(RACE, "laps storm 2", "roll 1")
    glass.hold("menu")
    glass.tap("dice")
    glass.hold("yes")
    assert (glass.page_name, glass.state.laps["storm"]) == ("RaceCompanionPage", 2)
    assert glass.up == "cruz"


def test_an_owners_board_can_be_chosen_and_a_bad_file_hides_nothing(glass, data_dir):
    boards = data_dir / "boards"
    boards.mkdir()
    (boards / "a.toml").write_text('game = "ludo"\nring = 3')
    (boards / "b.toml").write_text('game = "ludo"\nname = "Travel [b]"\nring = 32')
    glass.tap("ludo", "referee", "refused")
    assert "a.toml" in glass.text().replace(" ", "")
    glass.tap("back", "board Travel [b]", "red", "green", "go")
    assert glass.state.setup.board.ring == len(glass.page.board.layout.ring) == 32
