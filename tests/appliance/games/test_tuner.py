"""The tuner has its own fast rules and arithmetic, which must be those of the game."""

from random import Random

import numpy as np
import pytest

from appliance.games.catalogue import make_setup
from appliance.games.ludo import bot
from appliance.games.ludo.measures import INPUTS, measure
from tests.appliance.games.playing import ludo, outcome
from tests.support.boards import BOXES, random_ludo_board
from tests.tools.tune_ludo import learning, quick_rules


def steps(state):
    return [list(state.pawns[player]) for player in state.players]


def waiting_rolls(setup, rng):
    """Each position of a random game in which a roll waits for its move."""
    state = setup.start()
    while not state.over:
        if state.roll:
            yield state
            state = state.apply(rng.choice(state.choices()))
        else:
            state = state.apply(outcome(state.chances()[0], rng))


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_it_moves_and_captures_as_the_referee_does(box):
    setup = make_setup("ludo", "referee", box.seats, box.seats[0], box.rules, box.board)
    table, movable, rng = quick_rules.table_of(setup.start()), np.zeros(4, int), Random(box.id)
    for state in [state for _game in range(3) for state in waiting_rolls(setup, rng)]:
        player, face = state.players.index(state.mover), int(state.roll)
        count = quick_rules.find_movable(table, np.array(steps(state)), player, face, movable)
        found = []
        for pawn in movable[:count]:
            pawns = np.array(steps(state))
            won = quick_rules.move(table, pawns, player, pawn, face)
            found.append((pawns.tolist(), won))
        assert found == [(steps(after), after.over) for after in map(state.apply, state.choices())]


def test_it_judges_a_position_as_the_player_does():
    corrections = "pawns yellow 0 3 25 43", "pawns red 0 0 10 35", "pawns green 0 2 38 44"
    before = ludo(*corrections, "roll 3", players="yellow red black green")
    network = bot.Network(*map(np.array, bot.network("squares")))
    view, units = quick_rules.table_of(before).board, np.zeros(bot.FIRST + bot.SECOND)
    for after in map(before.apply, before.choices()):
        chance = learning.chance(network, measure(view, np.array(steps(after)), False), units)
        assert np.log(chance / (1 - chance)) == pytest.approx(bot.worth(before, after), abs=1e-4)


def test_a_step_of_learning_brings_the_judgement_nearer_its_target():
    network, units = learning.untrained(np.random.default_rng(1)), np.zeros(bot.FIRST + bot.SECOND)
    table = quick_rules.table_of(ludo(head_start=True))
    inputs = measure(table.board, table.opening, False)
    before = learning.chance(network, inputs, units)
    learning.learn(network, inputs, 1.0, 0.01, units)
    assert learning.chance(network, inputs, units) > before


@pytest.mark.parametrize("finish", ["squares", "centre"])
def test_the_networks_were_trained_on_these_measures(finish):
    size = sum(part.nbytes for part in learning.untrained(np.random.default_rng(1)))
    assert (bot.NETWORKS / finish).stat().st_size == size


def test_any_board_is_measured_within_the_networks_inputs():
    rng = Random(1)
    for board in (random_ludo_board(rng) for _board in range(6)):
        setup = make_setup("ludo", "referee", board.seats, None, {"blocks": True}, board)
        for state in waiting_rolls(setup, rng):
            inputs = measure(bot.view_of(state.course, state.players), steps(state), True)
            assert all(0 <= number < INPUTS and 0 <= amount < 5 for number, amount in inputs)
