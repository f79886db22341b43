"""How long a game of Ludo is."""

from math import log

from appliance.games.engine.state import Setup
from appliance.games.pawns.board import board_of
from appliance.games.pawns.length import Estimate

_WEIGHTS = {
    "always": -0.17,
    "players": -0.128,
    "play_on": 0.207,
    "exact": 0.071,
    "no_home_jump": 0.034,
    "pawns": 0.223,
    "rivals": 0.437,
    "rivals squared": -0.084,
    "rivals on a long ring": 0.205,
    "hurried": 0.315,
    "must_capture": 0.257,
    "safe_squares": -0.061,
    "blocks": 0.017,
    "centre": -0.12,
}


def _plain(setup: Setup) -> float:
    """Each pawn needs a six and goes round at 3.5 a roll, and the first six is six rolls away."""
    rules = setup.rules
    trip = 1 + board_of(setup).finish / 3.5
    return len(setup.players) * (int(rules["pawns"]) * trip + 6 * (not rules["head_start"]))


def _terms(setup: Setup) -> dict[str, float]:
    board, rules = board_of(setup), setup.rules
    players, pawns = len(setup.players), int(rules["pawns"])
    rivals = 0 if rules["no_captures"] else (players - 1) * pawns / 12
    # Pawns that must come out all at once crowd the ring, and are captured far more often.
    hurried = rivals * pawns / 4 * bool(rules["must_enter"])
    exact = bool(rules["exact_home"] or board.centre)
    return {
        "always": 1,
        "players": log(players),
        "play_on": log(players - 1) * bool(rules["play_on"]),
        "exact": exact * 40 / board.ring,
        "no_home_jump": (pawns - 1) * bool(rules["no_home_jump"]) * 40 / board.ring,
        "pawns": log(pawns),
        "rivals": rivals,
        "rivals squared": rivals**2,
        "rivals on a long ring": rivals * log(board.ring / 40),
        "hurried": hurried,
        "must_capture": rivals * bool(rules["must_capture"]),
        "safe_squares": rivals * bool(rules["safe_squares"]) * len(board.safe) * 10 / board.ring,
        "blocks": rivals * bool(rules["blocks"]),
        "centre": rivals * board.centre,
    }


ROLLS = Estimate(_plain, _terms, _WEIGHTS)
