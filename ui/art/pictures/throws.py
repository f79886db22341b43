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
    """In 300 by 100. One die of colours or pictures shows them all, since no one tells the rest."""
    throw, earns = _telling_throw(die)
    faces = die.picture(throw).split()[1:]
    if not (die.others or all(map(str.isdigit, die.faces))):
        faces = [die.drawn_as(die.faces, face) for face in die.faces][:8]
    pictures = list(map(pieces.die, faces))
    if len(faces) > 4:
        half = math.ceil(len(faces) / 2)
        body = _row(pictures[:half], 25, 50) + _row(pictures[half:], 75, 50)
    else:
        body = _row(pictures, 50, min(100, (230 if earns else 290) / len(faces)))
    return Picture(300, 100, body + (_again(281, 19) if earns else ""))


def _telling_throw(die: Die) -> tuple[str, bool]:
    """One that earns another roll, if any does; and whether it does."""
    mixed = " ".join(list(sides)[-1 - n % len(sides)] for n, sides in enumerate(die.dice))
    alike = " ".join([die.lucky] * len(die.dice)) if die.alike else mixed
    earning = next((throw for throw in (mixed, alike) if die.rolls_again("", throw)), None)
    return earning or mixed, earning is not None


def _row(pictures: list[Picture], y: float, width: float) -> str:
    left = 150 - width * (len(pictures) - 1) / 2
    return "".join(place(one, left + index * width, y, width) for index, one in enumerate(pictures))


def _again(x: float, y: float) -> str:
    return solid(circle(x, y, 17), GRASS, outline=2.5) + place(icon("again", INK), x, y, 24)
