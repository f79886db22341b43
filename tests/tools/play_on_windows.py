"""What wine-test.sh runs in a Windows Python: the installed command, as a family would use it."""

import ctypes
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PITBOARD = [sys.executable, "-c", "from ui.cli import main; main()"]
LUDO = "play ludo --players red,green --first red --seed 1"
SPACE, RELEASED, CLOSE = 0x20, 2, 0x10


def pitboard(arguments: str, typed: str = "") -> str:
    done = subprocess.run(
        [*PITBOARD, *arguments.split()], input=typed, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def actions(folder: str) -> list[str]:
    return list(json.loads(pitboard(f"export --data-dir {folder}"))["actions"])


def play_in_the_window(folder: str) -> None:
    user = ctypes.windll.user32
    with subprocess.Popen([*PITBOARD, *LUDO.split(), "--data-dir", folder]) as app:
        while not (window := user.FindWindowW(None, "Pitboard")):
            assert app.poll() is None, "The window never opened."
            time.sleep(1)
        for _ in range(3):
            time.sleep(6)
            user.SetForegroundWindow(window)
            for flags in (0, RELEASED):
                user.keybd_event(SPACE, 0x39, flags, 0)
                time.sleep(0.2)
        time.sleep(3)
        user.PostMessageW(window, CLOSE, 0, 0)
        assert app.wait(60) == 0


def main() -> None:
    assert sys.platform == "win32"
    with tempfile.TemporaryDirectory() as here:
        ear, window, kit, backup = (f"{here}/{name}" for name in ("a", "b", "kit.pdf", "b.zip"))
        said = pitboard(f"{LUDO} --no-screen --pace 0 --data-dir {ear}", "\n\n\n")
        assert len(actions(ear)) == 3 and "espeak" in said.lower(), said
        print("ok  with no voice it plays by the keyboard, saves, and says how to get one")
        play_in_the_window(window)
        assert actions(window) == actions(ear)
        print("ok  the window opens, its space bar works the mock Cup, and the rolls are saved")
        pitboard(f"backup {backup} --data-dir {ear}")
        pitboard(f"restore {backup} --data-dir {here}/c")
        assert actions(f"{here}/c") == actions(ear)
        print("ok  a backup restores")
        pitboard(f"print ludo --output {kit}")
        assert Path(kit).read_bytes().startswith(b"%PDF")
        print("ok  print writes a kit")
        report = json.loads(
            subprocess.run([*PITBOARD, "doctor", "--json"], capture_output=True).stdout
        )
        assert next(check for check in report["checks"] if check["part"] == "speaker")["ok"], report
        print("ok  the mixer opens")


if __name__ == "__main__":
    main()
