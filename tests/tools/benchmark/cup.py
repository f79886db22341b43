"""From the Cup's debounced release to the first buffer that the mixer fills with its click."""

import ctypes
import random
import re
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from appliance.base.loop import Loop
from appliance.station import Station
from hardware.speaker import BUFFER, RATE
from hardware.wiring import Wiring
from tests.hardware.support import until
from tests.tools.benchmark.players import LUDO
from tests.tools.benchmark.row import Row, percentile

PostMix = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)


def listen_to_the_mixer(mixed):
    library = re.search(r"/.*pygame.*libSDL2_mixer.*", Path("/proc/self/maps").read_text())[0]
    ctypes.CDLL(library).Mix_SetPostMix(mixed, None)


def measure():
    sounding, delays, rng = [], [], random.Random(1)

    @PostMix
    def mixed(_data, stream, length):
        if any(ctypes.string_at(stream, length)):
            sounding.append(time.monotonic())

    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Station(Loop(), Wiring(pins="mock"), Path(folder), screen=True, pace=0)) as station,
    ):
        station.change_settings(speech="off")
        station.podium.open()
        listen_to_the_mixer(mixed)
        station.begin(LUDO)
        threading.Thread(target=station.loop.run, daemon=True).start()
        for _ in range(60):
            until(lambda: station.table.ready_since is not None)
            station.button_changed("cup", True)
            time.sleep(0.05)
            station.podium.hush()
            time.sleep(0.25 + rng.random() / 20)
            sounding.clear()
            recognised = time.monotonic()
            station.button_changed("cup", False)
            time.sleep(0.2)
            delays.append(sounding[0] - recognised)
        station.loop.stop()
    worst = 1000 * percentile(delays, 0.95)
    yield Row("Cup press to its click in the mixer, p95", worst, 1000 * BUFFER / RATE, "ms", 2)
