"""A folder that stands in for / on a Pi."""

import os
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[2]
SCRIPT = PROJECT / "install.sh"
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait logo.nologo\n"
FIRMWARE = "dtparam=audio=on\n\n[cm4]\notg_mode=1\n"


class Card:
    """An SD card's files, and programs that stand in for the system's."""

    def __init__(self, root):
        self.root = root
        self.write("etc/os-release", 'PRETTY_NAME="Debian 13"\nVERSION_CODENAME=trixie\n')
        self.write("lib/systemd/systemd", "").chmod(0o755)
        self.cmdline = self.write("boot/firmware/cmdline.txt", CMDLINE)
        self.firmware = self.write("boot/firmware/config.txt", FIRMWARE)
        self.units = root / "etc/systemd/system"
        self.units.mkdir(parents=True)
        (root / "var/lib/dpkg/updates").mkdir(parents=True)
        self.set_architecture("arm64")
        self.program("df", "echo Avail; echo 20000")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def program(self, name, script):
        self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)

    def set_architecture(self, name):
        self.program("dpkg", f'[ "$1" != --print-architecture ] || echo {name}')

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def run(self, *command):
        path = f"{self.root}/bin:{os.environ['PATH']}"
        environment = {"PATH": path, "PITBOARD_FAKE_ROOT": str(self.root)}
        environment["STATE_DIRECTORY"] = str(self.root)
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def dry_run(self, *arguments):
        before = self.files()
        done = self.run(SCRIPT, "--dry-run", *arguments)
        assert self.files() == before
        return done

    def call(self, functions):
        done = self.run("bash", "-c", f'source "$1"; {functions}', "-", SCRIPT)
        assert done.returncode == 0, done.stderr
