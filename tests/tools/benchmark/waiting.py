"""Memory and CPU while a game waits for its next roll."""

import re
import time

from tests.tools.benchmark.desk import DIE, bare, open_desk, probed
from tests.tools.benchmark.players import LUDO
from tests.tools.benchmark.row import Row

ROLLS = 20
WATCH_SECONDS = 12
SPEECH_SECONDS = 6


def megabytes(desk):
    rollups = ((process / "smaps_rollup").read_text() for process in desk.processes())
    return sum(int(re.search(r"Pss: +(\d+)", text)[1]) for text in rollups) / 1024


def cpu_seconds(desk):
    tasks = (task for process in desk.processes() for task in (process / "task").iterdir())
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def cpu_percent(*desks):
    """Over the same seconds, so that whatever else the machine does weighs on each alike."""
    before = list(map(cpu_seconds, desks))
    time.sleep(WATCH_SECONDS)
    after = list(map(cpu_seconds, desks))
    return [100 * (b - a) / WATCH_SECONDS for a, b in zip(before, after, strict=True)]


def wait_for_the_voice(desk):
    """It renders ahead, by a child process for each sentence."""
    last_seen = time.monotonic()
    while time.monotonic() < last_seen + 4:
        time.sleep(0.01)
        if len(desk.processes()) > 1:
            last_seen = time.monotonic()


def measure():
    with open_desk() as desk:
        # Each alone, because processes that share a library also share its cost.
        with desk.running(bare("label")):
            time.sleep(2)
            baseline = megabytes(desk)
        with desk.running(probed(), LUDO):
            desk.carry_on()
            while len(desk.actions()) < ROLLS:
                desk.click(DIE)
            wait_for_the_voice(desk)
            memory = megabytes(desk)
            yield Row(f"Memory after {ROLLS} rolls, all processes", memory, baseline, "MB", 1.7)
            with open_desk() as beside, beside.running(bare("label")):
                desk.click(DIE, SPEECH_SECONDS)
                yield Row("CPU while waiting", *cpu_percent(desk, beside), "%", 1.5)
