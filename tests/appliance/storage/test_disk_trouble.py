"""The disk fills, hangs or is changed under a game, and the game is saved as soon as it can be."""

import resource
import shutil
import threading
import time
from contextlib import contextmanager
from dataclasses import replace as changed

import pytest

from appliance.base.errors import PitboardError
from appliance.games.catalogue import GAMES
from appliance.match import board_files
from appliance.notices import ProgramFault, Trouble
from appliance.people import Person
from appliance.settings.settings import load_settings
from appliance.storage import checks, disk, games
from appliance.storage.folder import FolderLock
from appliance.storage.reading import latest_game
from appliance.table.messages import Noticed
from tests.support.family import as_played, contents, made_up_games, play_through


@pytest.fixture
def playing(start_rig, monkeypatch):
    monkeypatch.setattr(disk, "TICK", 0.02)
    rig = start_rig()
    rig.begin("junior", "red green")
    rig.station.change_settings(volume=3)
    rolls(rig, 5)
    return rig


def rolls(rig, count):
    for _ in range(count):
        rig.take("roll")


def current(rig):
    return next((m.current for m in reversed(rig.messages) if isinstance(m, Noticed)), ())


def is_saved(rig, data_dir):
    try:
        return list(latest_game(data_dir).record().actions) == rig.actions
    except PitboardError:
        return False


@contextmanager
def no_room():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_once_there_is_room_all_is_saved_without_another_roll(playing, data_dir):
    with no_room():
        rolls(playing, 20)
        playing.station.change_settings(volume=9)
        playing.settle()
        notices = current(playing)
    assert set(notices) == {Trouble.NOT_SAVING, Trouble.SETTINGS_NOT_SAVED}
    playing.wait_for(lambda: not current(playing))
    assert is_saved(playing, data_dir) and len(playing.actions) == 25
    assert load_settings(data_dir).volume == 9


def remove(data_dir, _other):
    shutil.rmtree(data_dir)


def replace(data_dir, other):
    data_dir.rename(data_dir.with_name("away"))
    other.rename(data_dir)


def overwrite(data_dir, other):
    shutil.copytree(other, data_dir, dirs_exist_ok=True)


def remove_the_log(data_dir, _other):
    (data_dir / "games.db-wal").unlink()


@pytest.mark.parametrize("rolls_after", [0, 2])
@pytest.mark.parametrize("meddle", [remove, replace, overwrite, remove_the_log])
def test_a_folder_that_is_changed_in_mid_game_gets_the_game_again(
    playing, data_dir, tmp_path, meddle, rolls_after, monkeypatch
):
    theirs = list(made_up_games(3))
    play_through(tmp_path / "other", theirs)
    meddle(data_dir, tmp_path / "other")
    rolls(playing, rolls_after)
    playing.wait_for(lambda: not playing.station.store._database.has_moved())
    assert is_saved(playing, data_dir) and load_settings(data_dir).volume == 3
    others = as_played(theirs) if meddle in (replace, overwrite) else {}
    assert contents(data_dir) == others | as_played([playing.table.match])
    assert current(playing) == ()
    with pytest.raises(PitboardError, match="already running"):
        FolderLock(data_dir).claim()


def test_a_second_copy_that_was_quicker_is_not_written_over(playing, data_dir):
    shutil.rmtree(data_dir)
    second = FolderLock(data_dir)
    second.claim()
    rolls(playing, 1)
    assert current(playing) == (Trouble.FOLDER_IN_USE,) and [
        p.name for p in data_dir.iterdir()
    ] == [".lock"]
    second.release()
    playing.wait_for(lambda: not current(playing))
    assert is_saved(playing, data_dir)


def test_a_disk_that_hangs_gets_a_notice_and_play_goes_on(playing, data_dir, monkeypatch):
    answers, write = threading.Event(), games.write
    monkeypatch.setattr(games, "write", lambda *given: (answers.wait(), write(*given)))
    with monkeypatch.context() as patch:
        patch.setattr(disk, "PATIENCE", 0.05)
        rolls(playing, 3)
    playing.table.undo(playing.snapshot.serial)
    playing.settle()
    notices = current(playing)
    answers.set()
    assert notices == (Trouble.DISK_HANGS,) and len(playing.actions) == 7
    playing.wait_for(lambda: not current(playing))
    assert is_saved(playing, data_dir)


def test_waiting_for_a_long_copy_is_not_taken_for_a_hang(playing, monkeypatch):
    def slow_copy(*_):
        for _ in range(150):
            time.sleep(0.01)
            disk.still_working()

    monkeypatch.setattr(checks, "make_copy", slow_copy)
    monkeypatch.setattr(disk, "PATIENCE", 1)
    playing.table.end()
    playing.station.store.delete_all()
    playing.settle()
    assert not any(isinstance(message, Noticed) for message in playing.messages)


@pytest.mark.parametrize("stuck", ["own_boards", "replace_board"])
def test_board_files_on_a_card_that_hangs_do_not_hold_the_table(playing, monkeypatch, stuck):
    store, board = playing.station.store, changed(GAMES["junior"].boards.default, name="Ours")
    answers, real, threads = threading.Event(), getattr(board_files, stuck), set()

    def hang(*given):
        threads.add(threading.current_thread().name)
        answers.wait()
        return real(*given)

    monkeypatch.setattr(board_files, stuck, hang)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "PATIENCE", 0.05)
        store.own_boards("junior")
        store.replace_board(None, board)
        rolls(playing, 2)
    notices = current(playing)
    answers.set()
    assert (notices, len(playing.actions), threads) == ((Trouble.DISK_HANGS,), 7, {"disk"})
    playing.wait_for(lambda: not current(playing))
    assert store.own_boards("junior") == ([board], []) and store.all_saved


def test_a_board_that_waits_for_room_is_on_offer_already(playing, data_dir):
    store, board = playing.station.store, changed(GAMES["junior"].boards.default, name="Ours")
    with no_room():
        store.replace_board(None, board)
        store.replace_board(board, renamed := changed(board, name="Attic"))
        assert store.own_boards("junior") == ([renamed], [])
    playing.wait_for(lambda: store.all_saved)
    assert board_files.own_boards(data_dir, "junior") == ([renamed], [])


def test_a_game_won_on_a_full_card_can_be_given_to_a_person(playing):
    station, tom = playing.station, Person("1", "fox", "Tom")
    with no_room():
        playing.table.correct(playing.snapshot.serial, "win red")
        station.save_person(tom)
        station.give_guests_games("red", tom.id)
    playing.wait_for(lambda: station.store.all_saved)
    best = station.store.standings(tonight=False)[0]
    assert (best.person, best.wins) == (tom, 1)


def test_a_fault_while_writing_is_a_notice_and_loses_nothing(playing, data_dir, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(games, "write", lambda *_: 1 / 0)
        rolls(playing, 2)
        assert current(playing) == (ProgramFault("division by zero", upgrading=False),)
    playing.wait_for(lambda: not current(playing))
    assert is_saved(playing, data_dir) and len(playing.actions) == 7


def test_after_a_fault_in_saving_the_table_takes_input_again(playing, data_dir, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(playing.station.store, "save", lambda _match: 1 / 0)
        rolls(playing, 1)
    playing.settle()
    rolls(playing, 1)
    assert is_saved(playing, data_dir) and len(playing.actions) == 7
