"""Ludo's moves on arrays, which Numba can compile. A test holds them to the referee's.

They leave out `three_tries`, `no_home_jump`, `must_capture`, `three_sixes` and the bonus rolls.
"""

from typing import NamedTuple

import numpy as np

from appliance.games.ludo.bot import view_of
from appliance.games.ludo.measures import View
from appliance.games.pawns.board import START, YARD

NOWHERE = -1


class Table(NamedTuple):
    board: View
    """As the learner sees it, who is player 0."""
    targets: np.ndarray
    """By face and step: where a pawn goes if nothing is in its way."""
    shared: np.ndarray
    must_enter: bool
    opening: np.ndarray
    """By player: the steps of their pawns, sorted."""


def table_of(state):
    course = state.course
    view = view_of(course, state.players)
    steps = range(view.last_step + 1)
    targets = np.full((7, len(steps)), NOWHERE)
    for face, moves in course.moves[state.players[0]].items():
        for step, (_action, move) in moves.items():
            targets[int(face), step] = move.path[-1]
    return Table(
        view._replace(starts=np.array(view.starts), protected=np.array(view.protected)),
        targets,
        np.array([step in course.shared for step in steps]),
        "must_enter" in course.rules,
        np.array([state.pawns[player] for player in state.players]),
    )


def find_movable(table, pawns, player, face, movable):
    """Fills `movable` with those of the player's pawns that may move, and returns how many."""
    count = urgent = 0
    for pawn in range(pawns.shape[1]):
        step = pawns[player, pawn]
        target = table.targets[face, step]
        if target == NOWHERE or (pawn and step == pawns[player, pawn - 1]):
            continue
        if not table.shared[target] and _count(pawns, player, target):
            continue
        if not (table.board.blocks and _is_blocked(table.board, pawns, player, step, target)):
            movable[count] = pawn
            count += 1
            urgent += step <= START
    return urgent if urgent and table.must_enter and pawns[player, 0] == YARD else count


def move(table, pawns, player, pawn, face):
    """In place. Returns whether the player has won."""
    view, target = table.board, table.targets[face, pawns[player, pawn]]
    _place(pawns, player, pawn, target)
    if target <= view.turn_off and not _is_protected(view, player, target):
        for rival in range(len(pawns)):
            theirs = _their_step(view, player, target, rival)
            if rival != player and theirs <= view.turn_off:
                for other in range(pawns.shape[1]):
                    if pawns[rival, other] == theirs:
                        _place(pawns, rival, other, YARD)
    return pawns[player, 0] >= view.finish


def _place(pawns, player, pawn, step):
    """Keeps the player's pawns sorted."""
    while pawn > 0 and pawns[player, pawn - 1] > step:
        pawns[player, pawn] = pawns[player, pawn - 1]
        pawn -= 1
    while pawn + 1 < pawns.shape[1] and pawns[player, pawn + 1] < step:
        pawns[player, pawn] = pawns[player, pawn + 1]
        pawn += 1
    pawns[player, pawn] = step


def _count(pawns, player, step):
    count = 0
    for pawn in range(pawns.shape[1]):
        count += pawns[player, pawn] == step
    return count


def _their_step(view, player, step, rival):
    return (step - START + view.starts[player] - view.starts[rival]) % view.ring + START


def _is_protected(view, player, step):
    return view.protected[_their_step(view, player, step, 0)]


def _is_blocked(view, pawns, player, origin, target):
    for rival in range(len(pawns)):
        for pawn in range(1, pawns.shape[1]):
            step = pawns[rival, pawn]
            if rival != player and step == pawns[rival, pawn - 1] and YARD < step <= view.turn_off:
                in_the_way = (
                    origin < _their_step(view, rival, step, player) <= min(target, view.turn_off)
                )
                if in_the_way and not _is_protected(view, rival, step):
                    return True
    return False
