"""Any game with dice."""

import json
from random import Random

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES, make_setup
from appliance.games.dice import die
from appliance.games.dice.rules import Missed, WillMiss
from appliance.games.engine.events import Won
from appliance.games.engine.game import IllegalAction
from appliance.games.engine.offers import Controls
from appliance.match.record_format import Record, decode_setup, replay, to_json
from appliance.stats.review import review, tallies
from tests.appliance.games.playing import new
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
        ({"dice": 0}, "from 1 to 8"),
        ({"dice": 9}, "from 1 to 8"),
        ({"throws": 4}, "from 1 to 3"),
        ({"target": "lots"}, "up to 9999"),
        ({"faces": "1-21"}, "within 0 to 20"),
        ({"faces": "6-1"}, "must rise"),
        ({"faces": "1 21"}, "21"),
        ({"faces": "pips /"}, "2 to 20 faces"),
        ({"faces": "pips" + "/pips" * 8}, "at most 8"),
        ({"again": "triples"}, "never, six, doubles"),
        ({"faces": "red"}, "pips, 1-3, colours, orchard"),
        ({"faces": ""}, "2 to 20 faces"),
        ({"faces": 6}, "2 to 20 faces"),
        ({"faces": "1 2 3 " * 7}, "2 to 20 faces"),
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
    ("faces", "throw", "said"),
    [
        ("pips / pips", "1 2", "three"),
        ("1-20 / 0-9", "20 0", "20"),
        ("1 2 blank / 1 2 blank", "2 blank", "two"),
        ("1 2 blank / 1 2 blank", "blank blank", "0"),
        ("pips / orchard", "2 raven", "two and the raven"),
        ("colours / pips / pips", "red 6 5", "11 and red"),
        ("colours / colours / colours", "red red blue", "red, red and blue"),
    ],
)
def test_numbers_are_said_as_their_total(faces, throw, said):
    assert WORDING.throw_name(throw, played(faces=faces).setup.die) == said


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
    assert "8. 3, 5." in rig.said[-1]
    rig.table.undo(rig.snapshot.serial)
    rig.settle()
    rig.take("roll")
    assert rig.actions == ["roll 3 5"]


def test_statistics_count_each_die(rig):
    rig.seat(lineup("dice", "red blue", dice=3, faces="1-3"), "roll 1 1 3", "roll 2 2 2")
    tally = tallies(review(rig.table.match))["red"]
    assert tally.counts == {"1": 2, "2": 0, "3": 1}
    assert tally.expected["3"] == 1


def test_unlike_dice_replace_the_count_and_fall_in_their_order():
    state = played(dice=5, faces="1 - 3 / Red, green / pips")
    assert state.setup.rules["faces"] == "1-3 / red green / pips"
    assert (len(state.legal()), state.legal()[-1]) == (36, "roll 3 green 6")
    with pytest.raises(IllegalAction):
        state.apply("roll green 3 6")


def test_eight_dice_of_twenty_sides_are_drawn_and_never_listed(rig):
    rig.begin("dice", "yellow red black green blue white orange purple", dice=8, faces="1-20")
    rig.take("roll")
    assert len(rig.actions[0].split()) == 9 and rig.state.legal() == ("roll * * * * * * * *",)


def test_dice_are_kept_between_throws_and_the_last_ends_the_turn():
    first = played("roll 6 2 6", dice=3, throws=3)
    assert set(first.legal()) == {"stop", "keep", "keep 2", "keep 6", "keep 6 6", "keep 2 6"}
    assert first.apply("stop").turn != first.turn
    second = first.apply("keep 6 6").apply("roll 5")
    assert (second.events[0].on_table, second.turn) == ("6 5 6", first.turn)
    third = second.apply("keep 6 5").apply("roll 1")
    assert (sorted(third.events[0].on_table.split()), third.turn != first.turn) == (
        ["1", "5", "6"],
        True,
    )
    for action in ("roll 1 1 1", "keep 6 6 2", "keep 3"):
        with pytest.raises(IllegalAction):
            first.apply(action)


def test_unlike_dice_are_kept_by_their_place():
    state = played("roll 2 2", "keep - 2", faces="1-3 / pips", throws=2)
    assert state.legal() == ("roll 1", "roll 2", "roll 3")


def test_the_dice_that_lie_at_the_end_earn_the_extra_roll():
    state = played("roll 4 4", dice=2, throws=2, again="doubles")
    assert state.apply("stop").turn == state.turn
    assert state.apply("keep 4").apply("roll 3").turn != state.turn


def test_points_are_added_and_taken_away_and_the_target_wins():
    state = played("roll 3 5", dice=2, target=20)
    player, add = state.players[0], state.offers(Controls.TOUCH)[-1].action
    assert add == f"add {player} 8"
    state = state.apply(add).apply(f"add {player} -3")
    assert (state.points[player], state.to_add) == (5, None)
    assert state.apply(f"add {player} 15").winner == player
    with pytest.raises(IllegalAction):
        played().apply(add)


def test_the_last_roller_of_a_last_round_may_still_add_the_throw():
    state = new(
        "dice",
        "red blue",
        "last round",
        "roll 3",
        "add red 3",
        "roll 5",
        mode="companion",
        points=True,
    )
    assert (state.over, state.apply("done").winner, state.apply("add blue 5").winner) == (
        False,
        "red",
        "blue",
    )


def test_reversing_gives_the_next_turn_to_the_rollers_other_neighbour():
    state = new("dice", "red blue green", "roll 1", "roll 2", "reverse", mode="companion")
    assert (state.turn, state.apply("roll 1").turn) == ("red", "green")


@pytest.mark.parametrize(
    ("action", "winners"), [("win green red", ("red", "green")), ("win nobody", ())]
)
def test_several_win_or_all_lose(action, winners):
    state = new("dice", "red blue green", action, mode="companion")
    assert (state.over, state.winners, state.winner) == (True, winners, None)
