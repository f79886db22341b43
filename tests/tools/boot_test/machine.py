"""A QEMU virtual machine, seen as a family sees a Pi: a display, a touch panel and a speaker."""

import json
import socket
import subprocess
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from PIL import Image

from tests.tools.boot_test.card import Disk

PAGE = (800, 480)
PATIENCE = 1800
WAV_HEADER = 44
QUICKER = "clocksource=tsc tsc=reliable mitigations=off"
"""Left to itself the guest reads the time from an emulated HPET, which is slow."""
PATIENT = "systemd.default_timeout_start_sec=900 systemd.default_device_timeout_sec=900"

Answer = TypeVar("Answer")


def wait_for(what: str, look: Callable[[], Answer | None], seconds: float = 180) -> Answer:
    deadline = time.monotonic() + seconds
    while not (answer := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.5)
    return answer


class Channel:
    """Lines of JSON over a socket that QEMU listens on."""

    def __init__(self, path: Path) -> None:
        with socket.socket(socket.AF_UNIX) as link:
            wait_for(str(path), lambda: link.connect_ex(str(path)) == 0)
            link.settimeout(PATIENCE)
            self._stream = link.makefile("rw")

    def send(self, message: object) -> None:
        print(json.dumps(message), file=self._stream, flush=True)

    def receive(self) -> Any:
        return json.loads(self._stream.readline())


def network(folder: Path) -> list[str]:
    """QEMU's options for a network that leads to Debian's mirror and PyPI, and nowhere else."""
    mirror = urlsplit((folder / "mirror").read_text().strip())
    servers = [
        (mirror.hostname, mirror.port or socket.getservbyname(mirror.scheme)),
        ("pypi.org", 443),
        ("files.pythonhosted.org", 443),
    ]
    ways = (
        f"guestfwd=tcp:10.0.2.{number}:{port}-cmd:nc {host} {port}"
        for number, (host, port) in enumerate(servers, 100)
    )
    return ["-nic", f"user,model=virtio-net-pci,restrict=on,{','.join(ways)}"]


class Machine:
    """One boot of a card. A restart ends it, so that the next one reads cmdline.txt again."""

    def __init__(
        self, card: Disk, display: tuple[int, int] | None, options: str, online: bool
    ) -> None:
        self.folder = folder = card.image.parent
        self._size = display or PAGE
        self.upside_down = self.axes_swapped = False
        boot = folder.parent / "root/boot"
        command_line = card.text("cmdline.txt").strip()
        video = "virtio-vga,xres={},yres={}".format(*self._size)
        log = (folder / "qemu.log").open("w")
        # fmt: off
        self.process = subprocess.Popen([
            "qemu-system-x86_64", "-accel", "tcg", "-smp", "1", "-m", "1024",
            "-machine", "i8042=off,vmport=off", "-device", "qemu-xhci",
            "-nodefaults", "-no-reboot", "-display", "none",
            *(network(folder.parent) if online else ["-nic", "none"]),
            "-kernel", max(boot.glob("vmlinuz-*")), "-initrd", max(boot.glob("initrd.img-*")),
            "-append", f"{command_line} net.ifnames=0 {QUICKER} {PATIENT} {options}",
            "-drive", f"file={card.image},format=raw,if=virtio",
            "-serial", f"file:{folder}/console.log",
            "-audiodev", f"wav,id=speaker,path={folder}/speaker.wav",
            "-audiodev", f"wav,id=usb,path={folder}/usb.wav",
            "-device", "intel-hda", "-device", "hda-output,audiodev=speaker",
            "-qmp", f"unix:{folder}/qmp,server=on,wait=off",
            "-chardev", f"socket,id=agent,path={folder}/agent,server=on,wait=off",
            "-device", "virtio-serial", "-device", "virtserialport,chardev=agent,name=agent",
            *(["-device", video] if display else []),
        ], stdin=subprocess.DEVNULL, stderr=log)
        # fmt: on
        log.close()

    def wait_for_boot(self) -> None:
        self._monitor = Channel(self.folder / "qmp")
        self._monitor.receive()
        self._tell_qemu("qmp_capabilities")
        self._agent = Channel(self.folder / "agent")
        self._agent.receive()

    def cut_power(self) -> None:
        self.process.kill()
        self.process.wait()

    def has_restarted(self) -> bool:
        console = self.folder / "console.log"
        return self.process.poll() == 0 and b"Restarting system" in console.read_bytes()

    def ask_agent(self, *request: object) -> Any:
        self._agent.send(request)
        return self._agent.receive()

    def attempt(self, command: str) -> tuple[int, str]:
        status, output = self.ask_agent("run", command)
        # journalctl passes over a file that it catches in the middle of growing.
        for _ in range(10):
            if "is truncated, ignoring file" in output:
                time.sleep(2)
                status, output = self.ask_agent("run", command)
        return status, output.strip()

    def run(self, command: str) -> str:
        status, output = self.attempt(command)
        assert status == 0, f"`{command}` ended with {status}:\n{output}"
        return output

    def page(self, name: str = "latest") -> Image.Image:
        """The display, turned and scaled to the 800 by 480 page. It is also kept as NAME.png."""
        dump = self.folder / "dump.ppm"
        self._tell_qemu("screendump", filename=str(dump))
        with Image.open(dump) as shot:
            shot.save(self.folder / f"{name}.png", compress_level=1)
            upright = shot.rotate(-90, expand=True) if shot.height > shot.width else shot
            zoom = min(upright.width / PAGE[0], upright.height / PAGE[1])
            left, top = (upright.width - PAGE[0] * zoom) / 2, (upright.height - PAGE[1] * zoom) / 2
            box = (left, top, upright.width - left, upright.height - top)
            page = upright.resize(PAGE, Image.Resampling.NEAREST, box)
            return page.rotate(180) if self.upside_down else page

    def touch(self, x: float, y: float, seconds: float = 0.1) -> None:
        """Takes a place on the page, with y down."""
        width, height = max(self._size), min(self._size)
        zoom = min(width / PAGE[0], height / PAGE[1])
        across = 0.5 + (x - PAGE[0] / 2) * zoom / width
        down = 0.5 + (y - PAGE[1] / 2) * zoom / height
        if self._size[1] > self._size[0]:
            across, down = down, 1 - across
        if self.upside_down:
            across, down = 1 - across, 1 - down
        if self.axes_swapped:
            across, down = down, across
        self.ask_agent("touch", across, down, seconds)

    def write(self, name: str, text: str) -> None:
        self.ask_agent("write", name, text)

    def plug_in(self, device: str, **properties: str) -> None:
        self._tell_qemu("device_add", driver=device, **properties)

    def plug_in_stick(self, image: Path) -> None:
        self._stick = f"stick{time.monotonic_ns()}"
        file = {"driver": "file", "filename": str(image)}
        self._tell_qemu("blockdev-add", driver="raw", file=file, **{"node-name": self._stick})
        self._tell_qemu(
            "device_add", driver="usb-storage", id="stick", drive=self._stick, removable=True
        )

    def pull_out_stick(self) -> None:
        """With no warning to the guest."""
        self._tell_qemu("device_del", id="stick")
        time.sleep(2)
        self._tell_qemu("blockdev-del", **{"node-name": self._stick})

    def press_key(self, key: str) -> None:
        self._tell_qemu("send-key", keys=[{"type": "qcode", "data": key}], **{"hold-time": 300})

    def use_mouse(self, kind: str, **data: object) -> None:
        self._tell_qemu("input-send-event", events=[{"type": kind, "data": data}])

    def recording(self, card: str = "speaker") -> "array[int]":
        """The 16-bit samples that the card has had since the power came on."""
        heard = (self.folder / f"{card}.wav").read_bytes()[WAV_HEADER:]
        return array("h", heard[: len(heard) // 2 * 2])

    def bytes_written(self) -> int:
        return sum(disk["stats"]["wr_bytes"] for disk in self._tell_qemu("query-blockstats"))

    def _tell_qemu(self, command: str, **arguments: object) -> Any:
        self._monitor.send({"execute": command, "arguments": arguments})
        while "event" in (reply := self._monitor.receive()):
            pass
        assert "return" in reply, reply
        return reply["return"]
