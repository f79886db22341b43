"""The people. A name is stored only here: games and scores refer to a person by a random id."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import msgspec

from appliance.match.lineup import Lineup
from appliance.people import FACES, Person
from appliance.storage import schema

SEATS_REMEMBERED = 8


class Regular(NamedTuple):
    """A person, and what set-up offers them."""

    person: Person
    seats: tuple[str, ...] = ()
    """The colours and cars that they have had, the latest first."""
    edge: str = ""


class _Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """One row of the table."""

    id: str
    person: Person | None = None
    """None once they are merged or deleted. The id stays, since their games still have it."""
    merged_into: str = ""
    seats: tuple[str, ...] = ()
    edge: str = ""


class Roster:
    """Everyone who is stored. Changes are written at once, within the caller's transaction."""

    def __init__(self, db: sqlite3.Connection | None = None) -> None:
        self._db = db
        self._numbers: dict[str, int] = {}
        self._entries: dict[str, _Entry] = {}
        self._next = 1
        stored = db and schema.has_table(db, "people")
        for number, text in db.execute("SELECT number, entry FROM people") if db and stored else ():
            self._next = max(self._next, number + 1)
            try:
                entry = msgspec.json.decode(text, type=_Entry)
            except (msgspec.MsgspecError, TypeError):
                continue  # The next check of the database mends it.
            self._numbers[entry.id], self._entries[entry.id] = number, entry

    def in_memory(self) -> "Roster":
        """From now on, changes are not written."""
        self._db = None
        return self

    @property
    def ids(self) -> list[str]:
        """Also of those who were merged or deleted."""
        return list(self._entries)

    def regulars(self) -> list[Regular]:
        """In the order in which they came."""
        entries = self._entries.values()
        return [Regular(entry.person, entry.seats, entry.edge) for entry in entries if entry.person]

    def people(self) -> list[Person]:
        return [regular.person for regular in self.regulars()]

    def knows(self, id_: str) -> bool:
        return id_ in self._entries

    def person(self, id_: str) -> Person | None:
        """Who that is now, after any merges. None if they were deleted."""
        entry = self._current(id_)
        return entry.person if entry else None

    def as_now(self, lineup: Lineup, first: Iterable[str] = ()) -> Lineup:
        """The line-up with its people as they are now. A deleted person's seat is a guest's.

        So is the second seat of someone who has two after a merge. They keep one of `first`.
        """
        people: dict[str, Person] = {}
        for seat in dict.fromkeys((*first, *lineup.people)):
            person = lineup.people.get(seat)
            if person and self.knows(person.id):
                person = self.person(person.id)
            if person and person not in people.values():
                people[seat] = person
        return replace(lineup, people=people)

    def meet(self, lineup: Lineup) -> None:
        """Adds whoever is new, and notes where everyone sits."""
        for seat, person in lineup.people.items():
            if not self.knows(person.id):
                self.save(person)
            self.note_seat(person.id, seat, lineup.edges.get(seat, ""))

    def note_seat(self, id_: str, seat: str, edge: str = "") -> None:
        if (entry := self._current(id_)) and entry.person:
            seats = tuple(dict.fromkeys((seat, *entry.seats)))[:SEATS_REMEMBERED]
            self._put(msgspec.structs.replace(entry, seats=seats, edge=edge or entry.edge))

    def called(self, name: str) -> Person:
        """The person of that name in any letter case, who is added if there is none."""
        known = (one for one in self.people() if one.name.casefold() == name.casefold())
        self.save(person := next(known, None) or Person.new(self.rarest_face(), name))
        return person

    def rarest_face(self) -> str:
        worn = Counter(person.face for person in self.people())
        return min(FACES, key=worn.__getitem__)

    def save(self, person: Person) -> None:
        entry = self._entries.get(person.id, _Entry(person.id))
        self._put(msgspec.structs.replace(entry, person=person, merged_into=""))

    def merge(self, keep: str, other: str) -> None:
        kept, gone = self._current(keep), self._current(other)
        if kept and gone and kept.person and gone.person and kept != gone:
            seats = tuple(dict.fromkeys((*kept.seats, *gone.seats)))[:SEATS_REMEMBERED]
            self._put(msgspec.structs.replace(kept, seats=seats, edge=kept.edge or gone.edge))
            self._put(_Entry(gone.id, merged_into=kept.id))

    def delete(self, id_: str) -> None:
        if self.knows(id_) and self._entries[id_].person:
            self._put(_Entry(id_))

    def change_ids(self, new: dict[str, str]) -> None:
        for old in list(self._entries.values()):
            id_, merged_into = (new.get(each, each) for each in (old.id, old.merged_into))
            person = old.person and replace(old.person, id=id_)
            self._numbers[id_] = self._numbers[old.id]
            self._put(msgspec.structs.replace(old, id=id_, person=person, merged_into=merged_into))
            if id_ != old.id:
                del self._entries[old.id]

    def _current(self, id_: str) -> _Entry | None:
        entry = self._entries.get(id_)
        for _ in self._entries:
            if not (entry and entry.merged_into):
                break
            entry = self._entries.get(entry.merged_into)
        return entry

    def _put(self, entry: _Entry) -> None:
        if self._entries.get(entry.id) == entry:
            return
        number = self._numbers.setdefault(entry.id, self._next)
        self._next = max(self._next, number + 1)
        self._entries[entry.id] = entry
        if self._db:
            text = msgspec.json.encode(entry).decode()
            row = (number, text, schema.checksum(number, text))
            self._db.execute("INSERT OR REPLACE INTO people VALUES (?, ?, ?)", row)
