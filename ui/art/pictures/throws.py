"""The picture by which a child knows a set of dice."""

from itertools import cycle, islice

from appliance.games.engine.chance import Die
from ui.art.pictures import named
from ui.art.pictures.icons import icon
from ui.art.svg.paint import solid
from ui.art.svg.palette import GRASS, INK
from ui.art.svg.paths import circle
from ui.art.svg.picture import Picture, place, square


def emblem(die: Die) -> Picture:
    throw, earns = _telling_throw(die)
    parts = [named.picture(die.picture(throw)).body]
    if faces := _unlike_faces(die):
        parts = [place(square(*parts), 50, 38, 76), _row(faces, 50, 88, 100, 24)]
    return square(*parts, _again(81, 19) if earns else "")


def wide_emblem(die: Die) -> Picture:
    """The same in 300 by 100."""
    throw, earns = _telling_throw(die)
    if faces := _unlike_faces(die):
        rows = (
            _row(half, 200, y, 160, 50) for half, y in ((faces[:3], 25), (faces[3:], 75)) if half
        )
        body = place(named.picture(die.picture(throw)), 65, 50, 100) + "".join(rows)
    else:
        dice = [named.picture(die.picture(face)) for face in throw.split()]
        body = _row(dice, 150, 50, 230 if earns else 290, 100)
    return Picture(300, 100, body + (_again(281, 19) if earns else ""))


def _telling_throw(die: Die) -> tuple[str, bool]:
    """One that earns another roll, if any does; and whether it does."""
    mixed = " ".join(islice(cycle(reversed(list(die.faces))), die.count))
    alike = " ".join([die.lucky] * die.count)
    earning = next((throw for throw in (mixed, alike) if die.rolls_again("", throw)), None)
    return earning or mixed, earning is not None


def _unlike_faces(die: Die) -> list[Picture]:
    """All of them, unless they are numbers: one colour or picture does not tell the others."""
    if all(map(str.isdigit, die.faces)):
        return []
    return [named.picture(die.picture(face)) for face in die.faces]


def _row(pictures: list[Picture], x: float, y: float, room: float, widest: float) -> str:
    width = min(widest, room / len(pictures))
    left = x - width * (len(pictures) - 1) / 2
    return "".join(place(one, left + index * width, y, width) for index, one in enumerate(pictures))


def _again(x: float, y: float) -> str:
    return solid(circle(x, y, 17), GRASS, outline=2.5) + place(icon("again", INK), x, y, 24)
