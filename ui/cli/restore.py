"""`pitboard restore`"""

import filecmp
from pathlib import Path

import click

from appliance.base.folders import default_config, default_data_dir
from appliance.storage.backup import restore
from appliance.storage.folder import CONFIGURATION
from ui.cli.options import config_option, data_dir_option


@click.command("restore")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@config_option
@data_dir_option
def command(file: Path, config: Path | None, data_dir: Path | None) -> None:
    """Restore a backup, zipped or unpacked, and keep what was there. Stop Pitboard first."""
    folder = data_dir or default_data_dir()
    outcome = restore(file, folder)
    for warning in outcome.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"Restored {outcome.summary} into {click.format_filename(folder)}.", err=True)
    if outcome.kept:
        click.echo(f"What was there is kept in {click.format_filename(outcome.kept)}.", err=True)
    theirs, ours = folder / CONFIGURATION, config or default_config()
    if theirs.is_file() and not (ours.is_file() and filecmp.cmp(theirs, ours, shallow=False)):
        source, target = map(click.format_filename, (theirs, ours))
        advice = f"If this is the same podium, copy {source} to {target}."
        click.echo(f"The backup has another configuration, which is not in use. {advice}", err=True)
