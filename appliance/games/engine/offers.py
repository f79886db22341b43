"""What can be done now, and which press of the Cup does it."""

from enum import Enum
from typing import NamedTuple


class Gesture(Enum):
    """A press of the Cup, by its length."""

    TAP = "tap"
    HOLD = "hold"
    LONG = "long"


class Controls(Enum):
    """What the family plays with."""

    TOUCH = "a touchscreen"
    BUTTONS = "the Cup and a roll button"
    CUP = "only the Cup"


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
    then: str = ""
    """The kind of chance that this choice leads to, which follows with no second tap."""
    in_menu: bool = False
    """It is seldom needed, so the menu offers it, and no chooser."""
