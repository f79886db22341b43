"""The podium's devices outside a game: opening them, and trying them out."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from appliance.base.loop import Loop
from appliance.remote.channel import Channel, Then
from appliance.station import Station
from hardware.gpio.light import Glow
from hardware.speech.voice import Phrase
from hardware.track.planner import Plan


class Devices:
    def __init__(self, station: Station, channel: Channel, loop: Loop) -> None:
        self._station = station
        self._podium = station.podium
        self._channel = channel
        self._loop = loop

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
        return self._podium.steps_per_turn

    @property
    def configured_steps_per_turn(self) -> float:
        return self._podium.configured_steps_per_turn

    def button_levels(self) -> dict[str, bool]:
        return self._podium.levels()

    def try_voice(self, text: str, language: str) -> None:
        """Even if speech is off."""
        self._channel.do(self._podium.say, Phrase(text, language))

    def light(self, on: bool) -> None:
        self._channel.do(self._podium.glow, Glow.ON if on else Glow.OFF)

    def turn_track(
        self, turns: Fraction, started: Callable[[Plan, float], object], done: Then[bool]
    ) -> None:
        """`started` gets the move and its seconds, and `done` whether the motor made all of it."""

        def turn() -> None:
            podium, pace = self._podium, self._station.pace
            plan = podium.plan(turns, exact=True)
            self._loop.call(partial(started, plan, podium.seconds(plan, pace)))
            podium.spin(
                plan, lambda: self._loop.post(partial(done, podium.last_move_whole)), pace=pace
            )

        self._channel.do(turn)

    def stop_track(self) -> None:
        """The one order that goes round the table's thread. It also stops a turn still queued."""
        self._podium.stop_track()
        self._channel.do(self._podium.stop_track)
