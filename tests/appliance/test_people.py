import json
from dataclasses import replace

import pytest

from appliance.match.lineup import Lineup
from appliance.people import Person, names_of
from tests.support.rig import lineup

SEATS = ("red", "green", "yellow")


def seated(*people):
    return replace(lineup("ludo", " ".join(SEATS)), people=dict(zip(SEATS, people, strict=False)))


@pytest.mark.parametrize(
    ("people", "shown", "spoken"),
    [
        ([("fox", "Tom"), ("owl",)], "Tom, Owl, Yellow", None),
        ([("fox", "Tom"), ("owl", "Tom")], "Tom Fox, Tom Owl, Yellow", None),
        ([("fox", "Zoë"), ("owl", "ZOE")], "Zoë Fox, ZOE Owl, Yellow", None),
        ([("fox", "Tom"), ("fox", "Tom")], "Tom Red, Tom Green, Yellow", None),
        ([("fox", "Yellow")], "Yellow Fox, Green, Yellow", None),
        ([("fox", "李明"), ("owl", "مريم")], "Fox, Owl, Yellow", None),
        ([("fox", "李明", "Lee Ming")], "Fox, Green, Yellow", "Lee Ming, Green, Yellow"),
        ([("fox", "Маша"), ("owl", "Ann 🦉")], "Маша, Ann, Yellow", "Fox, Ann, Yellow"),
        (
            [("fox", "Sean", "Shawn"), ("owl", "Shawn")],
            "Sean, Shawn, Yellow",
            "Shawn Fox, Shawn Owl, Yellow",
        ),
    ],
)
def test_everyone_at_the_table_has_a_name_of_their_own(people, shown, spoken):
    game = seated(*(Person(str(number), *given) for number, given in enumerate(people)))
    assert ", ".join(map(game.name, SEATS)) == shown
    assert ", ".join(map(game.spoken_name, SEATS)) == (spoken or shown)


def test_namesakes_with_one_face_are_told_apart_by_seat():
    game = lineup("ludo", "red green yellow", names={"red": "Tom", "green": "Tom"})
    assert [game.name(seat) for seat in SEATS] == ["Tom Red", "Tom Green", "Yellow"]


def test_people_who_are_alike_in_everything_are_numbered():
    assert names_of([Person("a", "fox"), Person("b", "fox")]) == {"a": "Fox 1", "b": "Fox 2"}


def test_a_line_up_is_stored_with_its_edges_and_die_and_no_name():
    game = replace(
        seated(Person("a", "fox", "Oma", "Ohma", "de")), edges={"red": "top"}, own_die=True
    )
    stored = json.dumps(game.encode())
    assert Lineup.decode(json.loads(stored)) == replace(game, people={}) and "Oma" not in stored
    assert [game.language(seat) for seat in SEATS] == ["de", None, None]


@pytest.mark.parametrize(
    ("typed", "shown"), [("tom", "Tom"), ("anne-élise b", "Anne-Élise B"), ("de Wit", "de Wit")]
)
def test_a_name_in_small_letters_gets_its_capitals(typed, shown):
    assert seated(Person("a", "fox", typed)).name("red") == shown
