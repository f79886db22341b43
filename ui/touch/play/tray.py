"""Dice that have fallen. They show a result, and never roll."""

import math
from collections.abc import Sequence

from appliance.games.engine.chance import Die
from appliance.games.engine.throws import Slots
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD, INK
from ui.art.svg.paths import Point
from ui.touch.widgets.box import Box, best_grid
from ui.touch.widgets.marks import disc
from ui.touch.widgets.motion import between
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.sprite import Sprite
from ui.touch.widgets.stage import Stage

FLIGHT = 0.25


class Tray(Sheet):
    """Each die keeps its place, so that the kept ones stay put between throws."""

    def __init__(self, stage: Stage, box: Box, die: Die) -> None:
        super().__init__(stage, box, "thrown")
        self._die = die
        cells = best_grid(box, len(die.dice), 1)
        self.places = [Box.around(cell.centre, min(cell.width, cell.height)) for cell in cells]
        self.faces: Slots = ()
        self._sprites: dict[int, Sprite] = {}

    def show(self, faces: Slots, kept: Slots = ()) -> None:
        self.wipe()
        self.faces, self._sprites = faces, {}
        for index, face in enumerate(faces):
            if face:
                self._draw(index, kept=index < len(kept) and bool(kept[index]))

    def picture_name(self, index: int) -> str:
        return self._die.drawn_as(self._die.dice[index], self.faces[index] or "")

    def fly_in(self, origin: Point, thrown: Sequence[int]) -> None:
        """From where they tumbled, so that the eye follows them."""

        def fly(share: float) -> None:
            eased = math.sin(share * math.pi / 2)
            for sprite in (self._sprites[index] for index in thrown):
                sprite.pose(between(origin, sprite.box.centre, eased), turn=90 * (eased - 1))

        self.stage.motion.run(self, FLIGHT, fly)

    def _draw(self, index: int, *, kept: bool) -> None:
        place = self.places[index]
        if kept:
            self.plate(GOLD, place)
        die = pieces.die(self.picture_name(index))
        self._sprites[index] = self.picture(die, place.inset(place.width * 0.08 * kept))
        if kept:
            lock = Box(place.x, place.y, 26, 26)
            self.picture(disc(GOLD), lock)
            self.picture(icon("lock", INK), lock.inset(5))
