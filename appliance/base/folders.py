"""Where the configuration and the games are when no flag says so."""

import os
import pwd
from pathlib import Path

SERVICE_CONFIG = Path("/etc/pitboard/pitboard.toml")
SERVICE_PROGRAM = Path("/opt/pitboard")
SERVICE_DATA = Path("/var/lib/pitboard")


def _is_the_appliance() -> bool:
    """True for root and the service's own user on a machine where install.sh has run."""
    try:
        return os.geteuid() in (0, SERVICE_DATA.stat().st_uid)
    except OSError:
        return False


def default_config() -> Path:
    if _is_the_appliance():
        return SERVICE_CONFIG
    from platformdirs import user_config_path

    return user_config_path("pitboard") / "pitboard.toml"


def default_data_dir() -> Path:
    if _is_the_appliance():
        return SERVICE_DATA
    from platformdirs import user_data_path

    return user_data_path("pitboard")


def become_the_service() -> None:
    """For root on the appliance. The service writes the configuration, which can name a program."""
    installed = Path(__file__).is_relative_to(SERVICE_PROGRAM)  # It could not read root's clone.
    if (
        installed
        and os.geteuid() == 0
        and _is_the_appliance()
        and (owner := SERVICE_DATA.stat().st_uid)
    ):
        user = pwd.getpwuid(owner)
        os.chdir("/")
        os.initgroups(user.pw_name, user.pw_gid)
        os.setgid(user.pw_gid)
        os.setuid(owner)
