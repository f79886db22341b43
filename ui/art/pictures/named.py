"""Pictures by name, for layers that cannot import artwork: "die 6", "icon shield", "cone"."""

from collections.abc import Callable
from functools import cache

from appliance.games.engine.game import Game
from ui.art.pictures import menu, moves, pieces
from ui.art.pictures.icons import icon
from ui.art.players import awards
from ui.art.players.faces import face
from ui.art.svg.palette import INK
from ui.art.svg.picture import Picture, place
from ui.family import families

_KINDS: dict[str, Callable[..., Picture]] = {
    "award": awards.award,
    "cake": pieces.cake,
    "card": pieces.card,
    "cone": pieces.cone,
    "cup": pieces.cup,
    "die": pieces.die,
    "face": face,
    "icon": lambda name: icon(name, INK),
    "mode": menu.mode_picture,
    "piece": pieces.piece,
    "racetrack": pieces.racetrack,
    "rainbow": menu.rainbow,
    "speed_lines": menu.speed_lines,
    "smoke": pieces.smoke,
    "start_flag": pieces.start_flag,
    "trophy": pieces.trophy,
    **moves.MOVES,
}


def picture(name: str) -> Picture:
    kind, *which = name.split()
    if kind in _KINDS:
        return _KINDS[kind](*which)
    theirs = {key: draw for family in families().values() for key, draw in family.pictures.items()}
    if kind not in theirs:
        raise LookupError(f"No picture is named {name!r}. Choose from {sorted(_KINDS | theirs)}.")
    return theirs[kind](*which)


def sticker(name: str) -> Picture:
    return awards.sticker(name, picture(name))


@cache
def cover(game: Game) -> Picture:
    parts = (place(picture(name), *where) for name, *where in game.cover)
    return Picture(160, 120, "".join(parts))
