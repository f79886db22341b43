"""The child's way from the first page to the first roll."""

import pytest

from appliance.games.catalogue import GAMES
from appliance.people import Person
from tests.support.listener import Listener
from tests.support.rig import lineup

FAMILY = {"Tom": "fox", "Ann": "owl", "Mum": "cat", "Oma": "bear"}
FACES = [f"person {name}" for name in FAMILY]


def meet_the_family(glass):
    for name, face in FAMILY.items():
        glass.station.store.save_person(Person.new(face, name))


def who(glass):
    game = glass.snapshot.lineup
    return [(game.name(seat), seat) for seat in game.setup.players]


def drafted(glass):
    game = glass.page.draft.lineup()
    return [(game.name(seat), seat) for seat in game.setup.players]


def pictures_on(button):
    """All its sprites but its words."""
    sprites = [part for part in button.canvas.children if type(part).__name__ == "InstructionGroup"]
    return len(sprites) - len(button.written)


def house_rules(glass, *taps):
    glass.hold("house rules")
    glass.tap(*taps, "back")


@pytest.mark.parametrize(
    "taps",
    [
        "ludo red blue green yellow go",
        "junior fox rabbit frog bear go",
        "piston cruz storm mcqueen swervez go",
        "dice fox frog bear cat go",
    ],
)
def test_from_the_very_first_start_four_players_have_a_roll_in_seven_taps(start_glass, taps):
    glass, taps = start_glass(language=None), ["nl", *taps.split()]
    for tag in taps:
        assert pictures_on(glass.find(tag)), f"{tag} has to be read"
        glass.tap(tag)
    assert len(taps) <= 7
    assert len(glass.state.players) == 4
    assert [action.split()[0] for action in glass.actions] == ["roll"]


def test_a_button_with_only_words_counts_as_no_picture(glass):
    glass.hold("settings")
    assert (pictures_on(glass.find("brief")), pictures_on(glass.find("people"))) == (0, 1)


def test_each_page_says_what_it_asks_and_each_choice_its_name(glass):
    listener = Listener(glass)
    assert glass.said == ["Which game shall we play?"]
    for tag, heard in {
        "ludo": "Ludo Original | Who plays? Go round the table, and tap your colour or your face."
        " New to this game? Tap the yellow lamp.",
        "red": "Red",
        "fox": "Fox | Red.",
        "frog": "Frog | Yellow. Is everyone in? Fox, tap the green button.",
    }.items():
        listener.lines.clear()
        glass.tap(tag)
        while listener.speaking:
            listener.finish()
        assert " | ".join(listener.lines) == heard


def test_a_known_family_is_six_taps_with_its_box_colours_and_edges(start_glass):
    glass, mode = start_glass(), "referee"
    meet_the_family(glass)
    glass.tap("ludo", "box", "english", mode)
    for face, colour in zip(FACES, ("blue", "red", "yellow", "green"), strict=True):
        glass.tap(colour, face)
    glass.hold("table")
    glass.tap("flat", "back", "edges", "top", "right", "right", "left", "go")
    first = glass.snapshot.lineup
    assert who(glass) == [("Tom", "blue"), ("Ann", "red"), ("Mum", "yellow"), ("Oma", "green")]
    assert first.edges == {"blue": "top", "red": "right", "yellow": "right", "green": "left"}
    assert (first.setup.mode, first.setup.board.ring) == (mode, 52) and first.setup.rules["blocks"]

    glass, taps = start_glass(), ["ludo", *FACES, "go"]
    glass.tap(*taps)
    assert len(taps) <= 6
    assert glass.snapshot.lineup == first and glass.actions


def test_a_person_serves_every_game_and_keeps_a_seat_in_each(glass):
    for taps in ("ludo green fox pig go", "piston storm", "junior"):
        glass.screen.go_home()
        glass.settle()
        glass.tap(*taps.split())
        if "go" not in taps:
            glass.tap("person Fox", "person Pig", "go")
    assert who(glass) == [("Fox", "green"), ("Pig", "yellow")]
    assert len(glass.station.store.people()) == 2


@pytest.mark.parametrize(
    ("taps", "players"),
    [
        ("red fox blue frog", [("Fox", "red"), ("Frog", "blue")]),
        ("fox blue", [("Fox", "blue")]),
        ("fox blue frog red", [("Fox", "blue"), ("Frog", "red")]),
        ("fox yellow", [("Fox", "yellow")]),
        ("red blue red blue done", [("Blue", "blue"), ("Red", "red")]),
        ("red blue blue begins done", [("Blue", "blue"), ("Red", "red")]),
        ("fox frog fox faces mouse done", [("Mouse", "yellow"), ("Frog", "red")]),
        ("fox frog fox guest done", [("Yellow", "yellow"), ("Frog", "red")]),
        ("fox frog fox leave", [("Frog", "red")]),
    ],
)
def test_a_face_and_a_colour_make_one_player_in_either_order(glass, taps, players):
    glass.tap("ludo", *taps.split())
    assert drafted(glass) == players


def test_faces_that_never_play_are_not_kept(glass):
    glass.tap("ludo", "fox", "frog", "pig", "pig", "leave", "go")
    assert [one.person.face for one in glass.station.store.people()] == ["fox", "frog"]


@pytest.mark.parametrize("tag", ["red", "fox"])
def test_two_fingers_or_a_second_tap_leave_the_player_in(start_glass, tag):
    glass = start_glass(pace=1)
    glass.tap("ludo")
    places = {target.tag: target.box for target in glass.targets()}
    for finger in [glass.finger_down(tag), glass.finger_down(tag)]:
        glass.finger_up(finger)
    glass.advance(0.5)
    glass.tap(tag)
    assert len(drafted(glass)) == 1
    assert {target.tag: target.box for target in glass.targets()} == places


def test_two_taps_on_leave_remove_one_player(start_glass):
    glass = start_glass(pace=1)
    glass.tap("ludo", "red", "green", "blue")
    glass.advance(1)
    glass.tap("red")
    leave = glass.find("leave").box.centre
    for _ in range(2):
        glass.finger_up(glass.finger_down(leave))
        glass.advance(0.5)
    assert (glass.page_name, len(drafted(glass))) == ("PlayersPage", 2)


def test_six_play_a_seventh_is_told_and_fewer_pawns_are_suggested(glass):
    glass.tap("ludo", "red", "blue", "white", "orange")
    assert "fewer pawns" not in glass.tags()
    glass.tap("purple")
    assert glass.said[-2:] == [
        "Is everyone in? Red, tap the green button.",
        "Quicker: two pieces each",
    ]
    glass.tap("green", "black")
    assert glass.said[-1] == "The table is full."
    glass.tap("fewer pawns", "go")
    assert (len(glass.state.players), glass.state.setup.rules["pawns"]) == (6, 2)


def test_a_game_needs_two_players_and_one_of_them_a_person(glass):
    glass.tap("junior", "referee", "classic", "robot", "go", "robot", "go")
    assert glass.page_name == "PlayersPage"
    glass.tap("green", "go")
    assert glass.snapshot.lineup.bots == {"yellow": "gentle", "red": "gentle"}


def test_a_board_that_looks_different_has_no_referee_and_no_robots(glass):
    glass.tap("junior", "referee", "classic", "green", "robot", "box", "no box")
    assert (glass.page.draft.mode, drafted(glass)) == ("companion", [("Green", "green")])


@pytest.mark.parametrize("box", GAMES["ludo"].boxes[1::2], ids=lambda box: box.id)
def test_a_box_sets_board_colours_and_rules_and_is_kept_unplayed(start_glass, box):
    start_glass().tap("ludo", "white", "box", box.id)
    glass = start_glass()
    glass.tap("ludo")
    assert [tag for tag in glass.tags() if tag in GAMES["ludo"].seats] == list(box.seats)
    glass.tap("referee", *box.seats[:2], "go")
    setup = glass.state.setup
    assert setup.board == box.board
    assert {rule for rule, value in setup.rules.items() if value is True} == set(box.rules)


def test_a_changed_or_removed_board_file_is_followed(start_glass, data_dir):
    def ring_now():
        glass = start_glass()
        glass.tap("ludo", "red", "green", "go")
        return glass.state.mode, glass.state.setup.board.ring

    file = data_dir / "boards" / "ours.toml"
    file.parent.mkdir(parents=True)
    file.write_text('game = "ludo"\nring = 32')
    start_glass().tap("ludo", "referee", "board ours")
    file.write_text('game = "ludo"\nring = 36')
    assert ring_now() == ("referee", 36)
    file.unlink()
    assert ring_now() == ("companion", 40)


def test_every_house_rule_is_offered_but_only_behind_a_hold(glass):
    glass.tap("ludo", "referee", "six", "house rules")
    assert glass.page_name == "PlayersPage"
    glass.hold("house rules")
    offered = set(glass.tags())
    glass.tap("more")
    assert offered | set(glass.tags()) >= {rule.name for rule in GAMES["ludo"].house_rules}
    glass.tap("household", "home_bonus", "back", "red", "blue", "go")
    assert all(glass.state.setup.rules[r] for r in ("exact_home", "must_capture", "home_bonus"))


def test_set_up_shows_a_shorter_time_for_a_quick_game(glass):
    def minutes():
        return int(glass.text().split("About ")[1].split()[0])

    glass.tap("ludo")
    by_the_book = minutes()
    house_rules(glass, "quick")
    assert 5 < minutes() < by_the_book / 2


def test_house_rules_are_remembered(start_glass):
    glass = start_glass()
    glass.tap("piston", "cruz", "storm")
    house_rules(glass, "quick", "mercy")
    glass.tap("go")
    glass = start_glass()
    glass.tap("piston", "mcqueen", "cruz", "go")
    assert (glass.state.setup.rules["laps"], glass.state.setup.rules["mercy"]) == (3, True)


def test_the_mode_and_house_rules_outlast_a_way_back(glass):
    glass.tap("piston")
    house_rules(glass, "quick")
    glass.tap("podium", "back", "piston")
    assert glass.page.draft.mode == "podium"
    glass.tap("companion", "cruz", "storm", "go")
    assert glass.state.setup.rules["laps"] == 3


def test_with_their_own_die_nothing_is_rolled_for_them(glass):
    glass.tap("junior", "red", "green")
    glass.hold("table")
    glass.tap("own die", "slow", "back", "go")
    assert glass.snapshot.lineup.own_die and glass.actions == []
    assert glass.station.settings.pace == "slow"


def test_round_a_flat_screen_turns_go_clockwise(glass):
    glass.station.change_settings(flat=True)
    glass.tap("junior", "red", "green", "black", "edges", "top", "left", "right", "go")
    assert glass.state.players == ("red", "black", "green")


def test_round_a_known_board_turns_go_clockwise(glass):
    glass.tap("ludo", "box", "english", "yellow", "red", "green", "blue", "go")
    assert glass.state.players == ("yellow", "blue", "red", "green")


def test_the_table_is_changed_in_a_game_and_for_same_again(start_glass):
    glass = start_glass()
    glass.tap("junior", "red", "green", "go")
    glass.hold("menu")
    glass.tap("settings", "table", "flat", "own die", "back", "back", "back")
    assert glass.snapshot.lineup.edges == {"red": "bottom", "green": "top"}
    glass.tap("face blue")
    assert glass.actions[-1] == "roll blue"
    glass.table.end()
    glass = start_glass()
    glass.tap("again")
    assert glass.snapshot.lineup.own_die and glass.snapshot.lineup.edges


def test_same_again_asks_before_it_puts_a_game_away(start_glass):
    glass = start_glass()
    glass.tap("junior", "red", "green", "go", "die")
    before, glass = glass.snapshot, start_glass()
    glass.tap("again", "yes", "back", "resume")
    assert glass.snapshot.number == before.number
    glass = start_glass()
    glass.tap("again")
    glass.hold("yes")
    assert (glass.state.players, glass.state.turn, glass.actions) == (("red", "green"), "green", [])
    glass.table.correct(glass.snapshot.serial, "win red")
    glass = start_glass()
    glass.tap("again")
    assert (glass.state.players, glass.state.turn) == (("red", "green"), "green")


def test_the_first_page_shows_mute_and_one_tap_ends_it(start_glass):
    start_glass().station.change_settings(muted=True)
    glass = start_glass()
    glass.tap("mute")
    assert not glass.station.settings.muted and "mute" not in glass.tags()


def choose_by_cup(glass, *choices):
    for tag in choices:
        for _ in range(len(glass.targets()) + 1):
            if glass.screen.cursor.ringed != tag:
                glass.press_cup()
        assert glass.screen.cursor.ringed == tag
        glass.press_cup(0.7)


def test_with_no_touch_the_cup_plays_an_evening(start_glass):
    glass = start_glass(language=None)
    choose_by_cup(glass, "en", "junior", "red", "green", "go")
    glass.press_cup()
    assert len(glass.actions) == 2
    glass.press_cup(3.1)
    assert not glass.page.is_game
    glass.advance(31)
    assert glass.page.is_game
    glass.table.correct(glass.snapshot.serial, "win red")
    glass.advance(5)
    choose_by_cup(glass, "again")
    assert glass.actions == [] and not glass.state.over
    glass = start_glass()
    choose_by_cup(glass, "resume")
    assert glass.page.is_game


@pytest.mark.parametrize("game", ["ludo", "junior", "piston", "dice"])
def test_with_no_touch_a_tap_on_the_cup_rolls_in_every_game(start_glass, game):
    glass = start_glass()
    choose_by_cup(glass, game, *list(GAMES[game].seats)[:2], "go")
    for _ in range(3):
        rolls = len(glass.actions)
        glass.press_cup()
        assert [action.split()[0] for action in glass.actions[rolls:]] == ["roll"]


def test_the_first_touch_gives_the_cup_s_tap_back_to_the_pit_stop(start_glass):
    glass = start_glass()
    choose_by_cup(glass, "piston", "mcqueen", "cruz", "go")
    glass.seat(glass.snapshot.lineup, "roll 2")
    glass.load_the_dice("roll 2")
    glass.tap("die")
    assert "land cone" in glass.tags()
    glass.press_cup()
    assert glass.actions[-1].startswith("pit")


def test_where_there_is_touch_the_cup_reaches_nothing_behind_a_hold(glass):
    glass.tap("power")
    for _ in range(4):
        glass.press_cup()
        assert glass.screen.cursor.ringed == "back"
    glass.seat(lineup("junior", "red green"))
    glass.press_cup(3.1)
    assert glass.page.is_game
