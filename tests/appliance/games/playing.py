"""Sets up positions in few words."""

from collections import Counter
from types import SimpleNamespace

from appliance.games.catalogue import make_setup

ALL_ROLLS = {f"roll {pips}" for pips in range(1, 7)}


def play(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def new(game, players, *actions, mode="referee", board=None, **rules):
    """A game that the first of `players` begins, after `actions`."""
    players = players.split()
    return play(make_setup(game, mode, players, players[0], rules, board).start(), *actions)


def ludo(*actions, players="yellow red", **options):
    return new("ludo", players, *actions, **options)


def junior(*actions, players="yellow red", **options):
    return new("junior", players, *actions, **options)


def piston(*actions, players="mcqueen storm", **options):
    return new("piston", players, *actions, **options)


def scene(state):
    return SimpleNamespace(state=state, name=str.title, is_computer=lambda _player: False)


def lines(state):
    wording = state.setup.game.wording
    return [line for event in state.events for line in wording.explain(event, scene(state))]


def outcome(chance, rng):
    return chance.outcome(int(rng.random() * chance.tickets))


def weights(chance):
    """How many of its tickets each outcome has."""
    return Counter(map(chance.outcome, range(chance.tickets)))
