"""Which family draws each game. A game that is not listed gets the plain pages."""

from ui.games.dice import DICE
from ui.games.five import FIVE
from ui.games.pawns import PAWNS
from ui.games.piston import PISTON

FAMILIES = {"ludo": PAWNS, "junior": PAWNS, "piston": PISTON, "dice": DICE, "five": FIVE}
