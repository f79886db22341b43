"""What the real lgpio costs by polling the Cup's pin. It needs a Pi's header."""

import sys
import time
from contextlib import closing

from hardware.buttons import PinButton
from hardware.faults import NoPins
from hardware.pins import real_pins
from hardware.wiring import Wiring
from tests.tools.benchmark.row import Row

SECONDS = 8


def measure():
    try:
        pins = real_pins()
    except NoPins as error:
        print(f"lgpio's polling is not measured: {error}", file=sys.stderr)
        return
    with closing(pins), closing(PinButton(Wiring().cup, pins, print, print)):
        began = time.process_time()
        time.sleep(SECONDS)
        polling = 100 * (time.process_time() - began) / SECONDS
    yield Row("CPU of lgpio's polling, against one core", polling, 100, "%")
