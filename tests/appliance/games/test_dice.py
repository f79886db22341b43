"""Any game with dice."""

import json
from random import Random

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES, make_setup
from appliance.games.dice import die
from appliance.games.dice.turns import Missed, WillMiss
from appliance.games.engine.events import Won
from appliance.games.engine.game import IllegalAction
from appliance.match.record_format import Record, decode_setup, replay, to_json
from appliance.stats.highlights import review, tallies
from tests.support.rig import lineup
from ui.art.pictures import named

WORDING = GAMES["dice"].wording


def played(*actions, players="red blue green", **rules):
    state = make_setup("dice", "companion", players.split(), rules=rules).start()
    for action in actions:
        state = state.apply(action)
    return state


@pytest.mark.parametrize(
    ("rules", "throw", "again"),
    [
        ({}, "6", False),
        ({"again": "six"}, "6", True),
        ({"again": "six"}, "5", False),
        ({"again": "six", "dice": 3}, "1 6 2", True),
        ({"again": "six", "dice": 2}, "3 3", False),
        ({"again": "six", "faces": "1-3"}, "3", True),
        ({"again": "six", "faces": "1 2 raven"}, "2", True),
        ({"again": "six", "faces": "colours"}, "purple", False),
        ({"again": "doubles"}, "4", False),
        ({"again": "doubles", "dice": 2}, "4 4", True),
        ({"again": "doubles", "dice": 2}, "6 5", False),
        ({"again": "doubles", "dice": 3}, "4 4 1", False),
        ({"again": "doubles", "dice": 3, "faces": "orchard"}, "pear pear pear", True),
    ],
)
def test_which_throws_earn_another_roll(rules, throw, again):
    assert played(f"roll {throw}", **rules).turn == ("red" if again else "blue")


@pytest.mark.parametrize("action", ["roll 3", "roll 3 5 1", "roll 3 7", "roll red 1", "miss black"])
def test_a_throw_has_one_true_face_for_each_die(action):
    with pytest.raises(IllegalAction):
        played(action, dice=2)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("1 2 3 4 5 6", "pips"),
        (" Colours ", "colours"),
        ("Red, blue,RAVEN", "red blue raven"),
        ([1, 1, 2, "basket"], "1 1 2 basket"),
    ],
)
def test_faces_are_read_as_people_write_them(given, kept):
    assert played(faces=given).setup.rules["faces"] == kept


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"dice": 0}, "from 1 to 5"),
        ({"dice": 6}, "from 1 to 5"),
        ({"again": "triples"}, "never, six, doubles"),
        ({"faces": "red"}, "pips, 1-3, colours, orchard"),
        ({"faces": ""}, "2 to 6 faces"),
        ({"faces": 6}, "2 to 6 faces"),
        ({"faces": "1 2 3 4 5 6 6"}, "2 to 6 faces"),
        ({"faces": "red red"}, "two different faces"),
        ({"faces": "red dragon"}, "dragon"),
    ],
)
def test_impossible_dice_are_refused_with_the_reason(rules, reason):
    with pytest.raises(PitboardError, match=reason):
        played(**rules)


def test_every_face_has_a_name_and_a_picture_of_its_own():
    faces = [*"123456", *die.COLOURS, *die.PICTURES]
    dice = played().setup.die
    assert len({WORDING.face_name(face) for face in faces}) == len(faces)
    pictures = {named.picture(dice.picture(face)) for face in faces}
    assert len(pictures) == len(faces)
    assert named.picture("die blue") not in pictures


@pytest.mark.parametrize(
    ("throw", "said"),
    [
        ("1 2", "three"),
        ("3 5", "eight"),
        ("6 6 6 6 6", "thirty"),
        ("2 raven", "two and the raven"),
        ("red red blue", "red, red and blue"),
    ],
)
def test_numbers_are_said_as_their_total(throw, said):
    assert WORDING.face_name(throw) == said


def test_a_missed_turn_is_passed_over_once():
    state = played("roll 1", "miss red")
    assert state.events[1:] == (WillMiss("red", 1),)
    assert state.describe()["misses"] == {"red": 1, "blue": 0, "green": 0}
    state = state.apply("roll 1").apply("roll 1")
    assert (state.turn, state.events[1:]) == ("blue", (Missed("red"),))
    assert state.apply("roll 1").apply("roll 1").turn == "red"


def test_whoever_is_about_to_roll_misses_that_very_turn():
    state = played("miss red")
    assert (state.turn, state.summary("red")) == ("blue", "")


def test_a_miss_also_costs_the_extra_roll():
    state = played("roll 6", "miss red", again="six")
    assert (state.turn, state.summary("red")) == ("blue", "misses one turn")


def test_an_extra_roll_does_not_use_up_a_neighbours_miss():
    state = played("miss blue", "roll 1", "again")
    assert (state.turn, state.summary("blue")) == ("red", "misses one turn")
    assert state.apply("roll 1").turn == "green"


def test_a_miss_ends_with_being_given_the_turn_or_leaving():
    assert played("miss blue", "miss blue", "turn blue").summary("blue") == ""
    assert played("miss blue", "leave blue", "join blue").summary("blue") == ""
    assert played("miss blue", "miss green", "leave red").turn == "blue"
    with pytest.raises(IllegalAction, match="three turns"):
        played(*["miss blue"] * 4)


def test_one_wins_or_everyone():
    assert played("roll 1").winners == ()
    assert played("win blue").winners == ("blue",)
    together = played("win everyone")
    assert (together.over, together.winner, together.legal()) == (True, None, ())
    assert together.winners == ("red", "blue", "green")
    assert together.events[-1] == Won(("red", "blue", "green"))


@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_a_playable_turn_and_replays_the_same(seed):
    rng = Random(seed)
    rules = {rule.name: rng.choice(rule.options) for rule in GAMES["dice"].house_rules}
    seats = list(GAMES["dice"].seats)
    setup = make_setup("dice", players=rng.sample(seats, rng.randint(2, 6)), rules=rules)
    states, actions = [setup.start()], []
    for _ in range(150):
        verb = rng.choice(["miss", "miss", "turn", "join", "leave"])
        roll = rng.choice(states[-1].legal())
        action = rng.choice([roll, roll, "again", f"{verb} {rng.choice(seats)}"])
        try:
            state = states[-1].apply(action)
        except IllegalAction:
            continue
        assert state.turn in state.players
        assert not state.misses[state.turn]
        assert set(+state.misses) <= set(state.players)
        states.append(state)
        actions.append(action)
    data = json.loads(to_json(Record(setup, tuple(actions))))
    assert data["format"] == 3
    assert list(replay(Record(decode_setup(data), tuple(actions)))) == states


def test_the_total_is_called_and_undo_buys_no_new_throw(rig):
    rig.begin("dice", "red blue", dice=2)
    rig.load_the_dice("roll 3 5")
    rig.take("roll")
    assert "eight" in rig.said[-1]
    assert "Three and five." in rig.said[-1]
    rig.table.undo(rig.snapshot.serial)
    rig.settle()
    rig.take("roll")
    assert rig.actions == ["roll 3 5"]


def test_statistics_count_each_die(rig):
    rig.seat(lineup("dice", "red blue", dice=3, faces="1-3"), "roll 1 1 3", "roll 2 2 2")
    tally = tallies(review(rig.table.match))["red"]
    assert tally.counts == {"1": 2, "2": 0, "3": 1}
    assert (tally.expected["3"], tally.longest_wait) == (1, 2)
