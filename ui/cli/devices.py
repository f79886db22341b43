"""The commands for the podium and its configuration."""

import json
import logging
import os
from pathlib import Path

import click

from appliance.base import folders
from appliance.base.errors import PitboardError
from appliance.base.i18n import LANGUAGES
from appliance.base.textfile import read_text
from appliance.doctor import examine
from appliance.narration.voices import how_to_get_clearer, speech_folders, voices_in_use
from appliance.settings.config import SIZE_LIMIT, read_config
from appliance.settings.config_draft import ConfigDraft
from appliance.storage.folder import FolderLock
from hardware.faults import DeviceError
from hardware.speech.piper import FETCHED_VOICES, fetch_program, fetch_voice
from hardware.track.turntable import release_motor
from ui.cli.options import config_option, data_dir_option

MEASURED_VOICES = ("en",)


@click.command
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--show", is_flag=True, help="Also flash the light, play sounds and speak.")
@click.option("--turn", is_flag=True, help="Also turn the track once round.")
@config_option
@data_dir_option
def doctor(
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
        click.echo(report)
    if report.running and (show or turn):
        raise click.ClickException(
            "Pitboard is running and holds the devices. Use Settings, Check the podium on its "
            "screen, or stop it first."
        )
    if not report.ok:
        raise SystemExit(1)


@click.command
@click.argument("file", type=click.Path(path_type=Path))
@config_option
def configure(file: Path, config: Path | None) -> None:
    """Check FILE, and make it the configuration.

    With any mistake in it, nothing changes. The file that it replaces is kept as NAME.before.
    """
    given = ConfigDraft(file, read_text(file, SIZE_LIMIT))
    if mistakes := [*given.problems, *given.config.doubts]:
        raise PitboardError("\n".join([*mistakes, "The configuration stays as it was."]))
    target = config or folders.default_config()
    if config is None:
        folders.become_the_service()
    ConfigDraft(target, given.text).save()
    click.echo(f"{file.name} is now {target}. It counts from Pitboard's next start.")


@click.command(hidden=True)
@config_option
def overlays(config: Path | None) -> None:
    """Print the lines that the configuration needs in the Pi's config.txt."""
    if config is None:
        folders.become_the_service()
    usable, problems = read_config(config)
    if problems:
        raise PitboardError(problems[0])
    if usable.wiring.amplifier:
        click.echo("dtoverlay=max98357a,no-sdmode")


@click.command
@config_option
@data_dir_option
def release(config: Path | None, data_dir: Path | None) -> None:
    """Switch off the track's motor, however Pitboard ended."""
    if FolderLock(data_dir or folders.default_data_dir()).is_running():
        raise PitboardError("Pitboard is running, and releases the motor itself after each move.")
    usable, problems = read_config(config)
    for problem in problems:
        click.echo(f"Passing over {problem}", err=True)
    try:
        released = release_motor(usable.wiring)
    except Exception as error:
        raise PitboardError(f"The motor could not be released: {error}") from error
    click.echo("The motor is released." if released else "There is no real motor to release.")


@click.command
@click.argument("languages", nargs=-1, type=click.Choice(list(FETCHED_VOICES)))
@config_option
@data_dir_option
def voices(languages: tuple[str, ...], config: Path | None, data_dir: Path | None) -> None:
    """Download natural voices, for these languages or for all.

    Piper takes about 230 MB, and each voice 60 MB. Pitboard uses them as soon as they are there.
    """
    if data_dir is None and folders.SERVICE_DATA.exists() and os.geteuid() != 0:
        raise PitboardError("The installed Pitboard gets its voices from `sudo pitboard voices`.")
    data_dir = (data_dir or folders.default_data_dir()).absolute()
    missed = _fetch(
        speech_folders(data_dir).piper, list(dict.fromkeys(languages or FETCHED_VOICES))
    )
    for language, voice in voices_in_use(read_config(config)[0].wiring, data_dir).items():
        unmeasured = voice.startswith("Piper") and language not in MEASURED_VOICES
        click.echo(f"{language}: {voice}{' (clarity not measured)' if unmeasured else ''}")
    if advice := how_to_get_clearer():
        click.echo(advice)
    if missed:
        raise PitboardError(
            f"No natural voice was fetched for {', '.join(missed)}. The voices above still speak."
        )


def _fetch(folder: Path, languages: list[str]) -> list[str]:
    """Downloads Piper and the voices, and gives the languages for which that failed."""
    click.echo(f"Fetching Piper into {folder}")
    try:
        fetch_program(folder)
    except (DeviceError, OSError) as error:
        click.echo(f"Piper could not be installed: {error}", err=True)
        return languages
    missed = []
    for language in languages:
        click.echo(f"Fetching {FETCHED_VOICES[language]} for {LANGUAGES[language]}")
        try:
            fetch_voice(folder, language)
        except (DeviceError, OSError) as error:
            click.echo(f"{FETCHED_VOICES[language]} could not be fetched: {error}", err=True)
            missed.append(language)
    return missed
