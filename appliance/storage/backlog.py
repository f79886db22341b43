"""What is still to be written. It is empty again at once, unless the disk is in trouble."""

import copy
import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path

from appliance.health.folder_lock import FolderInUse
from appliance.health.notices import Trouble
from appliance.match.match import Match
from appliance.settings.settings import Settings
from appliance.storage import games
from appliance.storage.data_folder import FAILURES, DataFolder, Notify, Query
from appliance.storage.disk import Hangs
from appliance.storage.people import Roster
from appliance.storage.settings_file import SettingsFile
from appliance.storage.upkeep.keeper import Keeper

log = logging.getLogger(__name__)

Edit = Callable[[Roster], None]


class GamesBacklog:
    """Games, and changes to the stored games and people. Belongs to the loop's thread."""

    def __init__(self, folder: DataFolder, keeper: Keeper, evening: str) -> None:
        self._folder = folder
        self._keeper = keeper
        self._evening = evening
        self._changes: list[Query[object]] = []
        self.edits: list[Edit] = []
        """Those of the changes that are to people."""
        self.matches: dict[int, Match] = {}
        """By number, the latest last."""
        self.latest: Match | None = None
        """Saved or not: it is kept in case the database loses it."""

    @property
    def waiting(self) -> bool:
        return bool(self.matches or self._changes)

    def add(self, match: Match) -> None:
        self.latest = match
        self.matches.pop(match.number, None)
        self.matches[match.number] = match

    def add_change(self, change: Query[object]) -> None:
        """It is made in one transaction."""
        self._changes.append(change)

    def add_edit(self, edit: Edit) -> None:
        self.edits.append(edit)
        self.add_change(lambda db: edit(Roster(db)))

    def forget(self, number: int) -> None:
        self.matches.pop(number, None)
        if self.latest and self.latest.number == number:
            self.latest = None

    def forget_all(self) -> None:
        self.matches.clear()
        self.latest = None

    def start_over(self) -> None:
        """For another database, which gets again what only we still have."""
        if self.latest:
            self.matches[self.latest.number] = self.latest
        for match in self.matches.values():
            match.saved = 0

    def write(self) -> bool:
        """The oldest first. False if some of it must wait."""
        try:
            if not self.waiting:
                self._folder.use(lambda _db: None)
            while self._changes:
                self._folder.use(partial(self._apply, self._changes[0]))
                del self._changes[0]
            self.edits.clear()
            while self.matches:
                self._write_game(next(iter(self.matches.values())))
        except FAILURES as error:
            self._folder.failed(error)
            return False
        self._folder.worked()
        return True

    def _apply(self, change: Query[object], db: sqlite3.Connection) -> None:
        with db:
            db.execute("BEGIN IMMEDIATE")
            change(db)
        self._keeper.checker.copy()

    def _write_game(self, match: Match) -> None:
        # The disk's thread gets its own: if it hangs, play goes on with the original.
        frozen, renewals = copy.copy(match), self._folder.renewals
        frozen.steps = match.steps.copy()

        def write(db: sqlite3.Connection) -> None:
            if self._keeper.renewals != renewals:
                frozen.saved = 0
            left_one = games.leaves_another(db, frozen)
            games.write(db, frozen, self._evening)
            if left_one or frozen.ended or frozen.state.over:
                self._keeper.checker.copy()

        self._folder.use(write)
        match.saved = len(frozen.steps)
        del self.matches[match.number]


class SettingsBacklog:
    """Belongs to the loop's thread."""

    def __init__(self, folder: DataFolder, data_dir: Path, notify: Notify) -> None:
        self._folder = folder
        self._file = SettingsFile(data_dir)
        self._notify = notify
        self._settings = Settings()
        self.waiting = False

    def load(self) -> Settings:
        try:
            self._settings, trouble = self._folder.run(self._file.load)
        except Hangs as error:
            self._folder.failed(error)
            return Settings()
        if trouble:
            self._notify(trouble, True)
        return self._settings

    def add(self, settings: Settings) -> None:
        self._settings, self.waiting = settings, True

    def start_over(self) -> None:
        self.waiting = self._settings != Settings()

    def write(self) -> None:
        if not self.waiting:
            return
        try:
            self._folder.run_locked(partial(self._file.save, self._settings))
            self.waiting = False
        except Hangs as error:
            self._folder.failed(error)
        except (OSError, FolderInUse) as error:
            log.debug("The settings cannot be saved: %s", error)
        self._notify(Trouble.SETTINGS_NOT_SAVED, self.waiting)
