"""Disk images as a parent's computer sees them: an SD card's bootfs, and a USB stick."""

import subprocess
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

PROJECT = Path(__file__).parents[3]
FIRST_PARTITION = 4 << 20


def download(changes: dict[str, bytes] | None = None) -> bytes:
    """This work tree as the ZIP that a code host makes of it. `changes` replaces some files."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0")
    files = {name: (PROJECT / name).read_bytes() for name in names if (PROJECT / name).is_file()}
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (files | (changes or {})).items():
            archive.writestr(f"pitboard-main/{name}", content)
    return packed.getvalue()


class Disk:
    """An image whose first partition is FAT. Only read or write it while no machine has it."""

    def __init__(self, image: Path) -> None:
        self.image = image

    def copy(self, image: Path) -> "Disk":
        subprocess.run(["cp", "--sparse=always", self.image, image], check=True)
        return Disk(image)

    def names(self, folder: str = "") -> list[str]:
        lines = self._mtools("mdir", "-b", f"::{folder}").decode().splitlines()
        return [Path(line).name for line in lines]

    def read(self, name: str) -> bytes:
        return self._mtools("mtype", f"::{name}")

    def text(self, name: str) -> str:
        return self.read(name).decode()

    def write(self, name: str, content: bytes) -> None:
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(content)
            self._mtools("mcopy", "-o", file.name, f"::{name}")

    def write_unpacked(self, packed: bytes) -> None:
        """As Safari unpacks a ZIP, and Finder copies it with a hidden file beside each one."""
        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(BytesIO(packed)) as archive:
            archive.extractall(folder)
            for path in list(Path(folder).rglob("*")):
                path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7Mac OS X")
            self._mtools("mcopy", "-s", *Path(folder).iterdir(), "::")

    def _mtools(self, program: str, *arguments: object) -> bytes:
        partition = f"{self.image}@@{FIRST_PARTITION}"
        return subprocess.check_output([program, "-i", partition, *map(str, arguments)])


def fat_stick(image: Path) -> Disk:
    _empty(image)
    table = f"{FIRST_PARTITION // 512},,c"
    subprocess.run(["sfdisk", "--quiet", image], input=table, text=True, check=True)
    subprocess.check_output(["mkfs.vfat", "--offset", str(FIRST_PARTITION // 512), image])
    return Disk(image)


def exfat_stick(image: Path) -> Path:
    """With no partition table, as some sticks are sold."""
    _empty(image)
    subprocess.check_output(["mkfs.exfat", image])
    return image


def _empty(image: Path) -> None:
    with image.open("wb") as file:
        file.truncate(32 << 20)
