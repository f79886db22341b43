"""A game in pictures and short sentences, the same on the screen and from the speaker."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine import events as e
from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.offers import Offer
from appliance.games.engine.state import State

_NUMBERS = {
    "1": N_("one"),
    "2": N_("two"),
    "3": N_("three"),
    "4": N_("four"),
    "5": N_("five"),
    "6": N_("six"),
}


class Line(NamedTuple):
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
    if_possible: bool = False
    """The move may not apply: only the table can tell."""


class Correction(NamedTuple):
    """Something that only the table can know, as a menu offers it."""

    action: str
    picture: str
    text: str


class Question(NamedTuple):
    """Of a set-up by ear."""

    text: str
    answers: Mapping[str, Rules]
    """Each as it is said, with the house rules that it sets."""


class Section(NamedTuple):
    """Of a rulebook."""

    picture: str
    title: str
    text: str
    """It may name a house rule's value, such as `{pawns}`."""
    when: Callable[[Rules, Board | None], bool] = lambda _rules, _board: True


class Scene(Protocol):
    """The game as it stands, and who is playing it."""

    @property
    def state(self) -> State: ...

    def name(self, player: str) -> str: ...

    def is_computer(self, player: str | None) -> bool: ...


class Wording:
    """What every game says. A game's own subclass adds the rest."""

    def face_name(self, face: str) -> str:
        return _(_NUMBERS[face])

    def explain(self, event: e.Event, scene: Scene) -> list[Line]:
        match event:
            case e.Rolled(opening=True) if len(scene.state.events) == 1:
                return [Line("icon dice", _("The highest roll begins."), routine=True)]
            case e.Rolled(opening=False) if scene.state.mode == "companion":
                return self.advice(event, scene)
            case e.Tied():
                return [Line("icon again", _("A tie! The highest rollers go again."))]
            case e.Begins(player):
                text = _("{name} begins!").format(name=scene.name(player))
                return [Line("start_flag", text, asks_to_roll=True)]
            case e.Finished(player, place):
                text = _("{name} is home, in place {place}!")
                return [Line("icon medal", text.format(name=scene.name(player), place=place))]
            case e.Won(player):
                text = _("{name} wins the game!")
                return [Line("trophy", text.format(name=scene.name(player)))]
            case e.WonTogether():
                return [Line("trophy", _("Everyone wins!"))]
        return []

    def advice(self, roll: e.Rolled, scene: Scene) -> list[Line]:
        """What to do with a roll, when no referee follows the board."""
        return []

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        """Asks for something other than a roll."""
        return None

    def reason(self, action: str, scene: Scene) -> Line | None:
        """Why a hint suggests that choice."""
        return None

    def addressee(self, event: e.Event, scene: Scene) -> str | None:
        """Whom the voice has to name, because it has called the next player already."""
        return None

    def instructions(self) -> Line | None:
        """How a mode with no players is worked."""
        return None

    def corrections(self, scene: Scene) -> list[Correction]:
        """Beside those that every game has."""
        return []

    def endings(self, scene: Scene) -> list[Correction]:
        """Beside one player's win."""
        return []

    def question(self, chosen: Rules, kept: Sequence[Rules]) -> Question | None:
        """What a set-up by ear still has to ask. `kept` is what the family made on the screen."""
        return None

    def longest_wait(self, count: int, face: str) -> str:
        """For the die's lucky face."""
        return ngettext(
            "The longest wait for a six was {count} roll.",
            "The longest wait for a six was {count} rolls.",
            count,
        ).format(count=count)
