"""People, and the scores and stickers that follow from their games."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

import pytest

from appliance.base import clock
from appliance.match.match import Match
from appliance.notices import Mended
from appliance.people import Person
from appliance.stats.awards import awards
from appliance.storage import checks
from tests.support.family import Opened, execute, made_up_games, opened, roll, save_as_1_0
from tests.support.rig import lineup, person_called

TOM, ZOE, OMA = Person("t", "fox", "Tom"), Person("z", "frog", "Zoë"), Person("o", "owl", "Oma")


@pytest.fixture
def store(data_dir):
    store = Opened(data_dir)
    yield store
    store.close()
    if (data_dir / "games.db").exists():
        checks.check_file(data_dir / "games.db")


def played(store, winner, game="junior", edges=None, **people):
    seats = " ".join(people)
    seated = {seat: person for seat, person in people.items() if person}
    match = Match(replace(lineup(game, seats), people=seated, edges=edges or {}), seats.encode())
    roll(match, 12).push(f"win {winner}", True)
    store.save(match)
    return match


def board(store, tonight=False):
    return [
        (s.person.name if s.person else s.computer or s.seat, s.wins)
        for s in store.standings(tonight=tonight)
    ]


def test_a_child_who_wins_three_games_in_three_seats_has_three_wins(store):
    store.save_person(OMA)
    played(store, "red", red=TOM, green=ZOE)
    played(store, "green", "ludo", red=ZOE, green=TOM)
    played(store, "storm", "piston", cruz=None, storm=TOM)
    assert board(store) == [("Tom", 3), ("Oma", 0), ("Zoë", 0), ("cruz", 0)]
    assert board(store, tonight=True) == [("Tom", 3), ("Zoë", 0), ("cruz", 0)]


def test_tonight_is_since_power_on(data_dir):
    for evening, winner in (("friday", "red"), ("saturday", "green")):
        with opened(data_dir, evening) as store:
            played(store, winner, red=TOM, green=ZOE)
    with opened(data_dir, "saturday") as store:
        assert board(store, tonight=True) == [("Zoë", 1), ("Tom", 0)]
        assert board(store) == [("Tom", 1), ("Zoë", 1)]


def test_their_last_seats_and_edge_are_remembered(store):
    played(store, "red", edges={"red": "left", "green": "top"}, red=TOM, green=ZOE)
    played(store, "storm", "piston", {"storm": "right"}, cruz=ZOE, storm=TOM)
    assert store.people() == [(TOM, ("storm", "red"), "right"), (ZOE, ("cruz", "green"), "top")]


def test_stickers_follow_undo_and_deleting(store):
    first, second, third = (played(store, "red", red=TOM, green=ZOE) for _ in range(3))
    sticker = awards(third)[1].feat.picture
    assert store.sticker_book(ZOE.id) == {sticker: 3}
    first.undo()
    store.save(first)
    store.delete(second.number)
    assert board(store) == board(store, tonight=True) == [("Tom", 1), ("Zoë", 0)]
    assert (store.sticker_book(ZOE.id), store.load(second.number)) == ({sticker: 1}, None)
    store.delete_all()
    assert (board(store), store.sticker_book(ZOE.id)) == ([("Tom", 0), ("Zoë", 0)], {})


def test_a_new_name_shows_in_old_games(store):
    match = played(store, "red", red=TOM, green=ZOE)
    store.save_person(thomas := replace(TOM, name="Thomas'); --", face="cat"))
    store.save(match)
    assert store.load(match.number).lineup.people["red"] == thomas
    assert store.past_games(None, 1)[0].lineup.people["red"] == thomas


def test_merging_adds_up_wins_and_stickers_also_through_a_chain(store):
    matches = [played(store, "red", red=person, green=None) for person in (TOM, ZOE, OMA)]
    books = sum((store.sticker_book(person.id) for person in (TOM, ZOE, OMA)), Counter())
    store.merge_people(ZOE.id, OMA.id)
    store.merge_people(TOM.id, ZOE.id)
    store.merge_people(OMA.id, TOM.id)
    assert (board(store)[0], store.sticker_book(TOM.id)) == (("Tom", 3), books)
    assert [regular.person for regular in store.people()] == [TOM]
    again = store.load(matches[2].number)
    assert again.lineup.people == {"red": TOM}
    again.undo()
    store.save(again)
    assert board(store)[0] == ("Tom", 2)


def test_a_deleted_person_stays_deleted_and_their_games_stay(store):
    match = played(store, "red", red=TOM, green=ZOE)
    store.delete_person(TOM.id)
    played(store, "green", red=TOM, green=ZOE)
    assert board(store) == [("Zoë", 1), ("red", 0)]
    assert store.load(match.number).lineup.name("red") == "Red"


def test_a_guests_games_can_be_given_to_a_person(store):
    match = played(store, "red", red=None, green=ZOE)
    played(store, "red", red=TOM, green=None)
    store.give_guests_games("red", TOM.id)
    assert board(store) == [("Tom", 2), ("Zoë", 0), ("green", 0)]
    assert store.sticker_book(TOM.id).total() == 2
    store.save(store.load(match.number))
    assert board(store)[0] == ("Tom", 2)


def test_a_computers_win_is_not_the_colours_or_the_persons(store):
    game = replace(lineup("junior", "red green", "referee"), people={"red": TOM})
    store.save(match := Match(game, b""))
    match.lineup = replace(game, bots={"red": "gentle"})
    match.push("pawns red 21 22 23", True)
    store.save(match)
    assert board(store)[:2] == [("gentle", 1), ("Tom", 0)]
    assert store.load(match.number).lineup.bots == {"red": "gentle"}


def test_a_roll_of_the_familys_own_die_is_stored_as_such(store):
    match = Match(lineup("junior", "red green"), b"", [("roll red", True, True)])
    store.save(roll(match))
    assert [step.own_die for step in store.load(match.number).steps] == [True, False]


def test_people_can_be_made_while_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file" / "data") as store:
        store.save_person(TOM)
        store.save_person(ZOE)
        store.delete_person(TOM.id)
        assert [regular.person for regular in store.people()] == [ZOE]
        (tmp_path / "file").unlink()
    with opened(tmp_path / "file" / "data") as store:
        assert [regular.person for regular in store.people()] == [ZOE]


def test_a_damaged_person_comes_back_from_a_copy(data_dir):
    with opened(data_dir) as store:
        store.save_person(TOM)
    execute(data_dir / "games.db", "UPDATE people SET entry = replace(entry, 'Tom', 'Tim')")
    with opened(data_dir) as store:
        assert [regular.person for regular in store.people()] == [TOM]
        assert store.notices == [Mended(kept=0, lost=0)]


def test_the_names_of_1_0_become_people_with_every_win(data_dir):
    matches = list(made_up_games(30, rolls=(3, 9)))
    matches[0].lineup = replace(
        matches[0].lineup, people={"red": person_called("TOM"), "green": person_called("zoË")}
    )
    save_as_1_0(data_dir, matches)
    path = data_dir / "games.db"
    execute(path, "UPDATE games SET lineup = '{' WHERE position IN (2, 3)")
    before = dict(execute(path, "SELECT champion, count FROM wins WHERE evening = ''"))
    with opened(data_dir) as store:
        standings, people = store.standings(tonight=False), [r.person for r in store.people()]
        keys = {person.id: f"name:{person.name.casefold()}" for person in people}
        assert {keys.get(s.who, s.who): s.wins for s in standings if s.wins} == before
        assert sorted(person.name for person in people) == ["Oma", "Tom", "Zoë"]
        assert len({person.face for person in people}) == 3
        assert sum(s.stickers for s in standings) == 2 * (sum(before.values()) - 2)
        going_on = store.unfinished().lineup
        assert {seat: p.name for seat, p in going_on.people.items()} == matches[
            -1
        ].lineup.typed_names
        assert (store.standings(tonight=True), store.notices) == ([], [])


def test_past_games_keep_their_order_whatever_the_date_does(store, monkeypatch):
    years = iter([2030, 1970, 2026, 1999])

    class JumpingDate:
        def now():
            return datetime(next(years), 1, 1)

    monkeypatch.setattr(clock, "datetime", JumpingDate)
    numbers = [played(store, "red", red=None, green=None).number for _ in range(4)]
    newest = store.past_games(None, 3)
    listed = (newest + store.past_games(newest[-1].position, 3))[::-1]
    assert [game.number for game in listed] == numbers
    assert [game.started[:4] for game in listed] == ["2030", "", "2026", ""]


@pytest.mark.parametrize(
    ("synchronised", "hardware_clock", "dated"),
    [(False, None, False), (False, 60, False), (True, None, True), (False, "now", True)],
)
def test_a_pi_has_dates_only_if_its_clock_was_set(
    monkeypatch, tmp_path, synchronised, hardware_clock, dated
):
    monkeypatch.setenv("PITBOARD_KIOSK", "1")
    monkeypatch.setattr(clock, "SYNCHRONISED", tmp_path if synchronised else tmp_path / "no")
    monkeypatch.setattr(clock, "HARDWARE_CLOCK", tmp_path / "rtc")
    if hardware_clock:
        seconds = datetime.now().timestamp() if hardware_clock == "now" else hardware_clock
        (tmp_path / "rtc").write_text(f"{int(seconds)}\n")
    assert bool(clock.date_and_time()) == dated


def test_two_spellings_of_a_name_in_1_0_are_one_person(data_dir):
    spellings = [{"red": "TOM"}, {"red": "Tom"}]
    matches = [Match(lineup("ludo", "red green", names=names), b"x") for names in spellings]
    save_as_1_0(data_dir, matches)
    with opened(data_dir) as store:
        (tom,) = [regular.person for regular in store.people()]
        assert [store.load(match.number).lineup.people for match in matches] == [{"red": tom}] * 2
    assert tom.name == "Tom"
