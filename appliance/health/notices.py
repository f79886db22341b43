"""What is wrong, in words for the people at the table."""

from enum import Enum

from msgspec import Struct

from appliance.base.i18n import N_, _, ngettext
from appliance.settings.devices import advice_for
from hardware.faults import Fault


class Trouble(Enum):
    NOT_SAVING = N_("Not saving. Check that the memory card is not full or locked.")
    NEWER_GAMES = N_("Not saving. The saved games need a newer version of Pitboard.")
    DISK_HANGS = N_("Not saving. The memory card does not answer.")
    FOLDER_IN_USE = N_("Not saving. Another Pitboard is using the saved games.")
    GAMES_SET_ASIDE = N_("The saved games were damaged, and have been set aside.")
    UNREADABLE_GAME = N_("A saved game cannot be read. It is kept as it is.")
    SETTINGS_NOT_SAVED = N_("The settings could not be saved.")
    SETTINGS_SET_ASIDE = N_("The settings were damaged, and have been set aside.")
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


class DatabaseRefusal(Struct, frozen=True):
    """SQLite refuses one of our statements, and the file is sound."""

    reason: str
    upgrading: bool


StoreNotice = Trouble | Mended | DatabaseRefusal
Notice = Fault | StoreNotice

_LOSING_PLAY = (Trouble.NOT_SAVING, Trouble.NEWER_GAMES, Trouble.DISK_HANGS, Trouble.FOLDER_IN_USE)


def loses_play(notice: Notice) -> bool:
    """Such a notice stays on the screen for as long as it holds."""
    return notice in _LOSING_PLAY or isinstance(notice, DatabaseRefusal)


def notice_text(notice: Notice) -> str:
    match notice:
        case Trouble():
            return _(notice.value)
        case Mended():
            return _mended_text(notice)
        case DatabaseRefusal(reason, upgrading=True):
            text = _("Not saving. The upgrade failed, but the games are safe: {reason}")
            return text.format(reason=reason)
        case DatabaseRefusal(reason):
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
