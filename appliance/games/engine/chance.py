"""What the dice or another device of chance can give, and which outcome a secret picks."""

import hmac
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import product
from math import prod

from msgspec import Struct

PIPS = ("1", "2", "3", "4", "5", "6")
MOST_LISTED = 6**5
"""Outcomes. Eight dice of twenty sides have billions."""

Sides = Mapping[str, int]
"""Each face of one die, and on how many of its sides it is."""


class Chance(Struct, frozen=True, dict=True):
    """Something that is left to chance now. An outcome is its kind and a face of each die."""

    kind: str
    player: str | None
    dice: tuple[Sides, ...]

    @cached_property
    def tickets(self) -> int:
        """How many equally likely ways it can fall."""
        return prod(sum(sides.values()) for sides in self.dice)

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        """Whole actions, such as `roll 4`. Too many to list are one entry, with `*` for a face."""
        listable = prod(map(len, self.dice)) <= MOST_LISTED
        throws = product(*self.dice) if listable else [("*",) * len(self.dice)]
        return tuple(" ".join((self.kind, *throw)) for throw in throws)

    def can_give(self, action: str) -> bool:
        kind, *faces = action.split(" ")
        if kind != self.kind or len(faces) != len(self.dice):
            return False
        return all(face in sides for face, sides in zip(faces, self.dice, strict=True))

    def outcome(self, ticket: int) -> str:
        """The outcomes take the tickets in their order, each as many as it is likely."""
        action, tickets = self.kind, self.tickets
        for sides in self.dice:
            tickets //= sum(sides.values())
            for face, count in sides.items():
                if ticket < count * tickets:
                    action, ticket = f"{action} {face}", ticket // count
                    break
                ticket -= count * tickets
        return action


class Die(Struct, frozen=True, eq=False, dict=True):
    """One die, or several. Their throw is one face with spaces in it, such as `3 5`."""

    faces: Sides
    rolls_again: Callable[[str, str], bool] = lambda _player, _face: False
    """From the player and the throw: whether that alone earns another roll."""
    others: tuple[Sides, ...] = ()
    """The dice that are thrown with it."""
    drawn_as: Callable[[Sides, str], str] = lambda _sides, face: face
    """The name of the picture of one die's face."""

    @property
    def dice(self) -> tuple[Sides, ...]:
        return self.faces, *self.others

    @cached_property
    def alike(self) -> bool:
        return all(other == self.faces for other in self.others)

    def chance(self, player: str) -> Chance:
        if player not in self._chances:
            self._chances[player] = Chance("roll", player, self.dice)
        return self._chances[player]

    def picture(self, throw: str) -> str:
        return " ".join(["die", *map(self.drawn_as, self.dice, throw.split())])

    @cached_property
    def _chances(self) -> dict[str, Chance]:
        return {}


def draw(secret: bytes, chance: Chance, count: int) -> str:
    """The outcome of a player's chance of this kind, after `count` earlier ones.

    The same arguments give the same outcome, so neither undo nor a power cut buys a new roll.
    """
    message = f"{chance.kind} {chance.player or ''} {count}".encode()
    # 256 bits shared out over fewer than 10**11 tickets: the bias is below one part in 10**66.
    return chance.outcome(int.from_bytes(hmac.digest(secret, message, "sha256")) % chance.tickets)
