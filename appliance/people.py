"""The people who play, and what they are called so that no two are called the same."""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from appliance.base.i18n import N_, _
from appliance.base.user_input import printable

MAX_NAME = 14
MAX_SAY_AS = 20

FACES = {
    "fox": N_("Fox"),
    "rabbit": N_("Rabbit"),
    "frog": N_("Frog"),
    "bear": N_("Bear"),
    "cat": N_("Cat"),
    "pig": N_("Pig"),
    "lion": N_("Lion"),
    "panda": N_("Panda"),
    "owl": N_("Owl"),
    "dog": N_("Dog"),
    "elephant": N_("Elephant"),
    "duck": N_("Duck"),
    "monkey": N_("Monkey"),
    "penguin": N_("Penguin"),
    "cow": N_("Cow"),
    "mouse": N_("Mouse"),
}
"""Each animal's name, by the id that is stored. Neighbours differ in colour and outline."""


@dataclass(frozen=True)
class Person:
    """Someone of the family, who is the same in every game and colour."""

    id: str
    face: str
    name: str = ""
    """Without one, they go by their animal."""
    say_as: str = ""
    """A spelling for the voice, if it gets the name wrong."""
    language: str = ""
    """Of their turns. Empty for the language of the appliance."""
    head_start: int = 0
    """How many of their pieces begin at home, or laps begin driven."""

    @classmethod
    def new(cls, face: str, name: str = "") -> "Person":
        return cls(secrets.token_hex(8), face, clean_name(name))


def animal_name(face: str) -> str:
    return _(FACES[face])


def clean_name(text: str) -> str:
    """The name as it is kept: composed accents, single spaces, nothing invisible."""
    return printable(unicodedata.normalize("NFC", text))


_LATIN = r" -~\xa0-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u1ea0-\u1ef9\u2019"
_GREEK_AND_CYRILLIC = (
    r"\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce\u0400-\u0481\u048a-\u0513"
)
_NOT_IN_THE_FONT = f"[^{_LATIN}{_GREEK_AND_CYRILLIC}]"
_NOT_FOR_THE_VOICES = f"[^{_LATIN}]"


class Called(NamedTuple):
    """A name, and what may be added to tell it from another."""

    name: str
    animal: str = ""
    seat: str = ""


def for_the_screen(name: str) -> str:
    """As much of it as the font can draw; empty if that is nothing."""
    return _without(_NOT_IN_THE_FONT, name)


def drawable(text: str) -> str:
    """With a dot for each letter that the font lacks, for where the text is being edited."""
    return re.sub(_NOT_IN_THE_FONT, "·", text)


def for_the_ear(name: str) -> str:
    """As much of it as our voices can say; empty if that is nothing."""
    return _without(_NOT_FOR_THE_VOICES, name)


def called(person: Person, *, aloud: bool = False) -> Called:
    if aloud:
        name = for_the_ear(person.say_as) or for_the_ear(person.name)
    else:
        name = for_the_screen(person.name)
    animal = animal_name(person.face)
    return Called(name, animal) if name else Called(animal)


def names_of(people: Iterable[Person], *, aloud: bool = False) -> dict[str, str]:
    """By id, for people who are listed together away from a game."""
    return told_apart({person.id: called(person, aloud=aloud) for person in people})


def told_apart(everyone: Mapping[str, Called]) -> dict[str, str]:
    """Namesakes get their animal ("Tom Fox"), failing that their seat, and last a number."""
    names = {key: one.name for key, one in everyone.items()}
    if not _namesakes(names):
        return names
    for surnames in (
        {key: one.animal for key, one in everyone.items()},
        {key: one.seat for key, one in everyone.items()},
    ):
        for namesakes in _namesakes(names):
            if len({surnames[key] for key in namesakes}) > 1:
                names |= {key: f"{names[key]} {surnames[key]}".strip() for key in namesakes}
    for namesakes in _namesakes(names):
        names |= {key: f"{names[key]} {number}" for number, key in enumerate(namesakes, 1)}
    return names


def _namesakes(names: Mapping[str, str]) -> list[list[str]]:
    plain = {key: _plain(name) for key, name in names.items()}
    shared = [name for name, count in Counter(plain.values()).items() if count > 1]
    return [[key for key in names if plain[key] == name] for name in shared]


def _plain(name: str) -> str:
    """Neither a child nor a voice tells Zoe from ZOË."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def _without(unwanted: str, name: str) -> str:
    left = " ".join(re.sub(unwanted, "", name).split())
    if left.islower():  # As a child types it. "de Wit" and "McKay" stay as they are.
        left = re.sub(r"(?<![^ -])\w", lambda first: first[0].title(), left)
    return left if any(c.isalnum() for c in left) else ""
