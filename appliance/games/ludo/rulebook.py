"""The rules of Ludo, for the screen and for paper. Each section says when it is true."""

from appliance.base.i18n import N_
from appliance.games.engine.wording import Section
from appliance.games.pawns.rulebook import HEAD_START, NO_CAPTURES, when

_READY, _SIX, _MOVING = N_("Getting ready"), N_("A six"), N_("Moving")
_CAPTURING, _HOME, _WINNING = N_("Capturing"), N_("Coming home"), N_("Winning")

RULEBOOK = (
    Section(
        "piece yellow",
        _READY,
        N_(
            "Put your pieces in your corner: {pawns} each. Everyone rolls once, and the highest"
            " roll begins. Take turns clockwise."
        ),
    ),
    HEAD_START,
    Section(
        "die 6",
        _SIX,
        N_(
            "A six brings a piece onto your start square, or moves a piece six squares."
            " Every six earns another roll."
        ),
        when(off="must_enter three_sixes"),
    ),
    Section(
        "die 6",
        _SIX,
        N_(
            "A six brings a piece onto your start square, or moves a piece six squares."
            " Then roll again."
        ),
        when("three_sixes", off="must_enter"),
    ),
    Section(
        "die 6",
        _SIX,
        N_(
            "While a piece waits in your corner, a six must bring it out, and a piece on your start"
            " must move first. After a six, roll again."
        ),
        when("must_enter"),
    ),
    Section(
        "icon again",
        N_("Three tries"),
        N_("While only a six could move you, you get three tries to roll one."),
        when("three_tries"),
    ),
    Section(
        "icon blocked",
        N_("Three sixes"),
        N_("A third six in a row does not count, and ends your turn."),
        when("three_sixes"),
    ),
    Section(
        "die 3",
        _MOVING,
        N_(
            "Move one piece as many squares as you rolled. You may pass any piece, but not"
            " land on your own. If you can move, you must."
        ),
        when(off="stacking blocks"),
    ),
    Section(
        "die 3",
        _MOVING,
        N_(
            "Move one piece as many squares as you rolled. Your own pieces may share a square,"
            " and move one at a time. If you can move, you must."
        ),
        lambda rules, _board: bool(rules["stacking"] or rules["blocks"]),
    ),
    Section(
        "icon wall",
        N_("Walls"),
        N_("Two of your pieces on one square make a wall. Nobody else may land on it or pass it."),
        when("blocks"),
    ),
    Section(
        "icon burst",
        _CAPTURING,
        N_("Land on someone else's piece, and it goes back to its corner."),
        when(off="no_captures must_capture"),
    ),
    Section(
        "icon burst",
        _CAPTURING,
        N_(
            "Land on someone else's piece, and it goes back to its corner. If you can capture,"
            " you must."
        ),
        when("must_capture", off="no_captures"),
    ),
    NO_CAPTURES,
    Section(
        "icon shield",
        N_("Safe squares"),
        N_(
            "Nobody is sent back from a safe square. All colours may share it, and it holds"
            " no wall."
        ),
        when("safe_squares blocks"),
    ),
    Section(
        "icon shield",
        N_("Safe squares"),
        N_("Nobody is sent back from a safe square. All colours may share it."),
        when("safe_squares", off="blocks"),
    ),
    Section(
        "icon again",
        N_("A roll for a capture"),
        N_("When you send a piece back, you roll again."),
        when("capture_bonus", off="no_captures"),
    ),
    Section(
        "icon home",
        _HOME,
        N_(
            "After one round, a piece turns into your home. Rolled too many? Count back from"
            " the last square. Inside home, pieces only go forward."
        ),
        when("counts_back", off="exact_home"),
    ),
    Section(
        "icon home",
        _HOME,
        N_("After one round, a piece turns into your home. Rolled too many? Then it cannot move."),
        lambda rules, board: not when("counts_back", off="exact_home")(rules, board),
    ),
    Section(
        "icon blocked",
        N_("No jumping"),
        N_("Inside home, a piece may not jump over another."),
        when("no_home_jump"),
    ),
    Section(
        "icon again",
        N_("A roll for coming home"),
        N_("When a piece comes home, you roll again."),
        when("home_bonus", off="centre"),
    ),
    Section(
        "icon again",
        N_("A roll for coming home"),
        N_("When a piece reaches the centre, you roll again."),
        when("home_bonus centre"),
    ),
    Section(
        "trophy", _WINNING, N_("Be the first with all your pieces at home."), when(off="centre")
    ),
    Section(
        "trophy", _WINNING, N_("Be the first with all your pieces in the centre."), when("centre")
    ),
    Section(
        "icon medal",
        N_("Playing on"),
        N_("After the winner, the others play on for second place, and so on."),
        when("play_on"),
    ),
)
