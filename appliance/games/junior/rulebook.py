"""The rules of Ludo Junior, for the screen and for paper."""

from appliance.base.i18n import N_
from appliance.games.engine.wording import Section
from appliance.games.pawns.rulebook import HEAD_START, NO_CAPTURES, when

RULEBOOK = (
    Section(
        "cake",
        N_("Getting ready"),
        N_(
            "Put your pieces in your corner: {pawns} each. Whoever has the next birthday begins."
            " Take turns clockwise."
        ),
    ),
    HEAD_START,
    Section(
        "die red",
        N_("Moving"),
        N_(
            "Move one piece to the next square of the colour you rolled. It cannot go there"
            " if your own piece is in the way."
        ),
    ),
    Section(
        "die blue",
        N_("Your colour, or blue"),
        N_(
            "Bring a piece onto your start square, or move one. Blue is any colour you like."
            " Then roll again."
        ),
    ),
    Section(
        "die blank",
        N_("The blank face"),
        N_("Roll the blank face, and your turn is over."),
        when("blank_face"),
    ),
    Section(
        "icon shield",
        N_("Capturing"),
        N_(
            "Land on someone else's piece, and it goes back to its corner. A piece on its own"
            " colour is safe: nobody can land there."
        ),
        when(off="no_captures"),
    ),
    NO_CAPTURES,
    Section(
        "icon home",
        N_("Coming home"),
        N_("Roll a colour that no longer lies ahead of a piece, and that piece goes home."),
    ),
    Section("trophy", N_("Winning"), N_("Be the first with all your pieces at home.")),
)
