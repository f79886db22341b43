"""Undo takes back a seat changing hands, as it does anything else that a person did."""

from dataclasses import replace

from appliance.people import Person
from appliance.storage.reading import latest_game
from tests.support.rig import lineup
from tests.support.tables import family

TOM, ANNA = Person("1", "frog", "Tom"), Person("2", "owl", "Anna")


def change(rig, correction=None, **changes):
    changed = replace(rig.snapshot.lineup, **changes)
    rig.table.change_lineup(rig.snapshot.serial, changed, correction)
    rig.settle()


def undo(rig):
    rig.table.undo(rig.snapshot.serial)
    rig.settle()
    return rig.snapshot.lineup.people, rig.actions


def seat_tom(rig, mode, *actions):
    game = lineup("ludo", "red green black", mode, first="red")
    rig.seat(replace(game, people={"red": TOM}), *actions)


def test_the_seat_goes_back_and_the_roll_before_it_stays(rig, data_dir):
    seat_tom(rig, "companion", "roll 3")
    change(rig, people={"red": ANNA})
    change(rig, edges={"red": "top"})
    assert undo(rig) == ({"red": TOM}, ["roll 3"])
    assert latest_game(data_dir).lineup == rig.snapshot.lineup
    assert rig.snapshot.lineup.edges == {"red": "top"}
    assert undo(rig) == ({"red": TOM}, [])


def test_a_later_roll_is_undone_first(rig):
    seat_tom(rig, "companion")
    change(rig, people={"red": ANNA})
    rig.take("roll")
    assert undo(rig) == ({"red": ANNA}, [])
    assert undo(rig) == ({"red": TOM}, [])
    assert not rig.snapshot.can_undo


def test_what_a_computer_did_in_the_seat_goes_with_it(rig):
    seat_tom(rig, "referee")
    change(rig, people={}, bots={"red": "gentle"})
    assert rig.actions
    assert undo(rig) == ({"red": TOM}, [])
    assert rig.snapshot.lineup.bots == {}


def test_undoing_a_join_and_a_leave_brings_back_who_left(rig):
    seat_tom(rig, "companion", "leave red")
    change(rig, "join red", people={"red": ANNA})
    assert undo(rig) == ({"red": TOM}, ["leave red"])
    assert undo(rig) == ({"red": TOM}, [])


def test_a_hand_over_is_undone_after_a_restart_and_same_again_seats_who_was_left(start_rig):
    rig = start_rig()
    game = family("ludo", "red green", "referee")
    rig.seat(game, "roll 2")
    handed = replace(game, people={"green": game.people["green"]}, bots={"red": "gentle"})
    rig.table.pause()
    rig.table.change_lineup(rig.snapshot.serial, handed)
    rig = start_rig()
    assert rig.station.same_again().bots == {"red": "gentle"}
    match = rig.station.store.unfinished()
    match.undo()
    assert (match.lineup.bots, match.lineup.people) == ({}, game.people)
