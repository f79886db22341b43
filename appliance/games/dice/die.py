"""The dice that the house rules describe."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from appliance.base.errors import PitboardError
from appliance.base.i18n import N_, _
from appliance.base.user_input import one_of, shown, tidy
from appliance.games.engine.chance import PIPS, Die, Sides
from appliance.games.engine.house_rules import Rules

MOST_DICE = 8
FEWEST_FACES, MOST_FACES = 2, 20
NUMBERS = tuple(map(str, range(21)))

COLOURS = {
    "red": N_("red"),
    "yellow": N_("yellow"),
    "green": N_("green"),
    "blue": N_("blue"),
    "orange": N_("orange"),
    "purple": N_("purple"),
    "white": N_("white"),
    "black": N_("black"),
}
PICTURES = {
    "apple": N_("the apple"),
    "pear": N_("the pear"),
    "plum": N_("the plum"),
    "cherries": N_("the cherries"),
    "basket": N_("the basket"),
    "raven": N_("the raven"),
    "sun": N_("the sun"),
    "flower": N_("the flower"),
    "fox": N_("the fox"),
    "frog": N_("the frog"),
    "trophy": N_("the trophy"),
    "flag": N_("the flag"),
    "cone": N_("the cone"),
    "blank": N_("blank"),
}
SETS = {
    "pips": PIPS,
    "1-3": ("1", "2", "3"),
    "colours": ("red", "yellow", "green", "blue", "orange", "purple"),
    "orchard": ("apple", "pear", "plum", "cherries", "basket", "raven"),
}
"""The faces that have a name together."""


def read_faces(given: object) -> str:
    """The `faces` rule as a record has it. Unlike dice have ` / ` between them."""
    dice = given.split("/") if isinstance(given, str) else [given]
    if len(dice) > MOST_DICE:
        raise PitboardError(_("there can be at most {most} dice").format(most=MOST_DICE))
    return " / ".join(spell(_read_die(die)) for die in dice)


def _read_die(given: object) -> Sequence[str]:
    if isinstance(given, str):
        given = re.sub(r"\s*[-–]\s*", "-", tidy(given.replace(",", " "))).split()
    if isinstance(given, list) and len(given) == 1:
        if ends := re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", str(given[0])):
            low, high = map(int, ends.groups())
            if not 0 <= low < high <= MOST_FACES:
                refusal = _("a range of faces must rise, within 0 to 20, unlike {value}")
                raise PitboardError(refusal.format(value=shown(given[0])))
            return NUMBERS[low : high + 1]
        return SETS[one_of(given[0], SETS, "faces")]
    if not isinstance(given, list) or not FEWEST_FACES <= len(given) <= MOST_FACES:
        refusal = _("faces must be one of {sets}, a range such as 1-12, or 2 to 20 faces")
        raise PitboardError(refusal.format(sets=", ".join(SETS)))
    known = (*NUMBERS, *COLOURS, *PICTURES)
    sides = [one_of(str(word) if type(word) is int else word, known, "faces") for word in given]
    if len(set(sides)) < FEWEST_FACES:
        raise PitboardError(_("a die needs at least two different faces"))
    return sides


def spell(sides: Sequence[str]) -> str:
    """One die: the name of its set, its range, or else its faces."""
    if name := next((name for name, same in SETS.items() if same == tuple(sides)), None):
        return name
    counts_up = sides[0] in NUMBERS and tuple(sides) == NUMBERS[int(sides[0]) :][: len(sides)]
    return f"{sides[0]}-{sides[-1]}" if counts_up else " ".join(sides)


def dice_of(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The sides of each die."""
    dice = tuple(tuple(_read_die(die)) for die in str(rules["faces"]).split("/"))
    return dice if len(dice) > 1 else dice * int(rules.get("dice", 1))


def highest(sides: Iterable[str]) -> str | None:
    return max(filter(str.isdigit, sides), key=int, default=None)


def total(throw: str, die: Die) -> int | None:
    """Of the dice that have numbers, if there are any. A blank counts as 0."""
    dice = zip(throw.split(), die.dice, strict=True)
    counted = [face for face, sides in dice if highest(sides)]
    return sum(int(face) for face in counted if face.isdigit()) if counted else None


def is_double(faces: Sequence[str]) -> bool:
    return len(faces) > 1 and len(set(faces)) == 1


def dice_for(rules: Rules) -> Die:
    return _dice(dice_of(rules), str(rules["again"]))


@lru_cache(maxsize=8)
def _dice(dice: tuple[tuple[str, ...], ...], again: str) -> Die:
    best = list(map(highest, dice))

    def rolls_again(_player: str, throw: str) -> bool:
        faces = throw.split()
        if again == "six":
            return any(face == top for face, top in zip(faces, best, strict=True))
        return again == "doubles" and is_double(faces)

    first, *others = map(Counter, dice)
    return Die(first, rolls_again, tuple(others), _drawn_as)


def _drawn_as(sides: Sides, face: str) -> str:
    """A number that pips cannot show, or that is on no cube, comes with its count of sides."""
    count = sum(sides.values())
    if face.isdigit() and (count > len(PIPS) or face not in PIPS):
        return f"{face}/{count}"
    # The picture called blue is Junior's, which stands for any colour.
    return "plain-blue" if face == "blue" else face
