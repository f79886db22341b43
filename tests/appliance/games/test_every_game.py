"""What must hold in random play of every game and mode, on any board, under any house rules."""

import json
from itertools import combinations, cycle, islice, product
from random import Random

import pytest

from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.games.engine.events import Corrected, Won
from appliance.games.engine.game import IllegalAction
from appliance.games.engine.offers import Controls
from appliance.games.piston.rules import CARDS
from appliance.match.record_format import Record, decode_setup, replay, to_json
from tests.appliance.games.playing import outcome
from tests.support.boards import LUDO, RING_LIMITS, random_ludo_board

CORRECTED_ACTIONS = 60
"""Corrections come this early, so that the rest of the game shows that it can still finish."""
MOST_ACTIONS = 30_000
SAMPLE = 300
"""Games. Only Ludo has more combinations of rules, 65,536, and `--long` plays them all."""


def every_combination(game):
    names = [rule.name for rule in GAMES[game].house_rules]
    for values in product(*(rule.options for rule in GAMES[game].house_rules)):
        yield dict(zip(names, values, strict=True))


def combinations_to_play(game, long_run=False):
    everything = list(every_combination(game))
    if game in ("dice", "five"):  # Listing every throw of five dice takes a while.
        Random(game).shuffle(everything)
        return [rules for rules in everything * 3 if rules.get("dice") not in (4, 5)][
            : SAMPLE if game == "dice" else 4
        ]
    Random(game).shuffle(everything)
    return everything if long_run else list(islice(cycle(everything), SAMPLE))


def set_ups(game, mode, rng, long_run):
    """The built-in boards in turn. Every other game of Ludo, or most in a long run, has its own."""
    built_in = cycle(GAMES[game].boards.built_in.values() if GAMES[game].boards else [None])
    for number, rules in enumerate(combinations_to_play(game, long_run)):
        own = game == "ludo" and number % (8 if long_run else 2)
        board = random_ludo_board(rng, rng.randint(20, 30)) if own else next(built_in)
        seats = (mode == "referee" and board and board.seating) or list(GAMES[game].seats)
        players = rng.sample(seats, rng.randint(2, min(len(seats), GAMES[game].most_players)))
        helped = {player: rng.choice([0, 0, 0, 1, 2]) for player in players}
        yield make_setup(game, mode, players, rules=rules, board=board, helped=helped)


def random_correction(state, rng):
    setup = state.setup
    player, other = rng.choices(list(setup.game.seats), k=2)
    corrections = [f"{verb} {player}" for verb in ("turn", "join", "leave", "out", "back")]
    for rule in rng.sample(setup.game.house_rules, min(1, len(setup.game.house_rules))):
        corrections.append(f"rule {rule.name} {rng.choice(rule.options)}".lower())
    corrections += rng.choices(
        ["last round", "play on", "reverse", f"add {player} 7"], [1, 9, 9, 9]
    )
    corrections.append(f"join {player} after {other}")
    if setup.game.id == "piston":
        side = rng.choice(["none", "up", "used"])
        corrections += [f"laps {player} {rng.randrange(6)}", f"car {player} {rng.randrange(21)}"]
        corrections += [f"card {player} {rng.choice(CARDS)} {side}"] * 4
    elif setup.board:
        lowest = rng.choice([0, setup.board.ring - 2])
        steps = rng.choices([0, *range(lowest, setup.board.ring + 9)], k=setup.rules["pawns"])
        corrections += [f"pawns {player} {' '.join(map(str, steps))}"] * 4
    return "mode companion" if rng.random() < 0.01 else rng.choice(corrections)


def random_legal_action(state, rng):
    if state.mode == "companion" and state.setup.game.id != "piston" and rng.random() < 0.05:
        return f"win {state.mover}"
    reports = [
        offer.action for offer in state.offers(Controls.TOUCH) if offer.awaited and offer.action
    ]
    if reports and rng.random() < 0.8:
        return rng.choice(reports)
    option = rng.choice(state.chances() + state.choices())
    return option if isinstance(option, str) else outcome(option, rng)


def check_pawns(state):
    board, rules = state.setup.board, state.setup.rules
    assert set(state.pawns) == set(state.players)
    finish = board.turn_off + (board.home if board.centre else 1)
    stacks = rules.get("stacking") or rules.get("blocks")
    owners = {}
    for player, steps in state.pawns.items():
        assert len(steps) == rules["pawns"]
        assert list(steps) == sorted(steps)
        assert 0 <= steps[0] <= steps[-1] <= board.turn_off + board.home
        assert state.over or (steps[0] >= finish) == (player in state.places)
        for step in filter(None, steps):
            assert steps.count(step) == 1 or (board.centre if step >= finish else stacks)
            if step <= board.turn_off:
                square = board.square_at(player, step)
                shared = rules.get("safe_squares") and square in board.safe
                assert owners.setdefault(square, player) == player or shared


def check_cars(state):
    assert set(state.cars) == set(state.players)
    spaces = [car.space for car in state.cars.values() if car.space]
    ended_early = state.rounds_left == 0 or state.mode == "companion"
    assert len(set(spaces)) == len(spaces)
    for driver, car in state.cars.items():
        assert sorted(car.cards + car.used + car.missing()) == sorted(CARDS)
        assert len(car.used) == car.laps + (state.due == "lap" and driver == state.driver)
        assert ended_early or (car.laps >= state.setup.rules["laps"]) == (driver == state.winner)


def check(state):
    legal = state.legal()
    assert len(set(legal)) == len(legal)
    assert state.over == (not legal) == any(isinstance(event, Won) for event in state.events)
    if state.mode != "podium" and not state.over:
        assert all(state.offers(controls) for controls in Controls)
    if state.mode != "podium" and not state.over and state.rounds_left != 0:
        assert state.turn in state.players
        assert state.turn not in (*state.places, *state.sitting_out)
    if hasattr(state, "cars"):
        check_cars(state)
    elif hasattr(state, "pawns"):
        check_pawns(state)


def check_illegal_actions_change_nothing(state):
    before = repr(state)
    for action in ("", "roll 7", "roll 1", "move 3 2", "pit go", "flip fuel", "spin 0", "again"):
        offered = (offer.action for offer in state.offers(Controls.TOUCH))
        # Old records have an extra roll where a lap is now due.
        old = (
            action == "again"
            and getattr(state, "due", "") in ("flip", "lap")
            and not state.played_as.robots
        )
        if action not in (*state.legal(), *offered) and not state.chance_of(action) and not old:
            with pytest.raises(IllegalAction):
                state.apply(action)
    assert repr(state) == before


def play_checked(setup, rng, corrections=False):
    """Every action of a random game, and every position with its description at the time."""
    state = setup.start()
    actions, states, descriptions = [], [state], [state.describe()]
    while not state.over and len(actions) < (30 if setup.mode == "podium" else MOST_ACTIONS):
        if corrections and len(actions) < CORRECTED_ACTIONS and rng.random() < 0.4:
            action = random_correction(state, rng)
            try:
                state = state.apply(action)
            except IllegalAction:
                continue
            assert state.events[0] == Corrected(action)
        elif len(actions) >= CORRECTED_ACTIONS and state.sitting_out:
            action = f"back {min(state.sitting_out)}"  # Their blockade would stand for ever.
            state = state.apply(action)
        else:
            action = random_legal_action(state, rng)
            state = state.apply(action)
        check(state)
        actions.append(action)
        states.append(state)
        descriptions.append(state.describe())
    return actions, states, descriptions


@pytest.mark.parametrize(
    ("game", "mode"), [(game, mode) for game in GAMES for mode in GAMES[game].modes]
)
def test_pieces_are_conserved_games_end_and_replay_gives_the_same(game, mode, long_run):
    rng = Random(f"{game} {mode}")
    for setup in set_ups(game, mode, rng, long_run):
        actions, states, descriptions = play_checked(setup, rng, corrections=rng.random() < 0.5)
        assert states[-1].over or mode == "podium"

        stored = decode_setup(json.loads(to_json(Record(setup, tuple(actions)))))
        assert list(replay(Record(stored, tuple(actions)))) == states

        undone = rng.randrange(len(actions))
        assert states[undone].describe() == descriptions[undone]
        assert states[undone].apply(actions[undone]) == states[undone + 1]
        check_illegal_actions_change_nothing(states[undone])
        check_illegal_actions_change_nothing(states[-1])


def test_the_sample_has_every_combination_of_any_three_of_ludos_rules():
    sample = combinations_to_play("ludo")
    for three in combinations(GAMES["ludo"].house_rules, 3):
        played = {tuple(rules[rule.name] for rule in three) for rules in sample}
        assert played == set(product(*(rule.options for rule in three)))


@pytest.mark.parametrize("game", ["ludo", "junior"])
def test_games_without_captures_end_on_the_most_crowded_board(game):
    rng = Random(game)
    board = decode_board({"game": game, "ring": RING_LIMITS[game][0], "starts": [0, 1, 2, 3]})
    boards = [board]
    if game == "ludo":
        six = {"ring": 25, "seats": list(LUDO["six"].seats), "starts": [*range(6)], "turn_off": 24}
        boards.append(decode_board({"game": game, **six}))
    crowded = [
        rules
        for rules in every_combination(game)
        if rules["no_captures"] and rules["pawns"] == board.pawns
    ]
    for board, rules in product(boards, rng.sample(crowded, min(len(crowded), 20))):
        setup = make_setup(game, "referee", board.seats, rules=rules, board=board)
        assert play_checked(setup, rng)[1][-1].over


def test_a_race_ends_on_the_barest_board():
    board = decode_board({"game": "piston", "spaces": ["start", *["fuel"] * 6, "cone"]})
    setup = make_setup("piston", "referee", list(GAMES["piston"].seats), board=board)
    assert all(play_checked(setup, Random(seed))[1][-1].over for seed in range(10))


@pytest.mark.parametrize("mode", ["companion", "referee"])
def test_a_position_holds_no_history_so_an_action_costs_the_same_late_as_early(mode):
    early = make_setup("ludo", mode, ["yellow", "red"], "red").start().apply("roll 1")
    late = early
    for _ in range(5000):
        late = late.apply("roll 1")
    assert vars(late) == vars(early)
