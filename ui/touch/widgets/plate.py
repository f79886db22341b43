"""A rounded slab of colour."""

import math
from collections.abc import Sequence

from kivy.graphics import BorderImage, Color, InstructionGroup

from ui.art.svg.palette import INK, mix
from ui.art.svg.picture import Picture
from ui.touch.widgets.box import Box
from ui.touch.widgets.textures import picture_texture

CORNER = 20
EDGE = 4
LIP = 5
"""The darker edge under a button, which makes it look like something to press."""


class Plate:
    """Only its corners are a texture, and the rest is stretched: a whole one can take megabytes."""

    def __init__(
        self, colour: str, box: Box, zoom: float, *, lip: bool, edges: Sequence[str]
    ) -> None:
        """`box` lies on whole pixels. `edges` are colours, from the outside in."""
        corner = min(CORNER, min(box.width, box.height) * 0.3)
        enough = 2 * math.ceil((corner + LIP) * zoom) + 1
        width, height = (min(enough, round(side * zoom)) for side in (box.width, box.height))
        picture = _picture(colour, width / zoom, height / zoom, corner, LIP if lip else 0, edges)
        border = [(height - 1) // 2, (width - 1) // 2] * 2
        self._colour = Color()
        self.instructions = InstructionGroup()
        self.instructions.add(self._colour)
        self.instructions.add(
            BorderImage(
                texture=picture_texture(picture, width, height),
                pos=(box.x, box.y),
                size=(box.width, box.height),
                border=border,
                display_border=[pixels / zoom for pixels in border],
            )
        )

    def fade(self, opacity: float) -> None:
        self._colour.a = opacity


def _picture(
    colour: str, width: float, height: float, corner: float, lip: float, edges: Sequence[str]
) -> Picture:
    def slab(fill: str, inset: float, bottom: float) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset:g}" fill="{fill}" '
            f'height="{height - 2 * inset - bottom:g}" rx="{corner - inset:g}"/>'
        )

    inset = EDGE * len(edges)
    body = "".join(slab(edge, EDGE * index, 0) for index, edge in enumerate(edges))
    body += slab(mix(colour, INK, 0.35), inset, 0) if lip else ""
    return Picture(width, height, body + slab(colour, inset, lip))
