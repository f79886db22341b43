"""Makes a database of today's format: a new one, an old one upgraded, or a damaged one rebuilt."""

import json
import secrets
import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from appliance.base.files import replacing
from appliance.notices import Mended
from appliance.people import Person
from appliance.storage import checks, disk, games, schema, scores
from appliance.storage.people import Roster

PAGE = 4096
_PAGE_COUNT = slice(28, 32)
"""In SQLite's header. Zero means: go by the size of the file."""
_LARGEST = 2**63 - 1
_PROBES = 64

# Three places that each name every game, so that one of them survives.
_LISTINGS = (
    "SELECT number, number FROM games WHERE number {0} ? ORDER BY number {1} LIMIT 1",
    "SELECT position, number FROM games WHERE position {0} ? ORDER BY position {1} LIMIT 1",
    "SELECT game, game FROM actions WHERE game {0} ? ORDER BY game {1} LIMIT 1",
)
_PEOPLE = "SELECT number, number FROM people WHERE number {0} ? ORDER BY number {1} LIMIT 1"
_NAMED = "name:"
"""Releases 1.0 and 1.1 made an id of this and a name in lower case."""


class _OldSeats(msgspec.Struct):
    """Who a stored line-up seats, as each release has written it."""

    names: dict[str, str] = {}
    people: dict[str, Person] = {}
    seats: dict[str, str] = {}


class _Game(NamedTuple):
    """The rows of a game that could be read whole."""

    row: dict[str, Any]
    actions: list[tuple[Any, ...]]


class _Census(NamedTuple):
    """Which games a damaged database had."""

    numbers: set[int]
    """Every game that is named anywhere. A flipped bit can add one that never was."""
    total: int | None
    """How many there were, if some list could be read to its end."""


def create(path: Path) -> None:
    """The file appears whole or not at all, so one that is empty has been damaged."""
    with replacing(path) as draft:
        _blank(draft).close()


def upgrade(db: sqlite3.Connection) -> None:
    """Runs the remaining migrations, all or none."""
    done = schema.version(db)
    if done < len(schema.MIGRATIONS):
        count = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM actions)"
        before = db.execute(count).fetchone() if done else (0, 0)
        with db:
            schema.migrate(db, done)
            _complete_games(db)
            if db.execute(count).fetchone() != before:
                raise sqlite3.IntegrityError("it would lose games or rolls")
        # Wipes old names from the free pages, and puts each table where a new file has it.
        db.execute("VACUUM")


def upgraded_in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    """A copy to read from. If the upgrade fails, the games can still be read, as guests' games."""
    copy = schema.connect(Path("in-memory"), "mode=memory")
    db.backup(copy)
    with suppress(Exception):
        upgrade(copy)
    return copy


def _complete_games(db: sqlite3.Connection) -> None:
    """Gives each game that has no checksum its people's ids, its results and its checksums."""
    roster = Roster(db)
    people = _OldIds(roster)
    query = "SELECT number, lineup, results, winner, champion FROM games WHERE seal IS NULL"
    rows = db.execute(f"{query} ORDER BY position").fetchall()
    for number, text, stored, winner, champion in rows:
        disk.still_working()
        update = "UPDATE games SET lineup = ?, champion = NULL WHERE number = ?"
        db.execute(update, (people.in_lineup(text), number))
        if stored is not None or winner is not None:
            results = scores.decode(stored)
            if stored is None:
                results = _results_of_1_0(db, number, str(winner), str(champion))
            results = [result._replace(who=people.new_id(result.who)) for result in results]
            encoded = scores.encode(scores.as_now(results, roster))
            db.execute("UPDATE games SET results = ? WHERE number = ?", (encoded, number))
        schema.store_checksums(db, number, schema.actions_checksum(db, number))
    scores.recount(db)


class _OldIds:
    """Finds the person for each way in which a stored game has ever named one."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._new = {id_: secrets.token_hex(8) for id_ in roster.ids if id_.startswith(_NAMED)}
        roster.change_ids(self._new)
        self._known = set(roster.ids)

    def new_id(self, who: str) -> str:
        if who.startswith(_NAMED) and who not in self._new:
            self._new[who] = self._roster.called(who.removeprefix(_NAMED).title()).id
        if ":" not in who and not self._roster.knows(who):
            # Damage has taken their name, and their wins go to an animal.
            self._roster.save(Person(who, self._roster.rarest_face()))
        return self._new.get(who, who)

    def in_lineup(self, text: Any) -> Any:
        """The stored line-up with an id in place of each person and name."""
        data = games.loose_json(text)
        try:
            old = msgspec.convert(data, _OldSeats)
        except msgspec.ValidationError:
            return text
        assert isinstance(data, dict)
        for person in old.people.values():
            if ":" not in person.id and not self._roster.knows(person.id):
                self._roster.save(person)
        ids = old.seats | {seat: person.id for seat, person in old.people.items()}
        seats = {seat: self._of_name(name, seat) for seat, name in old.names.items() if name}
        seats |= {seat: self.new_id(id_) for seat, id_ in ids.items()}
        rest = {key: value for key, value in data.items() if key not in ("names", "people")}
        return json.dumps(rest | {"seats": seats})

    def _of_name(self, name: str, seat: str) -> str:
        id_ = self.new_id(_NAMED + name.casefold())
        if id_ not in self._known and (person := self._roster.person(id_)):
            # The scoreboard of 1.0 showed the latest spelling of a name.
            self._roster.save(replace(person, name=name))
            self._roster.note_seat(id_, seat)
        return id_


def _results_of_1_0(
    db: sqlite3.Connection, number: int, winner: str, champion: str
) -> list[scores.SeatResult]:
    """The win stands even if the game no longer replays."""
    with suppress(games.UnreadableGame):
        if (match := games.read(db, number)) and match.state.winner:
            return scores.results_of(match)
    return [scores.SeatResult(winner, champion, True, "")]


# Rebuilding.


def rebuild(path: Path, scratch: Path, in_memory: Collection[int] = ()) -> tuple[Path, Mended]:
    """Builds a database in the empty folder `scratch` from what can be read here or in a copy.

    Games `in_memory` do not count as lost.
    """
    with ExitStack() as stack:
        views = [stack.enter_context(closing(db)) for db in _views(path, scratch)]
        census = _census(views)
        spares = checks.copies(path.parent)
        wanted = census.numbers | _census_of_copies(spares)
        for spare in spares:
            with suppress(sqlite3.Error):
                views.append(stack.enter_context(closing(schema.connect_without_log(spare))))
        with closing(_blank(scratch / "new.db")) as new:
            kept = _fill(new, wanted, views)
    if census.total is None or census.total < len(kept):
        return scratch / "new.db", Mended(len(kept), None)
    # A copy may add games that this database never had, and they make up for none of its own.
    saved = census.numbers & {*kept, *in_memory}
    return scratch / "new.db", Mended(len(kept), max(0, census.total - len(saved)))


def _fill(new: sqlite3.Connection, wanted: set[int], views: list[sqlite3.Connection]) -> list[int]:
    places: dict[int, int] = {}
    with new:
        new.execute("BEGIN")
        for number in wanted:
            disk.still_working()
            for db in views:
                game = _whole_game(db, number)
                if game and _insert(new, game, position=-1 - len(places)):
                    places[number] = game.row["position"]
                    break
        # They keep their positions, which the copies share, unless two have the same.
        position = 0
        for number in sorted(places, key=places.__getitem__):
            position = max(position + 1, places[number])
            new.execute("UPDATE games SET position = ? WHERE number = ?", (position, number))
        new.executemany("INSERT INTO people VALUES (?, ?, ?)", _people(views))
        for db in views:
            with suppress(*schema.ERRORS):
                marks = db.execute("SELECT number FROM marks").fetchall()
                new.executemany("INSERT OR IGNORE INTO marks VALUES (?)", marks)
        _complete_games(new)
    return list(places)


def _people(views: list[sqlite3.Connection]) -> list[tuple[Any, ...]]:
    """Each as the first view that has them whole. Nobody's row is ever removed."""
    found: dict[int, tuple[Any, ...]] = {}
    for db in views:
        for number in _listed(db, _PEOPLE)[0] - set(found):
            with suppress(*schema.ERRORS):
                row = db.execute("SELECT * FROM people WHERE number = ?", (number,)).fetchone()
                if row and schema.person_is_intact(row):
                    found[number] = row
    return list(found.values())


def _views(path: Path, scratch: Path) -> Iterator[sqlite3.Connection]:
    """The damaged file as it is, and then with a sound first page: the header and the schema."""
    as_it_is, grafted, blank = (scratch / name for name in ("as-it-is.db", "grafted.db", "blank"))
    _copy_what_reads(path, as_it_is)
    if schema.has_log(path):
        _copy_what_reads(Path(f"{path}-wal"), Path(f"{as_it_is}-wal"))
    with closing(_forgiving(as_it_is)) as db, suppress(*schema.ERRORS):
        db.execute("PRAGMA wal_checkpoint")
    shutil.copyfile(as_it_is, grafted)
    _blank(blank).close()
    first_page = bytearray(blank.read_bytes()[:PAGE])
    first_page[_PAGE_COUNT] = bytes(4)
    with grafted.open("r+b") as file:
        file.write(first_page)
    yield _forgiving(as_it_is)
    yield _forgiving(grafted)


def _forgiving(path: Path) -> sqlite3.Connection:
    db = schema.connect(path)
    with suppress(*schema.ERRORS):
        # With this, SQLite reads a file that is shorter than its header says.
        db.execute("PRAGMA writable_schema = ON")
    return db


def _blank(path: Path) -> sqlite3.Connection:
    db = schema.connect(path)
    db.execute(f"PRAGMA page_size = {PAGE}")
    db.execute("PRAGMA synchronous = OFF")
    db.execute("PRAGMA journal_mode = MEMORY")
    upgrade(db)
    return db


def _copy_what_reads(source: Path, target: Path) -> None:
    """A page that the card refuses to read becomes zeros."""
    target.write_bytes(b"")
    if not source.exists():
        return
    with source.open("rb", buffering=0) as worn, target.open("wb") as copy:
        for offset in range(0, source.stat().st_size, PAGE):
            disk.still_working()
            try:
                worn.seek(offset)
                page = worn.read(PAGE)
            except OSError:
                page = bytes(PAGE)
            copy.write(page)


def _census(views: list[sqlite3.Connection]) -> _Census:
    numbers: set[int] = set()
    counts: list[list[int]] = [[] for _ in _LISTINGS]
    for db in views:
        for query, whole_lists in zip(_LISTINGS, counts, strict=True):
            found, whole = _listed(db, query)
            numbers |= found
            if whole:
                whole_lists.append(len(found))
    # The actions are the last resort: a flipped bit there adds a game, and some games have none.
    total = max(counts[0] + counts[1], default=0) or max(counts[2], default=None)
    # One list that seems empty proves nothing.
    return _Census(numbers, total if total or all(counts) else None)


def _census_of_copies(spares: list[Path]) -> set[int]:
    """Back to the first sound one only: older ones have games that were deleted since."""
    numbers: set[int] = set()
    for spare in spares:
        with suppress(*schema.ERRORS), closing(schema.connect_without_log(spare)) as db:
            numbers |= _census([db]).numbers
            with suppress(schema.Damaged, schema.NewerDatabase):
                checks.check(db)
                break
    return numbers


def _listed(db: sqlite3.Connection, query: str) -> tuple[set[int], bool]:
    """The games that the query names, and whether those are all. It goes round broken pages."""
    up, down = query.format(">", "ASC"), query.format("<", "DESC")
    found: dict[int, int] = {}
    whole = _walk(db, up, -1, found)
    if not whole:
        for start in range(_LARGEST, 0, -(_LARGEST // _PROBES)):
            _walk(db, down, start, found)
            _walk(db, up, start, found)
    return set(found.values()), whole


def _walk(db: sqlite3.Connection, query: str, key: int, found: dict[int, int]) -> bool:
    """One row at a time, so that an error costs no row before it. True if it reaches the end."""
    with suppress(*schema.ERRORS):
        while row := db.execute(query, (key,)).fetchone():
            disk.still_working()
            key, number = row
            if key in found or not (isinstance(key, int) and isinstance(number, int)):
                return False
            found[key] = number
        return True
    return False


def _whole_game(db: sqlite3.Connection, number: int) -> _Game | None:
    with suppress(*schema.ERRORS, games.UnreadableGame):
        cursor = db.execute("SELECT * FROM games WHERE number = ?", (number,))
        if values := cursor.fetchone():
            # One bit changes a letter's case, which SQLite does not mind in a column's name.
            names = (column[0].lower() for column in cursor.description)
            row = dict(zip(names, values, strict=True))
            if row.get("seal") is None:
                return _replayed(db, number, row)
            if schema.game_is_intact(db, number):
                query = "SELECT * FROM actions WHERE game = ?"
                return _Game(row, db.execute(query, (number,)).fetchall())
    return None


def _replayed(db: sqlite3.Connection, number: int, row: dict[str, Any]) -> _Game | None:
    """Release 1.0 had no seals: a game is whole if it replays, and ends as its row says."""
    actions: list[tuple[Any, ...]] = []
    read_to_the_end = False
    with suppress(*schema.ERRORS):
        while action := _action_after(db, number, len(actions)):
            if action[1] != len(actions) + 1:
                return None
            actions.append((number, action[1], str(action[2]), bool(action[3]), any(action[4:])))
        read_to_the_end = True
    match = games.replay(number, row.get("lineup", ""), row.get("secret"), actions)
    if not match.state.over and (row.get("status") == "won" or not read_to_the_end):
        return None
    position = row.get("position")
    known: dict[str, Any] = {
        "number": number,
        "position": position if isinstance(position, int) and position < 2**62 else 0,
        "started": str(row.get("started", "")),
        "status": str(row.get("status", "ended")),
    }
    names = ("lineup", "secret", "champion", "evening")
    known["winner"] = match.state.winner
    return _Game({name: row.get(name) for name in names} | known, actions)


def _action_after(db: sqlite3.Connection, number: int, step: int) -> Any:
    """A row between two pages is reached through either, and one of them may be broken."""
    query = "SELECT * FROM actions WHERE game = ? AND step {} ? ORDER BY step {} LIMIT 1"
    try:
        return db.execute(query.format(">", "ASC"), (number, step)).fetchone()
    except schema.ERRORS:
        action = db.execute(query.format("<=", "DESC"), (number, step + 1)).fetchone()
        if action and action[1] == step + 1:
            return action
        raise


def _insert(db: sqlite3.Connection, game: _Game, position: int) -> bool:
    """A broken tree can answer two queries differently, so it is what arrives that is checked."""
    row: dict[str, Any] = game.row | {"position": position, "seal": None}
    values = [row.get(column[1]) for column in db.execute("PRAGMA table_info(games)")]
    number, seal = row["number"], row.get("actions_seal")
    with suppress(sqlite3.IntegrityError):
        db.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(values))})", values)
        actions = [(number, *action[1:]) for action in game.actions]
        db.executemany("INSERT INTO actions VALUES (?, ?, ?, ?, ?)", actions)
        if seal is None or seal == schema.actions_checksum(db, number):
            return True
    db.execute("DELETE FROM actions WHERE game = ?", (number,))
    db.execute("DELETE FROM games WHERE number = ?", (number,))
    return False
