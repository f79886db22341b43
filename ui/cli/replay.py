"""`pitboard replay`: checks records and shows where they end."""

import json
from collections import deque
from pathlib import Path

import click

from appliance.base.errors import PitboardError
from appliance.games.engine.game import IllegalAction, State
from appliance.match.record_format import possible_actions, read_record, replay


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@click.option("--each", is_flag=True, help="Show the position after every action.")
def command(files: tuple[Path, ...], as_json: bool, each: bool) -> None:
    """Check game records and show where they end."""
    failed = False
    for path in files:
        try:
            _show_record(path, as_json, each)
        except PitboardError as error:
            # One bad file does not hide the others.
            click.ClickException(str(error)).show()
            failed = True
    if failed:
        raise SystemExit(1)


def _show_record(path: Path, as_json: bool, each: bool) -> None:
    record = read_record(path)
    name = click.format_filename(path)
    positions = enumerate(replay(record))
    if each:
        next(positions)
    try:
        for count, state in positions if each else deque(positions, maxlen=1):
            action = record.actions[count - 1] if count else None
            if as_json:
                where = {"file": name, "actions": count, "action": action}
                click.echo(json.dumps(where | state.describe()))
            else:
                after = f"after action {count} ({action})" if count else "at the start"
                click.echo(f"{name}: {state.setup.game.id}, {state.mode} mode, {after}")
                click.echo("\n".join(f"  {line}" for line in _pieces(state) + _outlook(state)))
    except IllegalAction as error:
        raise PitboardError(f"{name}: {error}") from error


def _pieces(state: State) -> list[str]:
    return [f"{player:<8} {state.summary(player)}".rstrip() for player in state.players]


def _outlook(state: State) -> list[str]:
    lines = []
    if state.winner or state.over:
        shared = "everyone" if state.sharing == state.players else ", ".join(state.winners)
        lines.append(f"Winner: {shared or 'nobody'}")
    if len(state.places) > 1:
        lines.append(f"Places: {', '.join(state.places)}")
    if state.turn:
        lines.append(f"Turn: {state.turn}")
    if not state.over:
        lines.append(f"Possible: {possible_actions(state)}")
    return lines
