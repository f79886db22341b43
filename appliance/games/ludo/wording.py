"""What is said in Ludo."""

from appliance.base.i18n import _, ngettext
from appliance.games.engine.wording import Line, Scene
from appliance.games.pawns.events import Advised, Moved
from appliance.games.pawns.wording import PawnWording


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
            if_possible=not advice.sure,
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
