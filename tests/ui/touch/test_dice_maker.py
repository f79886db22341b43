"""Making the dice for any game."""


def test_dice_are_made_kept_on_the_first_page_and_played_to_a_shared_win(start_glass):
    glass = start_glass()
    glass.tap(
        "dice",
        "our dice",
        "colours",
        "face orange",
        "face purple",
        "face basket",
        "face raven",
        "done",
    )
    glass = start_glass()
    glass.tap("kept 0", "red", "blue", "go")
    assert glass.state.setup.rules["faces"] == "red yellow green blue basket raven"
    glass.load_the_dice("roll raven")
    glass.tap("die")
    assert "Blue rolled the raven." in glass.text()
    glass.hold("trophy")
    glass.tap("win everyone")
    assert "Everyone wins the game!" in glass.text()
    wins = [standing.wins for standing in glass.station.store.standings(tonight=True)]
    assert wins == [1, 1]


def test_a_die_has_two_to_six_faces(glass):
    glass.tap("dice", "our dice", "orchard", "face sun")
    assert "Take one off first." in glass.said[-1]
    glass.tap(*(f"face {face}" for face in ("apple", "pear", "plum", "cherries", "basket")), "done")
    assert glass.page_name == "DiceMaker"
    glass.tap("face sun", "done")
    assert glass.page.draft.rules["faces"] == "raven sun"


def test_an_extra_roll_that_cannot_happen_is_dropped(glass):
    glass.tap("dice", "our dice", "dice 2", "doubles", "dice 1", "done")
    assert glass.page.draft.rules["again"] == "never"


def test_a_full_first_page_loses_no_dice_until_some_are_thrown_away(glass):
    glass.tap("dice", "our dice")
    for count in (1, 2, 2, 3, 4, 5):
        glass.tap(f"dice {count}", "done", "our dice")
    assert "first page is full" in glass.text()
    glass.tap("kept 1", "forget")
    assert "kept 3" in glass.tags()
    glass.hold("forget")
    glass.tap("dice 5", "done")
    assert [rules["dice"] for rules in glass.station.settings.kept_rules["dice"]] == [1, 3, 4, 5]


def test_kept_dice_that_cannot_be_read_do_not_hide_the_others(start_glass):
    kept = [{"faces": "dragon unicorn"}, {"dice": 2}]
    start_glass().station.change_settings(kept_rules={"dice": kept})
    glass = start_glass()
    assert "kept 1" not in glass.tags()
    glass.tap("kept 0")
    assert glass.page.draft.rules["dice"] == 2
