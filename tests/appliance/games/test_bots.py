from random import Random

import pytest

from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.games.engine.bots import LEVELS, choose, hint
from appliance.stats.simulation import play_games
from tests.appliance.games.playing import junior, ludo, outcome, piston, scene
from tests.support.boards import BOXES, random_ludo_board

CAN_CAPTURE = ludo("pawns yellow 0 0 3 25", "pawns red 0 0 0 35", "roll 2")
CAN_STEAL = piston("laps storm 4", "card storm fuel up", "roll 6")
CAN_FLIP = "card mcqueen plugs up", "card mcqueen fuel up", "roll 2", "pit go"


def choices_of(level, state):
    return {choose(level, state, Random(seed)) for seed in range(40)}


def test_random_plays_anything():
    assert choices_of("random", CAN_CAPTURE) == {"move 3 5", "move 25 27"}


def test_gentle_avoids_captures_and_stealing():
    assert choices_of("gentle", CAN_CAPTURE) == {"move 25 27"}
    assert choices_of("gentle", CAN_STEAL) == set(CAN_STEAL.choices()) - {"take fuel storm"}


def test_gentle_takes_the_pawn_that_loses_least_when_it_must_capture():
    state = ludo("pawns yellow 0 0 3 25", "pawns red 0 0 17 35", "roll 2")
    assert choices_of("gentle", state) == {"move 25 27"}


@pytest.mark.parametrize(
    ("state", "best"),
    [
        pytest.param(CAN_CAPTURE, "move 3 5", id="captures a pawn that is nearly home"),
        pytest.param(ludo("pawns yellow 0 0 0 9", "roll 6"), "move 0 1", id="enters"),
        pytest.param(
            ludo("pawns yellow 0 0 3 38", "pawns red 0 0 0 25", "roll 4"),
            "move 38 42",
            id="flees into home",
        ),
        pytest.param(ludo("pawns yellow 40 41", "roll 2", pawns=2), "move 40 42", id="wins"),
        pytest.param(
            junior("pawns yellow 2 22 23", "pawns red 0 0 19", "roll blue"),
            "move 2 4",
            id="names the colour that captures",
        ),
        pytest.param(CAN_STEAL, "take fuel storm", id="takes the leader's last card"),
        pytest.param(
            piston(
                "card mcqueen plugs up",
                "card mcqueen fuel up",
                "card storm plugs used",
                "roll 2",
                "pit go",
            ),
            "flip fuel",
            id="uses the card that could be stolen",
        ),
    ],
)
def test_the_hint_is_what_strong_plays(state, best):
    assert choices_of("strong", state) == {hint(state)} == {best}


@pytest.mark.parametrize(
    ("state", "action", "why"),
    [
        (ludo("pawns yellow 40 41", "roll 2", pawns=2), "move 40 42", "last piece"),
        (CAN_CAPTURE, "move 3 5", "back to its corner"),
        (ludo("pawns yellow 0 0 3 38", "roll 4"), "move 38 42", "brings your piece home"),
        (ludo("pawns yellow 0 0 0 9", "roll 6"), "move 0 1", "new piece"),
        (ludo("pawns yellow 0 0 3 5", "roll 2", blocks=True), "move 3 5", "wall"),
        (junior("pawns yellow 0 2 7", "roll yellow"), "move 2 5", "Nobody can catch"),
        (ludo("pawns yellow 0 0 3 25", "pawns red 0 0 0 10", "roll 3"), "move 25 28", "gets away"),
        (ludo("pawns yellow 0 0 8 25", "roll 3"), "move 25 28", "would put a piece in danger"),
        (ludo("pawns yellow 0 0 3 25", "roll 3"), "move 25 28", "front piece"),
        (ludo("pawns yellow 0 0 3 41", "roll 3"), "move 41 44", "moves up at home"),
        (ludo("pawns yellow 0 0 3 25", "roll 3"), "move 3 6", "better left"),
        (CAN_STEAL, "take fuel storm", "Storm is winning"),
        (piston("card storm fuel up", "roll 6"), "take fuel storm", "Storm loses a card"),
        (piston("card storm fuel used", "roll 6"), "take fuel", "Nobody else needs"),
        (piston("roll 6"), "take fuel", "good for one lap"),
        (piston(*CAN_FLIP), "flip fuel", "before someone takes it"),
        (piston(*CAN_FLIP, no_stealing=True), "flip fuel", "good for one lap"),
    ],
)
def test_a_hint_says_why(state, action, why):
    assert why in state.setup.game.wording.reason(action, scene(state)).text


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].boards])
def test_every_level_plays_legally_under_any_rules_and_on_another_board(game, level):
    rng = Random(f"{game} {level}")
    shape = {"spaces": "start" + " cone fuel tools" * 4} if game == "piston" else {"ring": 36}
    boards = [GAMES[game].boards.default, decode_board({"game": game, **shape})] * 3
    for board in boards + [random_ludo_board(rng, 30) for _ in range(6) if game == "ludo"]:
        rules = {rule.name: rng.choice(rule.options) for rule in GAMES[game].house_rules}
        seats = board.seating or GAMES[game].usual_seats
        players = rng.sample(seats, rng.randint(2, len(seats)))
        state = make_setup(game, "referee", players, rules=rules, board=board).start()
        while not state.over:
            if state.choices():
                action = choose(level, state, rng)
                assert action in state.choices()
            else:
                action = outcome(state.chances()[0], rng)
            state = state.apply(action)


@pytest.mark.parametrize("game", ["ludo", "junior"])
def test_strong_wins_far_more_than_its_share_against_three_random_players(game):
    setup = make_setup(game, "referee", list(GAMES[game].usual_seats))
    results = play_games(setup, 200, {"red": "strong"}, Random(1))
    assert sum(result.winners == ("red",) for result in results) > 80


@pytest.mark.parametrize(("box", "games"), [("english", 60), ("six", 40)])
def test_strong_wins_far_more_than_its_share_in_other_boxes(box, games):
    box = BOXES[box]
    setup = make_setup("ludo", "referee", box.seats, None, box.rules, box.board)
    wins = sum(
        r.winners == ("red",) for r in play_games(setup, games, {"red": "strong"}, Random(1))
    )
    assert wins > 1.5 * games / len(box.seats)
