"""The `pitboard` command. A subcommand's module loads only when it is used."""

import errno
import os
import sys
from importlib import import_module
from typing import Any, cast

import click

from appliance.base.errors import PitboardError
from ui.cli.options import run_options

COMMANDS = {
    **{name: (name, "command") for name in ("play", "print", "replay", "simulate")},
    **{name: ("data", name) for name in ("backup", "export", "restore")},
    **{
        name: ("devices", name) for name in ("configure", "doctor", "overlays", "release", "voices")
    },
}
"""The module of each, and its name there."""


class Commands(click.Group):
    """Loads the subcommands, and shows an error that is meant for people without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name]
        return cast(click.Command, getattr(import_module(f"ui.cli.{module}"), name))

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
        from ui.cli.play import launch

        launch(**options)
