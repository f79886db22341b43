"""Runs the speech programs so that none outlives Pitboard, however either of them ends."""

import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from hardware.faults import DeviceError

MEMORY_FOLDER = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
"""Spares the SD card the files of programs that cannot write to a pipe."""
TETHER = ("setpriv", "--pdeathsig", "KILL")
"""With this Linux ends the program, should Pitboard be killed outright."""
LOW_PRIORITY = ("nice", "-n", "19")


def find_program(name: str) -> str:
    program = shutil.which(name)
    if program is None:
        raise DeviceError(f"the program {name} is not installed")
    return program


class Programs:
    """The programs that one thread runs. Any thread may close it, which ends them."""

    def __init__(self, patience: float, *, background: bool = False) -> None:
        self.patience = patience
        """Seconds for one sentence."""
        wrappers = (TETHER, LOW_PRIORITY) if background else (TETHER,)
        self._prefix = [
            word
            for name, *options in wrappers
            if (wrapper := shutil.which(name, path=os.defpath))
            for word in (wrapper, *options)
        ]
        self._lock = threading.Lock()
        self._running: set[subprocess.Popen[bytes]] = set()
        self.closed = False

    def run(
        self, command: list[str], stdin: bytes, cwd: Path | None = None, *, patience: float = 0
    ) -> bytes:
        """Gives the program's output. `patience` counts if it is more than the usual."""
        name = Path(command[0]).name
        with self.running(command, stderr=subprocess.PIPE, cwd=cwd) as process:
            try:
                output, complaint = process.communicate(stdin, max(patience, self.patience))
            except subprocess.TimeoutExpired:
                raise DeviceError(f"{name} failed: it does not answer", "silent") from None
        if process.returncode:
            raise DeviceError(f"{name} failed: {complaint.decode(errors='replace').strip()}")
        return output

    @contextmanager
    def running(self, command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
        with self._lock:
            if self.closed:
                raise DeviceError("speech has been shut down")
            process = subprocess.Popen(
                [*self._prefix, find_program(command[0]), *command[1:]],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                process_group=0,  # Or Ctrl-C would reach it, and look like a broken voice.
                **options,
            )
            self._running.add(process)
        try:
            yield process
        finally:
            with self._lock:
                self._running.discard(process)
            with suppress(BrokenPipeError), process:
                process.kill()

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for process in self._running:
                process.kill()
