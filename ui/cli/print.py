"""`pitboard print`"""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from appliance.base.errors import PitboardError
from appliance.base.files import write_atomically
from appliance.base.folders import default_data_dir
from appliance.base.i18n import LANGUAGES, use_language
from appliance.games.catalogue import GAMES
from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import read_rules
from appliance.match.board_files import board_named
from appliance.settings.settings import load_settings
from ui.cli.options import board_option, data_dir_option, game_argument, rule_option
from ui.family import family_of
from ui.parts.design import MOTORS, NARROWEST_TRACK, WIDEST_TRACK, Design

PODIUM = "podium"


@click.command("print")
@game_argument([*(game for game in GAMES if family_of(game).kit), PODIUM])
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="The PDF to write, or for the podium the zip.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the pages.",
)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    help="By default, the one chosen on the screen, or else English.",
)
@board_option
@rule_option
@click.option(
    "--motor",
    type=click.Choice(list(MOTORS), case_sensitive=False),
    help="The podium's motor; by default 28byj-48.",
)
@click.option(
    "--racetrack",
    type=click.IntRange(NARROWEST_TRACK, WIDEST_TRACK),
    metavar="MM",
    help="The width of the podium's racetrack, for a board that Pitboard did not print.",
)
@data_dir_option
def command(
    game: str,
    output: Path,
    paper: str,
    language: str | None,
    board: Path | None,
    rules: dict[str, str],
    motor: str | None,
    racetrack: int | None,
    data_dir: Path | None,
) -> None:
    """Make a PDF of the board, pieces and rules, to cut out and play.

    `podium` makes a zip of parts for a 3D printer, with a guide to building them.
    """
    # `pitboard --help` imports this module, and should not wait for the PDF library.
    from ui.paper.kit import make_kit

    podium = game == PODIUM
    if not podium and (motor or racetrack):
        raise click.UsageError("--motor and --racetrack are for `pitboard print podium`.")
    if board and racetrack:
        raise click.UsageError("Give --board or --racetrack, and not both.")
    if podium:
        game = "piston"
    boards = GAMES[game].boards
    chosen = board_named(GAMES[game], board) or (boards.default if boards else None)
    if chosen and chosen.game != game:
        raise PitboardError(f"{board}: is a board for {chosen.game}, not for {game}")
    if board and os.path.realpath(output) == os.path.realpath(board):
        raise PitboardError(f"{output}: is the board file; give the output another name")
    house_rules = read_rules(GAMES[game].house_rules, rules)
    use_language(language or load_settings(data_dir or default_data_dir()).language or "en")
    if podium and chosen:
        data, advice = _podium(chosen, motor, racetrack, paper), "Unpack it, and read guide.pdf."
    else:
        data, advice = (
            make_kit(GAMES[game], chosen, paper, house_rules),
            "Print it at 100%, on one side.",
        )
    try:
        write_atomically(output, data)
    except OSError as error:
        raise PitboardError(f"{output}: cannot be written: {error.strerror}") from error
    click.echo(f"Wrote {click.format_filename(output)}. {advice}", err=True)


def _podium(board: Board, motor: str | None, racetrack: int | None, paper: str) -> bytes:
    if not find_spec("manifold3d"):
        raise PitboardError(
            "The podium needs the extra `parts`. In Pitboard's folder, use `./run print podium`, "
            "or `pip install '.[parts]'` in an environment other than the appliance's."
        )
    from ui.games.piston.kit import racetrack_width
    from ui.paper.kit import board_size
    from ui.parts.guide import make_archive

    width = racetrack or racetrack_width(board, board_size(board))
    return make_archive(Design(MOTORS[motor or "28byj-48"], width), paper)
