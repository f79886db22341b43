"""From a click on the die to the first frame that looks different."""

import random
import statistics

from tests.tools.benchmark.desk import DIE, bare, open_desk, probed
from tests.tools.benchmark.players import LUDO
from tests.tools.benchmark.row import Row

FRAME_MS = 1000 / 60


def milliseconds(desk, last, clicks, pause):
    rng, delays = random.Random(1), []
    while len(delays) < clicks:
        sent = desk.button(DIE, True)
        frames = desk.frames(0.1)
        desk.button(DIE, False)
        # At any moment between two of Kivy's ticks.
        frames += desk.frames(pause + rng.random() / 20)
        changed = [frame.time - sent for frame in frames if frame.look != last.look]
        # A click that changes nothing counts as long as it was waited for.
        delays.append(changed[0] if changed else pause)
        last = frames[-1] if frames else last
    return 1000 * statistics.median(delays)


def measure():
    with open_desk() as desk:
        with desk.running(bare("button")):
            baseline = milliseconds(desk, desk.click(DIE)[-1], 80, 0.1)
        one_more_frame = round(1 + FRAME_MS / baseline, 2)
        for seconds, when in ((0, ""), (0.2, ", each write taking 200 ms")):
            with desk.running(probed("--frames", f"--write-seconds={seconds}"), LUDO):
                ours = milliseconds(desk, desk.carry_on()[-1], 30, 1.1)
            yield Row(f"Touch to first changed frame{when}", ours, baseline, "ms", one_more_frame)
