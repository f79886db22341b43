"""Gives games their people, results and seals afterwards."""

import json
import sqlite3
from dataclasses import replace

from appliance.storage import disk, games, scores, seals
from appliance.storage.people import Roster, id_of_name


def adopt_games(db: sqlite3.Connection) -> None:
    """Those that have no seal: they come from release 1.0, or out of a damaged file."""
    roster = Roster(db)
    spelling: dict[str, str] = {}
    query = "SELECT number, lineup, results, winner, champion FROM games WHERE seal IS NULL"
    for number, text, results, winner, champion in db.execute(
        f"{query} ORDER BY position"
    ).fetchall():
        disk.still_working()
        if lineup := games.decode_lineup(text):
            spelling |= {
                id_: name
                for name in lineup.names.values()
                if (id_ := id_of_name(name)) in spelling or not roster.knows(id_)
            }
            roster.meet(lineup)
        if results is None and winner is not None:
            found = scores.encode(_results(db, roster, number, str(winner), str(champion)))
            db.execute("UPDATE games SET results = ? WHERE number = ?", (found, number))
        seals.seal(db, number, seals.of_actions(db, number))
    # The scoreboard of 1.0 showed the latest spelling of a name.
    for id_, name in spelling.items():
        if person := roster.person(id_):
            roster.save(replace(person, name=name))
    scores.recount(db)


def _results(
    db: sqlite3.Connection, roster: Roster, number: int, winner: str, champion: str
) -> list[scores.SeatResult]:
    try:
        match = games.read(db, number)
    except games.UnreadableGame:
        match = None
    if match and match.state.winner:
        return scores.results_of(match)
    # The win stands even if the game no longer replays. Release 1.0's keys are still ours.
    name = champion.removeprefix(id_of_name(""))
    if name != champion and not roster.knows(champion):
        roster.save(roster.newcomer(champion, name.title()))
    return [scores.SeatResult(winner, champion, True, "")]


def give_guests_games(db: sqlite3.Connection, seat: str, id_: str) -> None:
    """The finished games in which a guest had that colour or car become this person's."""
    guest = f"player:{seat}"
    person = Roster(db).person(id_)
    if person is None:
        return
    query = "SELECT number, lineup, results, actions_seal FROM games WHERE instr(results, ?)"
    for number, text, stored, seal in db.execute(query, (json.dumps(guest),)).fetchall():
        disk.still_working()
        if lineup := games.decode_lineup(text):
            text = json.dumps(replace(lineup, people={**lineup.people, seat: person}).encode())
            db.execute("UPDATE games SET lineup = ? WHERE number = ?", (text, number))
        results = [
            r._replace(who=person.id) if r.who == guest else r for r in scores.decode(stored)
        ]
        scores.credit(db, number, results, "?")
        seals.seal(db, number, seal)
