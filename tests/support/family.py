"""A data folder with a family's games in it, and a store to open it with."""

import json
import random
import sqlite3
from contextlib import closing, contextmanager

from appliance.base.loop import Loop
from appliance.match.match import Match
from appliance.storage import games, schema
from appliance.storage.store import Store
from tests.support.rig import lineup

NAMES = ("Zoë", "Tom", "Oma", "")


class Opened(Store):
    """The real store, with the notices that hold now."""

    def __init__(self, folder, evening="friday"):
        self.loop, self.notices = Loop(), []
        super().__init__(self.loop, folder, self._note, evening)

    def _note(self, notice, holds):
        self.notices = [other for other in self.notices if other != notice] + [notice] * holds


@contextmanager
def opened(folder, evening="friday"):
    with closing(Opened(folder, evening)) as store:
        yield store


def roll(match, times=1):
    for _ in range(times):
        match.push(match.outcome(match.state.chances()[0]), True)
    return match


def made_up_games(count, rolls=(20, 60), names=NAMES):
    """Most are won, every seventh is given up, and the last is still being played."""
    rng = random.Random(count)
    for index in range(count):
        seated = zip(("red", "green"), rng.sample(names, 2), strict=True)
        named = {seat: name for seat, name in seated if name}
        game = lineup(rng.choice(["ludo", "junior"]), "red green", first="red", names=named)
        match = Match(game, rng.randbytes(32), number=rng.getrandbits(63))
        roll(match, rng.randint(*rolls))
        if index < count - 1 and index % 7 == 3:
            match.ended = True
        elif index < count - 1:
            match.push(f"win {rng.choice(['red', 'green'])}", True)
        yield match


def play_through(folder, matches):
    with opened(folder) as store:
        for match in matches:
            store.save(match)


def save_as_1_0(folder, matches):
    """The rows that release 1.0 wrote, in its own tables."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "games.db")) as db, db:
        db.executescript(
            f"PRAGMA journal_mode = WAL; {schema.MIGRATIONS[0]}; PRAGMA user_version = 1;"
            f"PRAGMA application_id = {schema.APPLICATION_ID}"
        )
        for position, match in enumerate(matches, 1):
            _save_as_1_0(db, position, match)


def _save_as_1_0(db, position, match):
    winner, champion = match.state.winner, None
    if winner:
        name = match.lineup.typed_names.get(winner, "")
        champion = f"name:{name.casefold()}" if name else f"player:{winner}"
        db.executemany(
            "INSERT INTO wins VALUES (?, ?, 1, ?, ?) ON CONFLICT (evening, champion)"
            " DO UPDATE SET count = count + 1",
            [(evening, champion, winner, name) for evening in ("", "long ago")],
        )
    setup, names = match.lineup.encode()["setup"], match.lineup.typed_names
    stored = {"setup": setup, "names": names, "bots": match.lineup.bots}
    status = "won" if winner else "ended" if match.ended else "playing"
    row = (match.number, position, json.dumps(stored), match.secret, "2026-01-02T18:30", status)
    db.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*row, winner, champion, winner and "long ago"),
    )
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?, 1)",
        [(match.number, index, step.action) for index, step in enumerate(match.steps, 1)],
    )


def contents(folder):
    """Each stored game's secret and actions by its number, oldest first."""
    query = "SELECT action FROM actions WHERE game = ? ORDER BY step"
    with closing(schema.connect_to_read(folder / "games.db")) as db:
        secrets = dict(db.execute("SELECT number, secret FROM games"))
        return {
            number: (secrets[number], [row[0] for row in db.execute(query, (number,))])
            for number in games.numbers(db)
        }


def as_played(matches):
    return {match.number: (match.secret, list(match.record().actions)) for match in matches}


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()
