"""The six people who play in every measurement."""

from appliance.games.catalogue import make_setup
from appliance.match.lineup import Lineup
from appliance.people import FACES, Person
from tests.support.boards import BOXES

SIX = BOXES["six"]
NAMES = ("Zoë", "Tom", "Oma", "Noor", "Felix", "Ada")
PEOPLE = {
    seat: Person(face, face, name)
    for seat, face, name in zip(SIX.seats, FACES, NAMES, strict=False)
}

LUDO = Lineup(make_setup("ludo", "companion", SIX.seats, "red", board=SIX.board), people=PEOPLE)
