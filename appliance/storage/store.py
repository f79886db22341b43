"""Keeps the games and the settings, and never stops play: what goes wrong becomes a notice."""

import secrets
import sqlite3
from collections import Counter
from pathlib import Path

from appliance.base.loop import Loop
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.people.person import Person
from appliance.settings.settings import Settings
from appliance.storage import adoption, games, scores
from appliance.storage.backlog import Edit, GamesBacklog, SettingsBacklog
from appliance.storage.data_folder import DataFolder, Notify, Query
from appliance.storage.people import Regular, Roster
from appliance.storage.upkeep import copies
from appliance.storage.upkeep.keeper import Keeper
from hardware.faults import Fault


def this_evening() -> str:
    """Names the time since power-on. It needs no date, and outlasts a restart of the program."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    except OSError:
        return secrets.token_hex(16)


class Store:
    """Belongs to the loop's thread. What cannot be saved waits in memory, and is tried again."""

    def __init__(self, loop: Loop, data_dir: Path, notify: Notify, evening: str = "") -> None:
        """Refuses a folder that another Pitboard is using."""
        self._loop = loop
        self._data_dir = data_dir
        self._evening = evening or this_evening()
        self._keeper = Keeper(data_dir, self._games_in_memory)
        self._folder = DataFolder(
            data_dir, self._keeper, notify, idle=self._idle, renewed=self._start_over
        )
        self._backlog = GamesBacklog(self._folder, self._keeper, self._evening)
        self._settings = SettingsBacklog(self._folder, data_dir, notify)
        self._catching_up = False

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._settings.add(settings)
        self._settings.write()

    def report_faults(self, faults: tuple[Fault, ...]) -> None:
        """Leaves them where `pitboard doctor` looks."""
        self._folder.report_faults(faults)

    def save(self, match: Match) -> None:
        if match.stored:
            self._backlog.add(match)
            self._write()

    def unfinished(self) -> Match | None:
        if latest := next(reversed(self._backlog.matches.values()), None):
            return None if latest.ended or latest.state.over else latest
        return self._folder.look(lambda db: games.read_latest(db, only_unfinished=True))

    def load(self, number: int) -> Match | None:
        return self._backlog.matches.get(number) or self._folder.look(
            lambda db: games.read(db, number)
        )

    def past_games(self, before: int | None, count: int) -> list[games.PastGame]:
        return self._folder.look(lambda db: games.page(db, before, count)) or []

    def standings(self, *, tonight: bool) -> list[scores.Standing]:
        evening = self._evening if tonight else scores.ALL_TIME
        return self._folder.look(lambda db: scores.standings(db, evening)) or []

    def series(self, count: int) -> list[games.PastGame]:
        return self._folder.look(lambda db: games.series(db, self._evening, count)) or []

    def sticker_book(self, who: str) -> Counter[str]:
        return self._folder.look(lambda db: scores.sticker_book(db, who)) or Counter()

    def people(self) -> list[Regular]:
        return self._roster().regulars()

    def as_now(self, lineup: Lineup) -> Lineup:
        return self._roster().as_now(lineup) if lineup.people or lineup.names else lineup

    def save_person(self, person: Person) -> None:
        """A new one, or a change to someone."""
        self._edit(lambda roster: roster.save(person))

    def merge_people(self, keep: str, other: str) -> None:
        """The other's games, wins and stickers go to the one who is kept."""
        self._edit(lambda roster: roster.merge(keep, other))

    def delete_person(self, id_: str) -> None:
        """Their wins and stickers go too. In their games, they become a guest."""
        self._edit(lambda roster: roster.delete(id_))

    def give_guests_games(self, seat: str, id_: str) -> None:
        self._change(lambda db: adoption.give_guests_games(db, seat, id_))

    def delete(self, number: int) -> None:
        self._backlog.forget(number)
        self._change(lambda db: games.delete(db, number))

    def delete_all(self) -> None:
        def delete(db: sqlite3.Connection) -> None:
            self._keeper.checker.wait()
            copies.remove_all(self._data_dir)
            games.delete_all(db)

        self._backlog.forget_all()
        self._change(delete)

    def close(self) -> None:
        if self._settings.waiting or self._backlog.waiting:
            self._catch_up()
        self._folder.close()

    def _roster(self) -> Roster:
        """With the changes that are not saved yet."""
        roster = (self._folder.look(Roster) or Roster(None)).in_memory()
        for edit in self._backlog.edits:
            edit(roster)
        return roster

    def _edit(self, edit: Edit) -> None:
        self._backlog.add_edit(edit)
        self._write()

    def _change(self, change: Query[object]) -> None:
        self._backlog.add_change(change)
        self._write()

    def _write(self) -> None:
        if self._backlog.write():
            self._settings.write()

    def _games_in_memory(self) -> list[int]:
        return [self._backlog.latest.number] if self._backlog.latest else []

    def _start_over(self) -> None:
        self._settings.start_over()
        self._backlog.start_over()

    def _idle(self) -> None:
        """On the disk's thread, so this only looks."""
        waiting = self._backlog.waiting or self._settings.waiting
        if not self._catching_up and (waiting or self._folder.needs_attention()):
            self._catching_up = True
            self._loop.post(self._catch_up)

    def _catch_up(self) -> None:
        self._catching_up = False
        self._settings.write()
        self._write()
