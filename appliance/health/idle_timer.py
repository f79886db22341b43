"""Notices that nobody has played for as long as the parents allow."""

from appliance.base.i18n import _, ngettext
from appliance.base.loop import Alarm, Loop, Work


def idle_time(minutes: int) -> str:
    if not minutes:
        return _("Never")
    return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)


class IdleTimer:
    """Calls `expired` when nobody has been there for the allowed time."""

    def __init__(self, loop: Loop, expired: Work) -> None:
        self._loop = loop
        self._expired = expired
        self._alarm = Alarm(loop)
        self._seconds = 0
        self._active_at = loop.now()

    def allow(self, minutes: int) -> None:
        """Sets the allowed time. Zero is for ever."""
        self._seconds = 60 * minutes
        self.note_activity()
        self._alarm.cancel()
        if minutes:
            self._check()

    def note_activity(self) -> None:
        """Someone is there. Any thread may say so, and it wakes nothing."""
        self._active_at = self._loop.now()

    def _check(self) -> None:
        remaining = self._active_at + self._seconds - self._loop.now()
        if remaining > 0.001:
            self._alarm.set(remaining, self._check)
        else:
            # If the machine stays on, it is tried again as much later.
            self._alarm.set(self._seconds, self._check)
            self._expired()
