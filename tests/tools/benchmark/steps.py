"""The real stepping process, on the stand-in for lgpio, while the screen rolls and speaks."""

import itertools
import os
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest import mock

from hardware.track.planner import Move, Speeds
from hardware.track.process import ProcessMotor
from hardware.wiring import StepDir
from tests.hardware.support import FAKE_LGPIO, FakePi
from tests.tools.benchmark.desk import DIE, open_desk, probed
from tests.tools.benchmark.players import LUDO
from tests.tools.benchmark.row import Row, percentile

RATE, STEPS, ROUNDS = 500, 2000, 5
BARE_LOOP = f"""
import time
due = time.monotonic()
for _ in range({STEPS}):
    due += 1 / {RATE}
    time.sleep(max(0, due - time.monotonic()))
    now = time.monotonic()
    print(now - due)
    due = now
"""


def bare_lateness():
    return map(float, subprocess.check_output([sys.executable, "-c", BARE_LOOP]).split())


def our_gaps():
    wiring = StepDir()
    with tempfile.TemporaryDirectory() as folder:
        pi = FakePi(Path(folder))
        with (
            mock.patch.dict(os.environ, FAKE_PI=folder, PYTHONPATH=str(FAKE_LGPIO)),
            closing(ProcessMotor(wiring)) as motor,
        ):
            motor.run(Move(STEPS, Speeds(RATE, RATE, RATE)), threading.Event(), 1)
        pulses = [change.time for change in pi.history(wiring.step) if change.state == "high"]
    assert len(pulses) == STEPS
    return [b - a for a, b in itertools.pairwise(pulses)]


def measure():
    gaps, bare = [], []

    def take_turns():
        for _ in range(ROUNDS):
            gaps.extend(our_gaps())
            bare.extend(bare_lateness())

    with open_desk() as desk, desk.running(probed(), LUDO), ThreadPoolExecutor() as pool:
        desk.carry_on()
        stepping = pool.submit(take_turns)
        while not stepping.done():
            desk.click(DIE, 0.1)
        stepping.result()
    late = 1000 * (percentile(gaps, 0.99) - 1 / RATE)
    yield Row("Step lateness, p99", late, 1000 * percentile(bare, 0.99), "ms", 1.5)
    yield Row("Closest two steps", 1000 * min(gaps), 1000 / RATE, "ms", least=1)
