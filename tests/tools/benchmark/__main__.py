"""Measures each speed target beside its baseline: `./run benchmark [PART]...`."""

import compileall
import multiprocessing
import os
import platform
import sys
from importlib import import_module

USUAL_PARTS = ("start", "waiting", "touch", "speech", "turns", "five", "stored_games")
PARTS = (*USUAL_PARTS, "steps")


def run(part):
    missed = False
    for row in import_module(f"tests.tools.benchmark.{part}").measure():
        print(row, flush=True)
        missed |= not row.holds
    sys.exit(missed)


def passes(part):
    """In a process of its own, so that it leaves no window, mixer or library to the next."""
    process = multiprocessing.get_context("fork").Process(target=run, args=[part], name=part)
    process.start()
    process.join()
    return process.exitcode == 0


def main(parts):
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {', '.join(PARTS)}.")
    os.environ.update(SDL_AUDIODRIVER="dummy", PITBOARD_CONFIG=os.devnull)
    # As in an installed copy, whatever this shell's Python settings are.
    for package in ("appliance", "hardware", "ui", "tests/tools/benchmark"):
        compileall.compile_dir(package, quiet=1)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | Pitboard | Baseline | Ratio | Target |")
    print("| --- | --- | --- | --- | --- |", flush=True)
    results = [passes(part) for part in parts or USUAL_PARTS]
    sys.exit(not all(results))


main(sys.argv[1:])
