"""Every picture of a thing, in one place. All are cached, and square unless they say otherwise."""

from appliance.games.catalogue import all_seats
from ui.art.pictures.dice import die
from ui.art.pictures.figures import car, pawn, token
from ui.art.pictures.menu import language_picture, logo
from ui.art.pictures.race import card, card_symbol, cone, cup, racetrack, smoke, start_flag, trophy
from ui.art.players.people import cake, robot
from ui.art.svg.picture import Picture

__all__ = [
    "cake",
    "car",
    "card",
    "card_symbol",
    "cone",
    "cup",
    "die",
    "language_picture",
    "logo",
    "pawn",
    "piece",
    "racetrack",
    "robot",
    "smoke",
    "start_flag",
    "token",
    "trophy",
]


def piece(player: str) -> Picture:
    return car(player) if drives(player) else pawn(player)


def drives(player: str) -> bool:
    return all_seats()[player].figure.startswith("car")


def badge(player: str) -> Picture:
    """The piece where there is little room: a pawn is too slim for that."""
    return car(player) if drives(player) else token(player)
