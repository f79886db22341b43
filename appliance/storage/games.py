"""Writes and reads games on an open database. The caller holds the transaction."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from appliance.base import clock
from appliance.base.errors import PitboardError
from appliance.match.lineup import Lineup
from appliance.match.match import Handover, Match
from appliance.match.record_format import implied_after
from appliance.storage import disk, schema, scores
from appliance.storage.people import Roster


class UnreadableGame(PitboardError):
    """A stored game's set-up makes no sense, or its actions do not replay."""


class Latest(NamedTuple):
    """The row of the game that was played last."""

    number: int
    status: str
    position: int


class PastGame(NamedTuple):
    """What a list shows of a game, which takes no replay."""

    number: int
    position: int
    lineup: Lineup | None
    """None if it cannot be read."""
    started: str
    """Empty if the clock was not set."""
    winners: tuple[str, ...]
    over: bool
    stickers: Mapping[str, str]
    """By seat: the picture of the sticker that was earned."""


class _Seats(msgspec.Struct):
    """What the `lineup` column holds beside the line-up. A person is an id, by seat."""

    seats: dict[str, str] = {}
    handovers: list[tuple[int, bool, dict[str, str], dict[str, str]]] = []
    """The steps so far, whether a correction came with it, and the people and robots before it."""


def write(db: sqlite3.Connection, match: Match, evening: str) -> None:
    """Brings the stored game up to date, and makes it the latest."""
    roster = Roster(db)
    roster.meet(match.lineup)
    match.update_people(roster.as_now)
    handovers = [
        (steps, by_correction, _ids(before), dict(before.bots))
        for steps, before, by_correction in match.handovers
    ]
    seats = msgspec.to_builtins(_Seats(_ids(match.lineup), handovers))
    lineup = json.dumps(match.lineup.encode() | seats)
    status = "won" if match.state.over else "ended" if match.ended else "playing"
    last = latest(db)
    position = last.position + (last.number != match.number) if last else 1
    db.execute(
        "INSERT INTO games (number, position, lineup, secret, started, status)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (number)"
        " DO UPDATE SET position = ?2, lineup = ?3, secret = ?4, status = ?6",
        (match.number, position, lineup, match.secret, clock.date_and_time(), status),
    )
    _write_actions(db, match)
    scores.credit(db, match.number, scores.results_of(match), evening)
    schema.store_checksums(db, match.number, schema.actions_checksum(db, match.number))


def _ids(lineup: Lineup) -> dict[str, str]:
    return {seat: person.id for seat, person in lineup.people.items()}


def _write_actions(db: sqlite3.Connection, match: Match) -> None:
    """Writes only the rows that differ, which after a roll is one."""
    stored = set(db.execute("SELECT * FROM actions WHERE game = ?", (match.number,)))
    rows = (
        (match.number, index, step.action, step.by_hand, step.own_die)
        for index, step in enumerate(match.steps, 1)
    )
    db.execute("DELETE FROM actions WHERE game = ? AND step > ?", (match.number, len(match.steps)))
    db.executemany(
        "INSERT OR REPLACE INTO actions VALUES (?, ?, ?, ?, ?)",
        [row for row in rows if row not in stored],
    )


def leaves_another(db: sqlite3.Connection, match: Match) -> bool:
    """Whether saving this game leaves behind one that was still being played."""
    last = latest(db)
    if last is None or last.number == match.number or last.status != "playing":
        return False
    return bool(db.execute("SELECT 1 FROM actions WHERE game = ?", (last.number,)).fetchone())


def read(db: sqlite3.Connection, number: int) -> Match | None:
    row = db.execute("SELECT lineup, secret FROM games WHERE number = ?", (number,)).fetchone()
    if row is None:
        return None
    rows = db.execute("SELECT * FROM actions WHERE game = ? ORDER BY step", (number,))
    match, roster = replay(number, row[0], row[1], rows.fetchall()), Roster(db)
    lineup, stored = _decode(row[0])
    match.lineup = _seated(lineup, stored.seats, roster)
    match.handovers = [
        Handover(steps, _seated(replace(lineup, bots=bots), seats, roster), by_correction)
        for steps, by_correction, seats, bots in stored.handovers
    ]
    match.update_people(roster.as_now)
    return match


def replay(number: int, lineup_text: str, secret: object, actions: list[tuple[Any, ...]]) -> Match:
    """The game that those rows hold, with a guest in each person's seat."""
    if not isinstance(secret, bytes):
        raise UnreadableGame("the game's set-up cannot be read")
    lineup = _decode(lineup_text)[0]
    # Release 1.0 has no column for the family's own die.
    steps, setup = [], json.loads(lineup_text)["setup"]
    for row in actions:
        steps.append((str(row[2]), bool(row[3]), any(row[4:])))
        steps += ((action, False, False) for action in implied_after(str(row[2]), setup))
    try:
        return Match(lineup, secret, steps, number)
    except PitboardError as error:
        raise UnreadableGame(f"the game cannot be replayed: {error}") from error


@lru_cache(maxsize=64)
def _decode(text: str) -> tuple[Lineup, _Seats]:
    """A family plays the same few line-ups over and over."""
    try:
        data = json.loads(text)
        return Lineup.decode(data), msgspec.convert(data, _Seats)
    except (PitboardError, msgspec.MsgspecError, ValueError, TypeError, RecursionError) as error:
        raise UnreadableGame("the game's set-up cannot be read") from error


def _seated(lineup: Lineup, ids: Mapping[str, str], roster: Roster) -> Lineup:
    people = {seat: person for seat, id_ in ids.items() if (person := roster.person(id_))}
    return replace(lineup, people=people)


def numbers(db: sqlite3.Connection) -> list[int]:
    """The number of every game, oldest first."""
    return [row[0] for row in db.execute("SELECT number FROM games ORDER BY position")]


def latest(db: sqlite3.Connection) -> Latest | None:
    query = "SELECT number, status, position FROM games ORDER BY position DESC LIMIT 1"
    row = db.execute(query).fetchone()
    return Latest(*row) if row else None


def read_latest(db: sqlite3.Connection, *, only_unfinished: bool = False) -> Match | None:
    last = latest(db)
    if last is None or (only_unfinished and last.status != "playing"):
        return None
    return read(db, last.number)


def page(db: sqlite3.Connection, before: int | None, count: int) -> list[PastGame]:
    """Up to `count` games, newest first, from just before that position."""
    rows = db.execute(
        "SELECT number, position, lineup, started, status, results FROM games"
        " WHERE position < ? ORDER BY position DESC LIMIT ?",
        (2**63 - 1 if before is None else before, count),
    )

    roster, found = Roster(db), []
    for number, position, text, started, status, stored_results in rows.fetchall():
        results = scores.decode(stored_results)
        won = tuple(result.seat for result in results if result.won)
        stickers = {result.seat: result.sticker for result in results if result.sticker}
        try:
            bare, stored = _decode(text)
            first = (*won, *(result.seat for result in results))
            lineup = roster.as_now(_seated(bare, stored.seats, roster), first)
        except UnreadableGame:
            lineup = None
        date = clock.believable(str(started))
        found.append(PastGame(number, position, lineup, date, won, status == "won", stickers))
    return found


def count_as_merged(db: sqlite3.Connection, other: str) -> None:
    """Counts the games of someone who has just been merged for the person who was kept."""
    roster = Roster(db)
    for number, _text, results, of_actions in _counting_for(db, other):
        scores.credit(db, number, scores.as_now(results, roster), "?")
        schema.store_checksums(db, number, of_actions)


def give_guests_games(db: sqlite3.Connection, seat: str, id_: str) -> None:
    """Gives the person each finished game of that seat's guest, unless they played in it too."""
    guest, person = scores.guest(seat), Roster(db).person(id_)
    for number, text, results, of_actions in _counting_for(db, guest):
        if person is None or any(result.who == person.id for result in results):
            continue
        if isinstance(data := loose_json(text), dict):
            data["seats"] = {**data.get("seats", {}), seat: person.id}
            db.execute("UPDATE games SET lineup = ? WHERE number = ?", (json.dumps(data), number))
        results = [r._replace(who=person.id) if r.who == guest else r for r in results]
        scores.credit(db, number, results, "?")
        schema.store_checksums(db, number, of_actions)


def _counting_for(
    db: sqlite3.Connection, who: str
) -> Iterable[tuple[int, str, list[scores.SeatResult], int]]:
    query = "SELECT number, lineup, results, actions_seal FROM games WHERE instr(results, ?)"
    for number, text, results, of_actions in db.execute(query, (json.dumps(who),)).fetchall():
        disk.still_working()
        yield number, text, scores.decode(results), of_actions


def loose_json(text: Any) -> object:
    """None for a column that damage has made no JSON."""
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return None


def delete(db: sqlite3.Connection, number: int) -> None:
    scores.credit(db, number, [], "")
    db.execute("INSERT OR IGNORE INTO marks VALUES (?)", (number,))
    db.execute("DELETE FROM games WHERE number = ?", (number,))


def delete_all(db: sqlite3.Connection) -> None:
    db.execute("INSERT OR IGNORE INTO marks SELECT number FROM games")
    for table in ("actions", "games", "totals"):
        db.execute(f"DELETE FROM {table}")


def marks(db: sqlite3.Connection) -> set[object]:
    """Random numbers and ids. Two databases that share one are the same family's."""
    tables = ("games", "marks") if schema.has_table(db, "marks") else ("games",)
    found = {row[0] for table in tables for row in db.execute(f"SELECT number FROM {table}")}
    return found | {id_ for id_ in Roster(db).ids if ":" not in id_}
