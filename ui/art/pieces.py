"""Every picture of a thing, in one place. All are cached, and square unless they say otherwise."""

from appliance.games.pieces import DRIVERS
from ui.art.cards import card, card_symbol
from ui.art.cars import car
from ui.art.dice import die
from ui.art.flags import language_picture
from ui.art.pawns import pawn, token
from ui.art.people import cake, robot
from ui.art.picture import Picture
from ui.art.race import cone, cup, racetrack, smoke, start_flag, trophy
from ui.art.tiles import game_picture, logo, mode_picture

__all__ = [
    "cake",
    "car",
    "card",
    "card_symbol",
    "cone",
    "cup",
    "die",
    "game_picture",
    "language_picture",
    "logo",
    "mode_picture",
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
    return car(player) if player in DRIVERS else pawn(player)
