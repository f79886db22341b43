import sys
from types import SimpleNamespace

import pytest

from hardware.speech import quick_voices

PIPER = """#!{python}
import os, pathlib, sys, time, wave
options = dict(zip(sys.argv[1::2], sys.argv[2::2]))
voice, folder = pathlib.Path(options["--model"]), pathlib.Path(options["--output_dir"])
voice.with_name("pid").write_text(str(os.getpid()))
if voice.read_text() == "damaged":
    sys.exit("the model cannot be loaded")
for line in sys.stdin:
    with voice.with_name("log").open("a") as log:
        print(line.strip(), os.getpid(), os.nice(0), os.environ["ORT_DISABLE_TELEMETRY"],
              options.get("--length_scale", 1), sep="|", file=log)
    if voice.read_text() == "hangs":
        time.sleep(100)
    with wave.open(str(folder / "phrase.wav"), "wb") as file:
        file.setparams((1, 2, 11025, 0, "NONE", ""))
        file.writeframes(b"\\0\\x20" * 500)
    print("INFO:__main__:Wrote", folder / "phrase.wav", file=sys.stderr, flush=True)
"""
"""Talks as Piper does. No other voice has its sample rate."""


@pytest.fixture
def piper(tmp_path):
    program, model, log = tmp_path / "piper", tmp_path / "voice.onnx", tmp_path / "log"
    program.write_text(PIPER.format(python=sys.executable))
    program.chmod(0o755)
    for file in (model, tmp_path / "voice.onnx.json", log):
        file.touch()
    return SimpleNamespace(
        wiring={"piper": str(program), "voices": {"en": model}},
        model=model,
        log=lambda: [line.split("|") for line in log.read_text().splitlines()],
    )


@pytest.fixture
def only_espeak(monkeypatch):
    monkeypatch.setattr(quick_voices, "PICO", "no-such-pico")
    monkeypatch.setattr(quick_voices, "MBROLA_DUTCH", quick_voices.MBROLA_DUTCH / "none")
