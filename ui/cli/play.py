"""Starts the appliance, with a screen or without: `pitboard` and `pitboard play`."""

import logging
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from appliance.base import systemd
from appliance.base.errors import PitboardError
from appliance.base.folders import default_config, default_data_dir
from appliance.base.loop import Loop
from appliance.games.catalogue import GAMES, make_setup
from appliance.match.board_files import board_named
from appliance.match.lineup import Lineup
from appliance.notices import Trouble
from appliance.remote import Remote
from appliance.settings.config import Config, read_config
from appliance.station import Station
from hardware.displays import (
    WAIT_SECONDS,
    find_display,
    is_touch_panel_passed_over,
    wait_for_display,
)
from hardware.wiring import Wiring
from ui.cli import options

log = logging.getLogger(__name__)


def launch(
    config: Path | None,
    data_dir: Path | None,
    no_screen: bool,
    pace: float,
    seed: int | None = None,
    lineup: Lineup | None = None,
) -> None:
    logging.basicConfig(format="pitboard: %(message)s", level=logging.WARNING)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        # A terminal that closes must not cost what is still waiting to be saved.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    configuration, mistake = _configuration(config, no_screen)
    driver = None if no_screen else _video_driver(configuration.screen)
    mode = lineup.setup.game.modes[lineup.setup.mode] if lineup else None
    if lineup and mode and mode.needs_screen and not (mode.drops_to or driver):
        raise PitboardError(f"{lineup.setup.game.title} needs a screen.")
    # Absolute, because the GPIO library changes the working directory.
    folder = (data_dir or default_data_dir()).absolute()
    station = Station(
        Loop(),
        configuration.wiring,
        folder,
        screen=bool(driver),
        pace=pace,
        seed=seed,
        config_path=(config or default_config()).absolute(),
    )
    with closing(station):
        _report_doubts(station, configuration, mistake, driver)
        if not driver:
            from ui.spoken.run import run

            run(Remote(station, station.loop), lineup)
            return
        if _open_window(driver, configuration):
            from ui.touch.app import TouchApp

            TouchApp(Remote(station, Loop()), station.loop, lineup, mistake).run()
            return
    # Afresh, to be rid of the half-loaded graphics libraries.
    os.execv(sys.executable, [*sys.orig_argv, "--no-screen"])


def _report_doubts(
    station: Station, configuration: Config, mistake: str | None, driver: str | None
) -> None:
    if mistake:
        station.report(Trouble.BAD_CONFIGURATION, True)
    for doubt in configuration.doubts:
        log.warning("%s", doubt)
        station.report(Trouble.STRAY_LINE, True)
    if driver == "kmsdrm" and is_touch_panel_passed_over():
        station.report(Trouble.UNPLUG_HDMI, True)


def _open_window(driver: str, configuration: Config) -> bool:
    """False if the window cannot be opened, and play may go on without it."""
    from ui.touch.window import NoWindow, open_window

    try:
        open_window(driver, configuration.display)
    except NoWindow as error:
        if configuration.screen == "on":
            raise
        log.warning("%s Playing with no screen.", error)
        return False
    return True


def _configuration(path: Path | None, no_screen: bool) -> tuple[Config, str | None]:
    """After a mistake no wire is trusted, but the display is kept, to show it the right way up."""
    configuration, mistakes = read_config(path)
    if not mistakes:
        return configuration, None
    unseen = no_screen or configuration.screen == "off" or not find_display()
    # Stopping would make a service loop, with nobody to read why.
    if unseen and not systemd.is_supervised():
        raise PitboardError(mistakes[0])
    log.error("%s", mistakes[0])
    return configuration._replace(wiring=Wiring(pins=configuration.wiring.pins)), mistakes[0]


def _video_driver(screen: str) -> str | None:
    if screen == "off":
        return None
    driver = wait_for_display(WAIT_SECONDS)
    if driver is None and screen == "on":
        raise PitboardError(
            f"No display was found in {WAIT_SECONDS} seconds, and the configuration has"
            ' screen = "on". Connect one, or set screen = "auto" to play without.'
        )
    if driver is None:
        log.warning("No display was found. Playing with no screen.")
    return driver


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
