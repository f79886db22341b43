"""The part of the remote that changes the configuration while Pitboard runs."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from appliance.base.errors import PitboardError
from appliance.base.loop import Loop
from appliance.settings.config_draft import ConfigDraft
from appliance.station import Station
from hardware.audio.mixer import card_names
from hardware.presses import Trial
from hardware.wiring import Wiring

Answer = TypeVar("Answer")

log = logging.getLogger(__name__)


class Configurer:
    """Works in order on a thread of its own, since a device can take seconds to open.

    Each `then` arrives on `loop`, which is the front end's.
    """

    def __init__(self, station: Station, loop: Loop) -> None:
        self._station = station
        self._loop = loop
        self._worker = ThreadPoolExecutor(1, "configurer")
        self.busy = 0
        """The number of answers that are still to come."""

    def read(self, then: Callable[[ConfigDraft], object]) -> None:
        self._ask(partial(ConfigDraft.of, self._station.config_path), then)

    def save(self, draft: ConfigDraft, then: Callable[[str], object]) -> None:
        """`then` gets the reason if the file cannot be written, and else nothing."""
        self._ask(partial(self._save, draft), then)

    def connect(self, wiring: Wiring, done: Callable[[], object] = bool) -> None:
        """Uses these devices from now on, whatever the file says."""
        self._ask(partial(self._station.rewire, wiring), lambda _: done())

    def sound_cards(self, then: Callable[[list[str]], object]) -> None:
        self._ask(card_names, then)

    def try_buttons(self, trial: Trial | None) -> None:
        """Until this is called with None, presses go to `trial` and not to the game."""
        relayed = trial and (lambda *press: self._loop.post(partial(trial, *press)))
        self._station.podium.try_buttons(relayed)

    def _save(self, draft: ConfigDraft) -> str:
        try:
            draft.save()
        except PitboardError as error:
            log.warning("%s", error)
            return str(error)
        self._station.loop.post(
            partial(self._station.configuration_saved, stray_line=bool(draft.config.doubts))
        )
        return ""

    def _ask(self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        def answer() -> None:
            self.busy -= 1
            then(future.result())

        self.busy += 1
        future = self._worker.submit(work)
        future.add_done_callback(lambda _: self._loop.post(answer))
