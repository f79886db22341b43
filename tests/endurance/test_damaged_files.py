"""Whatever bytes a family's file holds, it is read or refused, and never gives a traceback."""

import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from appliance.base.errors import PitboardError
from appliance.match.board_files import read_board, replace_board
from appliance.match.lineup import Lineup
from appliance.match.record_format import read_record, replay
from appliance.settings.config import read_config
from appliance.settings.settings import load_settings
from appliance.storage.backup import restore

RELEASED = Path(__file__).parents[1] / "released"
PIECES = [*b'" [ ] { } , = - 0 9 1e999 null \\ud800 \x00 \xff\xfe \xe2\x80\xa8'.split(), b"\r", b""]


def damaged(content, rng):
    if rng.random() < 0.1:
        return rng.randbytes(rng.randrange(200))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(content) + 1)
        piece = rng.choice([rng.choice(PIECES), rng.randbytes(1)])
        content = content[:at] + piece + content[at + rng.randrange(3) :]
    return content


def released(pattern):
    paths = sorted(RELEASED.glob(f"*/{pattern}"))
    return pytest.mark.parametrize("original", paths, ids=lambda p: str(p.relative_to(RELEASED)))


def reads_or_refuses(read, original, path, count):
    rng, refused = random.Random(1), 0
    for _ in range(count):
        path.write_bytes(damaged(original.read_bytes(), rng))
        try:
            read()
        except PitboardError as error:
            assert len(str(error).encode().splitlines()) == 1
            refused += 1
    assert 0 < refused < count


@pytest.fixture
def count(long_run):
    return 10_000 if long_run else 150


@released("record*.json")
def test_a_damaged_record_is_read_or_refused_in_one_line(original, tmp_path, count):
    path = tmp_path / original.name
    reads_or_refuses(lambda: list(replay(read_record(path))), original, path, count)


@released("boards/*.toml")
def test_a_damaged_board_is_refused_in_one_line_or_can_be_saved_over(original, tmp_path, count):
    (path := tmp_path / "boards" / original.name).parent.mkdir()

    def read_and_rename():
        board = read_board(path)
        renamed = replace(board, name="Renamed")
        assert replace_board(tmp_path, board, renamed) is None
        assert read_board(path) == renamed

    reads_or_refuses(read_and_rename, original, path, count)


@released("pitboard.toml")
def test_a_damaged_configuration_is_read_or_refused_in_one_line(original, tmp_path, count):
    path = tmp_path / original.name

    def read():
        for problem in read_config(path)[1]:
            raise PitboardError(problem)

    reads_or_refuses(read, original, path, count)


@released("settings.json")
def test_damaged_settings_give_line_ups_that_are_read_or_refused(original, tmp_path, count):
    def read():
        settings = load_settings(tmp_path)
        for stored in settings.lineups.values() or [None]:
            Lineup.decode(stored).setup.start()

    reads_or_refuses(read, original, tmp_path / original.name, count)


@released("backup.zip")
def test_a_damaged_backup_is_restored_whole_or_changes_nothing(original, tmp_path, count):
    path, folder = tmp_path / original.name, tmp_path / "data"
    restore(original, tmp_path / "sound")

    def read():
        shutil.rmtree(folder, ignore_errors=True)
        try:
            restore(path, folder)
        except PitboardError:
            assert files_in(folder) == {}
            raise
        assert files_in(folder) == files_in(tmp_path / "sound")

    reads_or_refuses(read, original, path, 2 * count)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}
