"""Making and changing people, and the parents' limits."""

import pytest

from appliance.notices import Trouble
from appliance.people import FACES, Person
from tests.support.listener import Listener
from tests.support.rig import lineup
from ui.touch.app import ESCAPE

pytestmark = pytest.mark.usefixtures("parent")


def known(glass):
    return [regular.person for regular in glass.station.store.people()]


def type_in(glass, text):
    for letter in text:
        glass.keys.on_textinput(None, letter)
    glass.tap("done")


def open_people(glass):
    glass.screen.go_home()
    glass.settle()
    glass.hold("settings")
    glass.tap("people")


def test_a_name_with_accents_is_typed_on_the_glass_and_spoken_back(glass):
    glass.tap("ludo", "fox", "frog", "fox", "name")
    glass.tap(*(f"key {letter}" for letter in "éloïsx"), "erase", "key e", "key -", "key ê", "done")
    assert glass.said[-1] == "Éloïse-Ê."
    glass.tap("name")
    assert glass.page_name == "SeatPage", "renaming is behind the hold"
    glass.tap("done", "go", "undo")
    assert "Éloïse-Ê" in glass.text()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("[size=abc]", None),
        ("{name} %s", None),
        ("Дуня 😀", "Дуня"),
        ("李明", "Fox"),
        ("   ", "Fox"),
        ("W" * 20, "W" * 14),
    ],
)
def test_any_name_stays_plain_text(glass, name, shown):
    glass.tap("junior", "fox", "frog", "fox", "name")
    type_in(glass, name)
    glass.tap("done", "go")
    glass.table.correct(glass.snapshot.serial, "win yellow")
    glass.settle()
    assert f"{shown or name} wins the game!" in glass.text()


def test_escape_leaves_the_keyboard_and_keeps_nothing(glass):
    glass.tap("ludo", "fox", "fox", "name", "key a")
    glass.keys.on_key_down(None, ESCAPE)
    glass.settle()
    assert (glass.page_name, known(glass)) == ("SeatPage", [])


def test_a_parent_makes_someone_with_a_spelling_and_a_language(start_glass):
    glass = start_glass()
    listener = Listener(glass)
    open_people(glass)
    glass.tap("new", "owl", "name")
    type_in(glass, "Ben")
    glass.tap("de", "say as")
    type_in(glass, "Benn")
    assert [(phrase.text, phrase.language) for phrase in listener.phrases] == [("Benn.", "de")]
    glass.tap("face", "cow")
    (person,) = known(start_glass())
    assert person == Person(person.id, "cow", "Ben", "Benn", "de")


def test_renaming_merging_and_deleting_reach_the_scores_and_same_again(glass):
    for winner, taps in (("yellow", ("fox", "frog")), ("yellow", ("pig", "person Frog"))):
        glass.screen.go_home()
        glass.settle()
        glass.tap("junior", *taps, "go")
        glass.table.correct(glass.snapshot.serial, f"win {winner}")
        glass.settle()
    open_people(glass)
    glass.tap("person Fox", "name")
    type_in(glass, "Tom")
    glass.tap("merge", "person Pig", "yes")
    assert len(known(glass)) == 3
    glass.hold("yes")
    glass.tap("person Frog", "delete")
    glass.hold("yes")
    assert glass.text() == "People | Someone new | Tom"
    best = glass.station.store.standings(tonight=False)[0]
    assert (best.person.name, best.wins) == ("Tom", 2)
    glass.tap("back", "back", "again")
    assert [glass.snapshot.name(seat) for seat in glass.state.players] == ["Tom", "Red"]


def test_someone_deleted_during_set_up_becomes_a_guest(glass):
    glass.tap("junior", "fox", "frog", "fox")
    glass.hold("person")
    glass.tap("delete")
    glass.hold("yes")
    glass.tap("done", "go")
    assert [person.face for person in known(glass)] == ["frog"]


def test_with_more_people_than_faces_all_can_be_found(glass):
    for number in range(20):
        glass.station.store.save_person(Person.new(list(FACES)[number % 16], f"P{number}"))
    glass.tap("ludo", "faces", "more", "person P19", "faces", "more", "fox", "go")
    assert len(known(glass)) == 21
    glass.screen.go_home()
    glass.settle()
    glass.tap("ludo", "person P19", "person Fox", "go")
    assert glass.page.is_game


def test_the_volume_stays_under_the_ceiling(start_glass):
    glass = start_glass()
    glass.hold("settings")
    glass.tap("limits", *["lower"] * 6, "back", "louder")
    assert start_glass().station.settings.volume == 4


@pytest.fixture
def idle(glass):
    glass.off = []
    glass.station.on_quit = lambda: glass.off.append(True)
    glass.hold("settings")
    glass.tap("limits", "idle 15")
    glass.seat(lineup("ludo", "red green", first="red"), "roll 3")
    return glass


def test_it_switches_off_when_idle_and_the_game_is_kept(idle, start_glass):
    for someone_is_there in (lambda: idle.tap((2, 2)), idle.press_cup):
        idle.advance(14 * 60)
        someone_is_there()
    idle.advance(14 * 60)
    assert not idle.off
    idle.advance(61)
    assert idle.off == [True]
    actions, glass = idle.actions, start_glass()
    glass.tap("resume")
    assert glass.actions == actions


def test_it_stays_on_while_the_game_cannot_be_saved(idle):
    idle.station.report(Trouble.NOT_SAVING, True)
    idle.advance(16 * 60)
    assert not idle.off
