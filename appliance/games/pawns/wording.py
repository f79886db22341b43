"""What is said about pawns: what a roll or move means, and why a hint is a good one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import cast

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.board import Board
from appliance.games.engine.chance import PIPS
from appliance.games.engine.events import Event, HeadStart, RollsAgain
from appliance.games.engine.game import Scene, Wording
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Line, Section
from appliance.games.pawns.board import YARD, PawnBoard
from appliance.games.pawns.rules import (
    Advised,
    Barred,
    Captured,
    Moved,
    Obstacle,
    PawnReferee,
    Stuck,
    Walled,
)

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
                return _stuck(event, scene)
            case Barred(player, why):
                return [] if scene.is_computer(player) else [_obstacle(why)]
            case Moved():
                return [self._moved(event, scene)]
            case Captured():
                return _captured(event, scene)
            case HeadStart(player, count):
                text = ngettext(
                    "{name} has a head start: put one piece at the finish.",
                    "{name} has a head start: put {count} pieces at the finish.",
                    count,
                ).format(name=scene.name(player), count=count)
                return [Line("icon home", text, move=(f"at_home {player} {count}",))]
            case Walled():
                return [Line("icon wall", _("Two pieces make a wall!"), brief=_("A wall!"))]
            case RollsAgain() if scene.state.played_as.robots:
                text = _("That earns another roll!")
                return [Line("icon again", text, asks_to_roll=True, brief=_("Roll again!"))]
        return super().explain(event, scene)

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        if offer.kind != "move":
            return super().prompt(offer, scene)
        return Line(f"piece {offer.player}", _("Pick your piece."), routine=True)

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


def _stuck(stuck: Stuck, scene: Scene) -> list[Line]:
    why = _obstacle(stuck.why)._replace(move=(f"stay {stuck.player}",))
    if scene.is_computer(stuck.player):
        # A child would take the "you" of the reason for herself.
        why = why._replace(text=_("{name} cannot move.").format(name=scene.name(stuck.player)))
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


def reason(state: PawnReferee, action: str) -> Line:
    """The first thing that is true of the move, from the most telling down."""
    move, after = state.moves[action], _after(state, action)
    player, target = move.player, move.path[-1]
    if player in after.places:
        return Line("trophy", _("That brings your last piece home!"))
    if state.victim(move):
        return Line("icon burst", _("That sends a piece back to its corner."))
    if move.came_home:
        return Line("icon home", _("That brings your piece home."))
    if move.origin == YARD:
        return Line(f"piece {player}", _("That brings a new piece into the game."))
    if after.is_block(player, target):
        return Line("icon wall", _("That makes a wall."))
    if move.safe or move.origin <= state.board.turn_off < target:
        return Line("icon shield", _("Nobody can catch your piece there."))
    return _by_danger(state, after, move)


def _by_danger(state: PawnReferee, after: PawnReferee, move: Moved) -> Line:
    player = move.player
    if not after.hunters(player, move.path[-1]):
        if state.hunters(player, move.origin):
            return Line("icon shield", _("That piece is in danger, and gets away."))
        if any(
            _after(state, action).hunters(player, other.path[-1])
            for action, other in state.moves.items()
        ):
            return Line("icon shield", _("Another move would put a piece in danger."))
    under_way = [step for step in state.pawns[player] if step <= state.board.turn_off]
    if move.origin == max(under_way, default=None):
        return Line("icon home", _("That takes your front piece nearer home."))
    if move.origin > state.board.turn_off:
        return Line("icon home", _("That moves up at home, and your other pieces can wait."))
    return Line("icon hint", _("Your other pieces are better left where they are."))


def _after(state: PawnReferee, action: str) -> PawnReferee:
    after = state.apply(action)
    assert isinstance(after, PawnReferee)
    return after


def when(on: str = "", *, off: str = "") -> Callable[[Rules, Board | None], bool]:
    """Each word is a house rule, or else `centre` or `counts_back`, which the board decides."""

    def holds(rules: Rules, board: Board | None) -> bool:
        board = cast(PawnBoard, board)
        facts = {**rules, "centre": board.centre, "counts_back": board.home < len(PIPS)}
        return all(facts[name] for name in on.split()) and not any(map(facts.get, off.split()))

    return holds


ONE_PIECE_OUT = Section(
    "start_flag",
    N_("A head start"),
    N_("One of your pieces begins on your start square."),
    when("head_start"),
)
NOBODY_SENT_BACK = Section(
    "icon shield",
    N_("Nobody is sent back"),
    N_("You cannot land on someone else's piece to send it back. Move another piece, or wait."),
    when("no_captures"),
)
