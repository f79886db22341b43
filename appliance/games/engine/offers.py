"""What can be done now, and which press of the Cup does it."""

from enum import Enum
from typing import NamedTuple


class Gesture(Enum):
    """A press of the Cup, by its length."""

    TAP = "tap"
    HOLD = "hold"
    LONG = "long"


class Offer(NamedTuple):
    """One thing that a player may do now: ask chance for something, or make a choice."""

    kind: str
    """A chance's kind, or a choice's first word."""
    player: str | None
    action: str = ""
    """The choice. Empty where chance decides."""
    gesture: Gesture | None = None
    awaited: bool = False
    """The table waits for it before it calls the next player to roll."""
    then_rolls: bool = False
    """The roll that this choice leads to follows with no second tap."""
