"""Keeps all that a family stores, and never stops play: what goes wrong becomes a notice."""

import logging
import secrets
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from appliance.base.errors import PitboardError
from appliance.base.loop import Loop
from appliance.games.engine.board import Board
from appliance.match import board_files
from appliance.match.match import Match
from appliance.notices import ProgramFault, StoreNotice, Trouble, notice_text
from appliance.people import Person
from appliance.settings.settings import Settings
from appliance.storage import folder, games, schema, scores, settings_file
from appliance.storage.database import Database, Query, UpgradeFailed
from appliance.storage.disk import Disk, Hangs
from appliance.storage.folder import FolderInUse, FolderLock
from appliance.storage.people import Regular, Roster
from hardware.faults import Fault

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Notify = Callable[[StoreNotice, bool], None]
"""Gets a notice, and whether it holds now."""


class _Edit(NamedTuple):
    """A change to the stored people, or games, or both."""

    to_people: Callable[[Roster], None] | None = None
    to_games: Query[None] | None = None
    erase: bool = False
    """What it deletes must be readable in no file afterwards."""


class _BoardChange(NamedTuple):
    """Adds `new`, puts it in place of `old`, or deletes `old`."""

    old: Board | None
    new: Board | None


_Change = Match | _Edit | Settings | _BoardChange
_File = Literal["database", "settings", "boards"]


def this_evening() -> str:
    """Names the time since power-on. It needs no date, and outlasts a restart of the program."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    except OSError:
        return secrets.token_hex(16)


class Store:
    """The one way to the data folder, for the table's thread.

    Each change joins one queue, which the disk's thread writes in order. The caller waits for
    that, unless the disk hangs. What cannot be written stays in the queue, and is tried each
    second. A change may be written twice, so none does harm the second time.
    """

    def __init__(self, loop: Loop, data_dir: Path, notify: Notify, evening: str = "") -> None:
        """Refuses a folder that another Pitboard is using."""
        self._loop = loop
        self._folder = data_dir
        self._notify = notify
        self._evening = evening or this_evening()
        self._queue: list[_Change] = []
        self._failures: dict[_File, StoreNotice] = {}
        self._retry_posted = False
        self._latest: Match | None = None
        """The last game that was saved, in case the database loses it."""
        self._settings = self._written_settings = Settings()
        self._database = Database(data_dir, lambda: [self._latest.number] if self._latest else [])
        self._disk = Disk(self._idle)
        self._lock = FolderLock(data_dir)
        self._lock.claim()
        with suppress(OSError):
            folder.finish_restore(data_dir)

    def close(self) -> None:
        if self._queue:
            self._write_queue()
        with suppress(Exception):
            self._disk.run(self._database.close)
        self._disk.stop()
        self._lock.release()

    @property
    def all_saved(self) -> bool:
        return not self._queue

    # Games.

    def save(self, match: Match) -> None:
        if match.stored:
            # A copy, since play goes on while it waits.
            self._latest = match.copy()
            self._add(self._latest)

    def latest(self) -> Match | None:
        """The game that was played last, finished or not."""
        return self._waiting_game() or self._read(games.read_latest)

    def unfinished(self) -> Match | None:
        match = self._waiting_game() or self._read(partial(games.read_latest, only_unfinished=True))
        return match if match and not match.ended and not match.state.over else None

    def load(self, number: int) -> Match | None:
        return self._waiting_game(number) or self._read(lambda db: games.read(db, number))

    def past_games(self, before: int | None, count: int) -> list[games.PastGame]:
        return self._read(lambda db: games.page(db, before, count)) or []

    def delete(self, number: int) -> None:
        self._drop_games(lambda match: match.number == number)
        self._add(_Edit(to_games=lambda db: games.delete(db, number)))

    def delete_all(self) -> None:
        self._drop_games(lambda _match: True)
        self._add(_Edit(to_games=games.delete_all, erase=True))

    # Scores.

    def standings(self, *, tonight: bool) -> list[scores.Standing]:
        evening = self._evening if tonight else scores.ALL_TIME
        return self._read(lambda db: scores.standings(db, evening)) or []

    def sticker_book(self, who: str) -> Counter[str]:
        return self._read(lambda db: scores.sticker_book(db, who)) or Counter()

    def first_wins(self, match: Match) -> tuple[str, ...]:
        """The seats of those for whom this game is the only win. Empty until it is saved."""
        if not match.stored or "database" in self._failures:
            return ()
        once = {each.who for each in self.standings(tonight=False) if each.wins == 1}
        people = match.lineup.people
        won = (seat for seat in match.state.winners if not match.computer_level(seat))
        return tuple(seat for seat in won if seat in people and people[seat].id in once)

    # People.

    def roster(self) -> Roster:
        """Everyone, also with the changes that still wait. Changing it saves nothing."""
        roster = (self._read(Roster) or Roster()).in_memory()
        for change in self._queue:
            if isinstance(change, Match):
                roster.meet(change.lineup)
            elif isinstance(change, _Edit) and change.to_people:
                change.to_people(roster)
        return roster

    def people(self) -> list[Regular]:
        return self.roster().regulars()

    def save_person(self, person: Person) -> None:
        """Adds someone, or changes them."""
        self._add(_Edit(lambda roster: roster.save(person)))

    def merge_people(self, keep: str, other: str) -> None:
        """The other's games, wins and stickers go to the one who is kept."""
        count = partial(games.count_as_merged, other=other)
        self._add(_Edit(lambda roster: roster.merge(keep, other), count))

    def delete_person(self, id_: str) -> None:
        """Their wins and stickers go too. In their games, they become a guest."""
        self._add(_Edit(lambda roster: roster.delete(id_), erase=True))

    def give_guests_games(self, seat: str, id_: str) -> None:
        self._add(_Edit(to_games=lambda db: games.give_guests_games(db, seat, id_)))
        if self._latest and self._latest.state.over:
            self._latest = None  # It would still have the guest.

    # Settings, boards and other files.

    def load_settings(self) -> Settings:
        if loaded := self.on_the_disk(partial(settings_file.load, self._folder)):
            self._settings, trouble = loaded
            self._written_settings = self._settings
            if trouble:
                self._notify(trouble, True)
        return self._settings

    def save_settings(self, settings: Settings) -> None:
        self._settings = settings
        self._add(settings)

    def own_boards(self, game: str) -> tuple[list[Board], list[str]] | None:
        """The game's good boards, and a message for each bad file. None if the disk hangs."""
        found = self.on_the_disk(partial(board_files.own_boards, self._folder, game))
        for change in self._queue:
            if found and isinstance(change, _BoardChange):
                boards = [board for board in found[0] if board not in change]
                found = (
                    boards + [new for new in (change.new,) if new and new.game == game],
                    found[1],
                )
        return found

    def replace_board(self, old: Board | None, new: Board | None) -> None:
        """Adds `new`, puts it in the file of `old`, or deletes `old`."""
        self._add(_BoardChange(old, new))

    def has_files_set_aside(self) -> bool:
        return bool(self.on_the_disk(partial(folder.files_set_aside, self._folder)))

    def report_faults(self, faults: tuple[Fault, ...]) -> None:
        """Leaves them where `pitboard doctor` looks."""
        self.on_the_disk(partial(self._lock.report, faults))

    def restore(self, backup: Path) -> None:
        """Puts a backup in place of all that is stored. Raises PitboardError if it cannot."""
        from appliance.storage.backup import swap_in

        def swap() -> None:
            self._database.close()
            swap_in(backup, self._folder)

        self._write_queue()
        if self._queue:
            raise PitboardError(notice_text(next(iter(self._failures.values()))))
        self._latest, self._settings = None, Settings()
        try:
            self._run_locked(swap)
        except Hangs as error:
            raise PitboardError(notice_text(Trouble.DISK_HANGS)) from error

    # The queue.

    def _add(self, change: _Change) -> None:
        """A newer state of the same thing takes the last one's place, so the queue stays short."""
        last = self._queue[-1] if self._queue else None
        same_game = isinstance(last, Match) and last.number == getattr(change, "number", None)
        if same_game or (isinstance(last, Settings) and isinstance(change, Settings)):
            self._queue.pop()
        self._queue.append(change)
        self._write_queue()

    def _waiting_game(self, number: int | None = None) -> Match | None:
        """The last state in the queue of that game, or of any."""
        for change in reversed(self._queue):
            if isinstance(change, Match) and number in (None, change.number):
                match = change.copy()
                match.update_people(self.roster().as_now)
                return match
        return None

    def _drop_games(self, deleted: Callable[[Match], bool]) -> None:
        """Deleted games are not written any more, but those who first played in them stay."""
        self._queue = [
            _Edit(partial(Roster.meet, lineup=change.lineup))
            if isinstance(change, Match) and deleted(change)
            else change
            for change in self._queue
        ]
        if self._latest and deleted(self._latest):
            self._latest = None

    def _write_queue(self) -> None:
        """A change that fails holds back the later ones to the same file, and no others."""
        files = set(map(_file_of, self._queue))
        failures = {file: notice for file, notice in self._failures.items() if file not in files}
        waiting: list[_Change] = []
        while self._queue:
            change = self._queue.pop(0)
            file = _file_of(change)
            if file not in failures:
                try:
                    self._run_locked(partial(self._write, change))
                except Exception as error:
                    failures[file] = self._notice_for(error, file)
            if file in failures:
                waiting.append(change)
        self._queue = waiting
        self._hold(failures)

    def _write(self, change: _Change) -> None:
        """Runs on the disk's thread."""
        match change:
            case Match():
                self._database.change(partial(_write_game, change.copy(), self._evening))
            case _Edit():
                self._database.change(partial(_write_edit, change), erase=change.erase)
            case Settings():
                settings_file.save(self._folder, self._written_settings, change)
                self._written_settings = change
            case _BoardChange(old, new):
                board_files.replace_board(self._folder, old, new)

    def _idle(self) -> None:
        """Runs on the disk's thread, so it only looks, and leaves the rest to the table's."""
        wanted = self._queue or self._failures or self._database.needs_attention()
        if wanted and not self._retry_posted:
            self._retry_posted = True
            self._loop.post(self._retry)

    def _retry(self) -> None:
        self._retry_posted = False
        # An edit that does nothing still opens the database, and shows whether that works.
        if not any(_file_of(change) == "database" for change in self._queue):
            self._queue.append(_Edit())
        self._write_queue()

    # The disk's thread, and what goes wrong there.

    def _run_locked(self, work: Callable[[], Result]) -> Result:
        def locked() -> Result:
            self._lock.claim()
            return work()

        try:
            return self._disk.run(locked)
        finally:
            self._take_news()

    def _take_news(self) -> None:
        """Tells of repairs. A database that is not the one we wrote gets what we still have."""
        while self._database.mended:
            mended = self._database.mended.pop(0)
            nothing_left = mended.lost is None and not mended.kept
            self._notify(Trouble.GAMES_SET_ASIDE if nothing_left else mended, True)
        if self._database.was_replaced:
            self._database.was_replaced = False
            self._written_settings = Settings()
            again = (self._latest, self._settings if self._settings != Settings() else None)
            self._queue += [change for change in again if change and change not in self._queue]

    def _read(self, query: Query[Result]) -> Result | None:
        """Also reads a database that cannot be written. None if it cannot even be read."""
        try:
            try:
                return self._run_locked(partial(self._database.use, query))
            except games.UnreadableGame:
                raise
            except Exception as error:
                self._hold(self._failures | {"database": self._notice_for(error, "database")})
            return self._disk.run(partial(self._database.read_anyway, query))
        except games.UnreadableGame as error:
            log.warning("%s: %s", self._folder, error)
            self._notify(Trouble.UNREADABLE_GAME, True)
        except Exception as error:
            log.debug("%s cannot be read: %s", self._folder, error)
        return None

    def on_the_disk(self, work: Callable[[], Result]) -> Result | None:
        """Does work with other files on the disk's thread. None if the disk hangs."""
        try:
            return self._disk.run(work)
        except Hangs:
            self._hold(self._failures | {"database": Trouble.DISK_HANGS})
            return None

    def _hold(self, failures: dict[_File, StoreNotice]) -> None:
        before, self._failures = self._failures, failures
        for notice in (*before.values(), *failures.values()):
            self._notify(notice, notice in failures.values())

    def _notice_for(self, error: Exception, file: _File) -> StoreNotice:
        notice: StoreNotice
        match error:
            case Hangs():
                notice = Trouble.DISK_HANGS
            case FolderInUse():
                notice = Trouble.FOLDER_IN_USE
            case schema.NewerDatabase():
                notice = Trouble.NEWER_GAMES
            case _ if schema.is_from_surroundings(error) or isinstance(error, schema.Damaged):
                notice = Trouble.SETTINGS_NOT_SAVED if file == "settings" else Trouble.NOT_SAVING
            case _:
                notice = ProgramFault(str(error)[:80], isinstance(error, UpgradeFailed))
        if notice != self._failures.get(file):
            trace = error if isinstance(notice, ProgramFault) else None
            reason = str(error) or "the disk does not answer"
            log.warning("%s: %s", self._folder, reason, exc_info=trace)
        return notice


def _file_of(change: _Change) -> _File:
    if isinstance(change, Match | _Edit):
        return "database"
    return "settings" if isinstance(change, Settings) else "boards"


def _write_game(match: Match, evening: str, db: sqlite3.Connection) -> bool:
    """Gives whether a game is done with, and so worth a copy."""
    left_one = games.leaves_another(db, match)
    games.write(db, match, evening)
    return left_one or match.ended or match.state.over


def _write_edit(edit: _Edit, db: sqlite3.Connection) -> bool:
    if edit.to_people:
        edit.to_people(Roster(db))
    if edit.to_games:
        edit.to_games(db)
    return bool(edit.to_people or edit.to_games)
