"""For a family that rolls its own die: the faces to tap."""

import math
from collections.abc import Callable
from functools import partial

from appliance.games.engine.chance import Die
from ui.art.pictures import named
from ui.touch import theme
from ui.touch.play.card_layout import best_grid
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.stage import Stage


class FacePad(Sheet):
    """One tap a die. `entered` gets the faces so far, and whether they are the whole throw."""

    def __init__(
        self, stage: Stage, box: Box, die: Die, entered: Callable[[str, bool], object]
    ) -> None:
        super().__init__(stage, box, "faces")
        self._count, self._entered = die.count, entered
        self.tapped: list[str] = []
        self._buttons = {}
        self._sprites = []
        for face, cell in zip(die.faces, best_grid(box, len(die.faces), 1), strict=True):
            button = self.add(Button(stage, cell, f"face {face}", None, look=theme.PAPER))
            picture = named.picture(die.picture(face))
            self._sprites.append(button.picture(picture, button.face.inset(-5, -4)))
            self._buttons[face] = button

    def ask(self, due: bool) -> None:
        self.tapped = []
        for face, button in self._buttons.items():
            button.act(partial(self._tap, face) if due else None)

    def beckon(self) -> None:
        def wobble(share: float) -> None:
            for sprite in self._sprites:
                sprite.pose(turn=14 * math.sin(4 * math.pi * share))

        self.stage.motion.run(self, 0.6, wobble)

    def _tap(self, face: str) -> None:
        throw = [*self.tapped, face]
        whole = len(throw) == self._count
        self.tapped = [] if whole else throw
        self._entered(" ".join(throw), whole)
