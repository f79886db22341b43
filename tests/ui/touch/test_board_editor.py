"""Describing a board on the screen."""

from dataclasses import replace
from random import Random

import pytest

from appliance.games.catalogue import GAMES
from appliance.match.board_files import own_boards, read_board, replace_board
from appliance.notices import Trouble
from ui.family import family_of

pytestmark = pytest.mark.usefixtures("parent")


def edit(glass, board):
    """Gives the list that what is saved ends up in."""
    saved = []
    board = GAMES[board].boards.default if isinstance(board, str) else board
    glass.screen.open(family_of(board.game).touch().board_editor(glass.screen, board, saved.append))
    glass.settle()
    glass.answer_the_sums()
    return saved


def files(glass):
    return sorted((glass.station.data_dir / "boards").glob("*"))


def touch_square(glass, square):
    glass.tap(glass.page.square_box(square).centre)


def test_the_english_board_can_be_tapped_in_and_saves_an_ordinary_file(glass):
    saved = edit(glass, "ludo")
    glass.tap(*["ring +4"] * 3, "home +1", "home +1", "centre", "early")
    glass.tap("seats", "clear", "red", "green", "yellow", "blue", "safe")
    for square in (8, 21, 34, 47):
        touch_square(glass, square)
        glass.tap("is safe")
    glass.tap("save")
    (file,) = files(glass)
    english = GAMES["ludo"].boards.built_in["english"]
    assert read_board(file).encode() == english.encode() | {"name": "Our board"}
    assert (saved, glass.page_name) == ([read_board(file)], "HomePage")


def test_the_picture_changes_with_each_tap(glass):
    edit(glass, "junior")
    seen = set()
    for tags in ([], ["ring +4"], ["colours", "square after", "green"], ["red"]):
        glass.tap(*tags)
        seen.add(glass.picture().crop((8, 8, 472, 472)).tobytes())
    assert len(seen) == 4


def test_juniors_colours_are_tapped_in_one_after_another(glass):
    saved = edit(glass, "junior")
    colours = ["yellow", "green", "black", "red"] * 5
    glass.tap("colours", *colours)
    assert "its owner's colour" in glass.text()
    glass.tap("save")
    assert files(glass) == []
    glass.tap("seats", "clear", "yellow", "green", "black", "red", "save")
    assert list(saved[0].colours) == colours


def test_a_start_can_be_moved_and_the_order_follows(glass):
    saved = edit(glass, "ludo")
    glass.tap("starts")
    touch_square(glass, 25)
    glass.tap("red")
    touch_square(glass, 0)
    glass.tap("green", "save")
    assert saved[0].starts == (0, 20, 25, 30)
    assert saved[0].seats == ("green", "black", "red", "yellow")


def test_a_circuit_with_no_cone_says_why_it_cannot_be_saved(glass):
    saved = edit(glass, "piston")
    glass.tap(*["ring -4"] * 3, "spaces", *["fuel"] * 7, "save")
    assert "no cone" in glass.text()
    assert files(glass) == []
    glass.tap("square before", "cone", "save")
    assert saved[0].spaces == ("start", *["fuel"] * 6, "cone")


@pytest.mark.parametrize(
    ("tags", "reason"),
    [
        (["seats", "clear"], "two to six colours"),
        (["seats", "blue", "white", "orange"], "two to six colours"),
        (["ring -4"] * 5 + ["seats", "blue"], "more than 20 squares"),
        (["ring -4"] * 5 + ["ring -1"], "from 20 to 80"),
    ],
)
def test_an_impossible_ludo_board_says_why(glass, tags, reason):
    edit(glass, "ludo")
    glass.tap(*tags, "save")
    assert reason in glass.text()
    assert files(glass) == []


def test_a_board_is_changed_in_its_own_file_and_can_be_deleted(glass):
    folder = glass.station.data_dir / "boards"
    folder.mkdir()
    (folder / "Travel.TOML").write_text('game = "ludo"\nring = 32\n')
    (folder / "broken.toml").write_text("ring =")
    saved = edit(glass, read_board(folder / "Travel.TOML"))
    glass.tap("ring +4", "save")
    assert [file.name for file in files(glass)] == ["Travel.TOML", "broken.toml"]
    assert (read_board(folder / "Travel.TOML").ring, saved[0].name) == (36, "Travel")
    saved = edit(glass, saved[0])
    glass.tap("delete")
    glass.hold("yes")
    assert ([file.name for file in files(glass)], saved) == (["broken.toml"], [None])


def test_two_boards_get_two_names(glass):
    for _ in range(2):
        edit(glass, "piston")
        glass.tap("save")
    boards, problems = own_boards(glass.station.data_dir, "piston")
    assert ([board.name for board in boards], problems) == (["Our board", "Our board 2"], [])


def test_changes_are_not_lost_by_one_tap_or_a_failed_write(glass):
    (glass.station.data_dir / "boards").write_text("in the way")
    saved = edit(glass, "ludo")
    glass.tap("ring +4", "back")
    assert "Leave without saving?" in glass.text()
    glass.tap("back", "save")
    assert glass.screen.remote.notices == (Trouble.NOT_SAVING,)
    (glass.station.data_dir / "boards").unlink()
    glass.wait_for(lambda: not glass.screen.remote.notices)
    assert own_boards(glass.station.data_dir, "ludo") == (saved, []) and saved[0].ring == 44


def test_a_name_stays_text_in_the_file(tmp_path):
    board = replace(GAMES["junior"].boards.default, name='Zoë\'s "big" \\ # 盤 🎲')
    assert replace_board(tmp_path, None, board) is None
    assert own_boards(tmp_path, "junior") == ([board], [])


@pytest.mark.parametrize("game", ["ludo", "junior", "piston"])
def test_random_taps_never_break_it_and_what_it_saves_can_be_read(glass, game):
    rng, saved = Random(game), edit(glass, game)
    for _ in range(25):
        tags = {target.tag for target in glass.targets()} - {"back", "name", "save"}
        tag = rng.choice(sorted(tags))
        glass.tap((rng.uniform(9, 470), rng.uniform(9, 470)) if tag == "squares" else tag)
    refused = "Cannot be saved" in glass.text()
    glass.tap("save")
    assert own_boards(glass.station.data_dir, game) == (saved, [])
    assert len(saved) == (not refused)


def test_from_set_up_to_a_refereed_game_on_the_described_board(glass):
    glass.tap("junior", "referee", "describe")
    glass.tap("ring +4", "name", "erase", "done", "save", "red", "green", "go")
    board = glass.state.setup.board
    assert (glass.state.mode, board.ring, board.name) == ("referee", 24, "Our boar")
