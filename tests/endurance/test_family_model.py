"""Play, undo, restarts, changes to people and boards, and backups, against a plain model."""

import copy
import random
from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from appliance.games.catalogue import decode_board, make_setup
from appliance.match.lineup import Lineup
from appliance.people import Person
from appliance.storage.backup import back_up

SEATS = ("red", "green", "yellow")


@dataclass
class Model:
    names: dict = field(default_factory=dict)
    """By id, of those who are still there."""
    merged: dict = field(default_factory=dict)
    games: list = field(default_factory=list)
    """Each has the id in each seat, and its winning seat or None."""
    ring: int | None = None
    """Of the family's own board, if they have one."""

    def now(self, id_):
        while id_ in self.merged:
            id_ = self.merged[id_]
        return id_ if id_ in self.names else None

    def wins(self):
        winners = (self.now(seats[winner]) for seats, winner in self.games if winner)
        return Counter(self.names[id_] for id_ in winners if id_)

    def played(self):
        each = (id_ for seats, _winner in self.games for id_ in set(map(self.now, seats.values())))
        return Counter(self.names[id_] for id_ in each if id_)

    def at_the_table(self):
        return {self.names[id_] for id_ in map(self.now, self.games[-1][0].values()) if id_}


def board(ring):
    return ring and decode_board({"game": "ludo", "name": "Attic", "ring": ring})


class Household:
    """Each public method is a thing that a family does, to the appliance and the model alike."""

    def __init__(self, start_rig, folder, rng):
        self._start, self._folder, self._rng = start_rig, folder, rng
        self.rig, self.model, self._saved, self._count = start_rig(), Model(), None, 0

    def _name(self):
        self._count += 1
        return f"Child{self._count}"

    def _someone(self, count=1):
        ids = sorted(self.model.names)
        return self._rng.sample(ids, count) if len(ids) >= count else []

    def _person(self, id_):
        return self.rig.station.store.roster().person(id_)

    def add_person(self):
        name = self._name()
        self.rig.station.save_person(Person(name.lower(), "fox", name))
        self.model.names[name.lower()] = name

    def rename(self):
        for id_ in self._someone():
            self.model.names[id_] = self._name()
            self.rig.station.save_person(replace(self._person(id_), name=self.model.names[id_]))

    def merge(self):
        if pair := self._someone(2):
            self.rig.station.merge_people(*pair)
            self.model.merged[pair[1]] = pair[0]
            del self.model.names[pair[1]]

    def delete_person(self):
        for id_ in self._someone():
            self.rig.station.delete_person(id_)
            del self.model.names[id_]

    def change_the_board(self):
        ring = self._rng.choice([None, 40, 44, 48])
        if ring != self.model.ring:
            self.rig.station.store.replace_board(board(self.model.ring), board(ring))
            self.model.ring = ring

    def begin(self):
        if ids := self._someone(self._rng.choice([2, 3])):
            seats = dict(zip(SEATS, ids, strict=False))
            setup = make_setup("ludo", "companion", seats, "red", {}, board(self.model.ring))
            people = {seat: self._person(id_) for seat, id_ in seats.items()}
            self.rig.station.begin(Lineup(setup, people=people))
            self.model.games.append([seats, None])

    def same_again(self):
        if self.model.games:
            lineup = self.rig.station.same_again()
            assert lineup.setup.board == board(self.model.ring) or not lineup.setup.board.name
            self.rig.station.begin(lineup)
            seats = dict.fromkeys(self.model.games[-1][0])
            self.model.games.append([seats | {s: p.id for s, p in lineup.people.items()}, None])
            assert self.model.at_the_table() == self._before

    def roll(self):
        if self.rig.snapshot and not self.rig.state.over:
            self.rig.take("roll")

    def win(self):
        if self.rig.snapshot and not self.rig.state.over:
            self.model.games[-1][1] = seat = self._rng.choice(self.rig.state.players)
            self.rig.table.correct(self.rig.snapshot.serial, f"win {seat}")

    def undo(self):
        if self.rig.snapshot:
            self.rig.table.undo(self.rig.snapshot.serial)
            self.model.games[-1][1] = None

    def restart(self):
        self.rig = self._start()
        if match := self.rig.station.store.latest():
            self.rig.station.resume(match.number)

    def back_up(self):
        if self.model.games:
            back_up(self._folder, self._folder.with_name("family.zip"))
            self._saved = copy.deepcopy(self.model)

    def restore(self):
        if self._saved:
            assert self.rig.station.restore(self._folder.with_name("family.zip")) == ""
            self.model = copy.deepcopy(self._saved)

    def do(self, step):
        self._before = self.model.at_the_table() if self.model.games else set()
        getattr(self, step)()
        self.rig.settle()
        store, model = self.rig.station.store, self.model
        standings = [each for each in store.standings(tonight=False) if each.person]
        assert {each.person.name for each in store.people()} == set(model.names.values())
        assert +Counter({each.person.name: each.wins for each in standings}) == model.wins()
        assert all(each.stickers <= model.played()[each.person.name] for each in standings)
        if self.rig.snapshot:
            seated = [person.name for person in self.rig.snapshot.lineup.people.values()]
            assert sorted(seated) == sorted(model.at_the_table())


WEIGHTS = {
    "add_person": 4,
    "rename": 2,
    "merge": 1,
    "delete_person": 1,
    "change_the_board": 1,
    "begin": 3,
    "same_again": 2,
    "roll": 3,
    "win": 4,
    "undo": 3,
    "restart": 2,
    "back_up": 1,
    "restore": 1,
}


@pytest.mark.parametrize("seed", range(4))
def test_wins_and_seats_are_those_of_a_plain_model(start_rig, data_dir, long_run, seed):
    rng = random.Random(seed)
    household, most_wins = Household(start_rig, data_dir, rng), 0
    for step in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=1500 if long_run else 150):
        household.do(step)
        most_wins = max(most_wins, household.model.wins().total())
    assert most_wins > 1
