"""From the die's landing to the first buffer of the mixer in which the voice can be heard."""

import ctypes
import re
import tempfile
import threading
import time
from array import array
from contextlib import closing
from pathlib import Path

from appliance.base.loop import Loop
from appliance.station import Station
from appliance.table.messages import Snapshot
from hardware.speech.clips import SILENT_BELOW
from hardware.wiring import Wiring
from tests.hardware.support import until
from tests.tools.benchmark.players import LUDO
from tests.tools.benchmark.row import Row, percentile

ROLLS = 40
LIMIT_MS = 100
PostMix = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)


def listen_to_the_mixer(mixed):
    library = re.search(r"/.*pygame.*libSDL2_mixer.*", Path("/proc/self/maps").read_text())[0]
    ctypes.CDLL(library).Mix_SetPostMix(mixed, None)


def measure():
    heard, landed, delays = [], [], []

    @PostMix
    def mixed(_data, stream, length):
        if max(array("h", ctypes.string_at(stream, length))) > SILENT_BELOW:
            heard.append(time.monotonic())

    def note(message):
        if isinstance(message, Snapshot):
            landed.append(time.monotonic())

    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Station(Loop(), Wiring(pins="mock"), Path(folder), screen=True)) as station,
    ):
        station.podium.play = lambda *_sound, **_seconds: None  # Or they would count as speech.
        station._subscribers.insert(0, note)
        station.podium.open()
        listen_to_the_mixer(mixed)
        station.begin(LUDO)
        threading.Thread(target=station.loop.run, daemon=True).start()
        for _ in range(ROLLS):
            until(lambda: station.table.ready_since is not None)
            landed.clear()
            for down in (True, False):
                station.button_changed("cup", down)
            until(lambda: landed and heard and heard[-1] > landed[0])
            delays.append(next(at for at in heard if at > landed[0]) - landed[0])
            time.sleep(0.5)
        station.loop.stop()
    worst = 1000 * percentile(delays, 0.95)
    yield Row("Die lands to speech in the mixer, p95", worst, LIMIT_MS, "ms", 1)
