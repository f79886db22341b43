"""The picture of a move, who taps next, a screen that lies flat, and the family's own die."""

from dataclasses import replace

import pytest

from appliance.games.engine.events import Travelled
from appliance.match.lineup import EDGES
from appliance.people import Person
from appliance.storage.reading import latest_game
from appliance.table import pacing
from tests.support.rig import lineup
from tests.support.tables import ROUND, SIX, family, rolls
from ui.art.svg.palette import COLOUR, channels, paint_of
from ui.touch.play.seats import last_roll_of

FOUR = "yellow red black green"


def pixels_of(picture, player):
    colours = {colour: count for count, colour in picture.getcolors(1 << 20)}
    return colours.get(channels(paint_of(player)), 0)


def strip(glass, edge):
    x, y, width, height = glass.find(f"edge {edge}").box
    return glass.picture().crop((x, y, x + width, y + height))


@pytest.mark.parametrize("edges", ["", ROUND])
def test_only_the_player_who_is_up_fills_the_screen_with_their_colour(glass, edges):
    glass.seat(family("junior", FOUR, edges=edges, head_start=True), "roll red", "roll green")
    glass.advance(200)
    picture = glass.picture()
    assert (glass.page.card.player, glass.up) == ("red", "black")
    assert list(glass.page.card.places) == ["square red green"]
    assert all(
        pixels_of(picture, "black") > 2 * pixels_of(picture, other) for other in ("red", "yellow")
    )


@pytest.mark.parametrize("mode", ["companion", "referee"])
def test_the_die_faces_who_is_up_and_the_card_faces_the_roller(glass, mode):
    glass.seat(family("ludo", FOUR, mode, edges=ROUND))
    for edge in EDGES:
        assert glass.page.panel.edge == edge
        glass.load_the_dice("roll 2")
        glass.tap("die")
        assert glass.page.card.edge == edge


def test_an_edge_shows_its_players_last_roll(glass):
    def bottom_after(faces):
        glass.seat(family("ludo", FOUR, edges=ROUND), *rolls(faces))
        return strip(glass, "bottom").tobytes()

    assert bottom_after("12") == bottom_after("13") != bottom_after("22")


def test_her_big_pawn_tells_her_move_again_and_takes_nobodys_roll(glass):
    glass.seat(family("ludo", "red green", head_start=True), "roll 3")
    glass.messages.clear()
    glass.tap(glass.page.card.on_page(glass.page.card.parts.figure).centre)
    assert (glass.actions, glass.said) == (["roll 3"], [glass.text("caption")])


def test_the_roll_off_shows_each_round_until_the_next(glass):
    ludo = lineup("ludo", "red green black")
    for faces, expected in (
        ("5", ["5", None, None]),
        ("525", ["5", "2", "5"]),
        ("5251", ["1", None, None]),
        ("52513", ["1", None, "3"]),
    ):
        glass.seat(ludo, *rolls(faces))
        shown = [last_roll_of(glass.snapshot, player) for player in ludo.setup.players]
        assert [roll and roll.face for roll in shown] == expected


@pytest.mark.parametrize("own_die", [False, True])
def test_earlier_rolls_show_without_an_undo(glass, own_die):
    def shown(faces):
        glass.seat(family("ludo", FOUR, own_die=own_die), *rolls(faces))
        return strip(glass, "bottom").tobytes()

    assert shown("12345") == shown("22345") != shown("13345")


def test_a_players_card_is_in_their_own_language(glass):
    game = family("ludo", "red green", head_start=True)
    oma = Person("oma", "owl", "Oma", language="de")
    glass.seat(replace(game, people={**game.people, "red": oma}), "roll 3")
    assert "Felder" in glass.text("caption")
    glass.load_the_dice("roll 2")
    glass.tap("die")
    assert glass.text("caption").startswith("Move 2 squares")


def test_the_board_turns_in_quarters_and_stays_so_after_a_restart(start_glass):
    glass, game = start_glass(), lineup("ludo", "red green", "referee", "red")
    glass.seat(game)
    x, y = glass.page.board.point("red", 0)
    glass.hold("menu")
    glass.tap("again", "turn board", "back")
    glass = start_glass()
    glass.seat(game, "pawns red 0 0 5 25", "roll 1")
    assert glass.page.board.point("red", 0) == pytest.approx((480 - y, x))
    # The picture has turned with the pieces, and keeps its colours while the choice is due.
    assert glass.picture().getpixel((400, 400)) == channels(COLOUR["red"])
    glass.tap(glass.page.board.point("red", 25))
    assert glass.actions[-1] == "move 25 26"


def test_a_pawn_that_cannot_move_says_why_and_moves_no_other(glass):
    glass.seat(lineup("ludo", "red green", "referee", "red"), "pawns red 0 4 5 25", "roll 1")
    glass.tap(glass.page.board.point("red", 4))
    assert (glass.actions[-1], glass.text("caption")) == ("roll 1", "Your own piece is in the way.")


@pytest.mark.parametrize("mode", ["companion", "referee"])
def test_their_own_die_is_saved_as_theirs_and_can_be_entered_again(glass, data_dir, mode):
    glass.seat(family("ludo", "red green", mode, own_die=True))
    assert "die" not in glass.tags()
    glass.tap("face 3", "undo", "face 2")
    steps = latest_game(data_dir).steps
    assert [(step.action, step.own_die) for step in steps] == [("roll 2", True)]
    assert (glass.thrown, glass.up) == ("2", "green")


def test_an_extra_roll_with_their_own_die_waits_for_its_face(glass):
    glass.seat(family("ludo", "red green", own_die=True), "roll 2")
    glass.hold("menu")
    glass.tap("again", "face 5")
    assert (glass.actions, glass.page.card.player) == (["roll 2", "again", "roll 5"], "red")


def test_the_die_and_the_screen_can_be_changed_in_mid_game(glass, data_dir):
    glass.seat(family("ludo", "red green"), "roll 2")
    glass.hold("menu")
    glass.tap("settings", "table", "own die", "flat", "green", "left", *["back"] * 3, "face 4")
    stored = latest_game(data_dir)
    assert (stored.lineup.edges, stored.lineup.own_die) == (
        {"red": "bottom", "green": "left"},
        True,
    )
    assert stored.record().actions == ("roll 2", "roll 4")
    assert (glass.station.settings.flat, glass.station.settings.own_die) == (True, True)


def against_a_computer(start_glass, pace="steady"):
    glass = start_glass(pace=1)
    glass.station.change_settings(pace=pace)
    game = family("ludo", "red green", "referee", bots={"green": "gentle"})
    glass.seat(game, "pawns red 0 0 0 5", "roll 5", "move 5 10")
    glass.load_the_dice("roll 2")
    return glass


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 2.6), ("steady", 6.5), ("slow", 13)])
def test_a_computer_waits_for_the_real_piece_and_leaves_her_trail(start_glass, pace, seconds):
    glass = against_a_computer(start_glass, pace)
    spot = tuple(map(round, glass.page.board.point("red", 7)))
    glass.advance(seconds - 0.3)
    assert glass.actions[-1] == "move 5 10"
    glass.advance(0.5 + pacing.TUMBLE)
    assert glass.page.card.player == "green" and glass.actions[-1] == "roll 2"
    assert glass.picture().getpixel(spot) == channels(COLOUR["red"])


@pytest.mark.parametrize(
    ("game", "players", "place", "roll"),
    [
        ("junior", "red green", "pawns red 0 0 1", "roll yellow"),
        ("piston", "cruz storm", "car cruz 3", "roll 3"),
    ],
)
def test_a_trail_hides_no_squares_symbol(glass, game, players, place, roll):
    glass.seat(lineup(game, players, "referee"), place, f"turn {players.split()[0]}")
    before = glass.picture()
    glass.load_the_dice(roll)
    glass.tap("die")
    move = next(event for event in glass.snapshot.recent if isinstance(event, Travelled))
    passed = [tuple(map(round, glass.page.board.point(move.player, s))) for s in move.path[:-1]]
    after = glass.picture()
    assert [after.getpixel(at) for at in passed] == [before.getpixel(at) for at in passed]
    between = tuple((one + other) // 2 for one, other in zip(*passed[:2], strict=True))
    assert after.getpixel(between) == channels(paint_of(move.player))


def test_her_trail_stays_while_a_robots_car_waits_on_the_track(glass):
    glass.seat(lineup("piston", "cruz storm", "referee", bots={"storm": "gentle"}), "car cruz 2")
    glass.load_the_dice("roll 3", "roll 6")
    glass.tap("die")
    assert glass.snapshot.offer("spin").player == "storm"
    one, other = (glass.page.board.point("cruz", step) for step in (3, 4))
    between = tuple(round((a + b) / 2) for a, b in zip(one, other, strict=True))
    assert glass.picture().getpixel(between) == channels(paint_of("cruz"))


def test_a_robot_that_waits_has_no_die_for_a_child_to_tap(start_glass):
    glass = against_a_computer(start_glass)
    assert glass.up == "green" and "die" not in glass.tags()


def test_a_correction_wipes_the_trail(glass):
    moved = "pawns red 0 0 0 5", "roll 5", "move 5 10"
    glass.seat(lineup("ludo", "red green", "referee", first="red"), *moved)
    spot = tuple(map(round, glass.page.board.point("red", 7)))
    assert glass.picture().getpixel(spot) == channels(COLOUR["red"])
    glass.screen.remote.correct("pawns red 0 0 0 20")
    glass.settle()
    assert glass.picture().getpixel(spot) != channels(COLOUR["red"])


def test_laying_the_screen_flat_in_the_settings_gives_a_late_joiner_an_edge(glass):
    glass.seat(lineup("ludo", "red green", first="red"), "join black")
    glass.hold("menu")
    glass.tap("settings", "table", "flat")
    assert len({glass.snapshot.lineup.edges[seat] for seat in ("red", "green", "black")}) == 3


def test_only_a_tap_on_the_computer_itself_hurries_it(start_glass):
    glass = against_a_computer(start_glass)
    glass.tap("card")
    assert glass.actions[-1] == "move 5 10"
    glass.tap("waiting")
    assert glass.actions[-1] == "roll 2"


def test_a_computer_takes_over_from_someone_who_leaves(glass, data_dir):
    glass.seat(family("ludo", "red green", "referee"), "pawns red 0 0 0 5")
    glass.hold("menu")
    glass.tap("players", "leave red", "computer")
    assert glass.find("leave green").action is None
    glass.tap("back", "back")
    stored = latest_game(data_dir)
    assert (stored.lineup.bots, list(stored.lineup.people)) == ({"red": "gentle"}, ["green"])
    assert stored.state.turn == "green" and stored.state.pawns["red"] != (0, 0, 0, 5)


def test_a_known_person_joins_in_a_departed_computers_colour(glass, data_dir):
    glass.screen.remote.saved.save_person(Person("opa", "owl", "Opa"))
    game = family("ludo", "red green black", "referee", edges=ROUND, bots={"black": "strong"})
    glass.seat(game)
    glass.hold("menu")
    glass.tap("players", "leave black", "join black")
    assert "Zoë" not in glass.text()
    glass.tap("person opa", "red", "right", "back", "back")
    stored = latest_game(data_dir)
    assert stored.state.players == ("red", "black", "green")
    assert (stored.lineup.bots, stored.lineup.name("black")) == ({}, "Opa")
    assert stored.lineup.edges["black"] == "right"


def test_a_tap_where_a_hold_is_due_asks_for_longer_and_keeps_the_lap(glass):
    to_the_lap = ("card cruz fuel up", "roll 3", "land cone", "pit go", "flip fuel")
    glass.seat(lineup("piston", "cruz storm"), *to_the_lap)
    glass.tap("card")
    glass.work_cup()
    assert (glass.actions[-1], glass.text("caption")) == ("flip fuel", "Hold it longer!")
    glass.work_cup(0.7)
    assert (glass.state.laps["cruz"], glass.up) == (1, "storm")


def test_after_a_six_the_driver_is_up_for_her_spin_and_her_taps_do_not_dismiss_it(glass):
    glass.seat(lineup("piston", "cruz storm"), "roll 6")
    glass.tap("take fuel", "card")
    glass.work_cup()
    assert glass.up == "cruz"
    glass.work_cup(0.7)
    assert glass.actions[2].startswith("spin") and glass.up == "storm"


@pytest.mark.parametrize("edges", ["", "left left left left left left"])
def test_a_turn_to_be_missed_is_marked_however_many_play(glass, edges):
    def seats_after(*misses):
        glass.seat(family("dice", SIX, edges=edges), *misses, "roll 2")
        x, y, width, height = glass.find("edge left" if edges else "seats").box
        return glass.picture().crop((x, y, x + width, y + height)).tobytes()

    assert len({seats_after(*["miss blue"] * turns) for turns in range(3)}) == 3


def test_anyone_is_made_to_miss_a_turn_from_the_menu(glass):
    glass.seat(family("dice", SIX))
    glass.hold("menu")
    glass.tap("sleep", "black")
    assert (glass.actions, list(glass.page.card.places)) == (["miss black"], ["asleep black"])
    assert not glass.thrown


def test_those_who_are_home_wear_their_place_however_many_play(glass):
    glass.seat(family("ludo", SIX, play_on=True), "win blue", "win black")
    assert glass.text("seats").startswith("2 | 1")


def test_a_quick_stop_a_stall_and_a_lap_each_have_a_picture_of_their_own(start_glass):
    glass = start_glass(pace=1)

    def first_picture(*actions):
        race = lineup("piston", "cruz storm", "referee", "cruz")
        glass.seat(race, "card cruz fuel up", *actions)
        return next(iter(glass.page.card.places)).split()[0]

    lap = ("roll 2", "pit go", "flip fuel", "spin 11")
    assert first_picture(*lap[:2]) == "quick_stop"
    assert first_picture("roll 2", "pit stall") == "stalled"
    assert first_picture(*lap) == "lap"
