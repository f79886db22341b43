"""Show me: the lessons on the screen."""

from tests.support.tours.lessons import follow, teach


def offered(glass):
    return "show me" in [target.tag for target in glass.targets()]


def test_a_child_taps_along_hears_every_line_and_comes_back_to_set_up(start_glass):
    glass = start_glass(pace=1)
    glass.tap("piston")
    assert "yellow lamp" in glass.said[-1]
    glass.tap("cruz", "show me")
    cues = list(follow(glass))
    assert cues[-1].share == 1
    assert all(f"{cue.text} {cue.ask}".strip() in glass.said for cue in cues)
    assert glass.page_name == "PlayersPage"
    assert (len(glass.page.draft.order), offered(glass)) == (1, False)
    assert glass.station.store.past_games(None, 9) == []


def test_it_can_be_skipped_is_offered_once_and_stays_on_the_rules_page(start_glass):
    glass = start_glass()
    glass.tap("ludo", "show me", "die", "menu")
    assert (glass.page_name, offered(glass)) == ("PlayersPage", False)
    glass = start_glass()
    assert "resume" not in [target.tag for target in glass.targets()]
    glass.tap("ludo")
    assert not offered(glass)
    glass.tap("rules", "show me")
    assert "You are Yellow" in glass.said[-1]
    glass.screen.back()
    glass.settle()
    assert glass.page_name == "PlayersPage"


def test_it_costs_no_tap_and_is_not_offered_for_a_game_that_was_played(glass):
    glass.tap("junior", "red", "green", "go")
    assert len(glass.actions) == 1
    glass.screen.go_home()
    glass.settle()
    glass.tap("junior")
    assert not offered(glass)
    glass.tap("back", "piston")
    assert offered(glass)


def test_choosing_a_box_does_not_take_the_offer_away(glass):
    glass.tap("ludo", "referee", "jumbo")
    assert offered(glass)


def test_in_the_middle_of_a_game_it_changes_nothing_and_no_computer_moves(start_glass):
    glass = start_glass(pace=1)
    glass.begin("ludo", "red green", "referee", first="red", bots={"green": "strong"})
    glass.load_the_dice("roll 2")
    glass.tap("die")
    glass.advance(0.3)
    glass.hold("menu")
    actions = glass.actions
    glass.tap("book", "show me")
    list(follow(glass))
    glass.advance(20)
    assert (glass.page_name, glass.actions) == ("GameMenuPage", actions)
    glass.tap("back")
    glass.advance(20)
    assert glass.actions[: len(actions)] == actions != glass.actions


def test_a_tap_elsewhere_cannot_lead_it_astray(glass):
    teach(glass, "ludo", "referee", head_start=True)
    while not glass.snapshot.offer("move"):
        glass.tap("die")
    (taught,), (other,) = glass.snapshot.offers, glass.state.choices()[1:]
    before = glass.actions
    glass.tap(glass.page.board.point("yellow", int(other.split()[1])), "turn")
    assert glass.actions == before
    glass.tap(glass.page.target_of(taught).centre)
    assert glass.actions[len(before)] == taught.action


def test_the_call_to_roll_is_never_written_under_the_rival(start_glass):
    glass = start_glass(pace=1)
    teach(glass, "junior")
    asked = [glass.up for _cue in follow(glass) if glass.snapshot.offer("roll")]
    assert len(asked) > 1 and set(asked) == {"yellow"}
