"""Damage is mended, our own mistakes are not taken for damage, and copies are kept."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from appliance.match.match import Match
from appliance.notices import Mended, ProgramFault, Trouble, loses_play, notice_text
from appliance.storage import checks, database, schema, scores
from tests.support.family import (
    as_played,
    contents,
    execute,
    made_up_games,
    opened,
    play_through,
    roll,
    save_as_1_0,
)
from tests.support.rig import lineup

MATCHES = list(made_up_games(6, rolls=(3, 9)))
PLAYED = as_played(MATCHES)


def new_game(*actions):
    return Match(lineup("junior", "red green"), b"new", [(action, True) for action in actions])


def change(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new, 1))


def copy_names(folder):
    return [path.name for path in checks.copies(folder)]


@pytest.fixture
def family(data_dir):
    play_through(data_dir, MATCHES[:-1])
    play_through(data_dir, MATCHES[-1:])
    return data_dir


@pytest.fixture
def from_1_0(data_dir):
    save_as_1_0(data_dir, MATCHES)
    return data_dir


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("CREATE TABLE later (x); ALTER TABEL games ADD y", 'near "TABEL": syntax error'),
        ("CREATE TABLE later (x); DELETE FROM actions WHERE step > 2", "it would lose games"),
    ],
)
def test_a_faulty_migration_changes_nothing_and_is_named(from_1_0, monkeypatch, step, cause):
    before = (from_1_0 / "games.db").read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    with opened(from_1_0) as store:
        match = store.unfinished()
        assert as_played([match]).items() <= PLAYED.items()
        for _ in range(3):
            store.save(roll(match))
    (notice,) = store.notices
    assert loses_play(notice) and "upgrade failed" in notice_text(notice)
    assert cause in notice_text(notice)
    assert (from_1_0 / "games.db").read_bytes() == before
    assert not list(from_1_0.glob("*damaged*"))


def test_a_statement_that_sqlite_refuses_is_not_damage(family, monkeypatch):
    with opened(family) as store:
        with monkeypatch.context() as patch:
            patch.setattr(scores, "credit", lambda db, *_: db.execute("INSERT OR SO"))
            store.save(match := new_game("win red"))
            assert store.notices == [ProgramFault('near "SO": syntax error', upgrading=False)]
            assert contents(family) == PLAYED
        store.save(match)
    assert (store.notices, list(family.glob("*damaged*"))) == ([], [])
    assert contents(family) == PLAYED | as_played([match])


def test_a_migration_first_takes_a_copy_in_the_earlier_format(from_1_0, tmp_path):
    with opened(from_1_0) as store:
        store.unfinished()
    shutil.copy(from_1_0 / "copies" / "format-1.db", tmp_path / "games.db")
    assert checks.check_file(tmp_path / "games.db") == 1
    assert contents(tmp_path) == contents(from_1_0) == PLAYED


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"position INTEGER", b"positi\xefn INTEGER"),
        (b"CREATE TABLE actions", b"CRE\xc1TE TABLE actions"),
        (b"REFERENCES games", b"REFERENCES gamer"),
        (b"format 3\0\x10\0\2", b"format 3\0\x10\0\3"),
    ],
    ids=["a column's name", "a keyword", "a reference", "the write version"],
)
def test_damage_to_the_first_page_costs_no_game(from_1_0, old, new):
    change(from_1_0 / "games.db", old, new)
    with opened(from_1_0) as store:
        store.save(match := new_game("roll red"))
    assert store.notices == [Mended(kept=6, lost=0)]
    assert contents(from_1_0) == PLAYED | as_played([match])


@pytest.mark.parametrize("spoil", ["by_hand = 0", "action = CAST(action AS BLOB)"])
def test_a_roll_that_has_changed_on_the_card_comes_back_from_a_copy(family, spoil):
    first = MATCHES[0]
    query = f"UPDATE actions SET {spoil} WHERE game = {first.number} AND step = 2"
    execute(family / "games.db", query)
    with opened(family) as store:
        assert store.load(first.number).steps == first.steps
    assert store.notices == [Mended(kept=6, lost=0)]


def test_a_damaged_copy_is_helped_out_by_an_older_one(family):
    last = new_game("win red")
    play_through(family, [last])
    change(checks.copies(family)[0], MATCHES[0].secret, bytes(32))
    (family / "games.db").unlink()
    with opened(family) as store:
        store.unfinished()
    assert contents(family) == PLAYED | as_played([last])
    assert "7 games were rescued" in notice_text(*store.notices)


def test_deleted_games_stay_deleted_after_damage(family):
    with opened(family) as store:
        store.delete(MATCHES[1].number)
    (family / "games.db").write_bytes(b"rubbish")
    with opened(family) as store:
        assert [game.number for game in store.past_games(None, 9)][::-1] == [
            number for number in PLAYED if number != MATCHES[1].number
        ]
        store.delete_all()
    assert not any(MATCHES[0].secret in path.read_bytes() for path in checks.copies(family))


def test_a_large_store_is_checked_beside_play_and_mended_in_mid_game(family, monkeypatch):
    monkeypatch.setattr(database, "CHECKED_AT_ONCE", 0)
    change(family / "games.db", MATCHES[0].secret, bytes(32))
    with opened(family) as store:
        match = store.unfinished()
        assert store.notices == []
        store._database.checker.wait()
        store.save(roll(match))
    assert store.notices == [Mended(kept=6, lost=0)]
    assert contents(family) == PLAYED | as_played([match])


def test_copies_are_made_between_games_and_three_are_kept(data_dir):
    with opened(data_dir) as store:
        for number in range(1, 6):
            match, before = new_game(), copy_names(data_dir)
            for _ in range(3):
                store.save(roll(match))
            store._database.checker.wait()
            assert copy_names(data_dir) == before
            match.push("win red", True)
            store.save(match)
            store._database.checker.wait()
            assert copy_names(data_dir)[0] == f"games-{number}.db"
            assert not schema.has_log(data_dir / "games.db")
    assert copy_names(data_dir) == ["games-5.db", "games-4.db", "games-3.db"]
    assert store.notices == []


def test_a_game_that_is_left_for_another_is_copied_too(data_dir):
    left = roll(new_game(), 3)
    play_through(data_dir, [left, new_game()])
    (data_dir / "games.db").write_bytes(b"")
    with opened(data_dir) as store:
        assert store.load(left.number).steps == left.steps


def test_a_damaged_database_never_pushes_out_a_good_copy(family):
    before = copy_names(family)
    with opened(family) as store:
        store.unfinished()
        store._database._db.execute("UPDATE games SET started = 'never'")
        store.save(new_game("win red"))
        store._database.checker.wait()
        assert copy_names(family) == before
    assert list(contents(family))[:5] == list(PLAYED)[:5]


KILLED_IN_MID_GAME = """
import os, pathlib, sys
from tests.support.family import Opened, made_up_games
store = Opened(pathlib.Path(sys.argv[1]))
*_, match = made_up_games(2, rolls=(900, 900))
store.save(match)
os._exit(0)
"""


def kill_in_mid_game(folder):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_GAME, folder], check=True, env=environment)


@pytest.mark.parametrize("checked_at_once", [0, 10**9], ids=["large", "small"])
def test_a_backup_that_is_copied_beside_a_stale_log_opens(
    data_dir, tmp_path, monkeypatch, checked_at_once
):
    monkeypatch.setattr(database, "CHECKED_AT_ONCE", checked_at_once)
    play_through(tmp_path / "backup", MATCHES)
    kill_in_mid_game(data_dir)
    log = (data_dir / "games.db-wal").read_bytes()
    shutil.copy2(tmp_path / "backup" / "games.db", data_dir)
    with opened(data_dir) as store:
        assert store.unfinished().number == MATCHES[-1].number
    assert (store.notices, contents(data_dir)) == ([], PLAYED)
    assert (data_dir / "games.db.stray-log-1").read_bytes() == log


def test_after_a_power_cut_and_a_clock_that_jumps_back_the_log_still_counts(family):
    kill_in_mid_game(family)
    os.utime(family / "games.db-wal", (0, 0))
    with opened(family) as store:
        assert len(store.unfinished().steps) == 900
    assert (store.notices, len(contents(family))) == ([], 7)


def test_with_no_room_to_mend_it_the_damaged_file_waits_untouched(family, monkeypatch):
    change(family / "games.db", MATCHES[0].secret, bytes(32))
    damaged = (family / "games.db").read_bytes()
    with opened(family) as store:
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=9999))
            store.save(match := new_game("roll red"))
            assert store.notices == [Trouble.NOT_SAVING]
            assert (family / "games.db").read_bytes() == damaged
        store.save(match)
    assert contents(family) == PLAYED | as_played([match])
