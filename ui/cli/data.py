"""The commands for a family's data: `backup`, `restore` and `export`."""

import filecmp
import json
from contextlib import closing
from pathlib import Path

import click

from appliance.base.folders import default_config, default_data_dir
from appliance.match.match import Match
from appliance.match.record_format import to_json
from appliance.storage import backup as backups
from appliance.storage import games, reading, schema
from appliance.storage.folder import CONFIGURATION
from ui.cli.options import config_option, data_dir_option


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace a file that is not this family's backup.")
@config_option
@data_dir_option
def backup(file: Path, force: bool, config: Path | None, data_dir: Path | None) -> None:
    """Write the games, people, settings and boards to one file. Pitboard may be running."""
    outcome = backups.back_up(
        data_dir or default_data_dir(), file, config or default_config(), force=force
    )
    for warning in outcome.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"Wrote {outcome.summary} to {click.format_filename(file)}.", err=True)


@click.command("restore")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@config_option
@data_dir_option
def restore(file: Path, config: Path | None, data_dir: Path | None) -> None:
    """Restore a backup, zipped or unpacked, and keep what was there. Stop Pitboard first."""
    folder = data_dir or default_data_dir()
    outcome = backups.restore(file, folder)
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


@click.command("export")
@click.option("--all", "everything", is_flag=True, help="Every game, one a line, oldest first.")
@config_option
@data_dir_option
def export(everything: bool, config: Path | None, data_dir: Path | None) -> None:
    """Print the latest game's record, finished or not."""
    folder = data_dir or default_data_dir()
    if not everything:
        click.echo(_record(reading.latest_game(folder)))
    elif problems := _print_all(folder):
        for problem in problems:
            click.echo(f"Error: {problem}", err=True)
        raise SystemExit(1)


def _print_all(folder: Path) -> list[str]:
    """One game that cannot be read hides no other."""
    if not folder.is_dir():
        raise reading.NoGames(folder)
    with reading.sound_copy(folder) as copy:
        problems = [copy.warning] if copy.warning else []
        if copy.path is None:
            return problems
        with closing(schema.connect_without_log(copy.path)) as db:
            for place, number in enumerate(games.numbers(db), 1):
                try:
                    if match := games.read(db, number):
                        click.echo(json.dumps(json.loads(_record(match))))
                except games.UnreadableGame as error:
                    problems.append(f"game {place}: {error}")
    return problems


def _record(match: Match) -> str:
    return to_json(match.record(), match.lineup.typed_names)
