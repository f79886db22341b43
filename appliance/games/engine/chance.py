"""What the die, the Cup or the track can give, and which outcome a secret picks."""

import hmac
from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import accumulate, product
from math import prod
from typing import Literal, NamedTuple

from msgspec import Struct

PIPS = ("1", "2", "3", "4", "5", "6")


class Chance(NamedTuple):
    """A roll, pit stop or spin that can be asked for now."""

    kind: Literal["roll", "pit", "spin"]
    player: str | None
    outcomes: tuple[str, ...]
    """Whole actions, such as `roll 4`."""
    weights: tuple[int, ...]


class Die(Struct, frozen=True, eq=False, dict=True):
    """One die, or several alike. Their throw is one face with spaces in it, such as `3 5`."""

    faces: Mapping[str, int]
    """Each face of one die, and on how many of the sides it is."""
    lucky: str
    """The face that everyone waits for."""
    rolls_again: Callable[[str, str], bool] = lambda _player, _face: False
    """From the player and the throw: whether that alone earns another roll."""
    count: int = 1
    """How many are thrown together."""
    drawn_as: Mapping[str, str] = {}
    """The faces whose picture goes by another name."""

    def chance(self, player: str) -> Chance:
        if player not in self._chances:
            self._chances[player] = Chance("roll", player, *self._throws)
        return self._chances[player]

    def picture(self, throw: str) -> str:
        return " ".join(["die", *(self.drawn_as.get(face, face) for face in throw.split())])

    @cached_property
    def _chances(self) -> dict[str, Chance]:
        return {}

    @cached_property
    def _throws(self) -> tuple[tuple[str, ...], tuple[int, ...]]:
        throws = product(self.faces, repeat=self.count)
        sides = product(self.faces.values(), repeat=self.count)
        return tuple(" ".join(("roll", *throw)) for throw in throws), tuple(map(prod, sides))


def draw(secret: bytes, chance: Chance, count: int) -> str:
    """The outcome of a player's roll, pit stop or spin number `count`.

    The same arguments give the same outcome, so neither undo nor a power cut buys a new roll.
    """
    message = f"{chance.kind} {chance.player or ''} {count}".encode()
    bounds = list(accumulate(chance.weights))
    # 256 bits shared out over at most 10**9 tickets: the bias is below one part in 10**68.
    ticket = int.from_bytes(hmac.digest(secret, message, "sha256")) % bounds[-1]
    return chance.outcomes[bisect_right(bounds, ticket)]
