"""Choosing a family's dice, and making them."""


def test_a_ready_set_takes_one_tap_and_is_on_the_first_page_once(start_glass):
    glass = start_glass()
    for _ in range(2):
        glass.tap("dice", "our dice", "set 3", "back")
    assert [tag for tag in start_glass().tags() if tag.startswith("kept")] == ["kept 0"]


def test_dice_are_made_kept_on_the_first_page_and_played_to_a_shared_win(start_glass):
    glass = start_glass()
    glass.tap("dice", "our dice", "make", "colours", "own faces")
    glass.tap("face orange", "face purple", "face basket", "face raven", "done", "done")
    glass = start_glass()
    glass.tap("kept 0", "red", "blue", "go")
    assert glass.state.setup.rules["faces"] == "red yellow green blue basket raven"
    glass.load_the_dice("roll raven")
    glass.tap("die")
    assert "Blue rolled the raven." in glass.text()
    glass.hold("trophy")
    glass.tap("win everyone")
    assert "Everyone wins!" in glass.text()
    wins = [standing.wins for standing in glass.station.store.standings(tonight=True)]
    assert wins == [1, 1]


def test_unlike_dice_are_made_one_by_one(glass):
    glass.tap("dice", "our dice", "make", "more dice", "die 1", "1-20", "done")
    assert glass.page.draft.rules["faces"] == "pips / 1-20"


def test_a_die_has_at_least_two_faces(glass):
    glass.tap("dice", "our dice", "make", "orchard", "own faces")
    glass.tap(*(f"face {face}" for face in ("apple", "pear", "plum", "cherries", "basket")), "done")
    assert glass.page_name == "FacesPage"
    glass.tap("face sun", "done", "done")
    assert glass.page.draft.rules["faces"] == "raven sun"


def test_an_extra_roll_that_cannot_happen_is_dropped(glass):
    glass.tap("dice", "our dice", "make", "more dice")
    while "double" not in glass.text("again"):
        glass.tap("again")
    glass.tap("fewer", "done")
    assert glass.page.draft.rules["again"] == "never"


def test_a_full_first_page_loses_no_dice_until_a_parent_throws_some_away(glass):
    def kept():
        return [rules["faces"] for rules in glass.station.settings.kept_rules["dice"]]

    glass.tap("dice")
    for number in (2, 3, 3, 5, 6, 4):
        glass.tap("our dice", f"set {number}")
    assert (kept(), glass.page.draft.rules["faces"]) == (
        ["colours", "orchard", "1-3", "1-20"],
        "pips / colours",
    )
    glass.tap("our dice", "set 3", "our dice")
    glass.hold("forget")
    assert len(kept()) == 4
    glass.answer_the_sums()
    assert kept() == ["colours", "1-3", "1-20"]


def test_a_target_brings_points_with_it_and_goes_with_them(glass):
    glass.tap("dice", "our dice", "make", "target", "done")
    assert glass.page.draft.rules.items() >= {"points": True, "target": 20}.items()
    glass.tap("our dice", "make", "points", "done")
    assert glass.page.draft.rules.items() >= {"points": False, "target": 0}.items()
