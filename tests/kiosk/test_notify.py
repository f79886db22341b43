"""The real program in a process of its own, with this test in systemd's place."""

import os
import signal
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

PATIENCE = 120
MEAL_SECONDS = 0.05


class Supervisor:
    def __init__(self, folder):
        self._folder = folder
        self._name = f"pitboard-test-{uuid.uuid4()}"
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.bind(f"\0{self._name}")

    def start(self, *arguments, stick):
        config = self._folder / "pitboard.toml"
        config.write_text('screen = "on"\npins = "mock"\n')
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.kiosk.stickable", *arguments],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.DEVNULL,
            env=os.environ
            | {
                "PITBOARD_CONFIG": str(config),
                "PITBOARD_DATA_DIR": str(self._folder),
                "NOTIFY_SOCKET": f"@{self._name}",
                "WATCHDOG_USEC": str(round(3e6 * MEAL_SECONDS)),
                "SDL_VIDEODRIVER": "offscreen",
                "SDL_AUDIODRIVER": "dummy",
                "STICK": stick,
            },
        )

    def hear(self, seconds=PATIENCE):
        self.socket.settimeout(seconds)
        return self.socket.recv(100).decode()

    def hear_until_silence(self):
        with pytest.raises(TimeoutError):
            for _ in range(100):
                self.hear(20 * MEAL_SECONDS)


@pytest.fixture
def systemd(tmp_path):
    supervisor = Supervisor(tmp_path)
    with supervisor.socket:
        yield supervisor
        supervisor.process.kill()
        supervisor.process.wait()


@pytest.mark.parametrize(
    ("arguments", "stick"), [([], "screen"), ([], "table"), (["--no-screen"], "table")]
)
def test_the_watchdog_is_fed_only_while_everything_responds(systemd, arguments, stick):
    systemd.start(*arguments, stick=stick)
    assert [systemd.hear() for _ in range(4)] == ["READY=1", *["WATCHDOG=1"] * 3]

    systemd.process.send_signal(signal.SIGUSR1)
    assert any(systemd.hear() == "STUCK" for _ in range(2000))
    # The screen may yet pass on what the table gave it earlier, but must then fall silent.
    systemd.hear_until_silence()

    systemd.process.send_signal(signal.SIGUSR2)
    assert systemd.hear() == "WATCHDOG=1"
    systemd.process.terminate()
    assert systemd.process.wait(PATIENCE) == 0
