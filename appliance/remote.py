"""All that a front end can ask of the appliance: about the game, what is saved, and the devices."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, TypeVar

from appliance.base.errors import PitboardError
from appliance.base.i18n import _, current_language, in_language
from appliance.base.loop import Loop, Work, nothing
from appliance.games.catalogue import decode_board
from appliance.games.engine.board import Board
from appliance.games.engine.game import Setup
from appliance.games.engine.offers import Gesture, Offer
from appliance.match.lineup import Lineup
from appliance.narration.sounds import sound
from appliance.notices import Notice
from appliance.people import Person, called
from appliance.settings.settings import Settings
from appliance.station import Station
from appliance.stats.review import Review, review
from appliance.storage.games import PastGame
from appliance.storage.people import Regular
from appliance.storage.scores import Standing
from appliance.storage.sticks import Files, Stick
from appliance.table.gestures import CupMenu
from appliance.table.messages import (
    Accepted,
    Message,
    Noticed,
    Paused,
    Publish,
    Ready,
    Snapshot,
)
from hardware.buttons import Trial
from hardware.light import Glow
from hardware.speech.voice import Phrase
from hardware.track.planner import Plan
from hardware.wiring import Wiring

Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")
Then = Callable[[Answer], object]


class Channel:
    """The two queues between a front end and the table. Each keeps the order given."""

    def __init__(self, table_loop: Loop, front_loop: Loop) -> None:
        self._table_loop = table_loop
        self._front_loop = front_loop

    def do(
        self, work: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        self._table_loop.post(partial(work, *args, **kwargs))

    def ask(self, question: Callable[[], Answer], then: Then[Answer]) -> None:
        self.do(lambda: self.answer(then, question()))

    def answer(self, then: Then[Answer], answer: Answer) -> None:
        self._front_loop.post(partial(then, answer))


SUMS = 2
"""So many must be answered in a row."""
OPEN_SECONDS = 120


class Parents:
    """Asks multiplications, on the screen or by ear, and remembers for a while who knew them."""

    def __init__(self, now: Callable[[], float], rng: Random) -> None:
        self._now, self._rng = now, rng
        self._open_until = -math.inf
        self.start_over()

    @property
    def are_here(self) -> bool:
        return self._now() < self._open_until

    @property
    def question(self) -> str:
        return _("What is {a} times {b}?").format(a=self._a, b=self._b)

    def suggestions(self, count: int) -> range:
        """Answers to choose from. The first is wrong, for a child who only leans on the Cup."""
        lowest = self._a * self._b - self._rng.randint(1, count - 1)
        return range(lowest, lowest + count)

    def start_over(self) -> None:
        self._right_answers = 0
        self._next_sum()

    def answer(self, number: int) -> bool:
        """Whether it is right. If so, either `are_here` holds now, or another sum follows."""
        if number != self._a * self._b:
            self.start_over()
            return False
        self._right_answers += 1
        self._next_sum()
        if self._right_answers >= SUMS:
            self._open_until = self._now() + OPEN_SECONDS
            self.start_over()
        return True

    def _next_sum(self) -> None:
        self._a, self._b = self._rng.randint(6, 9), self._rng.randint(6, 9)


class Unfinished(NamedTuple):
    """The game that can be carried on with."""

    number: int
    lineup: Lineup
    players: tuple[str, ...]
    needs_screen: bool
    """It is refereed, so going on with no screen drops the positions and the robots."""


class Saved:
    """The part of a `Remote` for what is stored. Each answer comes to `then`."""

    def __init__(self, station: Station, channel: Channel) -> None:
        self._station = station
        self._store = station.store
        self._channel = channel

    def last_lineup(self, game: str) -> Lineup | None:
        """As set-up last left that game, with no people."""
        return self._station.last_lineup(game)

    def same_again(self, then: Then[Lineup | None]) -> None:
        """The latest game, ready to begin: as it ended, and with the next player first."""
        self._channel.ask(self._station.same_again, then)

    def unfinished(self, then: Then[Unfinished | None]) -> None:
        def find() -> Unfinished | None:
            if match := self._store.unfinished():
                state = match.state
                return Unfinished(
                    match.number, match.lineup, state.players, state.played_as.needs_screen
                )
            return None

        self._channel.ask(find, then)

    def review(self, number: int, then: Then[Review | None]) -> None:
        def look() -> Review | None:
            match = self._station.table.match
            if not (match and match.number == number):
                match = self._store.load(number)
            return review(match) if match else None

        self._channel.ask(look, then)

    def past_games(self, before: int | None, count: int, then: Then[Sequence[PastGame]]) -> None:
        self._channel.ask(partial(self._store.past_games, before, count), then)

    def standings(self, then: Then[Sequence[Standing]], *, tonight: bool) -> None:
        self._channel.ask(partial(self._store.standings, tonight=tonight), then)

    def sticker_book(self, who: str, then: Then[Counter[str]]) -> None:
        self._channel.ask(partial(self._store.sticker_book, who), then)

    def people(self, then: Then[Sequence[Regular]]) -> None:
        self._channel.ask(self._store.people, then)

    def save_person(self, person: Person) -> None:
        self._channel.do(self._station.save_person, person)

    def merge_people(self, keep: str, other: str) -> None:
        self._channel.do(self._station.merge_people, keep, other)

    def delete_person(self, id_: str) -> None:
        self._channel.do(self._station.delete_person, id_)

    def give_guests_games(self, seat: str, id_: str) -> None:
        self._channel.do(self._station.give_guests_games, seat, id_)

    def delete_game(self, number: int) -> None:
        self._channel.do(self._station.delete_game, number)

    def delete_all_games(self) -> None:
        self._channel.do(self._station.delete_all_games)

    def has_files_set_aside(self, then: Then[bool]) -> None:
        """Whether damage or a restore has left files, which go with a person or with all games."""
        self._channel.ask(self._store.has_files_set_aside, then)

    def own_boards(self, game: str, then: Then[tuple[list[Board], list[str]]]) -> None:
        """The good ones, and a message for each bad file."""
        self._channel.ask(lambda: self._store.own_boards(game) or ([], []), then)

    def replace_board(self, old: Board | None, new: Board | None, then: Then[str | None]) -> None:
        """Adds, changes or deletes an owner's board. Gives the reason if it is unplayable."""

        def replace() -> str | None:
            try:
                self._store.replace_board(old, new and decode_board(new.encode()))
            except PitboardError as error:
                return str(error)
            return None

        self._channel.ask(replace, then)

    # The USB stick.

    def use_stick(self) -> None:
        self._station.sticks.use()

    def restore_from_stick(self, backup: Path, then: Then[bool]) -> None:
        def restore(copy: Path | None) -> None:
            restored = copy is not None and not self._station.restore(copy)
            if copy:
                copy.unlink()
            self._channel.answer(then, restored)

        self._station.sticks.fetch(backup, restore)

    def save_to_stick(self, files: Files, then: Then[bool]) -> None:
        """`files` is called on the stick's own thread, so it may take its time."""
        self._station.sticks.save(files, partial(self._channel.answer, then))


if TYPE_CHECKING:
    from appliance.settings.config_draft import ConfigDraft

log = logging.getLogger(__name__)


class Devices:
    """The part of the remote for the devices. Answers arrive on the front end's `loop`."""

    def __init__(self, station: Station, channel: Channel, loop: Loop) -> None:
        self._station = station
        self._podium = station.podium
        self._channel = channel
        self._loop = loop
        self._worker = ThreadPoolExecutor(1, "configuration")
        self.busy = 0
        """The number of answers about the configuration that are still to come."""

    def open(self) -> None:
        self._podium.open()

    @property
    def sound_card(self) -> str | None:
        return self._podium.sound_card

    def reads_key(self, code: int) -> bool:
        return self._podium.reads_key(code)

    @property
    def pins_are_mock(self) -> bool:
        return self._podium.mock

    @property
    def steps_per_turn(self) -> float:
        return self._podium.track.steps_per_turn

    @property
    def configured_steps_per_turn(self) -> float:
        return self._podium.track.configured_steps_per_turn

    def report(self) -> list[tuple[str, bytes]]:
        """What `pitboard doctor` prints, as a file. It takes seconds, so give it its own thread."""
        from appliance.doctor import examine

        config = self._station.config_path
        report = examine(config if config.exists() else None, self._station.data_dir)
        return [("report.txt", f"{report}\n".encode())]

    def button_levels(self) -> dict[str, bool]:
        return self._podium.levels()

    def try_voice(self, text: str, language: str) -> None:
        """Speaks even if speech is off."""
        self._channel.do(self._podium.say, Phrase(text, language))

    def light(self, on: bool) -> None:
        self._channel.do(self._podium.glow, Glow.ON if on else Glow.OFF)

    def turn_track(
        self, turns: Fraction, started: Callable[[Plan, float], object], done: Then[bool]
    ) -> None:
        """`started` gets the move and its seconds, and `done` whether the motor made all of it."""

        def turn() -> None:
            track, pace = self._podium.track, self._station.pace
            plan = track.plan(turns, exact=True)
            self._loop.post(partial(started, plan, track.seconds(plan, pace)))
            track.spin(plan, lambda: self._channel.answer(done, track.last_move_whole), pace=pace)

        self._channel.do(turn)

    def stop_track(self) -> None:
        """The one order that goes round the table's thread. It also stops a turn still queued."""
        self._podium.track.stop()
        self._channel.do(lambda: self._podium.track.stop())

    def try_buttons(self, trial: Trial | None) -> None:
        """Until this is called with None, presses go to `trial` and not to the game."""
        self._podium.try_buttons(trial and (lambda *press: self._loop.post(partial(trial, *press))))

    # These work in order on a thread of their own, since a device can take seconds to open.

    def read_configuration(self, then: Then["ConfigDraft"]) -> None:
        from appliance.settings.config_draft import (
            ConfigDraft,  # Play does without its TOML editor.
        )

        self._ask(partial(ConfigDraft.of, self._station.config_path), then)

    def save_configuration(self, draft: "ConfigDraft", then: Then[str]) -> None:
        """`then` gets the reason if the file cannot be written, and else an empty text."""
        self._ask(partial(self._save, draft), then)

    def connect(self, wiring: Wiring, done: Work = nothing) -> None:
        """Uses these devices from now on, whatever the file says."""
        self._ask(partial(self._station.rewire, wiring), lambda _: done())

    def _save(self, draft: "ConfigDraft") -> str:
        try:
            draft.save()
        except PitboardError as error:
            log.warning("%s", error)
            return str(error)
        self._channel.do(self._station.configuration_saved, stray_line=bool(draft.config.doubts))
        return ""

    def _ask(self, work: Callable[[], Answer], then: Then[Answer]) -> None:
        def answer() -> None:
            self.busy -= 1
            then(future.result())

        self.busy += 1
        future = self._worker.submit(work)
        future.add_done_callback(lambda _: self._loop.post(answer))


class Remote:
    """All that a front end can ask of the appliance. A call means the same from any thread.

    A command is queued, and runs later on the table's thread, in the order given. Messages, and
    a command's `then` or `done`, are queued likewise on `loop`, which is the front end's.
    """

    def __init__(self, station: Station, loop: Loop) -> None:
        self._station = station
        self._subscribers: list[Publish] = []
        self._channel = Channel(station.loop, loop)
        self.loop = loop
        self.saved = Saved(station, self._channel)
        self.devices = Devices(station, self._channel, loop)
        self.parents = Parents(loop.now, Random(station.seed))
        self.pace = station.pace
        self.settings = station.settings
        self.notices: tuple[Notice, ...] = ()
        self.stick = Stick()
        self.snapshot: Snapshot | None = None
        self.locked = True
        self.paused = True
        self.just_undone = False
        """Nothing was played since the last undo, so another one would go further back."""
        station.subscribe(partial(self._channel.answer, self._receive))

    def subscribe(self, subscriber: Publish) -> None:
        self._subscribers.append(subscriber)

    def when_done(self, done: Work) -> None:
        """After the commands given so far, even if one of them fails."""
        self._channel.do(self.loop.post, done)

    # The game in progress. Input answers the latest snapshot, and is dropped if that is stale.

    def begin(self, lineup: Lineup, *, remember: bool = False, roll: bool = False) -> None:
        self._channel.do(self._station.begin, lineup, remember=remember, roll=roll)

    def resume(self, number: int, then: Then[bool] = nothing, *, undo: bool = False) -> None:
        self._channel.ask(partial(self._station.resume, number, undo=undo), then)

    def take(self, offer: Offer | None) -> bool:
        """False if there is nothing to take just now."""
        if offer is None or self.locked:
            return False
        self._reply(self._station.table.take, offer)
        return True

    def roll(self) -> bool:
        return self.take(self.snapshot.offer("roll") if self.snapshot else None)

    def aim(self, offer: Offer | None) -> None:
        """From now on the Cup and the roll button take this offer."""
        self._reply(self._station.table.aim, offer)

    def enter_roll(self, throw: str) -> None:
        """What the family's own die shows."""
        self._reply(self._station.table.enter_roll, throw)

    def hurry(self) -> None:
        self._reply(self._station.table.hurry)

    def change_lineup(self, lineup: Lineup, correction: str | None = None) -> None:
        self._reply(self._station.table.change_lineup, lineup, correction)

    def undo(self) -> None:
        self._reply(self._station.table.undo)

    def correct(self, action: str, *, carry_on: bool = False) -> str | None:
        """Gives the reason, and changes nothing, if the result would be impossible."""
        refusal = self.snapshot.refusal(action) if self.snapshot else None
        if not refusal:
            self._reply(self._station.table.correct, action, carry_on=carry_on)
        return refusal

    def pause(self) -> None:
        self._channel.do(self._station.table.pause)

    def carry_on(self) -> None:
        self._channel.do(self._station.carry_on)

    def leave_game(self) -> None:
        """It is offered again at the next start."""
        self._channel.do(self._station.table.clear)

    def end_game(self) -> None:
        self._channel.do(self._station.end_game)

    def begin_lesson(self, setup: Setup) -> None:
        """It is played like a game, and stores none."""
        self._channel.do(self._station.begin_lesson, setup)

    def end_lesson(self) -> None:
        """A game that it interrupted comes back, paused."""
        self._channel.do(self._station.end_lesson)

    # The Cup and the roll button.

    def work_cup(self, down: bool) -> None:
        self._station.podium.work_cup(down)

    def press_roll_button(self) -> None:
        self._station.button_changed("roll", True)

    def note_activity(self) -> None:
        """Someone is there, so it is no time to switch off."""
        self._station.idle.note_activity()

    def perform(self, gesture: Gesture) -> None:
        self.note_activity()
        self._channel.do(self._station.gestures.perform, gesture)

    def expect_touch(self, expected: bool) -> None:
        self._channel.do(self._station.expect_touch, expected)

    def send_gestures_to(self, answer: Then[Gesture | None]) -> None:
        """`answer` gets the gestures that are for a menu, and None as each one's press begins."""
        relay = partial(self._channel.answer, answer)
        self._channel.do(self._station.gestures.send_to_menu, relay)

    def set_cup_menu(self, menu: CupMenu) -> None:
        self._channel.do(self._station.gestures.set_menu, menu)

    # Settings, sound and speech.

    def change_settings(self, done: Work = nothing, **changes: Any) -> None:
        self._channel.do(self._station.change_settings, **changes)
        self.when_done(done)

    def turn_volume(self, by: int, done: Work) -> None:
        self._channel.do(self._station.turn_volume, by)
        self.when_done(done)

    def play(self, name: str) -> None:
        """At once, however busy the table is."""
        self._station.podium.play(sound(name))

    def say(
        self,
        text: str,
        *,
        language: str | None = None,
        done: Work | None = None,
        after: bool = False,
    ) -> None:
        """Cuts off what is being said, unless `after`. `done` is called if it is heard out."""
        heard = partial(self.loop.post, done) if done else None
        language = language or current_language()
        self._channel.do(
            self._station.announcer.say, text, language=language, done=heard, after=after
        )

    def say_all(self, line: Sequence[Phrase]) -> None:
        self._channel.do(self._station.announcer.say_all, line)

    def say_name(self, person: Person) -> None:
        """In their own language, so that it can be checked."""
        with in_language(person.language):
            self.say(f"{called(person, aloud=True).name}.")

    def mention(self, text: str) -> None:
        """Goes before the next line."""
        language = current_language()

        def mention() -> None:
            with in_language(language):
                self._station.announcer.mention(text)

        self._channel.do(mention)

    # Starting and stopping.

    def announce_ready(self) -> None:
        """From now on the watchdog is fed only while both loops run."""
        self._channel.do(self._station.announce_ready, self.loop.post)

    def on_quit(self, leave: Work) -> None:
        self._channel.do(setattr, self._station, "on_quit", partial(self.loop.post, leave))

    def power_off(self) -> None:
        self._channel.do(self._station.power_off)

    def _reply(self, work: Callable[..., object], *arguments: object, **named: object) -> None:
        if snapshot := self.snapshot:
            self._channel.do(work, snapshot.serial, *arguments, **named)

    def _receive(self, message: Message) -> None:
        match message:
            case Noticed():
                self.notices = message.current
            case Settings():
                self.settings = message
            case Stick():
                self.stick = message
            case Ready():
                self.locked = False
            case Accepted():
                self.locked = True
            case Paused():
                self.locked = self.paused = True
            case Snapshot():
                self.snapshot, self.locked, self.paused = message, True, message.paused
                if message.cause != "resume":
                    self.just_undone = message.cause == "undo"
        for subscriber in self._subscribers:
            subscriber(message)
