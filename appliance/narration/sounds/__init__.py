"""Pitboard's sounds: a file for the speaker, and a tune for a buzzer.

`python -m tests.tools.synthesiser` writes the files.
"""

from functools import cache
from pathlib import Path

from appliance.games.catalogue import all_seats
from hardware.speaker import Sound

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def notes(tune: str) -> list[tuple[float, float]]:
    """Hertz and seconds, from notes and their milliseconds: "C5 70, - 30". A rest is 0 Hz."""
    pairs = map(str.split, tune.split(","))
    return [(0 if note == "-" else hertz(note), int(length) / 1000) for note, length in pairs]


def hertz(note: str) -> float:
    """The pitch of a white key, such as "A4"."""
    return 440 * 2 ** (int(note[1]) - 4 + _SEMITONES_FROM_A[note[0]] / 12)


FOLDER = Path(__file__).parent / "wav"

# A note and its milliseconds; "-" is a rest. A buzzer plays from A3 to A5.
_TUNES = {
    "click": "A5 15",
    "tumble": "E5 20, - 40, C5 20, - 50, G5 20, - 70, D5 20, - 90, F5 20, - 70, C5 40",
    "bonus": "C5 60, E5 60, G5 60, E5 60, A5 140",
    "hop": "E5 30",
    "capture": "A5 50, F5 50, D5 50, A4 50, D4 120",
    "home": "G4 90, C5 90, E5 90, G5 260",
    "card": "D5 50, - 20, A5 120",
    "nope": "E4 130, - 30, C4 200",
    "undo": "G5 50, E5 50, C5 80",
    "pit_stop": "A5 40, - 30, A5 40, - 30, A5 40, - 120, C5 110, E5 110, G5 110, A5 380",
    "stall": "E4 160, - 50, D4 160, - 90, C4 160, - 140, B3 120, - 190, A3 300",
    "engine": ", ".join(["C4 125, E4 125, G4 125, C5 125, G4 125, C5 125, G4 125, E4 125"] * 4),
    "fanfare": "C4 140, E4 140, G4 140, C5 380, - 40, A4 140, C5 140, D5 140, E5 380, - 40, "
    "D5 140, E5 140, F5 140, G5 800",
    "moment": "E5 60, G5 60, A5 60, - 30, G5 60, A5 200",
    "hello": "C5 120, G5 120, E5 120, A5 120, G5 300",
}


@cache
def sound(name: str) -> Sound:
    """One of the effects, or a seat's jingle."""
    return Sound(FOLDER / f"{name}.wav", tuple(notes(_TUNES.get(name) or all_seats()[name].jingle)))


def every_sound() -> list[str]:
    return [*_TUNES, *all_seats()]
