"""The forms that a game's words take: a line, a question, a part of its rulebook or its lesson."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import Rules


class Line(NamedTuple):
    """A picture and a short sentence, the same on the screen and from the speaker."""

    picture: str
    text: str
    routine: bool = False
    """Goes without saying, once it has been explained."""
    asks_to_roll: bool = False
    """Nobody needs to be told that again."""
    brief: str | None = None
    """What the voice says instead, once it has been explained."""
    plain_to_see: bool = False
    """Where there is a screen, it goes without saying once it has been explained."""
    topic: str = ""
    """Lines that share one count as the same explanation. By default, those with the same words."""
    move: tuple[str, ...] = ()
    """What to do on the board, as named pictures; `picture` stands in. Several: one of them."""
    language: str = ""
    """Of the text, if it concerns a player who has one of their own."""

    @property
    def steps(self) -> int:
        """How many squares its picture has to count."""
        counted = (name.split() for name in self.move if name.startswith(("footprints", "drive")))
        return next((int(count) for _kind, count in counted), 0)


class Correction(NamedTuple):
    """Something that only the table can know, as a menu offers it."""

    action: str
    picture: str
    text: str
    who: str = ""
    """The question, if the action needs a player after it."""


class Question(NamedTuple):
    """One that a set-up by ear asks about the house rules."""

    text: str
    answers: Mapping[str, Rules]
    """Each as it is said, with the house rules that it sets."""


class Section(NamedTuple):
    """One part of a rulebook."""

    picture: str
    title: str
    text: str
    """It may name a house rule's value, such as `{pawns}`."""
    when: Callable[[Rules, Board | None], bool] = lambda _rules, _board: True


class Beat(NamedTuple):
    """One action of a lesson, with its words in the language of the moment."""

    action: str = ""
    """An outcome, a choice, or a correction that skips ahead. The last beat has none."""
    text: str = ""
    """Said before the action."""
    ask: str = ""
    """Said next: what the child must do. A beat without it plays by itself."""
    picture: str = ""
    """Shown with the text, in place of the last move."""
