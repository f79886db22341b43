"""The picture by which a child knows a set of dice."""

import math

from appliance.games.engine.chance import Die
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.svg.paint import solid
from ui.art.svg.palette import GRASS, INK
from ui.art.svg.paths import circle
from ui.art.svg.picture import Picture, place


def emblem(die: Die) -> Picture:
    """One die of colours or pictures shows them all, since none of them tells the others."""
    throw, earns = _telling_throw(die)
    faces = die.picture(throw).split()[1:]
    if not (die.others or all(map(str.isdigit, die.faces))):
        faces = [die.drawn_as(die.faces, face) for face in die.faces][:8]
    columns = len(faces) if len(faces) <= 3 else math.ceil(len(faces) / 2)
    cells = (divmod(index, columns) for index in range(len(faces)))
    dice = (
        place(pieces.die(face), 100 * column + 50, 100 * row + 50, 100)
        for face, (row, column) in zip(faces, cells, strict=True)
    )
    width, height = 100 * columns + 50 * earns, 100 * math.ceil(len(faces) / columns)
    return Picture(width, height, "".join(dice) + _again(width - 26, height / 2) * earns)


def _telling_throw(die: Die) -> tuple[str, bool]:
    """One that earns another roll, if any does; and whether it does."""
    mixed = " ".join(list(sides)[-1 - n % len(sides)] for n, sides in enumerate(die.dice))
    alike = " ".join([[*die.faces][-1]] * len(die.dice)) if die.alike else mixed
    earning = next((throw for throw in (mixed, alike) if die.rolls_again("", throw)), None)
    return earning or mixed, earning is not None


def _again(x: float, y: float) -> str:
    return solid(circle(x, y, 23), GRASS) + place(icon("again", INK), x, y, 32)
