"""Where the configuration and the games are when no flag says so."""

import os
import re
import sys
from pathlib import Path

from platformdirs import user_config_path, user_data_path

SERVICE_CONFIG = Path("/etc/pitboard/pitboard.toml")
SERVICE_PROGRAM = Path("/opt/pitboard")
SERVICE_DATA = Path("/var/lib/pitboard")
PROC = Path("/proc")


def _is_the_appliance() -> bool:
    """True for root and the service's own user on a machine where install.sh has run."""
    try:
        return sys.platform == "linux" and os.geteuid() in (0, SERVICE_DATA.stat().st_uid)
    except OSError:
        return False


def default_config() -> Path:
    if _is_the_appliance():
        return SERVICE_CONFIG
    return user_config_path("pitboard", appauthor=False) / "pitboard.toml"


def default_data_dir() -> Path:
    return SERVICE_DATA if _is_the_appliance() else user_data_path("pitboard", appauthor=False)


def sticks() -> Path | None:
    """The folder in which the system mounts each USB stick for the service."""
    return Path(name) if (name := os.environ.get("PITBOARD_STICKS")) else None


def is_lost_at_reboot(folder: Path) -> bool:
    """Whether it is on a Pi's overlay file system. A container's root is an overlay that lasts."""
    try:
        boot_options = (PROC / "cmdline").read_text()
        mounts = [line.split() for line in (PROC / "mounts").read_text().splitlines()]
    except (OSError, ValueError):
        return False
    kinds, real = (
        {Path(place): kind for _, place, kind, *_ in mounts},
        Path(os.path.realpath(folder)),
    )
    kind = next((kinds[each] for each in (real, *real.parents) if each in kinds), "")
    return kind == "overlay" and bool(re.search(r'overlayroot="?tmpfs|boot=overlay', boot_options))


def become_the_service() -> None:
    """Drops root's rights, since the service writes the configuration, which can name a program."""
    installed = Path(__file__).is_relative_to(SERVICE_PROGRAM)  # It could not read root's clone.
    if not (installed and _is_the_appliance() and os.geteuid() == 0):
        return
    import pwd  # Windows lacks it.

    user = pwd.getpwuid(SERVICE_DATA.stat().st_uid)
    os.chdir("/")
    os.initgroups(user.pw_name, user.pw_gid)
    os.setgid(user.pw_gid)
    os.setuid(user.pw_uid)
