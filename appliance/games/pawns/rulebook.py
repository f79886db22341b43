"""What the rulebooks of both games with pawns share."""

from collections.abc import Callable
from typing import cast

from appliance.base.i18n import N_
from appliance.games.engine.board import Board
from appliance.games.engine.chance import PIPS
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.wording import Section
from appliance.games.pawns.board import PawnBoard


def when(on: str = "", *, off: str = "") -> Callable[[Rules, Board | None], bool]:
    """Each word is a house rule, or else `centre` or `counts_back`, which the board decides."""

    def holds(rules: Rules, board: Board | None) -> bool:
        board = cast(PawnBoard, board)
        facts = {**rules, "centre": board.centre, "counts_back": board.home < len(PIPS)}
        return all(facts[name] for name in on.split()) and not any(map(facts.get, off.split()))

    return holds


HEAD_START = Section(
    "start_flag",
    N_("A head start"),
    N_("One of your pieces begins on your start square."),
    when("head_start"),
)
NO_CAPTURES = Section(
    "icon shield",
    N_("Nobody is sent back"),
    N_("You cannot land on someone else's piece to send it back. Move another piece, or wait."),
    when("no_captures"),
)
