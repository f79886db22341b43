"""Runs in the Arm test's chroot: plays by ear, and opens the real window on a game."""

import json
import os
import socket
import subprocess
import tempfile

PLAY = ["pitboard", "play", "junior", "--players", "red,green"]
PRESSES = 20
PATIENCE = 1200


def play_by_ear() -> None:
    """An empty line is a press of the Cup."""
    command = [*PLAY, "--no-screen", "--pace", "0"]
    subprocess.run(command, input=b"\n" * PRESSES, check=True, timeout=PATIENCE)


def open_the_window() -> None:
    """READY=1 is sent once the first page has been drawn."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as ear,
    ):
        ear.bind(f"{folder}/notify")
        ear.settimeout(PATIENCE)
        config = f"{folder}/pitboard.toml"
        with open(config, "w") as file:  # noqa: PTH123
            file.write('screen = "on"')
        environment = os.environ | {"NOTIFY_SOCKET": f"{folder}/notify"}
        with subprocess.Popen(
            [*PLAY, "--data-dir", folder, "--config", config], env=environment
        ) as app:
            try:
                # A start as slow as this one may first ask for more time.
                while ear.recv(99) != b"READY=1":
                    pass
            finally:
                app.terminate()
        assert app.returncode == 0


play_by_ear()
actions = json.loads(subprocess.check_output(["pitboard", "export"]))["actions"]
assert len(actions) == PRESSES, actions
print(f"ok  {len(actions)} rolls were played and saved", flush=True)
open_the_window()
print("ok  the window draws a game")
