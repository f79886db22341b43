"""Decides when things are said, and what to render ahead. It never holds up the game."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from appliance.base.i18n import _, current_language, in_language
from appliance.base.loop import Alarm, Loop, Work
from appliance.games.engine import events as e
from appliance.games.engine.chance import PIPS
from appliance.games.engine.events import Rolled
from appliance.games.engine.offers import Controls
from appliance.match.match import LessonMatch
from appliance.narration.script import (
    Length,
    Number,
    Script,
    awards,
    counting,
    how_to_press,
    phrase,
    recall,
    reminder,
)
from appliance.narration.sounds import room_for_sound
from appliance.notices import Notice, loses_play, notice_text
from appliance.settings.settings import Settings
from appliance.table import pacing
from appliance.table.messages import (
    Accepted,
    Counted,
    Message,
    Noticed,
    Paused,
    Publish,
    Said,
    Snapshot,
    WrongPress,
)
from hardware.podium import Podium
from hardware.speech.voice import Phrase

IDLE_SECONDS = 45
SPEEDS = {"slow": 0.85, "normal": 1.0, "fast": 1.2}


class Announcer:
    """Speaks for the table: each result, reminders, notices, and whatever a menu has to say."""

    def __init__(
        self, loop: Loop, podium: Podium, publish: Publish, *, pace: float, screen: bool
    ) -> None:
        self._loop = loop
        self._podium = podium
        self._publish = publish
        self._pace = pace
        self._screen = screen
        self._length: Length | None = "full"
        """None while speech is off."""
        self._speed = 1.0
        self._script = Script(screen=screen)
        self._game: int | None = None
        self._snapshot: Snapshot | None = None
        self._rehearsed: object = None
        self._voice = Alarm(loop)
        self._reminder = Alarm(loop)
        self._line = 0
        """Counts lines, so that the end of one that was cut off is ignored."""
        self._speaking = False
        self._waiting: Work | None = None
        self._preface: list[Phrase] = []
        self._unheard: list[Notice] = []
        """Each is said when the voice is free, until it has been heard to its end."""

    def __call__(self, message: Message) -> None:
        match message:
            case Settings():
                self._take_settings(message)
            case Accepted(automatic=False) | Paused():
                self._reminder.cancel()
                self._cut_off()
            case Snapshot():
                self._announce(message)
            case WrongPress(offer) if self._snapshot:
                self.say_all(how_to_press(offer, self._snapshot))
            case Noticed():
                self._take_notices(message)

    def say(
        self,
        text: str,
        *,
        language: str | None = None,
        done: Work | None = None,
        after: bool = False,
    ) -> None:
        """Cuts off what is being said, unless `after`. `done` is called if it is heard out."""
        if not after:
            self._cut_off()
        if self._length and text:
            line = [Phrase(text, language or current_language())]
            self._print(line)
            self._after_this_line(partial(self._speak, line, done))

    def say_all(self, line: Sequence[Phrase]) -> None:
        """Cuts off what is being said. With speech off, the screen still counts along."""
        self._cut_off()
        if line and self._length:
            self._print(line)
        if line := [part for part in line if self._length or isinstance(part, Number)]:
            self._speak(line, None)

    def rehearse_anew(self) -> None:
        """The prepared sentences have been deleted."""
        self._rehearsed = None

    def mention(self, text: str) -> None:
        """Goes before the next line."""
        self._publish(Said(text))
        self._preface.append(phrase(text))

    def _take_settings(self, settings: Settings) -> None:
        if settings.speech != "off":
            self._length = settings.speech
        else:
            # With no screen, silence would leave no way to play.
            self._length = None if self._screen else "brief"
        self._speed = SPEEDS[settings.speech_speed]
        self._podium.set_speech_speed(self._speed)
        if not self._length:
            self._reminder.cancel()
            self._cut_off()

    def _take_notices(self, noticed: Noticed) -> None:
        # With a screen, only a game that is being lost is worth an interruption.
        new = [notice for notice in noticed.new if not self._screen or loses_play(notice)]
        self._unheard = [notice for notice in self._unheard if notice in noticed.current]
        if self._length:
            for notice in new:
                self._publish(Said(notice_text(notice)))
            self._unheard += new
            self._say_a_notice()

    def _say_a_notice(self) -> None:
        if self._unheard and not self._speaking:
            notice = self._unheard[0]

            def heard() -> None:
                self._unheard = [other for other in self._unheard if other != notice]

            self._speak([phrase(notice_text(notice))], heard)

    def _announce(self, snapshot: Snapshot) -> None:
        self._reminder.cancel()
        if snapshot.cause != "automatic":
            self._cut_off()
        self._snapshot = snapshot
        if snapshot.number != self._game:
            self._game = snapshot.number
            self._script.forget()
        if not self._length or snapshot.paused:
            return
        self._rehearse(snapshot, self._length)
        line = self._script.announcement(snapshot, self._length)
        if snapshot.cause == "resume" and not self._screen:
            line = [*recall(snapshot), *line]
        line += awards(snapshot) if snapshot.news else []
        if snapshot.state.over and not self._screen:
            line.append(phrase(_("Press the Cup to go on.")))
        elif not (snapshot.state.players or snapshot.news or self._screen):
            line.append(phrase(_("Keep holding for the menu.")))
        if line:
            self._print(line)
            # The roll is called at once, while the car drives; a move is told when it is made.
            rolled = any(isinstance(event, e.Rolled) for event in snapshot.news)
            wait = 0 if rolled else pacing.walk_seconds(snapshot.news) + room_for_sound(snapshot)
            speak = partial(self._speak, line, None)
            self._voice.set(wait * self._pace, partial(self._after_this_line, speak))
        self._remind_later(snapshot, 0)

    def _rehearse(self, snapshot: Snapshot, length: Length) -> None:
        """Again whenever anything changes that the sentences depend on."""
        cast = snapshot.lineup, snapshot.state.players, snapshot.state.mode
        conditions = cast, length, self._speed, current_language()
        if conditions != self._rehearsed:
            self._rehearsed = conditions
            self._podium.rehearse_speech(rehearse(snapshot, length, screen=self._screen))

    def _remind_later(self, snapshot: Snapshot, times: int) -> None:
        def remind() -> None:
            if line := reminder(snapshot, times):
                self._cut_off()
                self._print(line)
                self._speak(line, None)
                self._remind_later(snapshot, times + 1)

        self._reminder.set(IDLE_SECONDS, remind)

    def _print(self, line: Sequence[Phrase]) -> None:
        self._publish(Said(" ".join(part.text for part in line)))

    def _after_this_line(self, speak: Work) -> None:
        if self._speaking:
            self._waiting = speak
        else:
            speak()

    def _speak(self, line: Sequence[Phrase], done: Work | None) -> None:
        self._line += 1
        self._speaking = True
        preface, self._preface = self._preface, []
        self._go_on(self._line, [*preface, *line], done)

    def _go_on(self, line: int, rest: Sequence[Phrase], done: Work | None) -> None:
        """Speaks up to the next number, or that number, and comes back for the rest."""
        if line != self._line or not rest:
            self._ended(line, done)
            return
        now = list(takewhile(lambda part: not isinstance(part, Number), rest)) or rest[:1]
        go_on: Work = partial(self._go_on, line, rest[len(now) :], done)
        if isinstance(now[0], Number):
            self._publish(Counted(int(now[0].text.rstrip("."))))
            due = self._loop.now() + pacing.COUNT_A_SQUARE * self._pace
            go_on = partial(self._at, due, go_on)
        self._podium.say(*now if self._length else (), done=lambda: self._loop.post(go_on))

    def _at(self, due: float, work: Work) -> None:
        self._loop.later(due - self._loop.now(), work)

    def _ended(self, line: int, done: Work | None) -> None:
        if line != self._line:
            return
        waiting, self._waiting, self._speaking = self._waiting, None, False
        if done:
            done()
        if waiting and not self._speaking:
            waiting()
        self._say_a_notice()

    def _cut_off(self) -> None:
        self._line += 1
        self._speaking = False
        self._waiting = None
        self._voice.cancel()
        self._podium.stop_speech()


STEPS = 1500
"""A few whole games. Commoner sentences tend to come up first."""
FORGET_EVERY = 60
"""Steps after which all is explained afresh, so that both lengths of each line come up."""


def rehearse(
    snapshot: Snapshot, length: Length, *, screen: bool, steps: int = STEPS
) -> Iterator[list[Phrase]]:
    """It draws its own dice, so it knows nothing of the rolls to come. Any thread may run it."""
    if snapshot.cue:
        yield from _lesson(snapshot)
        return
    with in_language(snapshot.lineup.language(snapshot.state.turn)):
        numbers = counting(len(PIPS))
    yield numbers
    script = Script(screen=screen)
    for step, scene in enumerate(random_play(snapshot, random.Random(0), steps, screen=screen)):
        if step % FORGET_EVERY == 0:
            script.forget()
        yield [*script.announcement(scene, length), *reminder(scene, step % 2)]


def _lesson(snapshot: Snapshot) -> Iterator[list[Phrase]]:
    lesson = LessonMatch(snapshot.state.setup)
    for cue in lesson.cues():
        yield Script().announcement(replace(snapshot, cue=cue), "full")


def random_play(
    snapshot: Snapshot, rng: random.Random, steps: int, *, screen: bool = True
) -> Iterator[Snapshot]:
    """From that point on, and then in new games."""
    controls = Controls.TOUCH if screen else Controls.CUP
    for _step in range(steps):
        state = snapshot.state
        if state.over:
            state = snapshot.lineup.at(state).setup.start()
        offer = rng.choice([offer for offer in state.offers(controls) if not offer.in_menu])
        chance = next((c for c in state.chances() if c.kind == offer.kind), None)
        state = state.apply(
            chance.outcome(rng.randrange(chance.tickets)) if chance else offer.action
        )
        roll = next((event for event in state.events if isinstance(event, Rolled)), None)
        offers = state.offers(controls)
        snapshot = replace(
            snapshot,
            moments=(),
            cause="hand",
            state=state,
            last_roll=roll or snapshot.last_roll,
            offers=offers,
        )
        yield snapshot
