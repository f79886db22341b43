"""`pitboard export`"""

import json
from contextlib import closing
from pathlib import Path

import click

from appliance.base.folders import default_data_dir
from appliance.match.match import Match
from appliance.match.record_format import to_json
from appliance.storage import games, reading, schema
from ui.cli.options import config_option, data_dir_option


@click.command("export")
@click.option("--all", "everything", is_flag=True, help="Every game, one a line, oldest first.")
@config_option
@data_dir_option
def command(everything: bool, config: Path | None, data_dir: Path | None) -> None:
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
