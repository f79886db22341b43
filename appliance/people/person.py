"""Someone who plays: made once, for every game and colour."""

import secrets
import unicodedata
from dataclasses import dataclass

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
