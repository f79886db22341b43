"""From starting the command to its first playable frame."""

import statistics

from tests.support.process import PITBOARD
from tests.tools.benchmark.desk import bare, open_desk
from tests.tools.benchmark.players import LUDO
from tests.tools.benchmark.row import Row

STARTS = 25


def measure():
    ours, baseline = [], []
    with open_desk() as desk:
        for _ in range(STARTS):
            for times, command in ((ours, [PITBOARD]), (baseline, bare("label"))):
                with desk.running(command, LUDO, ["roll 3"] * 200) as seconds:
                    times.append(1000 * seconds)
    medians = statistics.median(ours), statistics.median(baseline)
    yield Row("Start to first playable frame", *medians, "ms", 1.7)
