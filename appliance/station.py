"""The whole appliance, short of a way to show it. A front end reaches it by a `Remote`."""

import hashlib
import itertools
import random
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from appliance.base import folders, systemd
from appliance.base.errors import PitboardError
from appliance.base.i18n import _, use_language
from appliance.base.loop import IdleTimer, Loop, Work
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game, Mode, Setup
from appliance.games.engine.offers import Controls
from appliance.match.lineup import Lineup
from appliance.match.match import LessonMatch, Match
from appliance.narration.announcer import Announcer
from appliance.narration.sounds import SoundAndLight
from appliance.narration.voices import speech_folders
from appliance.notices import NoticeBoard, StoreNotice, Trouble
from appliance.people import Person
from appliance.settings.settings import MAX_VOLUME, Settings
from appliance.storage.sticks import Sticks
from appliance.storage.store import Store
from appliance.table.gestures import Gestures
from appliance.table.messages import Message, Noticed, Publish, Snapshot
from appliance.table.pacing import PATIENCE
from appliance.table.table import Table
from hardware.faults import Fault
from hardware.podium import Podium
from hardware.wiring import Wiring


class Station:
    """Builds and joins the appliance's parts. Once `loop` runs, its thread owns them all."""

    def __init__(
        self,
        loop: Loop,
        wiring: Wiring,
        data_dir: Path,
        *,
        screen: bool,
        pace: float = 1.0,
        seed: int | None = None,
        pin_factory: Any = None,
        config_path: Path | None = None,
    ) -> None:
        self.loop = loop
        self.data_dir = data_dir
        self.config_path = config_path or data_dir / "pitboard.toml"
        self.pace, self.seed = pace, seed
        self._screen = screen
        self._secrets = _secrets(seed)
        self._subscribers: list[Publish] = []
        self._notices = NoticeBoard(loop, lambda current, new: self.publish(Noticed(current, new)))
        self._before_lesson: Match | None = None
        self._visiting_board: Board | None = None
        """The board of the last game that began, if `--board` named a file that is not ours."""
        self.on_quit: Work = loop.stop

        self.store = Store(loop, data_dir, self.report)
        self.settings = _no_louder_than_allowed(self.store.load_settings())
        self.podium = Podium(
            wiring, self, pin_factory=pin_factory, speech_folders=speech_folders(data_dir)
        )
        rng = random.Random(seed)
        self.table = Table(loop, self.store, self.podium, self.publish, pace=pace, rng=rng)
        self.expect_touch(screen)
        self.idle = IdleTimer(loop, self._fall_idle)
        self.gestures = Gestures(loop, self.table)
        self.announcer = Announcer(loop, self.podium, self.publish, pace=pace, screen=screen)
        self.subscribe(SoundAndLight(loop, self.podium, pace))
        self.subscribe(self.announcer)
        self.sticks = Sticks(loop, folders.sticks(), data_dir, self.config_path, self.publish)
        self.subscribe(self._back_up_after_a_game)
        self.report(Trouble.LOST_AT_REBOOT, folders.is_lost_at_reboot(data_dir))
        self._apply_settings()

    def subscribe(self, subscriber: Publish) -> None:
        self._subscribers.append(subscriber)

    def publish(self, message: Message) -> None:
        for subscriber in self._subscribers:
            try:
                subscriber(message)
            except Exception as error:
                # Raised afterwards, or it would leave the table locked in the middle of a roll.
                self.loop.post(partial(_raise, error))

    def close(self) -> None:
        try:
            self.podium.close()
            self.sticks.close()
        finally:
            self.store.close()

    def expect_touch(self, expected: bool) -> None:
        buttons = Controls.BUTTONS if self.podium.has_roll_button else Controls.CUP
        self.table.controls = Controls.TOUCH if expected else buttons

    def begin(self, lineup: Lineup, *, remember: bool = False, roll: bool = False) -> None:
        """`remember`: set-up starts from it next time. `roll`: it opens with its first roll."""
        if self._cannot_referee(lineup.setup.game.modes[lineup.setup.mode]):
            lineup = lineup.without_referee()
        lineup = self.store.roster().as_now(lineup).with_head_starts()
        self.table.seat(Match(lineup, next(self._secrets)), "start")
        if roll:
            self.table.open_with_a_roll()
        game, board = lineup.setup.game, lineup.setup.board
        self._visiting_board = board if self._board_as_now(board) != board else None
        self.change_settings(
            lineups=self.settings.lineups | ({game.id: lineup.encode()} if remember else {}),
            lessons_had=self._lessons_had_with(game),
        )

    def begin_lesson(self, setup: Setup) -> None:
        if not isinstance(self.table.match, LessonMatch):
            self._before_lesson = self.table.match
        self.table.seat(LessonMatch(setup, flat=self.settings.flat), "start")
        self.change_settings(lessons_had=self._lessons_had_with(setup.game))

    def _lessons_had_with(self, game: Game) -> tuple[str, ...]:
        return tuple(sorted({*self.settings.lessons_had, game.id}))

    def end_lesson(self) -> None:
        if isinstance(self.table.match, LessonMatch):
            self.table.put_back(self._before_lesson)

    def resume(self, number: int, *, undo: bool = False) -> bool:
        """False if the stored game cannot be read."""
        match = self.store.load(number)
        if match is None:
            return False
        if undo:
            match.undo()
        if self._cannot_referee(match.state.played_as):
            match.push(f"mode {match.state.played_as.drops_to}", by_hand=False)
        self.table.seat(match, "resume")
        return True

    def carry_on(self) -> None:
        match = self.table.match
        # An undo can lead back into the part of a game that had a referee.
        if match and match.state.played_as.drops_to and not self._screen:
            self.resume(match.number)
        else:
            self.table.carry_on()

    def _cannot_referee(self, mode: Mode) -> bool:
        """Whether that mode needs a screen that is not there. If so, the voice says it."""
        if self._screen or not (mode.needs_screen and mode.drops_to):
            return False
        self.announcer.mention(_("There is no screen, so we play without the referee."))
        return True

    def last_lineup(self, game: str) -> Lineup | None:
        """As set-up last left that game, with no people. Any thread may ask."""
        with suppress(PitboardError):
            return Lineup.decode(self.settings.lineups.get(game))
        return None

    def same_again(self) -> Lineup | None:
        """The latest game for those who were left at the table, with the next of them to begin."""
        match = self.store.latest()
        if match is None:
            return None
        lineup = match.rematch()
        if (board := lineup.setup.board) != self._visiting_board:
            lineup = lineup.on_board(self._board_as_now(board))
        return lineup.laid_out(flat=self.settings.flat, own_die=self.settings.own_die)

    def _board_as_now(self, board: Board | None) -> Board | None:
        """The owner may have corrected, renamed or deleted a board of their own since."""
        found = self.store.own_boards(board.game) if board and board.name else None
        if board is None or found is None or board in found[0]:
            return board
        corrected = (own for own in found[0] if own.name == board.name)
        renamed = (own for own in found[0] if own == replace(board, name=own.name))
        return next(itertools.chain(corrected, renamed), None)

    # Changes to what is stored, which also reach the game on the table.

    def save_person(self, person: Person) -> None:
        self.store.save_person(person)
        self.table.update_people()

    def merge_people(self, keep: str, other: str) -> None:
        self.store.merge_people(keep, other)
        self.table.update_people()

    def delete_person(self, id_: str) -> None:
        self.store.delete_person(id_)
        self._forget_names()
        self.table.update_people()

    def give_guests_games(self, seat: str, id_: str) -> None:
        self.store.give_guests_games(seat, id_)
        match = self.table.match
        if match and match.stored and (stored := self.store.load(match.number)):
            match.lineup = stored.lineup
            self.table.update_people()

    def delete_game(self, number: int) -> None:
        if self.table.match and self.table.match.number == number:
            self.table.clear()
        self.store.delete(number)

    def delete_all_games(self) -> None:
        self.table.clear()
        self.store.delete_all()
        self._forget_names()

    def restore(self, backup: Path) -> str:
        """Puts a backup in place of all that is stored. Gives the reason if it cannot."""
        self.table.clear()
        try:
            self.store.restore(backup)
        except PitboardError as error:
            return str(error)
        finally:
            self.settings = _no_louder_than_allowed(self.store.load_settings())
            self._apply_settings()
        self._forget_names()
        self.sticks.look_again()
        return ""

    def _forget_names(self) -> None:
        self.store.on_the_disk(self.podium.forget_speech)
        self.announcer.rehearse_anew()

    def _back_up_after_a_game(self, message: Message) -> None:
        if isinstance(message, Snapshot) and message.news and message.state.over:
            self.sticks.renew()

    def end_game(self) -> None:
        self.table.end()
        self.sticks.renew()

    # Settings and devices.

    def turn_volume(self, by: int) -> None:
        self.change_settings(volume=max(1, self.settings.volume + by), muted=False)

    def change_settings(self, **changes: Any) -> None:
        settings = _no_louder_than_allowed(msgspec.structs.replace(self.settings, **changes))
        if settings == self.settings:
            return
        self.settings = settings
        self._apply_settings()
        self.store.save_settings(settings)

    def rewire(self, wiring: Wiring) -> None:
        """Opens the devices anew. That can take seconds, so call it from another thread."""
        if wiring != self.podium.wiring:
            self.podium.rewire(wiring, partial(self.loop.post, self._calibrate))

    def configuration_saved(self, *, stray_line: bool) -> None:
        self.report(Trouble.BAD_CONFIGURATION, False)
        self.report(Trouble.STRAY_LINE, stray_line)

    def power_off(self) -> None:
        """On a desk this only leaves the program."""
        if not systemd.is_kiosk():
            self.on_quit()
        elif not systemd.power_off():
            self.report(Trouble.CANNOT_POWER_OFF, True)

    def _fall_idle(self) -> None:
        """Switches off, unless that would lose a game that could not be saved."""
        if not self._notices.losing_play:
            self.power_off()

    def announce_ready(self, relay: Callable[[Work], None]) -> None:
        """Feeds the watchdog by way of `relay`, so that it starves if either loop hangs."""
        systemd.notify("READY=1")
        if interval := systemd.watchdog_interval():

            def feed() -> None:
                relay(partial(systemd.notify, "WATCHDOG=1"))
                self.loop.later(interval, feed)

            feed()

    def report(self, trouble: StoreNotice, holds: bool) -> None:
        self._notices.report(trouble, holds)

    def button_changed(self, name: str, down: bool) -> None:
        """Called by the podium, on one of its own threads."""
        at = self.loop.now()
        self.idle.note_activity()
        if name == "cup":
            self.loop.post(partial(self.gestures.down if down else self.gestures.up, at))
        elif down:
            self.loop.post(partial(self.gestures.roll_button_down, at))
        if down:
            # At once, however busy the table is, and also for a turn that is no part of a game.
            self.podium.track.stop()

    def faults_changed(self, faults: tuple[Fault, ...]) -> None:
        """Called by the podium, on one of its own threads."""
        self.loop.post(partial(self._take_faults, faults))

    def _take_faults(self, faults: tuple[Fault, ...]) -> None:
        self.store.report_faults(faults)
        self._notices.take_faults(faults)

    def _apply_settings(self) -> None:
        settings = self.settings
        use_language(settings.language or "en")
        self.podium.set_volume(0 if settings.muted else settings.volume / MAX_VOLUME)
        self.idle.allow(settings.idle_minutes)
        self._calibrate()
        self.table.patience = PATIENCE[settings.pace]
        self.publish(settings)

    def _calibrate(self) -> None:
        configured = self.podium.track.configured_steps_per_turn
        self.podium.track.steps_per_turn = self.settings.steps_per_turn(configured)


def _no_louder_than_allowed(settings: Settings) -> Settings:
    return msgspec.structs.replace(settings, volume=min(settings.volume, settings.loudest))


def _raise(error: Exception) -> None:
    raise error


def _secrets(seed: int | None) -> Iterator[bytes]:
    """A new secret for each game."""
    for game in itertools.count():
        seeded = hashlib.sha256(f"{seed} {game}".encode()).digest()
        yield secrets.token_bytes(32) if seed is None else seeded
