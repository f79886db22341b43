"""`pitboard doctor`."""

import json
import logging
import textwrap
from pathlib import Path

import click

from appliance.base import folders
from appliance.doctor.checks import Report, examine
from ui.cli.options import config_option, data_dir_option

INDENT = " " * 21


@click.command("doctor")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--show", is_flag=True, help="Also flash the light, play sounds and speak.")
@click.option("--turn", is_flag=True, help="Also turn the track once round.")
@config_option
@data_dir_option
def command(
    as_json: bool, show: bool, turn: bool, config: Path | None, data_dir: Path | None
) -> None:
    """Check the configuration and each device.

    The exit status is 0 when all that is configured works. Nothing moves without --turn.
    """
    logging.getLogger("hardware").setLevel(logging.ERROR)  # The report has every fault.
    if config is None and data_dir is None:
        folders.become_the_service()  # It then also meets what the service may not open.
    report = examine(config, data_dir or folders.default_data_dir(), show=show, turn=turn)
    if as_json:
        checks = [check._asdict() for check in report.checks]
        click.echo(json.dumps({"ok": report.ok, "running": report.running, "checks": checks}))
    else:
        _print(report)
    if report.running and (show or turn):
        raise click.ClickException(
            "Pitboard is running and holds the devices. Use Settings, Check the podium on its "
            "screen, or stop it first."
        )
    if not report.ok:
        raise SystemExit(1)


def _print(report: Report) -> None:
    for check in report.checks:
        verdict = click.style("ok  ", fg="green") if check.ok else click.style("FAIL", fg="red")
        click.echo(f"{verdict}  {check.part:<13}  {check.detail}")
        if check.fix:
            click.echo(
                textwrap.fill(check.fix, 100, initial_indent=INDENT, subsequent_indent=INDENT)
            )
