"""`pitboard release`, which systemd calls after every stop."""

from pathlib import Path

import click

from appliance.base import folders
from appliance.base.errors import PitboardError
from appliance.health.folder_lock import FolderLock
from appliance.settings.config import read_config
from hardware.track.drivers import release_motor
from ui.cli.options import config_option, data_dir_option


@click.command("release")
@config_option
@data_dir_option
def command(config: Path | None, data_dir: Path | None) -> None:
    """Switch off the track's motor, however Pitboard ended."""
    if FolderLock(data_dir or folders.default_data_dir()).is_running():
        raise PitboardError("Pitboard is running, and releases the motor itself after each move.")
    usable, problems = read_config(config)
    for problem in problems:
        click.echo(f"Passing over {problem}", err=True)
    try:
        released = release_motor(usable.wiring)
    except Exception as error:
        raise PitboardError(f"The motor could not be released: {error}") from error
    click.echo("The motor is released." if released else "There is no real motor to release.")
