"""What each game counts for, and the running totals, so that the scoreboard never counts games."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.people import Person
from appliance.stats.awards import awards
from appliance.storage.people import Roster

ALL_TIME = ""
_PLAYED, _WON, _STICKERS = "played", "won", "stickers"

_Key = tuple[str, str, str]
"""The evening, whom it counts for, and what is counted."""


class SeatResult(NamedTuple):
    """What one seat got from one game."""

    seat: str
    who: str
    """A person's id, else `computer:LEVEL`, else `player:SEAT` for a guest."""
    won: bool
    sticker: str


class Standing(NamedTuple):
    """One line of the scoreboard: a person, a robot's level, or the guests of one seat."""

    who: str
    wins: int
    games: int
    stickers: int
    person: Person | None = None

    @property
    def computer(self) -> str | None:
        """The level, if this is a computer player."""
        return self._after("computer:")

    @property
    def seat(self) -> str | None:
        """The colour or car, if these are guests."""
        return self._after("player:")

    def _after(self, kind: str) -> str | None:
        return self.who.removeprefix(kind) if self.who.startswith(kind) else None


def results_of(match: Match) -> list[SeatResult]:
    """Empty until someone has won or the game is over. The stickers come when it is over."""
    won = match.state.winners
    stickers = {award.player: award.feat.picture for award in awards(match)}
    seats = dict.fromkeys((*match.state.players, *won)) if won or match.state.over else ()
    return [
        SeatResult(
            seat, who_in(match.lineup, seat, match.state.mode), seat in won, stickers.get(seat, "")
        )
        for seat in seats
    ]


def as_now(results: Sequence[SeatResult], roster: Roster) -> list[SeatResult]:
    """The results after merges. Someone with two seats keeps one, by choice the one that won."""
    now: dict[str, str] = {}
    for result in sorted(results, key=lambda result: not result.won):
        person = roster.person(result.who)
        twice = person and person.id in now.values()
        now[result.seat] = guest(result.seat) if twice else person.id if person else result.who
    return [result._replace(who=now[result.seat]) for result in results]


def decode(text: object) -> list[SeatResult]:
    try:
        return msgspec.json.decode(str(text), type=list[SeatResult])
    except msgspec.MsgspecError:
        return []


def encode(results: Sequence[SeatResult]) -> str:
    return msgspec.json.encode(results).decode()


def credit(db: sqlite3.Connection, number: int, results: list[SeatResult], evening: str) -> None:
    """Makes the totals agree with a game's results, which can change by an undo."""
    query = "SELECT results, evening FROM games WHERE number = ?"
    text, then = db.execute(query, (number,)).fetchone() or (None, None)
    before = decode(text)
    if before == results:
        return
    evening = then or evening
    change = Counter(_keys(results, evening))
    change.subtract(_keys(before, evening))
    _add(db, change)
    db.execute(
        "UPDATE games SET results = ?, evening = ? WHERE number = ?",
        (encode(results), evening if results else None, number),
    )


def recount(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM totals")
    _add(db, _counted(db))


def add_up(db: sqlite3.Connection) -> bool:
    return {row[:3]: row[3] for row in db.execute("SELECT * FROM totals")} == _counted(db)


def standings(db: sqlite3.Connection, evening: str) -> list[Standing]:
    """The most wins first. All time has every person, and an evening whoever played in it."""
    roster = Roster(db)
    people = {regular.person.id: regular.person for regular in roster.regulars()}
    totals: dict[str, Counter[str]] = defaultdict(Counter, {id_: Counter() for id_ in people})
    query = "SELECT who, what, count FROM totals WHERE evening = ? AND what IN (?, ?, ?)"
    for who, what, count in db.execute(query, (evening, _PLAYED, _WON, _STICKERS)):
        if who in people or not roster.knows(who):
            totals[who][what] += count
    found = [
        Standing(who, total[_WON], total[_PLAYED], total[_STICKERS], people.get(who))
        for who, total in totals.items()
        if total or evening == ALL_TIME
    ]
    return sorted(found, key=lambda standing: -standing.wins)


def sticker_book(db: sqlite3.Connection, who: str) -> Counter[str]:
    """How many they have of each sticker, by its picture."""
    query = "SELECT what, count FROM totals WHERE evening = ? AND who = ? AND what NOT IN (?, ?, ?)"
    return Counter(dict(db.execute(query, (ALL_TIME, who, _PLAYED, _WON, _STICKERS))))


def who_in(lineup: Lineup, seat: str, mode: str) -> str:
    """Whom that seat's result counts for."""
    if level := lineup.computer_level(seat, mode):
        return f"computer:{level}"
    return lineup.people[seat].id if seat in lineup.people else guest(seat)


def guest(seat: str) -> str:
    return f"player:{seat}"


def _keys(results: Sequence[SeatResult], evening: str) -> Iterator[_Key]:
    for _seat, who, won, sticker in results:
        for period in (ALL_TIME, evening):
            yield period, who, _PLAYED
            if won:
                yield period, who, _WON
            if sticker:
                yield period, who, _STICKERS
        if sticker:
            yield ALL_TIME, who, sticker


def _counted(db: sqlite3.Connection) -> Counter[_Key]:
    rows = db.execute("SELECT results, evening FROM games WHERE results IS NOT NULL")
    return Counter(key for text, evening in rows for key in _keys(decode(text), evening or "?"))


def _add(db: sqlite3.Connection, change: Counter[_Key]) -> None:
    db.executemany(
        "INSERT INTO totals VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT (evening, who, what) DO UPDATE SET count = count + ?4",
        [(*key, count) for key, count in change.items() if count],
    )
    db.executemany(
        "DELETE FROM totals WHERE evening = ? AND who = ? AND what = ? AND count < 1",
        [key for key, count in change.items() if count < 0],
    )
