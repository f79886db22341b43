"""A rounded slab of colour."""

import math

from kivy.graphics import BorderImage

from ui.art.svg.palette import INK, mix
from ui.art.svg.picture import Picture
from ui.touch.widgets.box import Box
from ui.touch.widgets.textures import picture_texture

CORNER = 20
EDGE = 4
LIP = 5
"""The darker edge under a button, which makes it look like something to press."""


def slab(colour: str, box: Box, zoom: float, *, lip: float, edge: str) -> BorderImage:
    """Only its corners are a texture, and the rest is stretched: a whole one can take megabytes."""

    def layer(fill: str, inset: float, bottom: float) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{width / zoom - 2 * inset:g}" fill="{fill}" '
            f'height="{height / zoom - 2 * inset - bottom:g}" rx="{corner - inset:g}"/>'
        )

    corner, inset = min(CORNER, min(box.width, box.height) * 0.3), EDGE if edge else 0
    enough = 2 * math.ceil((corner + LIP) * zoom) + 1
    width, height = (min(enough, round(side * zoom)) for side in (box.width, box.height))
    body = layer(edge, 0, 0) if edge else ""
    body += layer(mix(colour, INK, 0.35), inset, 0) if lip else ""
    picture = Picture(width / zoom, height / zoom, body + layer(colour, inset, lip))
    border = [(height - 1) // 2, (width - 1) // 2] * 2
    return BorderImage(
        texture=picture_texture(picture, width, height),
        pos=(box.x, box.y),
        size=(box.width, box.height),
        border=border,
        display_border=[pixels / zoom for pixels in border],
    )
