import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.match.board_files import own_boards, read_board, replace_board
from appliance.stats.simulation import play_game
from tests.appliance.games.playing import junior, ludo
from tests.support.boards import BUILT_IN

LUDO = 'game = "ludo"\n'
JUNIOR = 'game = "junior"\n'
PISTON = 'game = "piston"\n'
SIX = "red green purple yellow black blue"
EXAMPLES = re.findall(
    r"```toml\n(.*?)```", (Path(__file__).parents[3] / "docs/boards.md").read_text(), re.DOTALL
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ours.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_board(path)

    return read


def test_two_lines_describe_a_board_and_the_file_names_it(read):
    assert read(LUDO + "ring = 40") == replace(BUILT_IN["ludo"], name="ours")
    assert read(JUNIOR + "ring = 20") == replace(BUILT_IN["junior"], name="ours")


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_documented_board_can_be_played_to_the_end(read, example):
    board = read(example)
    seats = board.seating or GAMES[board.game].usual_seats
    setup = make_setup(board.game, "referee", seats, board=board)
    assert play_game(setup, {}, Random(1)).winners[0] in seats


def test_ring_seats_and_starts_decide_where_pawns_meet_and_come_home(read):
    board = read(LUDO + 'ring = 30\nseats = "red green yellow black"\nstarts = [0, 7, 15, 22]')
    assert ludo("pawns red 0 0 0 16", "roll 6", "move 0 1", board=board).pawns["red"][-1] == 0
    assert ludo("pawns yellow 0 0 0 30", "roll 5", board=board).legal() == ("move 30 33",)


def test_junior_follows_the_boards_colours(read):
    colours = 'colours = "yellow green black red"\nseats = "yellow green black red"'
    board = read(JUNIOR + "ring = 20\n" + colours)
    assert junior("pawns yellow 0 0 1", "roll red", board=board).legal() == ("move 1 4",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_typed_in_notepad_reads_like_a_clean_one(read, encoding):
    typed = 'Game = "Ludo "\r\nname = " Oma’s  bord"\r\nRing = "48"\r\n'
    assert read(typed.encode(encoding)) == read(LUDO + 'name = "Oma’s bord"\nring = 48')


def test_pasted_spaces_quotes_and_invisible_characters_do_no_harm(read):
    pasted = "game\u00a0=\u00a0“ludo”\nname = “Ours\u200d”\nring = 48"
    assert read(pasted) == read(LUDO + 'name = "Ours"\nring = 48')


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "which game"),
        ("game = ludo", 'not valid TOML.*line 1.*write game = "ludo"'),
        (LUDO, "how many squares"),
        (LUDO + "rign = 40", "'rign' is not possible; choose from game, name, ring"),
        (LUDO + "ring = 40\nRing = 44", "twice"),
        (LUDO + "ring = 84", "from 20 to 80"),
        (LUDO + "ring = 16", "from 20 to 80"),
        (LUDO + "ring = 42", "give starts"),
        (LUDO + "ring = 40\nstarts = [0, 10, 10, 30]", "rising order"),
        (LUDO + "ring = 40\nstarts = [10, 20, 30, 40]", "from 0 to 39"),
        (JUNIOR + 'ring = 20\nseats = ["red", "green"]', "four colours once"),
        (LUDO + 'ring = 40\nseats = "red"', "two to six colours, each once"),
        (LUDO + 'ring = 40\nseats = "red blue red"', "two to six colours, each once"),
        (LUDO + f'ring = 70\nseats = "{SIX} white"', "two to six colours"),
        (LUDO + f'ring = 24\nseats = "{SIX}"', "6 seats need a ring of more than 24"),
        (LUDO + 'ring = 40\nseats = "red pink"', "'pink' is not possible"),
        (LUDO + 'ring = 40\nseats = "red blue"\nstarts = [0, 9, 20]', "must be 2 squares"),
        (LUDO + "ring = 40\nturn_off = 38", "turn_off must be from 39 to 40, not 38"),
        (LUDO + "ring = 40\nhome = 3", "home must be from 4 to 8, not 3"),
        (LUDO + "ring = 40\nhome = 9", "home must be from 4 to 8, not 9"),
        (LUDO + 'ring = 40\nfinish = "middle"', "choose from squares, centre"),
        (LUDO + "ring = 40\nsafe = [0, 40]", "safe must list squares from 0 to 39"),
        (LUDO + "ring = 40\nsafe = [8, 8]", "each once"),
        (JUNIOR + "ring = 20\nhome = 4", "'home' is not possible"),
        (LUDO + "ring = 40\nname = 7", "text in quotes"),
        (JUNIOR + "ring = 24", "start of red, square 6, is black"),
        (JUNIOR + 'ring = 20\ncolours = "yellow red black"', "do not repeat evenly"),
        (JUNIOR + 'ring = 20\ncolours = "yellow blue"', "'blue' is not possible"),
        (PISTON + "ring = 20", "list the spaces"),
        (PISTON + f'spaces = "start {"fuel " * 9}"', "no cone"),
        (PISTON + f'spaces = "{"cone " * 9}"', "first space must be start"),
        (PISTON + f'spaces = "start {"cone " * 48}"', "from 8 to 48"),
        (PISTON + f'ring = 12\nspaces = "start {"cone " * 9}"', "ring is 12, but 10"),
        pytest.param(LUDO + "ring = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param(LUDO + "ring = " + "9" * 5000, "huge number", id="long number"),
        pytest.param(LUDO + "ring = 0x" + "f" * 5000, "huge number", id="long hexadecimal"),
        pytest.param("a." * 8000 + "a=1", "too many dots", id="deep key"),
        pytest.param("#" * 20_000, "limit of 16 KiB", id="large"),
    ],
)
def test_a_bad_board_is_refused_with_the_file_and_the_reason(read, text, reason):
    with pytest.raises(PitboardError, match=f"ours.toml: .*{reason}"):
        read(text)


def test_a_value_of_the_wrong_type_anywhere_is_refused(read):
    values = ["true", "-1", "nan", "1979-05-27", "{a = 1}", "[]", "[[1]]", "[{}]"]
    for key in ("game", "name", "ring", "seats", "starts", "colours"):
        for value in values:
            settings = {"game": '"junior"', "ring": "20", key: value}
            with pytest.raises(PitboardError):
                read("\n".join(f"{name} = {text}" for name, text in settings.items()))


def test_one_bad_file_does_not_hide_the_others(tmp_path):
    files = {
        "a.toml": "ring =",
        "b.TOML": LUDO + "ring = 48",
        "c.toml": JUNIOR + "ring = 20",
        "._b.toml": "\0",
        "notes.txt": "hello",
    }
    (tmp_path / "boards").mkdir()
    for name, text in files.items():
        (tmp_path / "boards" / name).write_text(text)
    boards, problems = own_boards(tmp_path, "ludo")
    assert [board.name for board in boards] == ["b"]
    assert [problem.split(":")[0] for problem in problems] == ["a.toml"]


def test_no_folder_means_no_boards(tmp_path):
    assert own_boards(tmp_path, "ludo") == ([], [])


def test_notepads_name_and_american_tires_are_read(tmp_path):
    (tmp_path / "boards").mkdir()
    text = 'game = "piston"\nspaces = "start cone tires fuel tools plugs cone fuel"'
    (tmp_path / "boards" / "mine.toml.txt").write_text(text)
    (board,), problems = own_boards(tmp_path, "piston")
    assert (board.name, board.spaces[2], problems) == ("mine", "tyres", [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_saving_over_a_written_file_keeps_its_comments_and_what_is_still_true(tmp_path, encoding):
    kept = ["# From Oma's attic", 'Seats = "red green"  # the others are lost', "# The end"]
    lines = [kept[0], "game = “ludo”", "Ring = 40  # counted twice", "home = 5", *kept[1:]]
    (path := tmp_path / "boards" / "attic.toml").parent.mkdir()
    path.write_text("\r\n".join(lines), encoding)
    old = read_board(path)
    new = decode_board({"game": "ludo", "name": "attic", "ring": 48, "seats": "red green"})
    assert replace_board(tmp_path, old, new) is None
    assert own_boards(tmp_path, "ludo") == ([new], [])
    assert {*kept, "Ring = 48  # counted twice"} <= set(path.read_text().splitlines())
