import subprocess
import sys

import pytest

from tests.hardware.support import PATIENCE

SIGNAL_TO_ANOTHER_THREAD = """
import signal, sys, threading
from appliance.base.loop import Loop
from ui.spoken.run import stop_on_signals
loop = Loop()
stop_on_signals(loop)
loop.post(threading.Timer(0.1, signal.raise_signal, [signal.Signals[sys.argv[1]]]).start)
loop.run()
"""


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_that_reaches_another_thread_stops_a_sleeping_loop(name):
    command = [sys.executable, "-c", SIGNAL_TO_ANOTHER_THREAD, name]
    assert subprocess.run(command, timeout=PATIENCE).returncode == 0
