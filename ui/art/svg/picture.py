"""A vector picture.

The screen draws it with nanosvg and paper with fpdf2, so a body holds only what both draw
alike: paths, transforms, fills and strokes.
"""

from msgspec import Struct


class Picture(Struct, frozen=True):
    width: float
    height: float
    body: str

    def svg(self, pixel_width: float, pixel_height: float) -> bytes:
        """A document of that size, with the picture as large as fits in the middle."""
        # Renderers disagree about a view box of other proportions, so the fitting is done here.
        scale = min(pixel_width / self.width, pixel_height / self.height)
        fitted = place(self, pixel_width / 2, pixel_height / 2, self.width * scale)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixel_width:g}" '
            f'height="{pixel_height:g}" viewBox="0 0 {pixel_width:g} {pixel_height:g}">'
            f"{fitted}</svg>"
        ).encode()


def square(*parts: str) -> Picture:
    """A picture of 100 by 100, the size that most are drawn at. Later parts lie on top."""
    return Picture(100, 100, "".join(parts))


def place(picture: Picture, x: float, y: float, width: float, turn: float = 0) -> str:
    """`picture` as part of another: centred on x, y and turned clockwise, in degrees."""
    return (
        f'<g transform="translate({x:.3f} {y:.3f}) rotate({turn:.2f}) '
        f"scale({width / picture.width:.5f}) "
        f'translate({-picture.width / 2:g} {-picture.height / 2:g})">{picture.body}</g>'
    )
