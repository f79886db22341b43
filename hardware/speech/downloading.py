"""Downloads Piper and its voices. Nothing is put in place until it has been seen to work."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hardware.faults import DeviceError
from hardware.speech.piper import (
    ENVIRONMENT,
    FETCHED_PROGRAM,
    FETCHED_VOICES,
    PiperVoice,
    fetched_program,
    try_voice,
)

REQUIREMENT = "piper-tts==1.8.0"
STEP_SECONDS = 1800


def fetch_program(folder: Path) -> None:
    """Installs Piper, unless the one that is there still runs."""
    place = folder / FETCHED_PROGRAM
    try:
        _run(*fetched_program(place), "--help")
    except DeviceError:
        with _scratch(folder) as scratch:
            new = scratch / FETCHED_PROGRAM
            _run(sys.executable, "-m", "venv", str(new))
            pip = (fetched_program(new)[0], "-I", "-m", "pip", "--disable-pip-version-check")
            _run(*pip, "install", "--no-cache-dir", "--only-binary", ":all:", REQUIREMENT)
            _run(*fetched_program(new), "--help")
            _flush_to_disk()
            shutil.rmtree(place, ignore_errors=True)
            new.rename(place)


def fetch_voice(folder: Path, language: str) -> None:
    """Downloads a voice, unless the one that is there still speaks."""
    name, program = FETCHED_VOICES[language], fetched_program(folder / FETCHED_PROGRAM)
    model = f"{name}.onnx"
    try:
        try_voice(PiperVoice(program, folder / model))
    except DeviceError:
        with _scratch(folder) as scratch:
            download = ("-I", "-m", "piper.download_voices", "--download-dir", str(scratch), name)
            _run(program[0], *download)
            try_voice(PiperVoice(program, scratch / model))
            _flush_to_disk()
            # The model last: Pitboard takes the voice up as soon as that is there.
            for file in (f"{model}.json", model):
                (scratch / file).replace(folder / file)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for abandoned in folder.glob("unfinished-*"):
        shutil.rmtree(abandoned)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder) as scratch:
        yield Path(scratch)


def _flush_to_disk() -> None:
    if sys.platform != "win32":
        os.sync()


def _run(*command: str) -> None:
    try:
        result = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=STEP_SECONDS,
            env=os.environ | ENVIRONMENT,
            umask=0o022,  # The service reads them as another user.
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise DeviceError(str(error)) from error
    if result.returncode:
        complaint = (result.stderr or result.stdout).strip()
        raise DeviceError(complaint.rpartition("\n")[2] or f"status {result.returncode}")
