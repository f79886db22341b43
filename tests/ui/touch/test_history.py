"""From the end of a game to the sticker book and the scoreboard, by touch."""

from dataclasses import replace

import pytest

from appliance.storage.reading import latest_game
from tests.support.rig import lineup
from tests.support.tours.history import FAMILY, finish

pytestmark = pytest.mark.usefixtures("parent")

LUDO = lineup("ludo", "red green black", first="red")


def test_everyone_sees_their_award_and_finds_it_in_their_book(glass):
    finish(glass, "red green black", "win red")
    for award in glass.snapshot.awards:
        line = award.text(glass.snapshot.lineup.name(award.player))
        assert line in glass.text(f"award {award.player}")
        glass.tap(f"award {award.player}")
        assert (glass.page.book, glass.said[-1]) == ({award.feat.picture: 1}, line)
        glass.tap(award.feat.picture)
        assert glass.said[-1] == award.feat.title
        glass.tap("back")


def test_the_scoreboard_has_those_who_have_not_won(glass):
    for winner in ("red", "red", "black"):
        finish(glass, "red green black", f"win {winner}")
    glass.tap("scores")
    assert [(row.name, row.standing.wins) for row in glass.page.champions] == [
        ("Zoë", 2),
        ("Oma Wilhelmina", 1),
        ("Tom", 0),
    ]
    glass.tap("games", "game 0")
    assert "Oma Wilhelmina won" in glass.text()
    glass.tap("back", "back", "book tom")
    assert glass.said[-1] == "Tom. 3 stickers."


def test_a_parent_gives_a_colours_wins_to_a_person(glass):
    finish(glass, "red green", "win red")
    finish(glass, "red green", "win red", people=[])
    glass.tap("scores", "book player:red", "whose")
    assert glass.page_name == "StickerBookPage"
    glass.hold("whose")
    glass.tap("person Zoë")
    glass.hold("yes")
    assert (glass.page.champions[0].name, glass.page.champions[0].standing.wins) == ("Zoë", 2)


def test_a_game_with_no_date_shows_none(glass, monkeypatch):
    monkeypatch.setattr("appliance.base.clock.date_and_time", lambda: "")
    finish(glass, "red green", "win red")
    glass.tap("scores", "games")
    assert glass.text("game 0") == "Zoë won | Ludo Original"


def test_each_award_is_in_its_owners_language(glass):
    finish(glass, "red green", "win red", rolls=0, people=[replace(FAMILY[0], language="de")])
    assert glass.text("award red") == "Mit Zoë macht Spielen Spaß."
    assert glass.text("award green") == "Green is great to play with."
    glass.tap("award red")
    assert glass.said[-1] == "Mit Zoë macht Spielen Spaß."


def test_the_childrens_scoreboard_has_no_bins(glass):
    finish(glass, "red green", "win red")
    for way in (["scores"], ["back"] * 3 + ["home", "scores"]):
        for tag in (*way, "games", "game 0"):
            glass.tap(tag)
            assert not any(tag.startswith("delete") for tag in glass.tags())


def test_the_scoreboard_counts_and_deletes(glass, data_dir):
    for winner in ("red", "green", "red", "red", "green", "red", "red"):
        glass.seat(LUDO, "roll 6", f"win {winner}")
    glass.tap("home", "scores")
    assert [(row.name, row.standing.wins) for row in glass.page.champions][:2] == [
        ("Red", 5),
        ("Green", 2),
    ]
    open_the_bins(glass)
    glass.tap("older", "game 0")
    assert "Green won" in glass.text() and "Red rolled one six." in glass.text()
    glass.hold("delete")
    glass.hold("yes")
    glass.tap("back", "back", "scores", "ever")
    assert glass.page.champions[1].standing.wins == 1
    open_the_bins(glass)
    glass.hold("delete all")
    glass.tap("back")
    assert latest_game(data_dir).state.winner == "red"
    glass.hold("delete all")
    glass.hold("yes")
    assert "No games yet." in glass.text()
    glass.tap("back", "back", "scores")
    assert "Nobody has won yet." in glass.text()


@pytest.mark.parametrize(
    ("faces", "verdict"), [("66", "Too few"), ("123456" * 6, "are ordinary"), ("1" * 40, "unusual")]
)
def test_the_die_is_judged_in_plain_words(glass, faces, verdict):
    glass.seat(LUDO, *(action for face in faces for action in ("turn red", f"roll {face}")))
    glass.hold("menu")
    glass.tap("chart")
    assert verdict in glass.text()


def test_a_win_can_be_undone_from_the_past_games(glass):
    glass.seat(LUDO, "roll 5", "win green")
    open_the_bins(glass)
    glass.tap("game 0")
    glass.hold("resume")
    assert (glass.page_name, glass.actions) == ("TurnsPage", ["roll 5"])
    assert not any(each.wins for each in glass.station.store.standings(tonight=False))


def test_a_seventh_on_the_scoreboard_is_on_the_next_leaf(glass):
    def books():
        return {tag for tag in glass.tags() if tag.startswith("book")}

    for seats in ("red green blue white", "yellow black orange"):
        glass.seat(
            lineup("ludo", seats, first=seats.split()[0]), "roll 2", f"win {seats.split()[0]}"
        )
    glass.tap("scores")
    first = books()
    glass.tap("more")
    assert (len(first), len(first | books())) == (6, 7)
    glass.tap("ever")
    assert books() == first


def test_deleting_the_only_game_on_a_leaf_turns_back(glass):
    for _ in range(6):
        glass.seat(LUDO, "roll 2", "win red")
    open_the_bins(glass)
    glass.tap("older", "game 0")
    glass.hold("delete")
    glass.hold("yes")
    assert "game 4" in glass.tags() and "older" not in glass.tags()


def open_the_bins(glass):
    glass.screen.go_home()
    glass.settle()
    glass.hold("settings")
    glass.tap("games")
