import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.base.errors import PitboardError
from appliance.games.catalogue import decode_board, make_setup
from appliance.match.record_format import (
    LARGEST_FILE,
    Record,
    decode_setup,
    read_record,
    replay,
    to_json,
)

EXAMPLE = {
    "format": 1,
    "game": "ludo",
    "mode": "referee",
    "players": ["yellow", "black"],
    "first": "black",
    "rules": {"exact_home": True},
    "actions": ["roll 6", "move 0 1", "roll 3", "move 1 4", "roll 2", "roll 6"],
}


def without(field):
    return {key: value for key, value in EXAMPLE.items() if key != field}


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "game.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding)
        return read_record(path)

    return read


def test_replay_gives_the_start_and_every_position_after_it(read):
    states = list(replay(read(EXAMPLE)))
    assert len(states) == 7
    assert states[-1].legal() == ("move 0 1", "move 4 10")


def test_an_export_carries_its_board_and_every_rule(read):
    board = decode_board({"game": "piston", "name": "Zoë’s", "spaces": "start" + " cone fuel" * 5})
    setup = make_setup("piston", "referee", ["cruz", "storm"], None, {"pit_odds": 0.137}, board)
    record = Record(setup, ("roll 1", "pit go"))
    text = to_json(record, {"cruz": "Zoë"})
    assert read(text) == record
    exported = json.loads(text)
    assert list(exported["rules"]) == ["laps", "pit_odds", "mercy", "no_stealing"]
    assert exported["names"] == {"cruz": "Zoë"}


def test_a_typed_record_reads_like_a_clean_one(read):
    typed = {key.title(): value for key, value in EXAMPLE.items()} | {
        "Game": " LUDO",
        "Players": ["Yellow", "Black "],
        "Rules": {"Exact home": "yes"},
        "Actions": [f" {action.title().replace(' ', '  ')}\t" for action in EXAMPLE["actions"]],
        "comment": "red was cross",
    }
    assert read(typed, "utf-16") == read(EXAMPLE)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (" ", "is empty"),
        ('{"format": 1,\n"game" "ludo"}', "not valid JSON.*line 2"),
        ('{"first": "red", "first": "black"}', "'first' is given twice"),
        ([EXAMPLE], "one JSON object"),
        (without("format"), '"format" is missing'),
        (without("mode"), '"mode" is missing'),
        (without("actions"), '"actions" is missing'),
        (without("players"), "2 to 4 players"),
        (EXAMPLE | {"format": 4}, "format 4; this version reads formats 1 to 3"),
        (EXAMPLE | {"players": "yellow"}, '"players" must be a list'),
        (EXAMPLE | {"actions": ["roll 6", 4]}, "action 2 must be text"),
        (EXAMPLE | {"board": {"ring": 400}}, "board: the ring must have"),
        (EXAMPLE | {"borad": {"ring": 48}}, 'did you mean "board"'),
        (without("first") | {"frist": "black"}, 'did you mean "first"'),
        (without("first") | {"first_player": "black"}, 'did you mean "first"'),
        (without("rules") | {"house rules": {}}, 'did you mean "rules"'),
        (EXAMPLE | {"three_tries": True}, 'belongs inside "rules"'),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("9" * 5000, "huge number", id="long number"),
        pytest.param(" " * (LARGEST_FILE + 1), "limit of 4,096 KiB", id="large"),
    ],
)
def test_a_malformed_record_is_refused_with_the_file_and_the_cause(read, content, reason):
    with pytest.raises(PitboardError, match=f"game.json: .*{reason}"):
        read(content)


def test_an_illegal_action_is_named_with_its_number_and_what_was_possible(read):
    record = read(EXAMPLE | {"actions": ["roll 6", "move 0 6"]})
    with pytest.raises(PitboardError, match=r"action 2 \('move 0 6'\).*Possible there: move 0 1"):
        list(replay(record))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["pawns", "play_on", "ring", "starts", "game"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from([*EXAMPLE, "board"]), JSON)
def test_any_value_in_any_field_is_read_or_refused_in_one_line(field, value):
    try:
        setup = decode_setup(EXAMPLE | {field: value})
    except PitboardError as error:
        assert "\n" not in str(error)
    else:
        assert decode_setup(json.loads(to_json(Record(setup, ())))) == setup
