"""Whatever is wrong with the database, play goes on and no file is lost."""

import random
import shutil

import pytest

from appliance.base.errors import PitboardError
from appliance.notices import Mended, Trouble
from appliance.storage import schema
from appliance.storage.reading import latest_game
from appliance.table.messages import Noticed
from tests.support.family import execute, made_up_games, save_as_1_0
from tests.support.rig import lineup

GAME = lineup("junior", "red green")


def play(rig, rolls=3):
    rig.station.begin(GAME)
    rig.settle()
    for _ in range(rolls):
        rig.take("roll")
    return rig.actions


def current(rig):
    rig.settle()
    return next((m.current for m in reversed(rig.messages) if isinstance(m, Noticed)), ())


def stored(data_dir):
    return list(latest_game(data_dir).record().actions)


@pytest.fixture
def database(start_rig, data_dir):
    """A closed database with one unfinished game."""
    rig = start_rig()
    play(rig, 20)
    rig.close()
    return data_dir / "games.db"


def test_every_commit_reaches_the_card(rig):
    play(rig)
    db = rig.station.store._database._db
    assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert db.execute("PRAGMA synchronous").fetchone() == (2,)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:50],
        lambda data: b"",
        lambda data: random.Random(1).randbytes(len(data)),
        lambda data: data[:4096] + bytes(len(data) - 4096),
    ],
    ids=["truncated", "a stump", "emptied", "garbage", "a good header on nothing"],
)
def test_a_damaged_database_is_set_aside_whole(start_rig, data_dir, database, damage):
    damaged = damage(database.read_bytes())
    database.write_bytes(damaged)
    (data_dir / "games.db.damaged-1").write_text("an older one")
    with pytest.raises(PitboardError, match=r"games\.db"):
        latest_game(data_dir)
    rig = start_rig()
    assert rig.station.store.unfinished() is None
    assert play(rig) == stored(data_dir)
    assert current(rig) in ((Trouble.GAMES_SET_ASIDE,), (Mended(kept=0, lost=1),))
    assert (data_dir / "games.db.damaged-2").read_bytes() == damaged
    assert (data_dir / "games.db.damaged-1").read_text() == "an older one"


def test_the_log_of_an_emptied_database_is_kept(start_rig, data_dir, tmp_path):
    rig = start_rig()
    play(rig)
    log = shutil.copy(data_dir / "games.db-wal", tmp_path)
    rig.close()
    (data_dir / "games.db").write_bytes(b"")
    shutil.copy(log, data_dir)
    play(start_rig())
    assert (data_dir / "games.db.damaged-1-wal").read_bytes() == (
        tmp_path / "games.db-wal"
    ).read_bytes()


def test_damage_in_the_middle_of_a_game_saves_all_of_it_afresh(rig, data_dir):
    play(rig)
    execute(data_dir / "games.db", "DROP TABLE actions")
    rig.take("roll")
    assert len(rig.actions) == 4 and stored(data_dir) == rig.actions
    assert current(rig) == (Mended(kept=0, lost=0),)


def test_someone_elses_database_is_not_written_to(start_rig, data_dir):
    data_dir.mkdir()
    execute(data_dir / "games.db", "CREATE TABLE recipes (name)")
    theirs = (data_dir / "games.db").read_bytes()
    play(start_rig())
    assert (data_dir / "games.db.damaged-1").read_bytes() == theirs


def test_a_newer_database_is_left_alone(start_rig, data_dir, database):
    execute(database, "PRAGMA user_version = 99")
    newer = database.read_bytes()
    rig = start_rig()
    assert rig.station.store.unfinished() is None
    assert len(play(rig)) == 3
    assert current(rig) == (Trouble.NEWER_GAMES,)
    with pytest.raises(PitboardError, match="newer version"):
        latest_game(data_dir)
    rig.close()
    assert database.read_bytes() == newer


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE games SET lineup = '{'",
        "UPDATE games SET lineup = x'ff00'",
        "UPDATE games SET secret = 7",
        "UPDATE actions SET action = 'roll 9' WHERE step = 4",
    ],
)
def test_one_unreadable_game_from_1_0_is_kept_and_hides_no_other(start_rig, data_dir, spoil):
    save_as_1_0(data_dir, made_up_games(1))
    execute(data_dir / "games.db", spoil)
    rig = start_rig()
    assert rig.station.store.unfinished() is None
    assert current(rig) == (Trouble.UNREADABLE_GAME,)
    assert play(rig) == stored(data_dir)
    assert len(rig.station.store.past_games(None, 9)) == 2


def test_a_later_migration_runs_once_and_keeps_the_games(
    start_rig, data_dir, database, monkeypatch
):
    before = stored(data_dir)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (x)"])
    for _ in range(2):
        rig = start_rig()
        assert list(rig.station.store.unfinished().record().actions) == before
        assert current(rig) == ()
    assert execute(database, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_while_not_saving_the_game_on_offer_is_the_one_in_memory(start_rig, database, monkeypatch):
    def fail(*_):
        raise OSError("disk I/O error")

    rig = start_rig()
    monkeypatch.setattr("appliance.storage.games.write", fail)
    play(rig)
    assert rig.station.store.unfinished().record() == rig.table.match.record()
    rig.table.end()
    assert rig.station.store.unfinished() is None
