"""How long a game of Ludo Junior is."""

from math import log

from appliance.games.engine.state import Setup
from appliance.games.pawns.board import board_of
from appliance.games.pawns.length import Estimate

_WEIGHTS = {"always": -0.088, "players": -0.132, "pawns": 0.166, "rivals": 0.47}


def _plain(setup: Setup) -> float:
    """A pawn comes out, and the next square of a colour is 2.5 ahead."""
    rules = setup.rules
    trips = int(rules["pawns"]) * (1 + board_of(setup).ring / 2.5) - bool(rules["head_start"])
    return len(setup.players) * trips * (6 / 5 if rules["blank_face"] else 1)


def _terms(setup: Setup) -> dict[str, float]:
    rules = setup.rules
    players, pawns = len(setup.players), int(rules["pawns"])
    rivals = 0 if rules["no_captures"] else (players - 1) * pawns / 9
    return {"always": 1, "players": log(players), "pawns": log(pawns), "rivals": rivals}


ROLLS = Estimate(_plain, _terms, _WEIGHTS)
