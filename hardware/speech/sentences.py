"""Text as the voices must see it: by the sentence, with no markup, and some words respelled."""

import re
import unicodedata
from typing import NamedTuple

# Words that the voices get wrong: they would spell out the "Mc", or say "Ben" as "Bane".
_RESPELLED = {
    "en": {
        "Cruz": "Crooz",
        "Swervez": "Swer-vezz",
        "Zoé": "Zo-ee",
        "Zoë": "Zo-ee",
        "Chloé": "Chloe",
        "Léa": "Leah",
    },
    "nl": {
        "McQueen": "Mekwien",
        "Cruz": "Kroes",
        "Swervez": "Sweurvez",
        "Pitboard": "Pitbord",
        "Race": "Rees",
        "racen": "reesen",
        "racebaan": "reesbaan",
    },
    "fr": {
        "McQueen": "Mac Couine",
        "Cruz": "Krouze",
        "Swervez": "Souervèz",
        "Pitboard": "Pitborde",
        "Noah": "Noa",
        "Storm": "Storme",
        "Ludo": "Ludeau",
    },
    "de": {
        "McQueen": "Mäckwihn",
        "Cruz": "Kruhs",
        "Swervez": "Swörwes",
        "Pitboard": "Pittbord",
        "Ben": "Benn",
        "Storm": "Storrm",
    },
}
_INITIALS = {"USB", "HDMI", "LED", "FAT", "PDF"}
"""Words in capitals that are meant to be spelled out."""


class Sentence(NamedTuple):
    """What a voice renders in one go."""

    text: str
    language: str
    speed: float = 1.0


def sentences(text: str, language: str, speed: float = 1.0) -> list[Sentence]:
    parts = re.split(r"(?<=[.!?]) ", respelled(plain(text), language))
    # A German voice would read the "7." of "The volume is 7." as "seventh".
    parts = [re.sub(r"(?<=\d)\.$", "", part) for part in parts]
    # Between dice, the voice's pause at a comma is only lost time.
    parts = [re.sub(r"(?<=\d), (?=\d)", " ", part) for part in parts]
    return [Sentence(part, language, speed) for part in parts if any(map(str.isalnum, part))]


def plain(text: str) -> str:
    """Pico obeys <tags>, the others read [[...]] as phonemes, and espeak-ng obeys control codes."""
    kept = (char if char.isprintable() and char not in "[]<>" else " " for char in text)
    return " ".join("".join(kept).replace("’", "'").split())


def respelled(text: str, language: str) -> str:
    spellings = _RESPELLED.get(language, {})
    text = re.sub(r"\w{2,}", lambda word: _as_a_name(word[0]), text)
    return re.sub(r"\w+", lambda word: spellings.get(word[0], word[0]), text)


def _as_a_name(word: str) -> str:
    """The voices spell out a word in capitals, such as "MIA". One with no vowel is initials."""
    has_vowel = re.search("[AEIOUY]", unicodedata.normalize("NFD", word))
    return word.capitalize() if word.isupper() and has_vowel and word not in _INITIALS else word
