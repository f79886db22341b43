"""The built-in boards, and boards that no reader has checked."""

from dataclasses import replace

from appliance.games.catalogue import GAMES, decode_board
from appliance.games.junior import rules as junior
from appliance.games.ludo import board as ludo
from appliance.games.piston import rules as piston

BUILT_IN = {game.id: game.boards.default for game in GAMES.values() if game.boards}
RING_LIMITS = {
    "ludo": ludo.RING_LIMITS,
    "junior": junior.RING_LIMITS,
    "piston": piston.RING_LIMITS,
}
LUDO = GAMES["ludo"].boards.built_in
BOXES = {box.id: box for box in GAMES["ludo"].boxes}


def random_ludo_board(rng, ring=None):
    """Any that the reader takes."""
    seats = rng.sample(list(GAMES["ludo"].seats), rng.randint(2, 6))
    least = max(ludo.RING_LIMITS[0], 4 * len(seats) + 1)
    ring = max(least, ring or rng.randint(least, ludo.RING_LIMITS[1]))
    data = {
        "game": "ludo",
        "ring": ring,
        "seats": seats,
        "turn_off": ring - rng.randrange(2),
        "home": rng.randint(*ludo.HOME_LIMITS),
        "finish": rng.choice(["squares", "centre"]),
        "safe": rng.sample(range(ring), rng.randrange(9)),
    }
    if ring % len(seats) or rng.random() < 0.3:
        data["starts"] = sorted(rng.sample(range(ring), len(seats)))
    return decode_board(data)


def unchecked(game, ring, **fields):
    return replace(BUILT_IN[game], ring=ring, **fields)
