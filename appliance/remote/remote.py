"""A front end's hold on the appliance, and what it has been told so far."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from appliance.base.i18n import current_language, in_language
from appliance.base.loop import Loop, Work, nothing
from appliance.games.engine.game import Setup
from appliance.games.engine.offers import Gesture, Offer
from appliance.health.notices import Notice
from appliance.match.lineup import Lineup
from appliance.narration.sounds import sound
from appliance.people.names import called
from appliance.people.person import Person
from appliance.remote.channel import Channel, Then
from appliance.remote.devices import Devices
from appliance.remote.parents import Parents
from appliance.remote.saved import Saved
from appliance.settings.settings import Settings
from appliance.station import Station
from appliance.storage.sticks import Stick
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
from hardware.speech.voice import Phrase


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
