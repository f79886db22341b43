"""`pitboard backup`"""

from pathlib import Path

import click

from appliance.base.folders import default_config, default_data_dir
from appliance.storage.backup import back_up
from ui.cli.options import config_option, data_dir_option


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace a file that is not this family's backup.")
@config_option
@data_dir_option
def command(file: Path, force: bool, config: Path | None, data_dir: Path | None) -> None:
    """Write the games, people, settings and boards to one file. Pitboard may be running."""
    outcome = back_up(data_dir or default_data_dir(), file, config or default_config(), force=force)
    for warning in outcome.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"Wrote {outcome.summary} to {click.format_filename(file)}.", err=True)
