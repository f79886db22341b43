"""What each sound is made of, and how loud it is beside the others."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from appliance.games.catalogue import all_seats
from appliance.games.engine.seats import Seat
from appliance.narration.sounds import hertz
from appliance.narration.sounds import notes as read_tune
from tests.tools.synthesiser import instruments
from tests.tools.synthesiser.instruments import (
    bell,
    cough,
    horn,
    knock,
    marimba,
    motor,
    slide,
    swish,
    wheel_gun,
)
from tests.tools.synthesiser.samples import Samples, curve, faded, mix, times

Instrument = Callable[[float, float], Samples]


class Composition(NamedTuple):
    play: Callable[[], Samples]
    loudness: float
    """In decibels below full scale. What is heard most often is quietest."""


def _run(instrument: Instrument, notes: str, gap: float, ring: float, last: float) -> Samples:
    """Evenly spaced notes, each ringing for `ring` seconds but the last."""
    *opening, closing = map(hertz, notes.split())
    parts = [(index * gap, 0.8, instrument(pitch, ring)) for index, pitch in enumerate(opening)]
    return mix(*parts, (len(opening) * gap, 1, instrument(closing, last)))


def _jingle(seat: Seat) -> Samples:
    instrument, parts, start = getattr(instruments, seat.instrument), [], 0.0
    for pitch, length in read_tune(seat.jingle):
        if pitch:
            parts.append((start, 1.0, instrument(pitch, length + 0.03)))
        start += length
    return mix(*parts)


def _tumble() -> Samples:
    """A rattle that slows into three bounces, and a last knock as the die settles."""
    rattle = ((0, 1500), (0.035, 1900), (0.075, 1350), (0.11, 1750), (0.155, 1450), (0.205, 1650))
    bounces = ((0.265, 0.8, 1200), (0.335, 0.7, 1050), (0.385, 0.5, 1150), (0.42, 1, 800))
    return mix(
        *((start, 0.65, knock(pitch, 0.035)) for start, pitch in rattle),
        *((start, gain, knock(pitch, 0.08)) for start, gain, pitch in bounces),
    )


def _capture() -> Samples:
    away = slide((0, 700), (0.06, 1400), (0.4, 420))
    return mix(
        (0, 1, knock(620, 0.09)), (0.04, 0.55, away), (0.38, 0.7, marimba(hertz("G4"), 0.18))
    )


def _pit_stop() -> Samples:
    getaway = faded(motor(curve((0, 110), (0.25, 230), (0.3, 190), (0.66, 330))), 0.03, 0.35)
    return mix(
        *((0.18 * index, 0.8, wheel_gun(pitch)) for index, pitch in enumerate((800, 900, 1000))),
        (0.54, 0.17, getaway),
        (0.62, 0.75, _run(bell, "E5 G5 C6", 0.09, 0.2, 0.4)),
    )


def _stall() -> Samples:
    dying = faded(motor(curve((0, 190), (0.12, 200), (0.42, 125))), 0.01, 0.1)
    coughs = ((0.42, 1, 150), (0.55, 0.9, 138), (0.72, 0.8, 126), (0.94, 0.7, 114))
    return mix(
        (0, 0.24, dying),
        *((start, gain, cough(pitch, 0.12)) for start, gain, pitch in coughs),
        (1.1, 0.3, slide((0, 620), (0.3, 330))),
        (1.1, 0.5, swish(0.3, 1500)),
    )


def _engine() -> Samples:
    """Two cars round two bends. Each makes a whole number of cycles, so the loop has no seam."""
    lap = [math.tau * t / 4 for t in times(4)]
    leader = motor([190 - 34 * math.cos(2 * turn) + 12 * math.sin(3 * turn) for turn in lap])
    chaser = motor([143 + 22 * math.sin(2 * turn) - 8 * math.cos(turn) for turn in lap])
    return [
        first + second * (0.3 - 0.2 * math.cos(turn))
        for first, second, turn in zip(leader, chaser, lap, strict=True)
    ]


def _fanfare() -> Samples:
    def chord(notes: str, seconds: float) -> Samples:
        return mix(*((0, 1, horn(hertz(note), seconds)) for note in notes.split()))

    return mix(
        (0, 1, _run(horn, "C5 E5 G5 C6", 0.14, 0.15, 0.42)),
        (0.42, 0.45, chord("E5 G4", 0.42)),
        (0.84, 1, _run(horn, "F5 A5 C6 D6", 0.14, 0.15, 0.42)),
        (1.26, 0.45, chord("B5 G4", 0.42)),
        (1.68, 0.9, _run(horn, "G5 A5 B5 C6", 0.12, 0.13, 1.0)),
        (2.04, 0.42, chord("C5 E5 G5", 1.0)),
        (2.14, 0.5, _run(bell, "E6 G6 A6 C7", 0.08, 0.3, 0.65)),
    )


SCORE = {
    "click": Composition(lambda: knock(1500, 0.03), -24),
    "tumble": Composition(_tumble, -19),
    "bonus": Composition(lambda: _run(bell, "G5 C6 E6 G6", 0.055, 0.14, 0.3), -16),
    "hop": Composition(lambda: slide((0, 600), (0.06, 950)), -21),
    "capture": Composition(_capture, -15),
    "home": Composition(lambda: _run(marimba, "G4 C5 E5 G5 C6", 0.085, 0.25, 0.45), -14),
    "card": Composition(
        lambda: mix((0, 2, swish(0.1, 2200)), (0.08, 1, bell(hertz("D6"), 0.26))), -17
    ),
    "nope": Composition(lambda: _run(marimba, "C5 A4", 0.15, 0.2, 0.28), -19),
    "undo": Composition(lambda: slide((0, 1100), (0.12, 560), (0.2, 660)), -19),
    "pit_stop": Composition(_pit_stop, -14),
    "stall": Composition(_stall, -15),
    "engine": Composition(_engine, -18),
    "fanfare": Composition(_fanfare, -13),
    "moment": Composition(lambda: _run(bell, "C6 E6 G6 E6 G6", 0.07, 0.16, 0.4), -16),
    "hello": Composition(lambda: _run(marimba, "C5 G5 E5 A5 C6", 0.12, 0.3, 0.55), -16),
} | {player: Composition(partial(_jingle, seat), -16) for player, seat in all_seats().items()}
