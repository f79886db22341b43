"""Writes and reads games on an open database."""

import json
import sqlite3
from functools import lru_cache
from typing import Any, NamedTuple

from appliance.base import clock
from appliance.base.errors import PitboardError
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.storage import schema, scores, seals
from appliance.storage.people import Roster

_LONGEST_EVENING = 50
"""Games, finished or not, among which the series is looked for."""


class UnreadableGame(PitboardError):
    pass


class Latest(NamedTuple):
    number: int
    status: str
    position: int


class PastGame(NamedTuple):
    number: int
    position: int
    lineup: Lineup | None
    """None if it cannot be read."""
    started: str
    """Empty if the clock was not set."""
    winners: tuple[str, ...]


def write(db: sqlite3.Connection, match: Match, evening: str) -> None:
    """Brings the stored game up to date and makes it the latest, in one transaction."""
    status = "won" if match.state.over else "ended" if match.ended else "playing"
    lineup = json.dumps(match.lineup.encode())
    with db:
        db.execute("BEGIN IMMEDIATE")
        last = latest(db)
        same = "SELECT 1 FROM games WHERE number = ? AND lineup = ?"
        if not db.execute(same, (match.number, lineup)).fetchone():
            Roster(db).meet(match.lineup)
        if last and last.number == match.number:
            db.execute(
                "UPDATE games SET lineup = ?, secret = ?, status = ? WHERE number = ?",
                (lineup, match.secret, status, match.number),
            )
        else:
            position, started = last.position + 1 if last else 1, clock.date_and_time()
            db.execute(
                "INSERT INTO games (number, position, lineup, secret, started, status)"
                " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (number)"
                " DO UPDATE SET position = ?2, lineup = ?3, secret = ?4, status = ?6",
                (match.number, position, lineup, match.secret, started, status),
            )
        actions_seal = _write_actions(db, match)
        scores.credit(db, match.number, scores.results_of(match), evening)
        seals.seal(db, match.number, actions_seal)


def leaves_another(db: sqlite3.Connection, match: Match) -> bool:
    """Whether saving this game leaves behind one that was still being played."""
    last = latest(db)
    if last is None or last.number == match.number or last.status != "playing":
        return False
    return bool(db.execute("SELECT 1 FROM actions WHERE game = ?", (last.number,)).fetchone())


def _write_actions(db: sqlite3.Connection, match: Match) -> int:
    """Gives their seal. A roll only adds to it, however long the game is."""
    stored, seal = db.execute(
        "SELECT (SELECT max(step) FROM actions WHERE game = ?1), actions_seal"
        " FROM games WHERE number = ?1",
        (match.number,),
    ).fetchone()
    # Fewer than `saved` are there when the database has been mended or replaced.
    kept = min(match.saved, stored or 0)
    db.execute("DELETE FROM actions WHERE game = ? AND step > ?", (match.number, kept))
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?, ?, ?)",
        [
            (match.number, index, step.action, step.by_hand, step.own_die)
            for index, step in enumerate(match.steps[kept:], kept + 1)
        ],
    )
    if kept == stored and isinstance(seal, int):
        return seals.of_actions(db, match.number, after=kept, so_far=seal)
    return seals.of_actions(db, match.number)


def read(db: sqlite3.Connection, number: int) -> Match | None:
    """Also from the database of an earlier release."""
    row = db.execute("SELECT lineup, secret FROM games WHERE number = ?", (number,)).fetchone()
    if row is None:
        return None
    rows = db.execute("SELECT * FROM actions WHERE game = ? ORDER BY step", (number,))
    match = replay(number, row[0], row[1], rows.fetchall())
    if schema.has_people(db):
        match.lineup = Roster(db).as_now(match.lineup)
    return match


def replay(number: int, lineup_text: str, secret: object, actions: list[tuple[Any, ...]]) -> Match:
    lineup = decode_lineup(lineup_text)
    if lineup is None or not isinstance(secret, bytes):
        raise UnreadableGame("the game's set-up cannot be read")
    # Release 1.0 has no column for the family's own die.
    steps = [(str(row[2]), bool(row[3]), any(row[4:])) for row in actions]
    try:
        match = Match(lineup, secret, steps, number)
    except PitboardError as error:
        raise UnreadableGame(f"the game cannot be replayed: {error}") from error
    match.saved = len(actions)
    return match


def numbers(db: sqlite3.Connection) -> list[int]:
    """Of every game, oldest first."""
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
        "SELECT number, position, lineup, started, results FROM games"
        " WHERE position < ? ORDER BY position DESC LIMIT ?",
        (2**63 - 1 if before is None else before, count),
    )
    return _past_games(db, rows.fetchall())


def series(db: sqlite3.Connection, evening: str, count: int) -> list[PastGame]:
    """The last games that were won in that evening, in the order of play."""
    rows = db.execute(
        "SELECT number, position, lineup, started, results FROM"
        " (SELECT * FROM games ORDER BY position DESC LIMIT ?)"
        " WHERE evening = ? ORDER BY position DESC LIMIT ?",
        (_LONGEST_EVENING, evening, count),
    )
    return _past_games(db, rows.fetchall()[::-1])


def _past_games(db: sqlite3.Connection, rows: list[tuple[Any, ...]]) -> list[PastGame]:
    roster, found = Roster(db), []
    for number, position, text, started, results in rows:
        lineup = decode_lineup(text)
        won = tuple(result.seat for result in scores.decode(results) if result.won)
        date = clock.believable(str(started))
        found.append(PastGame(number, position, lineup and roster.as_now(lineup), date, won))
    return found


def delete(db: sqlite3.Connection, number: int) -> None:
    """Within the caller's transaction."""
    scores.credit(db, number, [], "")
    db.execute("DELETE FROM games WHERE number = ?", (number,))


def delete_all(db: sqlite3.Connection) -> None:
    """Within the caller's transaction."""
    for table in ("actions", "games", "totals"):
        db.execute(f"DELETE FROM {table}")


@lru_cache(maxsize=64)
def decode_lineup(text: str) -> Lineup | None:
    """A family plays the same few line-ups over and over."""
    try:
        return Lineup.decode(json.loads(text))
    except (PitboardError, ValueError, TypeError, RecursionError):
        return None
