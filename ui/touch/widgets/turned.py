"""A sheet that faces one edge of a screen that lies flat."""

from kivy.graphics import PopMatrix, PushMatrix, Rotate

from appliance.base.loop import Work
from appliance.match.lineup import Edge
from ui.art.svg.paths import Point
from ui.touch import theme
from ui.touch.theme import Look
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button, HoldButton
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.stage import Stage

_QUARTERS: dict[Edge, int] = {"bottom": 0, "left": 1, "top": 2, "right": 3}


class Turned(Sheet):
    """Draw in `upright`, and it fills `box`. Nothing on it can be touched."""

    def __init__(self, stage: Stage, box: Box, edge: Edge, tag: str = "") -> None:
        super().__init__(stage, box, tag)
        self.edge = edge
        self._quarters = _QUARTERS[edge]
        # About a whole pixel, so that pictures and text stay on theirs.
        x, y = (round(along * stage.zoom) / stage.zoom for along in box.centre)
        self._pivot = x, y
        sides = (box.height, box.width) if self._quarters % 2 else (box.width, box.height)
        self.upright = Box.around(self._pivot, *sides)
        if self._quarters:
            with self.canvas.before:
                PushMatrix()
                Rotate(angle=90 * self._quarters, origin=self._pivot)
            with self.canvas.after:
                PopMatrix()

    def from_page(self, point: Point) -> Point:
        """What lies under that point of the page."""
        return turn_about(self._pivot, point, -self._quarters)

    def on_page(self, part: Box) -> Box:
        """Where a part of `upright` shows."""
        sides = (part.height, part.width) if self._quarters % 2 else (part.width, part.height)
        return Box.around(turn_about(self._pivot, part.centre, self._quarters), *sides)


def turn_about(pivot: Point, point: Point, quarters: int) -> Point:
    """Clockwise."""
    right, down = point[0] - pivot[0], point[1] - pivot[1]
    for _quarter in range(quarters % 4):
        right, down = -down, right
    return pivot[0] + right, pivot[1] + down


def facing_button(
    on: Sheet,
    box: Box,
    edge: Edge,
    tag: str,
    action: Work | None,
    look: Look = theme.PAPER,
    *,
    hold: bool = False,
) -> Turned:
    """Adds a button, and gives its face to draw on."""
    button = on.add((HoldButton if hold else Button)(on.stage, box, tag, action, look=look))
    return button.add(Turned(on.stage, button.face.inset(-4, -3), edge))
