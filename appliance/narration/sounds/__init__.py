"""The sounds and the light that go with play. `python -m tests.tools.synthesiser` makes them."""

from fractions import Fraction
from functools import cache, partial
from pathlib import Path

from appliance.base.loop import Loop, Timer, nothing
from appliance.games.catalogue import all_seats
from appliance.games.engine.offers import Gesture
from appliance.table import pacing
from appliance.table.messages import Accepted, Message, Paused, Ready, Snapshot, Spinning
from hardware.light import Glow
from hardware.podium import Podium
from hardware.speaker import Sound

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def notes(tune: str) -> list[tuple[float, float]]:
    """Hertz and seconds, from notes and their milliseconds: "C5 70, - 30". A rest is 0 Hz."""
    pairs = map(str.split, tune.split(","))
    return [(0 if note == "-" else hertz(note), int(length) / 1000) for note, length in pairs]


def hertz(note: str) -> float:
    """The pitch of a white key, such as "A4"."""
    return 440 * 2 ** (int(note[1]) - 4 + _SEMITONES_FROM_A[note[0]] / 12)


FOLDER = Path(__file__).parent / "wav"

# A note and its milliseconds; "-" is a rest. A buzzer plays from A3 to A5.
_TUNES = {
    "click": "A5 15",
    "tumble": "E5 20, - 40, C5 20, - 50, G5 20, - 70, D5 20, - 90, F5 20, - 70, C5 40",
    "bonus": "C5 60, E5 60, G5 60, E5 60, A5 140",
    "hop": "E5 30",
    "capture": "A5 50, F5 50, D5 50, A4 50, D4 120",
    "home": "G4 90, C5 90, E5 90, G5 260",
    "card": "D5 50, - 20, A5 120",
    "nope": "E4 130, - 30, C4 200",
    "undo": "G5 50, E5 50, C5 80",
    "pit_stop": "A5 40, - 30, A5 40, - 30, A5 40, - 120, C5 110, E5 110, G5 110, A5 380",
    "stall": "E4 160, - 50, D4 160, - 90, C4 160, - 140, B3 120, - 190, A3 300",
    "engine": ", ".join(["C4 125, E4 125, G4 125, C5 125, G4 125, C5 125, G4 125, E4 125"] * 4),
    "fanfare": "C4 140, E4 140, G4 140, C5 380, - 40, A4 140, C5 140, D5 140, E5 380, - 40, "
    "D5 140, E5 140, F5 140, G5 800",
    "moment": "E5 60, G5 60, A5 60, - 30, G5 60, A5 200",
    "hello": "C5 120, G5 120, E5 120, A5 120, G5 300",
}


@cache
def sound(name: str) -> Sound:
    """One of the effects, or a seat's jingle."""
    return Sound(FOLDER / f"{name}.wav", tuple(notes(_TUNES.get(name) or all_seats()[name].jingle)))


def every_sound() -> list[str]:
    return [*_TUNES, *all_seats()]


_GLOWS = {Gesture.TAP: Glow.PRESS, Gesture.HOLD: Glow.HOLD, None: Glow.OFF}
# Seconds that the next jingle or spoken line leaves to a long sound.
_ROOM_FOR = {"pit_stop": 1.1, "stall": 1.3, "fanfare": 1.5}


def main_cue(snapshot: Snapshot) -> str | None:
    """One sound says it best, and the last event is the one that matters."""
    if snapshot.cause == "undo":
        return "undo"
    return next((event.sound for event in reversed(snapshot.news) if event.sound), None)


def room_for_sound(snapshot: Snapshot) -> float:
    return _ROOM_FOR.get(main_cue(snapshot) or "", 0.0)


class SoundAndLight:
    """Accompanies the table's messages on the speaker, the Cup's light and, at a win, the track."""

    def __init__(self, loop: Loop, podium: Podium, pace: float) -> None:
        self._loop = loop
        self._podium = podium
        self._pace = pace
        self._due: list[Timer] = []
        self._turn: str | None = None
        self._glow = Glow.OFF
        self._celebrating = False

    def __call__(self, message: Message) -> None:
        match message:
            case Accepted(offer, thrown=thrown):
                self._play("click")
                if offer.kind == "roll" and thrown:
                    self._play("tumble")
                self._podium.glow(Glow.OFF)
            case Spinning(seconds=seconds):
                self._podium.play(sound("engine"), seconds=seconds)
                self._podium.glow(Glow.ON)
            case Snapshot():
                self._accompany(message)
            case Ready():
                self._podium.glow(self._glow)
            case Paused():
                self._stop_celebrating()
                self._podium.glow(Glow.OFF)

    def _accompany(self, snapshot: Snapshot) -> None:
        for timer in self._due:
            timer.cancel()
        self._due.clear()
        self._podium.hush(None if snapshot.cause == "undo" else sound("engine"))
        self._stop_celebrating()
        self._glow = _GLOWS[snapshot.invitation]
        arrival = self._hops(snapshot)
        if snapshot.news and snapshot.state.over and snapshot.state.winners:
            self._celebrate()
        if cue := main_cue(snapshot):
            self._play_after(arrival, cue)
            arrival += max(0.35, room_for_sound(snapshot))
        turn = snapshot.state.turn
        if turn and (turn != self._turn or snapshot.cause == "start"):
            self._play_after(arrival, turn)
        self._turn = turn

    def _celebrate(self) -> None:
        """One whole turn, so that the track ends as it stood."""
        self._celebrating, self._glow = True, Glow.PRESS
        self._podium.glow(Glow.PRESS)
        self._podium.track.spin(
            self._podium.track.plan(Fraction(1), exact=True), nothing, pace=self._pace
        )
        self._due.append(self._loop.later(pacing.CELEBRATION * self._pace, self._go_dark))

    def _go_dark(self) -> None:
        self._glow = Glow.OFF
        self._podium.glow(Glow.OFF)

    def _stop_celebrating(self) -> None:
        if self._celebrating:
            self._celebrating = False
            self._podium.track.stop()

    def _hops(self, snapshot: Snapshot) -> float:
        """Ticks off each square, and returns when the piece arrives."""
        for event in snapshot.news:
            if event.hops:
                seconds = pacing.hop_seconds(event.hops)
                for hop in range(1, event.hops + 1):
                    self._play_after(hop * seconds, "hop")
                return event.hops * seconds
        return 0

    def _play_after(self, seconds: float, name: str) -> None:
        self._due.append(self._loop.later(seconds * self._pace, partial(self._play, name)))

    def _play(self, name: str) -> None:
        self._podium.play(sound(name))
