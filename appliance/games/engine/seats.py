"""A place at the table, and the colours that games share."""

from msgspec import Struct

from appliance.base.i18n import N_


class Seat(Struct, frozen=True):
    """A colour or a character that someone plays, with its look and its tune."""

    id: str
    """As records and commands spell it."""
    name: str
    """Translated where it is shown."""
    paint: str
    shape: str
    """Printed on the piece, for those who cannot tell the colours apart."""
    figure: str
    """`pawn`, or `car` and its build."""
    jingle: str
    """Notes and their milliseconds; `-` is a rest.

    Each has its own contour and rhythm, so that it is known on a buzzer too, and all are in one
    pentatonic scale, so that any two sound well in a row.
    """
    instrument: str


def by_id(*seats: Seat) -> dict[str, Seat]:
    return {seat.id: seat for seat in seats}


# Red and blue are dark, and green and purple light, for eyes that confuse their hues.
COLOURS = by_id(
    Seat("yellow", N_("Yellow"), "#FFD524", "star", "pawn", "C5 70, E5 70, G5 200", "bell"),
    Seat("red", N_("Red"), "#DE2B2B", "heart", "pawn", "A5 140, E5 200", "marimba"),
    Seat("black", N_("Black"), "#383948", "square", "pawn", "G4 90, - 30, G4 90, C5 140", "pluck"),
    Seat(
        "green",
        N_("Green"),
        "#41C463",
        "triangle",
        "pawn",
        "D5 60, G5 60, D5 60, A5 160",
        "whistle",
    ),
    Seat("blue", N_("Blue"), "#1B6FE0", "moon", "pawn", "G5 130, E5 65, C5 145", "horn"),
    Seat("white", N_("White"), "#F8F8FC", "diamond", "pawn", "A5 60, - 40, A5 60, D5 180", "bell"),
    Seat(
        "orange",
        N_("Orange"),
        "#FF8A1E",
        "bolt",
        "pawn",
        "C5 55, C5 55, D5 55, A4 175",
        "marimba",
    ),
    Seat("purple", N_("Purple"), "#BC84F5", "cross", "pawn", "A4 160, E5 60, D5 120", "whistle"),
)
FIRST_COLOURS = ("yellow", "red", "black", "green")
"""Those of Jumbo's boxes."""
