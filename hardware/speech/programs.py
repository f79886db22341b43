"""Runs the speech programs so that none outlives Pitboard, however either of them ends."""

import os
import shutil
import signal
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from hardware.faults import DeviceError

MEMORY_FOLDER = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
"""Spares the SD card the files of programs that cannot write to a pipe."""
LOWEST_PRIORITY = 19


def find_program(name: str) -> str:
    program = shutil.which(name)
    if program is None:
        raise DeviceError(f"the program {name} is not installed")
    return program


class Programs:
    """For one thread, apart from `close`."""

    def __init__(self, patience: float, *, background: bool = False) -> None:
        self.patience = patience
        """Seconds for one sentence."""
        self._background = background
        self._lock = threading.Lock()
        self._running: set[subprocess.Popen[bytes]] = set()
        self.closed = False

    def run(
        self, command: list[str], stdin: bytes, cwd: Path | None = None, *, patience: float = 0
    ) -> bytes:
        """`patience` counts if it is more than the usual."""
        name = Path(command[0]).name
        process = self.start(command, stderr=subprocess.PIPE, cwd=cwd)
        try:
            output, complaint = process.communicate(stdin, max(patience, self.patience))
        except subprocess.TimeoutExpired:
            raise DeviceError(f"{name} failed: it does not answer", "silent") from None
        finally:
            self.end(process)
        if process.returncode:
            raise DeviceError(f"{name} failed: {complaint.decode(errors='replace').strip()}")
        return output

    def start(self, command: list[str], **options: Any) -> subprocess.Popen[bytes]:
        # With this the kernel ends the program, should Pitboard be killed outright.
        setpriv = shutil.which("setpriv", path=os.defpath)
        tether = [setpriv, "--pdeathsig", "KILL"] if setpriv else []
        with self._lock:
            if self.closed:
                raise DeviceError("speech has been shut down")
            process = subprocess.Popen(
                [*tether, find_program(command[0]), *command[1:]],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                process_group=0,  # In a session of its own it would get a whole share of the CPU.
                **options,
            )
            self._running.add(process)
        if self._background:
            with suppress(OSError):
                os.setpriority(os.PRIO_PGRP, process.pid, LOWEST_PRIORITY)
        return process

    def end(self, process: subprocess.Popen[bytes]) -> None:
        with self._lock:
            self._running.discard(process)
        _kill(process)
        with suppress(BrokenPipeError), process:
            pass  # Closes the pipes, and waits.

    def close(self) -> None:
        """Makes the thread that is waiting for a program give up."""
        with self._lock:
            self.closed = True
            for process in self._running:
                _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
