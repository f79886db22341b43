"""Stopped just after its first frame, while the devices are opening, it ends cleanly."""

import os
import random
import socket
import subprocess
import time

from tests.support.process import PATIENCE, PITBOARD


def test_a_stop_while_the_devices_open_is_a_clean_one(long_run):
    rng, name = random.Random(1), f"pitboard-stops-{os.getpid()}"
    env = {**os.environ, "SDL_VIDEODRIVER": "offscreen", "NOTIFY_SOCKET": f"@{name}"}
    for _ in range(300 if long_run else 4):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.bind(f"\0{name}")
            systemd.settimeout(PATIENCE)
            with subprocess.Popen(PITBOARD, env=env, stderr=subprocess.PIPE, text=True) as app:
                try:
                    assert systemd.recv(99) == b"READY=1"
                    time.sleep(rng.uniform(0, 0.05))
                finally:
                    app.terminate()
                complaints = app.stderr.read()
        assert app.returncode == 0 and "Traceback" not in complaints, complaints
