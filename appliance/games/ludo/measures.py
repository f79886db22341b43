"""What the strong player measures in a Ludo position, on any board: the inputs of its network.

The tuner compiles these functions with Numba, so they keep to numbers, loops and lists. After any
change here, the networks have to be tuned again.
"""

from collections.abc import Sequence
from itertools import count, islice
from math import prod
from typing import NamedTuple

from appliance.games.ludo.board import PAWNS
from appliance.games.pawns.board import START, YARD

Steps = Sequence[int]
Inputs = list[tuple[int, float]]
"""Each input that is not zero: its number, and its amount."""


class View(NamedTuple):
    """The board and the rules, as the player sees them."""

    ring: int
    turn_off: int
    finish: int
    last_step: int
    starts: Sequence[int]
    """How far each player's start is ahead of the player's own, which comes first."""
    protected: Sequence[bool]
    """By the player's step: nobody is captured there."""
    blocks: bool
    must_capture: bool


REACH = 6
RANKS = 5
"""The player, the three rivals who are furthest on, and any others."""
PLACES = 40
"""Every ring is scaled to so many."""
ZONES = 10
DISTANCES = 15
"""1 to 12 squares, and then by the number of rolls."""
COUNTS = PAWNS + 1
HOMES = 2**PAWNS
"""Which of the last four home squares are taken."""
ROLLS = 3
COVERS = 3
EXPOSED, MOVES_AGAIN, SHELTERED = range(COVERS)
PACKS = 6
"""A rival has one, two or more pawns to move, and one in the yard or not."""

_numbers = count()


def _group(*sizes: int) -> int:
    """Takes an input for each combination of so many cases, and gives the first one's number."""
    return min(islice(_numbers, prod(sizes)))


AGAIN = _group(2)
GAP = _group(REACH + 1)
PLACE = _group(RANKS, PLACES)
COLUMN = _group(RANKS, REACH)
NEARLY_HOME = _group(RANKS, REACH, HOMES)
HOME = _group(RANKS, COUNTS, HOMES)
COUNT = _group(RANKS, COUNTS, COUNTS)
TOTAL = _group(RANKS, 2)
PAST_A_START = _group(PLACES, 2)
ON_A_START = _group(2)
HUNTER = _group(COVERS, PACKS, DISTANCES, 2)
HUNTED_IN = _group(ROLLS, ZONES)
PREY = _group(RANKS, 2, DISTANCES)
PREY_IN = _group(2, ROLLS, ZONES)
OVERTAKE = _group(2 * REACH, 2)
WALL = _group(DISTANCES)
INPUTS = next(_numbers)


def measure(view: View, pawns: Sequence[Steps], again: bool) -> Inputs:
    """`pawns` are the player's, who has just moved and may roll `again`, and then each rival's."""
    inputs = [(AGAIN + again, 1.0)]
    own = pawns[0]
    _standing(inputs, view, own, 0)
    for pawn in range(1, len(own)):
        gap = own[pawn] - own[pawn - 1]
        if own[pawn - 1] > YARD and own[pawn] <= view.turn_off and gap <= REACH:
            inputs.append((GAP + gap, 1.0))
    leads = [_lead(view, pawns[player]) - player / 10 for player in range(len(pawns))]
    for rival in range(1, len(pawns)):
        rank = 1
        for other in range(1, len(pawns)):
            rank += leads[other] > leads[rival]
        rank = min(rank, RANKS - 1)
        _standing(inputs, view, pawns[rival], rank)
        _encounters(inputs, view, own, pawns[rival], view.starts[rival], rank, again)
    return inputs


def _lead(view: View, steps: Steps) -> int:
    """Roughly how many squares a player has behind them. Entering and coming home take time too."""
    lead = 0
    for step in steps:
        lead += step + REACH * (step > YARD) + 3 * REACH * (step > view.turn_off)
    return lead


def _standing(inputs: Inputs, view: View, steps: Steps, rank: int) -> None:
    """How one player stands, as if alone on the board."""
    # Pawns that the house rules leave in the box count as arrived.
    waiting, arrived, home, way = 0, PAWNS - len(steps), 0, 0.0
    for step in steps:
        depth = view.last_step - step
        if step == YARD:
            waiting += 1
        elif step >= view.finish:
            arrived += 1
            home |= 1 << min(depth, PAWNS - 1)
        else:
            way += step / view.turn_off
            if step > view.turn_off:
                inputs.append((COLUMN + rank * REACH + min(depth, REACH) - 1, 1.0))
            else:
                inputs.append((PLACE + rank * PLACES + _place(view, step), 1.0))
    for step in steps:
        if 0 <= view.turn_off - step < REACH:
            inputs.append((NEARLY_HOME + (rank * REACH + view.turn_off - step) * HOMES + home, 1.0))
    inputs.append((HOME + (rank * COUNTS + waiting) * HOMES + home, 1.0))
    inputs.append((COUNT + (rank * COUNTS + waiting) * COUNTS + arrived, 1.0))
    inputs.append((TOTAL + rank * 2, way))
    inputs.append((TOTAL + rank * 2 + 1, 0.7 * arrived))


def _encounters(
    inputs: Inputs, view: View, own: Steps, theirs: Steps, start: int, rank: int, again: bool
) -> None:
    """What one rival's pawns can do to the player's, and the player's to them."""
    # A rival is taken to move any of their pawns, at random.
    movable = 0
    for other in theirs:
        movable += YARD < other < view.finish
    movable = 1 if view.must_capture else max(movable, 1)
    share, waits = 1 / movable, theirs[0] == YARD
    pack = (min(movable, 3) - 1) * 2 + waits
    for step in own:
        if not YARD < step <= view.turn_off:
            continue
        here, way = (step - START - start) % view.ring + START, step / view.turn_off
        cover = SHELTERED if _is_sheltered(view, own, step, step) else int(again)
        if waits and here <= view.turn_off:
            inputs.append((PAST_A_START + _place(view, here) * 2, 0.5))
            inputs.append((PAST_A_START + _place(view, here) * 2 + 1, way))
            if here == START and cover != SHELTERED:
                inputs.append((ON_A_START + cover, (way + 0.3) * share))
        for other in theirs:
            if not YARD < other <= view.turn_off:
                continue
            if other < here <= view.turn_off:
                _hunter(inputs, view, step, here - other, cover, pack, share)
            ahead = (other - here) % view.ring
            if not 0 < ahead <= view.turn_off - step:
                continue
            if _is_sheltered(view, theirs, other, step + ahead):
                inputs.append((WALL + _distance(ahead), 0.5))
            else:
                _prey(inputs, view, other, ahead, rank, again)
            if ahead <= 2 * REACH:
                # Once it is passed, it hunts for as long as it stays on the ring.
                stays = min(1.0, (view.turn_off - other) / (2 * REACH))
                inputs.append((OVERTAKE + (ahead - 1) * 2 + again, (way + 0.2) * stays * share))


def _hunter(
    inputs: Inputs, view: View, step: int, behind: int, cover: int, pack: int, share: float
) -> None:
    """A rival's pawn, so many squares `behind` the player's on `step`."""
    first = HUNTER + ((cover * PACKS + pack) * DISTANCES + _distance(behind)) * 2
    inputs.append((first, 0.4 * share))
    inputs.append((first + 1, 1.3 * share * step / view.turn_off))
    rolls = (behind - 1) // REACH
    if rolls < ROLLS and cover == EXPOSED:
        inputs.append((HUNTED_IN + rolls * ZONES + _zone(view, step), 0.7 * share))


def _prey(inputs: Inputs, view: View, step: int, ahead: int, rank: int, again: bool) -> None:
    """A rival's pawn on their `step`, so many squares `ahead` of one of the player's."""
    number = PREY + (rank * 2 + again) * DISTANCES + _distance(ahead)
    inputs.append((number, step / view.turn_off + 0.2))
    rolls = (ahead - 1) // REACH
    if rolls < ROLLS:
        inputs.append((PREY_IN + ((rank == 1) * ROLLS + rolls) * ZONES + _zone(view, step), 0.5))


def _is_sheltered(view: View, steps: Steps, step: int, own_step: int) -> bool:
    """Of a pawn on `step` among `steps`. Its square is the player's `own_step`."""
    together = 0
    if view.blocks:
        for other in steps:
            together += other == step
    return view.protected[own_step] or together > 1


def _place(view: View, step: int) -> int:
    return (step - START) * (PLACES - 1) // (view.turn_off - START)


def _zone(view: View, step: int) -> int:
    return _place(view, step) * ZONES // PLACES


def _distance(squares: int) -> int:
    if squares <= 2 * REACH:
        return squares - 1
    return min(2 * REACH + (squares - 1) // REACH - 2, DISTANCES - 1)
