"""Flags that several commands share."""

import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from appliance.base.errors import PitboardError

Command = TypeVar("Command", bound=Callable[..., Any])

MAX_PACE = 10


def _inherit(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
    """Lets a flag stand before the subcommand as well as after it."""
    name = param.name or ""
    if ctx.parent and ctx.get_parameter_source(name) is not ParameterSource.COMMANDLINE:
        return ctx.parent.params.get(name, value)
    return value


def _pace(ctx: click.Context, param: click.Parameter, value: float) -> Any:
    if math.isnan(value):
        raise click.BadParameter(f"give a number from 0 to {MAX_PACE}.")
    return _inherit(ctx, param, value)


def _split(_ctx: click.Context, _param: click.Parameter, value: str | None) -> list[str]:
    return (value or "").lower().replace(",", " ").split()


def _pairs(_ctx: click.Context, _param: click.Parameter, value: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for pair in value:
        name, equals, setting = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"write {pair!r} as NAME=VALUE.")
        pairs[name.strip().lower()] = setting.strip()
    return pairs


def _by_player(
    _ctx: click.Context, param: click.Parameter, value: tuple[str, ...]
) -> dict[str, str]:
    pairs = {}
    for pair in re.sub(r"\s*=\s*", "=", ",".join(value)).replace(",", " ").split():
        name, equals, setting = pair.partition("=")
        if not equals:
            raise PitboardError(f"{param.opts[0]}: write {pair!r} as {param.metavar}")
        if name.lower() in pairs:
            raise PitboardError(f"{param.opts[0]}: {name.lower()} is named twice")
        pairs[name.lower()] = setting
    return pairs


def by_player_option(flag: str, value: str, help: str) -> Callable[[Command], Command]:
    """A flag that gives a value for some of the players, as in `red=1,green=2`."""
    metavar = f"PLAYER={value}"
    return click.option(flag, metavar=metavar, multiple=True, callback=_by_player, help=help)


helped_option: Callable[[Any], Any] = by_player_option(
    "--helped", "NUMBER", "Who has a head start of 1 or 2, such as red=1,green=2."
)
config_option = click.option(
    "--config",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    envvar="PITBOARD_CONFIG",
    callback=_inherit,
    help="The TOML file that describes the wiring.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    envvar="PITBOARD_DATA_DIR",
    callback=_inherit,
    help="The folder for games, settings and your own boards.",
)
players_option = click.option(
    "--players",
    metavar="A,B",
    callback=_split,
    help="Colours such as red,green, or drivers such as mcqueen,cruz, in turn order.",
)
rule_option = click.option(
    "--rule",
    "rules",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_pairs,
    help="A house rule, such as pawns=2. May be repeated.",
)
board_option = click.option(
    "--board",
    metavar="FILE|NAME",
    type=click.Path(readable=False, path_type=Path),
    help="A TOML file that describes your own board, or a built-in one, such as english or six.",
)
seed_option = click.option(
    "--seed", type=int, metavar="N", help="The same number gives the same rolls."
)


def game_argument(choices: Sequence[str]) -> Callable[[Command], Command]:
    return click.argument("game", type=click.Choice(choices, case_sensitive=False))


def run_options(command: Command) -> Command:
    """The flags of the commands that start the appliance."""
    no_screen = click.option(
        "--no-screen", is_flag=True, callback=_inherit, help="Play with the Cup and speaker alone."
    )
    pace = click.option(
        "--pace",
        type=click.FloatRange(0, MAX_PACE),
        default=1.0,
        metavar="FACTOR",
        callback=_pace,
        help="Scales every pause and animation; 0 is no waiting.",
    )
    return config_option(data_dir_option(no_screen(pace(command))))
