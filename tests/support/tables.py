"""Line-ups of people with faces and names, round a screen that stands or lies flat."""

from dataclasses import replace

from appliance.people import FACES, Person
from tests.support.rig import lineup

SIX = "red green purple yellow black blue"
ROUND = "bottom left top right"
_NAMES = ("Zoë", "Tom", "Oma", "Annemarie", "Papa", "")


def family(game, players, mode="companion", *, edges="", own_die=False, **more):
    """The first of the players begins."""
    seats = players.split()
    guests = lineup(game, players, mode, seats[0], **more)
    people = {
        seat: Person(f"{face}-id", face, name)
        for seat, face, name in zip(seats, FACES, _NAMES, strict=False)
        if seat not in guests.bots
    }
    around = dict(zip(seats, edges.split(), strict=False))
    return replace(guests, people=people, edges=around, own_die=own_die)


def rolls(faces):
    return [f"roll {face}" for face in faces]
