"""The podium's devices outside a game: opening them, trying them out and rewiring them."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial

from appliance.base.errors import PitboardError
from appliance.base.loop import Loop, Work, nothing
from appliance.remote.channel import Answer, Channel, Then
from appliance.settings.config_draft import ConfigDraft
from appliance.station import Station
from hardware.buttons import Trial
from hardware.light import Glow
from hardware.speech.voice import Phrase
from hardware.track.planner import Plan
from hardware.wiring import Wiring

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

    def read_configuration(self, then: Then[ConfigDraft]) -> None:
        self._ask(partial(ConfigDraft.of, self._station.config_path), then)

    def save_configuration(self, draft: ConfigDraft, then: Then[str]) -> None:
        """`then` gets the reason if the file cannot be written, and else an empty text."""
        self._ask(partial(self._save, draft), then)

    def connect(self, wiring: Wiring, done: Work = nothing) -> None:
        """Uses these devices from now on, whatever the file says."""
        self._ask(partial(self._station.rewire, wiring), lambda _: done())

    def _save(self, draft: ConfigDraft) -> str:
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
