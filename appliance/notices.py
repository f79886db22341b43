"""What is wrong, in words for the people at the table."""

import logging
from collections.abc import Callable
from enum import Enum

from msgspec import Struct

from appliance.base.i18n import N_, _, ngettext
from appliance.base.loop import Loop
from appliance.settings.devices import advice_for
from hardware.faults import Fault

log = logging.getLogger(__name__)


class Trouble(Enum):
    """The notices that have no details."""

    NOT_SAVING = N_("Not saving. Check that the memory card is not full or locked.")
    NEWER_GAMES = N_("Not saving. The saved games need a newer version of Pitboard.")
    DISK_HANGS = N_("Not saving. The memory card does not answer.")
    FOLDER_IN_USE = N_("Not saving. Another Pitboard is using the saved games.")
    LOST_AT_REBOOT = N_("Not saving. The overlay file system is on, so games last until a reboot.")
    GAMES_SET_ASIDE = N_("The saved games were damaged, and have been set aside.")
    UNREADABLE_GAME = N_("A saved game cannot be read. It is kept as it is.")
    SETTINGS_NOT_SAVED = N_("The settings could not be saved.")
    SETTINGS_SET_ASIDE = N_("The settings were damaged, and have been set aside.")
    SETTINGS_MISSING = N_("The settings were missing, and have been brought back.")
    SETTING_RESET = N_("A setting could not be read, and is back to normal. The others are kept.")
    BAD_CONFIGURATION = N_("The configuration file has a mistake, so the defaults are in use.")
    STRAY_LINE = N_("A line of the configuration seems to be in the wrong table: run doctor.")
    UNPLUG_HDMI = N_("To get the picture on the touch panel, unplug HDMI and restart.")
    CANNOT_POWER_OFF = N_("Pitboard cannot switch itself off. It is safe to pull the plug.")


class Mended(Struct, frozen=True):
    """The saved games were damaged, and have been rebuilt."""

    kept: int
    lost: int | None
    """None if no list of the games was left to count them by."""


class ProgramFault(Struct, frozen=True):
    """Saving fails by a fault in the program, and the files are sound."""

    reason: str
    upgrading: bool


StoreNotice = Trouble | Mended | ProgramFault
Notice = Fault | StoreNotice

_LOSING_PLAY = (
    Trouble.NOT_SAVING,
    Trouble.NEWER_GAMES,
    Trouble.DISK_HANGS,
    Trouble.FOLDER_IN_USE,
    Trouble.LOST_AT_REBOOT,
)


def loses_play(notice: Notice) -> bool:
    """Such a notice stays on the screen for as long as it holds."""
    return notice in _LOSING_PLAY or isinstance(notice, ProgramFault)


def notice_text(notice: Notice) -> str:
    match notice:
        case Trouble():
            return _(notice.value)
        case Mended():
            return _mended_text(notice)
        case ProgramFault(reason, upgrading=True):
            text = _("Not saving. The upgrade failed, but the games are safe: {reason}")
            return text.format(reason=reason)
        case ProgramFault(reason):
            text = _("Not saving. The program has a fault, but the games are safe: {reason}")
            return text.format(reason=reason)
    return _(advice_for(notice).notice)


def _mended_text(mended: Mended) -> str:
    if mended.lost is None:
        return ngettext(
            "The saved games were damaged. One game was rescued; any others are lost.",
            "The saved games were damaged. {count} games were rescued; any others are lost.",
            mended.kept,
        ).format(count=mended.kept)
    if not mended.lost:
        return _("The saved games were damaged, and are mended. No game was lost.")
    return ngettext(
        "The saved games were damaged, and are mended. One game was lost.",
        "The saved games were damaged, and are mended. {count} games were lost.",
        mended.lost,
    ).format(count=mended.lost)


Changed = Callable[[tuple[Notice, ...], tuple[Notice, ...]], None]
"""Gets all that hold, and those of them whose words are new."""


class NoticeBoard:
    """Keeps the notices that hold now, and tells of each change. For the table's thread."""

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
        """The change is told after the work in hand, which may be half of a roll."""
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
