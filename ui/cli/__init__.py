"""The `pitboard` command. A subcommand's module loads only when it is used."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import click

from appliance.base.errors import PitboardError
from ui.cli.options import run_options

OWN_MODULE = ("play", "print", "replay", "simulate")
"""Each is the `command` of the module of that name."""
SHARED_MODULE = {
    **dict.fromkeys(("backup", "export", "restore"), "data"),
    **dict.fromkeys(("configure", "doctor", "overlays", "release", "voices"), "devices"),
}


class Commands(click.Group):
    """Loads the subcommands, and shows an error that is meant for people without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*OWN_MODULE, *SHARED_MODULE])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = None
        if cmd_name in OWN_MODULE:
            command = import_module(f"ui.cli.{cmd_name}").command
        elif cmd_name in SHARED_MODULE:
            command = getattr(import_module(f"ui.cli.{SHARED_MODULE[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PitboardError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            # Or Python would try again as it ends, to write what is left in its buffer.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise click.ClickException(f"The output cannot be written: {error.strerror}") from error


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pitboard")
@run_options
@click.pass_context
def main(ctx: click.Context, /, **options: Any) -> None:
    """The die, turn tracker and podium for your board game.

    With no command, starts Pitboard and offers the unfinished game, or else the menu.
    """
    if ctx.invoked_subcommand is None:
        from ui.cli.launch import launch

        launch(**options)
