"""How long things take at pace 1, in seconds. The table waits for what the screen animates."""

from collections.abc import Iterable, Sequence

from appliance.games.engine.events import Event

TUMBLE = 0.5
SUSPENSE = 0.15
"""Before the outcome of any other chance than a roll."""
LOCK = 0.4
HOP = 0.22
LONGEST_WALK = 1.6
KNOCK_BACK = 0.4
CELEBRATION = 6.0
ADMIRE_THE_WINNER = 2.0
"""The winner's last press must not carry on into the next menu."""
BEFORE_A_CHOICE = 1.2
"""After a roll, until the buttons that take the place of the die can be touched."""
BEFORE_SOLE_CHOICE = 0.3
COMPUTER_THINKS = 1.0
REACH_FOR_THE_PIECE = 3.5
COUNT_A_SQUARE = 0.6
CARRY_BACK = 3.0
LONGEST_COUNT = 8
"""Squares. Further than that, a child goes straight to the mark."""
LETTERS_A_SECOND = 14
"""A lesson waits for its words to be heard, or read."""
FOR_THE_HELPED = 1.5
"""A robot waits so much longer in a game with a helped player."""
BEFORE_A_HINT = 4.0
"""After this, a helped player is shown one unasked."""
PATIENCE = {"quick": 0.4, "steady": 1.0, "slow": 2.0}
"""For each pace that can be set on the screen."""


def hop_seconds(hops: int) -> float:
    return min(HOP, LONGEST_WALK / max(hops, 1))


def copy_seconds(events: Sequence[Event]) -> float:
    """Time for a child to move the real piece, before a computer player goes on."""
    squares = min(LONGEST_COUNT, sum(event.hops for event in events))
    knocked = any(event.knocks_back for event in events)
    return REACH_FOR_THE_PIECE + COUNT_A_SQUARE * squares + CARRY_BACK * knocked


def walk_seconds(events: Iterable[Event]) -> float:
    """How long the pieces are under way on the screen."""
    return sum(e.hops * hop_seconds(e.hops) + KNOCK_BACK * e.knocks_back for e in events)
