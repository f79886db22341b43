import json

import pytest
from click.testing import CliRunner

from ui.cli import main


def simulate(line):
    return CliRunner().invoke(main, ["simulate", *line.split()], catch_exceptions=False)


def figures(line):
    return json.loads(simulate(line + " --json").stdout)


def test_json_has_the_totals():
    result = figures("piston --players storm,cruz --games 6 --bots cruz=gentle --rule laps=1")
    assert (result["games"], sum(result["wins"].values())) == (6, 6)
    assert result["bots"] == {"storm": "random", "cruz": "gentle"}
    assert result["rolls"] >= 6
    assert result["seconds"] > 0


def test_the_same_seed_plays_the_same_games():
    first, again, other = (figures(f"junior --games 5 --seed {seed}") for seed in (0, 0, 1))
    assert first["rolls"] == again["rolls"] != other["rolls"]


def test_a_longer_board_makes_longer_games(tmp_path):
    (tmp_path / "long.toml").write_text('game = "ludo"\nring = 80')
    line = "ludo --players red,green --games 10 --seed 1"
    assert figures(f"{line} --board {tmp_path}/long.toml")["rolls"] > 1.3 * figures(line)["rolls"]


def test_a_seed_gives_what_it_gave_in_the_first_release():
    result = figures("ludo --games 200 --seed 3")
    assert (result["rolls"], result["wins_by_turn"]) == (63871, [36, 51, 48, 65])
    assert list(result["wins"]) == ["yellow", "red", "black", "green"]


def test_a_built_in_board_is_named_and_a_file_of_that_name_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    line = "ludo --games 1 --rule pawns=1 --board"
    assert len(figures(f"{line} Six")["wins"]) == 6
    text = simulate(f"{line} six").stdout
    assert 'on the board "six"' in text and "whoever goes sixth" in text
    (tmp_path / "six").write_text('game = "ludo"\nring = 40\nseats = "white blue"')
    assert list(figures(f"{line} six")["wins"]) == ["white", "blue"]
    assert "classic, english, six" in simulate(f"{line} seven").stderr


def test_the_summary_gives_length_and_wins_by_seat():
    text = simulate("junior --players red,green --games 4 --bots red=strong").stdout
    for words in ("rolls on average", "red (strong)", "green (random)", "whoever goes second"):
        assert words in text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--players red", "2 to 4 players"),
        ("--players red,green --bots black=strong", "choose from red, green"),
        ("--bots red=clever", "choose from random, gentle, strong"),
        ("--bots strong", "PLAYER=LEVEL"),
        ("--bots red=strong,red=gentle", "named twice"),
        ("--rule pawns=9", "from 1 to 4"),
        ("--games 0", "not in the range"),
    ],
)
def test_bad_input_is_refused_with_the_cause(line, reason):
    result = simulate(f"ludo {line}")
    assert result.exit_code != 0
    assert reason in result.stderr
