"""What is said in Ludo, and its rulebook, whose sections each say when they are true."""

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.game import Scene
from appliance.games.engine.wording import Line, Section
from appliance.games.pawns.rules import Advised, Moved
from appliance.games.pawns.wording import NOBODY_SENT_BACK, ONE_PIECE_OUT, PawnWording, when


class LudoWording(PawnWording):
    def advised(self, advice: Advised, scene: Scene) -> Line:
        entering = [f"leave_corner {advice.player}"] if advice.enters else []
        moving = [f"footprints {advice.face}"] if advice.moves else []
        return Line(
            f"piece {advice.player}",
            _order(advice, bool(scene.state.setup.rules["must_enter"])),
            routine=True,
            topic="" if advice.enters else f"move {advice.sure}",
            move=(*entering, *moving),
        )

    def travelled(self, move: Moved) -> tuple[str, str]:
        count = len(move.path)
        text = ngettext("{name} moves one square.", "{name} moves {count} squares.", count)
        return text, f"footprints {count}"


def _order(advice: Advised, must_enter: bool) -> str:
    count = int(advice.face)
    if not advice.enters:
        text = (
            ngettext("Move one square.", "Move {count} squares.", count)
            if advice.sure
            else ngettext("Move one square if you can.", "Move {count} squares if you can.", count)
        )
        return text.format(count=count)
    if not advice.moves:
        return _("Start a new piece.") if advice.sure else _("Start a new piece if you can.")
    if advice.sure:
        return _("Start a new piece, or move six squares.")
    if must_enter:
        return _("Start a new piece if you can. If not, try six squares.")
    return _("If you can, start a new piece or move six squares.")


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
    ONE_PIECE_OUT,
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
    NOBODY_SENT_BACK,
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
