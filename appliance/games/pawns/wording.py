"""What is said about pawns."""

from abc import ABC, abstractmethod
from typing import cast

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.events import Event, RollsAgain
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Line, Scene, Wording
from appliance.games.pawns.board import YARD
from appliance.games.pawns.events import Advised, Barred, Captured, Moved, Obstacle, Stuck, Walled
from appliance.games.pawns.hints import reason
from appliance.games.pawns.referee import PawnReferee

_OBSTACLES = {
    Obstacle.NEEDS_SIX: N_("You need a six to start."),
    Obstacle.NEEDS_OWN_COLOUR: N_("You need your own colour, or blue."),
    Obstacle.OWN_PAWN: N_("Your own piece is in the way."),
    Obstacle.SAFE_RIVAL: N_("The piece on that square is safe."),
    Obstacle.OVERSHOOTS: N_("That is too many to get home."),
    Obstacle.NO_JUMPING: N_("Pieces may not jump at home."),
    Obstacle.BLANK: N_("No move this time."),
    Obstacle.ARRIVED: N_("That piece is home already."),
    Obstacle.BLOCK: N_("A wall is in the way."),
    Obstacle.THIRD_SIX: N_("Three sixes! That ends your turn."),
    Obstacle.MUST_ENTER: N_("A six must start a new piece."),
    Obstacle.MUST_CLEAR_START: N_("The piece on your start must move first."),
    Obstacle.MUST_CAPTURE: N_("You can capture, so you must."),
}
_EVERYDAY = (
    Obstacle.NEEDS_SIX,
    Obstacle.NEEDS_OWN_COLOUR,
    Obstacle.BLANK,
    Obstacle.MUST_ENTER,
    Obstacle.MUST_CLEAR_START,
)


class PawnWording(Wording, ABC):
    def explain(self, event: Event, scene: Scene) -> list[Line]:
        match event:
            case Advised():
                return [self.advised(event, scene)]
            case Stuck():
                return _stuck(event)
            case Barred(why=why):
                return [_obstacle(why)]
            case Moved():
                return [self._moved(event, scene)]
            case Captured():
                return _captured(event, scene)
            case Walled():
                return [Line("icon wall", _("Two pieces make a wall!"), brief=_("A wall!"))]
            case RollsAgain() if scene.state.mode == "referee":
                text = _("That earns another roll!")
                return [Line("icon again", text, asks_to_roll=True, brief=_("Roll again!"))]
        return super().explain(event, scene)

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        if offer.kind != "move":
            return None
        player = offer.player
        return Line(
            f"piece {player}", _("Pick your piece."), routine=True, move=(f"pick {player}",)
        )

    def reason(self, action: str, scene: Scene) -> Line | None:
        return reason(cast(PawnReferee, scene.state), action)

    def why_barred(self, step: int, scene: Scene) -> Line | None:
        """For a tap on one of the mover's pawns that cannot take the waiting roll."""
        why = cast(PawnReferee, scene.state).why_barred(step)
        return why and Line("icon blocked", _(_OBSTACLES[why]))

    # What each game fills in.

    @abstractmethod
    def advised(self, advice: Advised, scene: Scene) -> Line: ...

    @abstractmethod
    def travelled(self, move: Moved) -> tuple[str, str]:
        """An ordinary move: its sentence, with `{name}` to be filled in, and its picture."""

    def _moved(self, move: Moved, scene: Scene) -> Line:
        player, picture, brief = move.player, f"piece {move.player}", None
        if move.origin == YARD:
            text, drawn = _("{name} starts a new piece."), f"leave_corner {player}"
        elif move.came_home and not move.counted_back:
            text, drawn = _("{name} brings a piece home!"), f"come_home {player}"
            picture, brief = "icon home", _("Home!")
        else:
            text, drawn = self.travelled(move)
            if move.counted_back:
                picture, text = "icon undo", _("Too many! {name} counts back.")
            elif move.safe:
                picture, text = "icon shield", _("{name} moves to a safe square.")
        return Line(
            picture,
            text.format(name=scene.name(player), count=len(move.path)),
            routine=not (move.came_home or move.counted_back or scene.is_computer(player)),
            brief=brief,
            topic="moved" if picture.startswith("piece") and move.origin else "",
            move=(drawn,),
        )


def _obstacle(why: Obstacle) -> Line:
    return Line("icon blocked", _(_OBSTACLES[why]), routine=why in _EVERYDAY)


def _stuck(stuck: Stuck) -> list[Line]:
    why = _obstacle(stuck.why)._replace(move=(f"crossed_out {stuck.player}",))
    if not (tries := stuck.tries_left):
        return [why]
    again = ngettext("One more try!", "{count} more tries!", tries).format(count=tries)
    return [why, Line("icon again", again, asks_to_roll=True)]


def _captured(capture: Captured, scene: Scene) -> list[Line]:
    """One line for a whole stack."""
    stack = [event for event in scene.state.events if event == capture]
    if stack and stack[0] is not capture:
        return []
    text = (
        _("All those pieces of {name} go back to the corner!")
        if len(stack) > 1
        else _("{name} goes back to the corner!")
    )
    drawn = f"capture {capture.player} {capture.victim}"
    return [Line("icon burst", text.format(name=scene.name(capture.victim)), move=(drawn,))]
