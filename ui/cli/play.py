"""`pitboard play`"""

from pathlib import Path
from typing import Any

import click

from appliance.games.catalogue import GAMES, make_setup
from appliance.match.board_files import board_named
from appliance.match.lineup import Lineup
from ui.cli import options
from ui.cli.launch import launch


@click.command("play")
@options.game_argument(list(GAMES))
@options.players_option
@click.option("--first", metavar="PLAYER", help="Who begins. Without it, Ludo has a roll-off.")
@click.option(
    "--mode",
    metavar="MODE",
    help="companion, referee or podium. By default, companion if the game has it.",
)
@options.helped_option
@options.rule_option
@options.board_option
@options.seed_option
@options.run_options
def command(
    game: str,
    players: list[str],
    first: str | None,
    mode: str | None,
    helped: dict[str, str],
    rules: dict[str, str],
    board: Path | None,
    **run_options: Any,
) -> None:
    """Go straight into a new game.

    For example: pitboard play ludo --players red,green
    """
    own_board = board_named(GAMES[game], board)
    setup = make_setup(game, mode, players, first, rules, own_board, helped)
    launch(lineup=Lineup(setup), **run_options)
