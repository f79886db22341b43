"""A game with pawns in a minute: coming out, moving, a capture, and home."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import reduce
from typing import cast

from appliance.base.i18n import _
from appliance.games.engine.game import IllegalAction, Lesson, Piece, State
from appliance.games.pawns.board import YARD
from appliance.games.pawns.rules import Moved, PawnReferee

Wanted = Callable[[PawnReferee, Moved], object]


def teach(lesson: Lesson, enters: str, needs: str, moves: Mapping[str, str]) -> None:
    """`enters` is the face that starts a pawn, and `moves` has others with what they mean."""
    rules, child = lesson.setup.rules, lesson.child

    def come_out() -> None:
        lesson.say(needs)
        _roll(lesson, enters, lambda _state, move: move.origin == YARD)
        lesson.say(_("Your piece is out, and you roll again."))

    lesson.say(_("You are {name}."), f"piece {child}")
    if rules["head_start"]:
        lesson.say(_("One of your pieces is out already."))
    else:
        come_out()
    for face, meaning in moves.items():
        _roll(lesson, face, lambda _state, move: move.origin != YARD)
        lesson.say(meaning)
    if rules["head_start"] and rules["pawns"] != 1:
        come_out()
    if isinstance(lesson.state, PawnReferee):
        _catch_and_come_home(lesson, lesson.state)
        return
    if not rules["no_captures"]:
        lesson.play(f"turn {child}")
        text = _("Land on someone else's piece, and it goes back to its corner.")
        lesson.say(text, f"capture {child} {lesson.rival}")
    lesson.play(f"turn {child}")
    text = _("Go all the way round, and then home. Bring them all home to win.")
    lesson.say(text, f"come_home {child}")


def _catch_and_come_home(lesson: Lesson, state: PawnReferee) -> None:
    child, rival, board = lesson.child, lesson.rival, state.board
    # The hindmost piece that is out: a house rule may insist that the one on Start moves.
    step = min(step for step in state.pawns[child] if step != YARD)
    piece = Piece(child, step, state.pawns[child].index(step))
    ahead = (board.same_square[child].get(piece.step + gap, {}) for gap in (3, 2, 4, 1, 5))
    theirs = (there[rival] for there in ahead if rival in there)
    lures = (state.placing(Piece(rival, YARD, -1), step) for step in theirs)
    if _stage(lesson, lures, PawnReferee.victim, _("Can you catch {rival}?")):
        lesson.say(_("You landed on {rival}. {rival} goes back to the corner!"))
    state = cast(PawnReferee, lesson.state)
    near_home = (state.placing(piece, board.finish - gap) for gap in (3, 2, 1))
    later = _("Later, your piece has gone all the way round.")
    _stage(lesson, near_home, lambda _state, move: move.came_home and not move.counted_back, later)
    lesson.say(_("Your piece is home! Bring them all home to win."))


def _stage(lesson: Lesson, corrections: Iterable[str], wanted: Wanted, text: str) -> bool:
    """Plays the first correction and face that allow the wanted move. False if none do."""
    hand_back = [f"turn {lesson.child}"] * (lesson.state.turn != lesson.child)
    for correction in corrections:
        for face in lesson.setup.die.faces:
            actions = correction, *hand_back, f"roll {face}"
            with suppress(IllegalAction):
                if _find(reduce(_after, actions, lesson.state), wanted):
                    lesson.play(correction)
                    lesson.say(text)
                    _roll(lesson, face, wanted)
                    return True
    return False


def _roll(lesson: Lesson, face: str, wanted: Wanted) -> None:
    lesson.roll(face)
    if choices := lesson.state.choices():
        ask = _("Tap where the finger points.") if len(choices) > 1 else ""
        lesson.play(_find(lesson.state, wanted) or choices[0], ask)


def _after(state: State, action: str) -> State:
    return state.apply(action)


def _find(state: State, wanted: Wanted) -> str | None:
    referee = cast(PawnReferee, state)
    return next((action for action, move in referee.moves.items() if wanted(referee, move)), None)
