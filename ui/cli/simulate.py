"""`pitboard simulate`: plays games unattended, to try out a house rule or a board."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from random import Random

import click

from appliance.base.user_input import one_of
from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.board import Board
from appliance.games.engine.bots import LEVELS
from appliance.games.engine.game import Setup
from appliance.match.board_files import board_named
from appliance.match.record_format import encode_setup
from appliance.stats.simulation import Summary, play_games
from ui.cli.options import (
    board_option,
    by_player_option,
    game_argument,
    helped_option,
    players_option,
    rule_option,
    seed_option,
)

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


@click.command("simulate")
@game_argument([game.id for game in GAMES.values() if game.robots_mode])
@players_option
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    metavar="N",
    default=1000,
    show_default=True,
    help="How many games to play.",
)
@by_player_option(
    "--bots", "LEVEL", f"Who plays how: {', '.join(LEVELS)}. The others play at random."
)
@helped_option
@rule_option
@board_option
@seed_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    game: str,
    players: list[str],
    games: int,
    bots: dict[str, str],
    helped: dict[str, str],
    rules: dict[str, str],
    board: Path | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Play games unattended, and show their length and who won.

    Without --players, every seat is taken. The first player rotates from game to game.
    """
    own_board = board_named(GAMES[game], board)
    setup = make_setup(
        game,
        GAMES[game].robots_mode,
        players or _everyone(GAMES[game].usual_seats, own_board),
        rules=rules,
        board=own_board,
        helped=helped,
    )
    levels = _levels(bots, setup.players)
    summary = Summary(setup.players)
    with click.progressbar(
        play_games(setup, games, levels, Random(seed)),
        length=games,
        label="Playing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as results:
        for result in results:
            summary.add(result)
    if as_json:
        click.echo(_as_json(setup, levels, summary))
    else:
        name = f'the board "{own_board.name or board}"' if own_board else "the built-in board"
        click.echo(_as_text(setup, f" on {name}" if setup.board else "", levels, summary))


def _everyone(usual: tuple[str, ...], board: Board | None) -> list[str]:
    """The usual colours keep their usual order, so that a seed gives what it always gave."""
    seats = board.seating if board else ()
    return list(seats if seats and set(seats) != set(usual) else usual)


def _levels(given: Mapping[str, str], players: tuple[str, ...]) -> dict[str, str]:
    levels = {
        one_of(name, players, "--bots"): one_of(level, LEVELS, "--bots")
        for name, level in given.items()
    }
    return {player: levels.get(player, "random") for player in players}


def _as_json(setup: Setup, levels: Mapping[str, str], summary: Summary) -> str:
    return json.dumps(
        {
            "game": setup.game.id,
            "games": summary.games,
            "rolls": summary.rolls,
            "wins": {player: summary.wins[player] for player in setup.players},
            "wins_by_turn": [summary.wins_by_turn[turn] for turn in range(len(setup.players))],
            "seconds": summary.seconds,
            "bots": levels,
            "rules": encode_setup(setup)["rules"],
            "helped": dict(setup.helped),
        }
        | ({"points": dict(summary.points)} if summary.points else {})
    )


def _as_text(setup: Setup, board: str, levels: Mapping[str, str], summary: Summary) -> str:
    mean = summary.rolls / summary.games
    short, long = summary.length_at(0.1), summary.length_at(0.9)
    pace = setup.game.length.seconds_a_roll if setup.game.length else 0
    minutes = f", about {max(1, round(mean * pace / 60))} min at {pace} s a roll"
    by_player = [
        _win_row(f"{player} ({levels[player]})", summary.wins[player], summary)
        for player in setup.players
    ]
    by_turn = [
        _win_row(f"whoever goes {ordinal}", summary.wins_by_turn[turn], summary)
        for turn, ordinal in enumerate(_ORDINALS[: len(setup.players)])
    ]
    return "\n".join(
        [
            f"Games:  {summary.games:,} of {setup.game.id}{board}, in {summary.seconds:.1f} s",
            f"Length: {mean:.0f} rolls on average{minutes if pace else ''}",
            f"        8 games in 10 took {short} to {long} rolls",
            "",
            f"{'':<20} {'wins':>7} {'share':>7}   95% interval",
            *by_player,
            "",
            *by_turn,
            *(f"{p} scored {n / summary.games:.1f} on average" for p, n in summary.points.items()),
        ]
    )


def _win_row(label: str, wins: int, summary: Summary) -> str:
    low, high = summary.interval(wins)
    return f"{label:<20} {wins:>7,} {wins / summary.games:>7.1%}   {low:.1%} to {high:.1%}"
