"""The sounds and the Cup's light that go with what happens at the table."""

from fractions import Fraction
from functools import partial

from appliance.base.loop import Loop, Timer, nothing
from appliance.games.engine.offers import Gesture
from appliance.narration.sounds import sound
from appliance.table import pacing
from appliance.table.messages import Accepted, Message, Paused, Ready, Snapshot, Spinning
from hardware.light import Glow
from hardware.podium import Podium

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
