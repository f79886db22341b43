"""What is said in Ludo Junior, and its rulebook."""

from typing import cast

from appliance.base.i18n import N_, _
from appliance.games.engine.game import Scene
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Line, Section
from appliance.games.junior.rules import COLOURS
from appliance.games.pawns.rules import Advised, Moved, PawnReferee
from appliance.games.pawns.wording import NOBODY_SENT_BACK, ONE_PIECE_OUT, PawnWording, when

_FACES = {
    "yellow": N_("yellow"),
    "red": N_("red"),
    "black": N_("black"),
    "green": N_("green"),
    "blue": N_("blue"),
    "blank": N_("blank"),
}
# Whole sentences, because a colour word bends to its noun in other languages.
_NEXT_SQUARE = {
    "yellow": N_("Go to the next yellow square."),
    "red": N_("Go to the next red square."),
    "black": N_("Go to the next black square."),
    "green": N_("Go to the next green square."),
}
_IF_YOU_CAN = {
    "yellow": N_("Go to the next yellow square if you can."),
    "red": N_("Go to the next red square if you can."),
    "black": N_("Go to the next black square if you can."),
    "green": N_("Go to the next green square if you can."),
}
_NONE_AHEAD = N_("None ahead? Then go home.")
_WENT = {
    "yellow": N_("{name} goes to the next yellow square."),
    "red": N_("{name} goes to the next red square."),
    "black": N_("{name} goes to the next black square."),
    "green": N_("{name} goes to the next green square."),
}


class JuniorWording(PawnWording):
    def face_name(self, face: str) -> str:
        return _(_FACES[face])

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        """With blue and only one pawn to move, the choice is where it goes."""
        moves = cast(PawnReferee, scene.state).moves.values() if offer.kind == "move" else ()
        if len({move.origin for move in moves}) != 1:
            return super().prompt(offer, scene)
        return Line(f"piece {offer.player}", _("Pick a square."), routine=True)

    def choice(self, offer: Offer, scene: Scene) -> Line:
        """Where the pawn would go."""
        if offer.kind != "move":
            return super().choice(offer, scene)
        move = cast(PawnReferee, scene.state).moves[offer.action]
        if move.came_home:
            return Line(f"come_home {move.player}", _("Home!"))
        return Line(f"square {move.player} {move.colour}", _(_NEXT_SQUARE[move.colour]))

    def advised(self, advice: Advised, scene: Scene) -> Line:
        player, face = advice.player, advice.face
        square = (
            f"any_square {player} {' '.join(COLOURS)}"
            if face == "blue"
            else f"square {player} {face}"
        )
        moves = [square] if advice.moves else []
        if advice.enters:
            moves.insert(0, f"leave_corner {player}")
        elif advice.near_home:
            moves.append(f"come_home {player}")
        return Line(
            f"piece {player}",
            _order(advice),
            routine=True,
            topic="" if advice.enters or face == "blue" else f"{advice.sure} {advice.near_home}",
            move=tuple(moves),
        )

    def travelled(self, move: Moved) -> tuple[str, str]:
        return _(_WENT[move.colour]), f"square {move.player} {move.colour}"


def _order(advice: Advised) -> str:
    face, sure = advice.face, advice.sure
    if not advice.moves:
        return _("Start a new piece.") if sure else _("Start a new piece if you can.")
    if advice.enters and face == "blue":
        if sure:
            return _("Start a new piece, or pick any colour.")
        return _("If you can, start a new piece or pick any colour.")
    if advice.enters:
        if sure:
            return _("Start a new piece, or move to your colour.")
        return _("If you can, start a new piece or move to your colour.")
    if face == "blue":
        return _("Pick any colour.") if sure else _("Pick any colour that you can go to.")
    if advice.near_home:
        return f"{_(_IF_YOU_CAN[face])} {_(_NONE_AHEAD)}"
    return _((_NEXT_SQUARE if sure else _IF_YOU_CAN)[face])


RULEBOOK = (
    Section(
        "cake",
        N_("Getting ready"),
        N_(
            "Put your pieces in your corner: {pawns} each. Whoever has the next birthday begins."
            " Take turns clockwise."
        ),
    ),
    ONE_PIECE_OUT,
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
    NOBODY_SENT_BACK,
    Section(
        "icon home",
        N_("Coming home"),
        N_("Roll a colour that no longer lies ahead of a piece, and that piece goes home."),
    ),
    Section("trophy", N_("Winning"), N_("Be the first with all your pieces at home.")),
)
