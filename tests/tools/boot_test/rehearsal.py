"""The same program on this machine, a step ahead of the guest: it says where to touch, and what
the guest's display must then show."""

import base64
import io
import os
import tarfile
import tempfile
import time
from functools import partial
from itertools import product
from pathlib import Path
from types import SimpleNamespace

from PIL import Image, ImageChops, ImageStat

from appliance.remote import SUMS
from tests.support.glass import Glass
from tests.support.tours.hardware import answered
from tests.tools.boot_test.machine import Machine, wait_for
from tests.tools.boot_test.service import CONFIG
from ui.touch import window

TOUCH_PAUSE = 4
"""Outlasts the locks that follow a new page and a roll, and the search for touch panels."""
HOLD = "hold "
ALIKE = 14
"""Of 255, in the mean."""
BELOW_THE_BANNER = (0, 80, 800, 480)
"""Under emulation speech can take too long, and the guest then shows a notice."""
THE_SUM = (40, 100, 580, 220)


def difference(one: Image.Image, other: Image.Image) -> float:
    small = (
        each.convert("RGB").resize((100, 50), Image.Resampling.BOX, BELOW_THE_BANNER)
        for each in (one, other)
    )
    return sum(ImageStat.Stat(ImageChops.difference(*small)).mean) / 3


def take_step(glass: Glass, step: str) -> None:
    """A step is a widget's tag, with `hold ` before it for a hold."""
    (glass.hold if step.startswith(HOLD) else glass.tap)(step.removeprefix(HOLD))
    answered(glass)
    glass.advance(3)


class Rehearsal:
    """Starts on the first page, with a copy of the guest's games and configuration."""

    def __init__(self, machine: Machine, name: str) -> None:
        self._machine, self._name = machine, name
        self._folder = tempfile.TemporaryDirectory()
        data = Path(self._folder.name)
        packed = machine.run("tar -c -C /var/lib/pitboard --exclude cache . | base64")
        with tarfile.open(fileobj=io.BytesIO(base64.b64decode(packed))) as archive:
            archive.extractall(data, filter="data")
        (data / "pitboard.toml").write_text(machine.run(f"cat {CONFIG}"))
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        window._kiosk.touchscreens = SimpleNamespace()  # As in a kiosk, which offers the axes.
        self.glass = Glass(data, language="", pace=1)
        self.glass.advance(3)

    def __enter__(self) -> "Rehearsal":
        return self

    def __exit__(self, *_: object) -> None:
        self.glass.close()
        self._folder.cleanup()

    def place(self, tag: str) -> tuple[float, float]:
        return self.glass.find(tag).box.centre

    def is_shown(self) -> bool:
        return difference(self._machine.page(self._name), self.glass.picture()) < ALIKE

    def wait_until_shown(self) -> None:
        wait_for(f"the page {self.glass.page_name}", self.is_shown)
        time.sleep(TOUCH_PAUSE)

    def walk(self, *steps: str) -> None:
        for step in steps:
            before, place = self.glass.picture(), self.place(step.removeprefix(HOLD))
            take_step(self.glass, step)
            self._machine.touch(*place, seconds=5 if step.startswith(HOLD) else 0.1)
            self.follow(before, step)
            if self.glass.page_name == "ParentsPage":
                self._answer_the_sums()

    def _answer_the_sums(self) -> None:
        """The guest's sums are its own, so each is read off its display."""
        glass, parents = self.glass, self.glass.screen.remote.parents

        def unlike(shown: Image.Image, factors: tuple[int, ...]) -> float:
            parents._a, parents._b = factors
            glass.page.redraw()
            apart = ImageChops.difference(shown.convert("RGB"), glass.picture())
            return sum(ImageStat.Stat(apart.crop(THE_SUM)).sum)

        for _ in range(SUMS):
            shown = self._machine.page("sum")
            a, b = min(product(range(6, 10), repeat=2), key=partial(unlike, shown))
            for digit in str(a * b):
                self._machine.touch(*self.place(f"digit {digit}"))
                time.sleep(TOUCH_PAUSE)
        glass.answer_the_sums()
        answered(glass)
        self.wait_until_shown()

    def follow(self, before: Image.Image, step: str) -> None:
        after = self.glass.picture()
        after.save(self._machine.folder / "expected.png", compress_level=1)

        def has_followed() -> bool:
            shown = self._machine.page(f"{self._name}-{step}")
            return difference(shown, after) <= min(ALIKE, difference(shown, before))

        wait_for(f"the page after '{step}'", has_followed)
        time.sleep(TOUCH_PAUSE)
