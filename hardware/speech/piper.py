"""Piper's natural voices: where they are, how they are fetched, and the program that renders."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hardware.faults import DeviceError
from hardware.speech import clips
from hardware.speech.programs import MEMORY_FOLDER, Programs, find_program

TRIAL_SECONDS = 120
FETCHED_VOICES = {
    "en": "en_US-ljspeech-medium",
    "nl": "nl_NL-alex-medium",
    "fr": "fr_FR-siwis-medium",
    "de": "de_DE-thorsten-medium",
}
FETCHED_PROGRAM = "program"
"""A virtual environment, beside the voices."""
ENVIRONMENT = {"PYTHONUTF8": "1", "ORT_DISABLE_TELEMETRY": "1"}


class PiperVoice(NamedTuple):
    """A voice file, and the command that speaks with it."""

    program: tuple[str, ...]
    model: Path

    def check(self) -> None:
        """Raises if a file is missing. Runs nothing."""
        for file in (self.model, self.model.with_name(self.model.name + ".json")):
            if not file.is_file():
                raise DeviceError(f"the voice file {file} is missing")
        find_program(self.program[0])

    @property
    def identity(self) -> str:
        """Changes when the file is replaced by another voice."""
        with suppress(OSError):
            return f"{self.model.name} {self.model.stat().st_mtime_ns}"
        return ""


def fetched_program(environment: Path) -> tuple[str, ...]:
    """The command for Piper. Its own `piper` script stops working when the folder is renamed."""
    python = "Scripts/python.exe" if os.name == "nt" else "bin/python"
    return (str(environment / python), "-I", "-X", "utf8", "-m", "piper")


class PiperVoices(NamedTuple):
    """Finds each language's voice. One in the configuration comes before one that was fetched."""

    program: str
    configured: Mapping[str, Path]
    fetched: Path | None = None

    def find(self, language: str) -> PiperVoice | None:
        if model := self.configured.get(language):
            return PiperVoice((self.program,), model)
        if self.fetched and language in FETCHED_VOICES:
            model = self.fetched / f"{FETCHED_VOICES[language]}.onnx"
            if os.access(model, os.R_OK):
                return PiperVoice(fetched_program(self.fetched / FETCHED_PROGRAM), model)
        return None

    def all(self) -> dict[str, PiperVoice]:
        languages = {**self.configured, **FETCHED_VOICES}
        return {language: voice for language in languages if (voice := self.find(language))}


@contextmanager
def running_piper(
    voice: PiperVoice, speed: float, programs: Programs
) -> Iterator[Callable[[str], bytes]]:
    """Starts Piper with one voice at one speed, and gives the function that renders a text."""

    def render(text: str) -> bytes:
        assert process.stdin and process.stdout
        last_words = "it does not answer"
        watchdog = threading.Timer(programs.patience, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            with suppress(OSError):  # It has ended, and its last words say why.
                process.stdin.write(text.encode() + b"\n")
            for raw in process.stdout:
                line = raw.decode(errors="replace").strip()
                if folder in line and line.endswith(".wav"):
                    file = Path(line[line.index(folder) :])
                    wav = file.read_bytes()
                    file.unlink()
                    return clips.trimmed(wav)
                last_words = line or last_words
        finally:
            watchdog.cancel()
        raise DeviceError(f"Piper failed with {voice.model.name}: {last_words}")

    voice.check()
    # Piper marks the end of a sentence only when it writes files.
    with tempfile.TemporaryDirectory(prefix="pitboard-", dir=MEMORY_FOLDER) as folder:
        command = [*voice.program, "--model", str(voice.model), "--output_dir", folder]
        if speed != 1:
            command += ["--length_scale", f"{1 / speed:.2f}"]
        environment = os.environ | ENVIRONMENT
        with programs.running(command, stderr=subprocess.STDOUT, env=environment) as process:
            yield render


def try_voice(voice: PiperVoice) -> None:
    """Raises unless the voice renders a word."""
    with running_piper(voice, 1, Programs(TRIAL_SECONDS)) as render:
        render("1")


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
