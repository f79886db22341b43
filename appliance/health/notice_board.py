"""The notices that hold now."""

import logging
from collections.abc import Callable

from appliance.base.loop import Loop
from appliance.health.notices import Notice, StoreNotice, loses_play, notice_text
from hardware.faults import Fault

log = logging.getLogger(__name__)

Changed = Callable[[tuple[Notice, ...], tuple[Notice, ...]], None]
"""Gets all that hold, and those of them whose words are new."""


class NoticeBoard:
    """Belongs to the loop's thread."""

    def __init__(self, loop: Loop, changed: Changed) -> None:
        self._loop = loop
        self._changed = changed
        self._troubles: dict[StoreNotice, None] = {}
        self._faults: tuple[Fault, ...] = ()
        self._told: tuple[Notice, ...] = ()

    @property
    def losing_play(self) -> bool:
        return any(map(loses_play, self._troubles))

    def report(self, trouble: StoreNotice, holds: bool) -> None:
        """It is told once the work in hand is done, which may be half of a roll."""
        if holds == (trouble in self._troubles):
            return
        if holds:
            self._troubles[trouble] = None
        else:
            del self._troubles[trouble]
        self._loop.post(self._tell)

    def take_faults(self, faults: tuple[Fault, ...]) -> None:
        self._faults = faults
        self._tell()

    def _tell(self) -> None:
        current: tuple[Notice, ...] = (*self._troubles, *self._faults)
        if current == self._told:
            return
        told = set(map(notice_text, self._told))
        new = tuple(notice for notice in current if notice_text(notice) not in told)
        self._told = current
        for notice in new:
            log.warning("%s", notice_text(notice))
        self._changed(current, new)
