"""`export --all`, `backup` and `restore`, as a parent types them."""

import json
import os
import shutil
import subprocess
import unicodedata
import zipfile

import pytest
from click.testing import CliRunner

from appliance.settings.settings import Settings
from appliance.storage import backup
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
from tests.support.process import PITBOARD, pitboard
from ui.cli import main

MATCHES = list(made_up_games(5, rolls=(3, 9)))
OMAS = "boards/Oma's doos.toml"
BOARD = 'game = "junior"\n'


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def exported_actions(result):
    return [json.loads(line)["actions"] for line in result.stdout.splitlines()]


@pytest.fixture
def family(data_dir):
    play_through(data_dir, MATCHES)
    with opened(data_dir) as store:
        store.save_settings(Settings(language="fr"))
    for name in ("boards/Oma's doos.toml", "cache/speech/hello.wav"):
        (data_dir / name).parent.mkdir(parents=True)
        (data_dir / name).write_text(BOARD)
    return data_dir


@pytest.fixture
def archive(family, tmp_path):
    assert run("backup", tmp_path / "family.zip").exit_code == 0
    return tmp_path / "family.zip"


@pytest.mark.parametrize("save", [play_through, save_as_1_0])
def test_export_all_gives_one_record_a_line_oldest_first(data_dir, tmp_path, save):
    assert run("export", "--all").exit_code == 1 and "No game" in run("export", "--all").stderr
    data_dir.mkdir()
    assert (run("export", "--all").exit_code, run("export", "--all").output) == (0, "")
    save(data_dir, MATCHES)
    before, result = (data_dir / "games.db").read_bytes(), run("export", "--all")
    assert exported_actions(result) == [actions for _, actions in as_played(MATCHES).values()]
    assert json.loads(result.stdout.splitlines()[-1]) == json.loads(run("export").stdout)
    (tmp_path / "first.json").write_text(result.stdout.splitlines()[0])
    assert run("replay", tmp_path / "first.json").exit_code == 0
    assert (data_dir / "games.db").read_bytes() == before


def test_export_all_passes_over_a_game_that_cannot_be_read(data_dir):
    save_as_1_0(data_dir, MATCHES)
    execute(data_dir / "games.db", "UPDATE games SET lineup = '{' WHERE position = 2")
    result = run("export", "--all")
    assert (result.exit_code, len(exported_actions(result))) == (1, 4)
    assert result.stderr == "Error: game 2: the game's set-up cannot be read\n"


def test_a_damaged_store_gives_what_can_be_read_and_says_so(family, tmp_path):
    execute(family / "games.db", "UPDATE games SET secret = x'00' WHERE position = 5")
    for copy in (family / "copies").glob("games-*"):
        copy.unlink()
    for result in (run("export", "--all"), run("backup", tmp_path / "family.zip")):
        assert "4 of its games can be read, and 1 cannot" in result.stderr
    assert "4 games" in run("restore", tmp_path / "family.zip").stderr


def test_export_into_a_full_disk_is_one_line(family):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        result = subprocess.run(
            [PITBOARD, "export"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert result.returncode == 1
    assert result.stderr == "Error: The output cannot be written: No space left on device\n"


def test_a_family_moves_to_a_new_card_while_it_plays(family, tmp_path):
    card, file = tmp_path / "new card", tmp_path / "family.zip"
    with opened(family) as store:
        store.save(match := roll(store.unfinished(), 2))
        assert "5 games and 2 other files" in run("backup", file).stderr
        assert "already running" in run("restore", file).stderr
        scores = store.standings(tonight=False)
    assert run("restore", file, "--data-dir", card).exit_code == 0
    assert sorted(path.name for path in card.glob("[!.]*")) == [
        "boards",
        "games.db",
        "settings.json",
    ]
    assert contents(card) == as_played([*MATCHES, match])
    assert (card / "boards" / "Oma's doos.toml").read_text() == BOARD
    with opened(card) as store:
        assert (store.load_settings().language, store.standings(tonight=False)) == ("fr", scores)
    assert store.notices == []


def test_restore_keeps_what_it_replaces(archive, tmp_path):
    card, theirs = tmp_path / "card", list(made_up_games(2))
    play_through(card, theirs)
    (card / "notes.txt").write_text("mine")
    assert "before-restore-1" in run("restore", archive, "--data-dir", card).stderr
    assert contents(card) == as_played(MATCHES)
    assert contents(card / "before-restore-1") == as_played(theirs)
    assert (card / "notes.txt").exists() and not (card / "copies").exists()


def test_the_configuration_comes_along_but_is_not_put_to_use(family, tmp_path):
    old, new, file = (tmp_path / name for name in ("old.toml", "new.toml", "family.zip"))
    old.write_text("[cup]\npin = 5\n")
    new.write_text("")
    run("backup", file, "--config", old)
    assert "another configuration" in run("restore", file, "--config", new).stderr
    assert (family / "backed-up-configuration.toml").read_text() == old.read_text()
    assert new.read_text() == ""
    assert "configuration" not in run("restore", file, "--config", old).stderr.split()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_what_root_restores_belongs_to_the_folders_owner(archive, tmp_path):
    (card := tmp_path / "card").mkdir()
    os.chown(card, 4321, 4321)
    run("restore", archive, "--data-dir", card)
    assert {path.stat().st_uid for path in card.rglob("[!.]*")} == {4321}
    assert (card / ".lock").stat().st_mode & 0o777 == 0o666


def repacked(archive, changes, label=None):
    with zipfile.ZipFile(archive) as old:
        inside = {name: old.read(name) for name in old.namelist()} | changes
    names = [name for name in inside if name != backup.LABEL]
    inside[backup.LABEL] = json.dumps(label or {"format": 1, "files": names})
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in inside.items():
            new.writestr(name, data)


def flip_a_bit(archive):
    data = bytearray(archive.read_bytes())
    data[len(data) // 3] ^= 1
    archive.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(file.read_bytes()[:-99]), "cut short"),
        (flip_a_bit, "is damaged"),
        (lambda file: zipfile.ZipFile(file, "w").close(), "not a Pitboard backup"),
        (lambda file: repacked(file, {"games.db": b"x" * 9999}), "is damaged"),
        (lambda file: repacked(file, {"boards/../../x": b""}), "does not keep"),
        (lambda file: repacked(file, {"boards/x": bytes(2**20 + 1)}), "limit of 1 MiB"),
        (lambda file: repacked(file, {f"boards/{n}": b"" for n in range(500)}), "at most 500"),
        (lambda file: repacked(file, {}, {"format": 2, "files": []}), "newer version"),
        (lambda file: repacked(file, {}, {"format": 1, "files": [OMAS, "boards/x"]}), "is missing"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(archive, family, spoil, cause):
    spoil(archive)
    before, result = files(family), run("restore", archive)
    assert result.exit_code == 1 and cause in result.stderr
    assert len(result.stderr.splitlines()) == 1 and files(family) == before


def test_a_backup_is_never_written_over_the_games(family):
    before = (family / "games.db").read_bytes()
    assert "own files" in run("backup", family / "games.db").stderr
    assert (family / "games.db").read_bytes() == before


def test_an_empty_folder_does_not_replace_a_good_backup(archive, tmp_path):
    before = archive.read_bytes()
    assert "nothing to back up" in run("backup", archive, "--data-dir", tmp_path / "typo").stderr
    assert archive.read_bytes() == before


# What people really do: the wrong command, zipping again, and adding files.

ZOES = "boards/Zoë's.toml"


@pytest.fixture
def new_card(tmp_path):
    with opened(tmp_path / "new") as store:
        store.save_settings(Settings(language="de", loudest=4, volume=4))
    return tmp_path / "new"


@pytest.mark.parametrize("games", [0, 2])
def test_backup_in_place_of_restore_harms_nothing(archive, new_card, games):
    play_through(new_card, made_up_games(games, names=("Ada", "Ben")))
    before, result = archive.read_bytes(), run("backup", archive, "--data-dir", new_card)
    assert (result.exit_code, archive.read_bytes()) == (1, before)
    assert "pitboard restore" in result.stderr
    assert run("backup", archive, "--data-dir", new_card, "--force").exit_code == 0
    assert archive.read_bytes() != before


def test_an_unrelated_file_is_not_replaced(family, tmp_path):
    (tmp_path / "photos.zip").write_text("holiday")
    assert "--force" in run("backup", tmp_path / "photos.zip").stderr
    assert (tmp_path / "photos.zip").read_text() == "holiday"


def test_their_own_backup_is_renewed_after_all_games_were_deleted(archive, family, new_card):
    with opened(family) as store:
        store.delete_all()
    assert run("backup", archive).exit_code == 0
    run("restore", archive, "--data-dir", new_card)
    assert contents(new_card) == {}
    assert run("backup", archive, "--data-dir", new_card).exit_code == 0


def in_a_top_folder(folder):
    return shutil.make_archive(folder.with_name("again"), "zip", folder.parent, folder.name)


def as_on_a_mac(folder):
    """Accents are split, there are hidden files, and no flag says that the names are UTF-8."""
    target = folder.with_name("again.zip")
    with zipfile.ZipFile(target, "w") as packed:
        for path in filter(lambda path: path.is_file(), folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix().replace("ë", "???")
            packed.write(path, name)
            packed.writestr(f"__MACOSX/family/._{path.name[:3]}{len(name)}", "x")
    split = unicodedata.normalize("NFD", "ë").encode()
    target.write_bytes(target.read_bytes().replace(b"Zo???'s", b"Zo" + split + b"'s"))
    return target


@pytest.mark.parametrize("pack", [in_a_top_folder, as_on_a_mac, lambda folder: folder])
def test_a_backup_that_was_unpacked_restores_with_what_was_added(family, new_card, tmp_path, pack):
    (family / ZOES).write_text(BOARD)
    run("backup", tmp_path / "family.zip")
    shutil.unpack_archive(tmp_path / "family.zip", folder := tmp_path / "unpacked" / "family")
    for added in ("boards/attic.toml", "cellar.toml"):
        (folder / added).write_text(BOARD)
    result = run("restore", pack(folder), "--data-dir", new_card)
    assert contents(new_card) == as_played(MATCHES)
    assert (new_card / ZOES).exists() and (new_card / "boards/attic.toml").exists()
    assert "cellar.toml" in result.stderr


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(bytes(99)), lambda p: p.unlink()])
def test_ruined_settings_keep_the_volume_ceiling_through_a_backup(new_card, tmp_path, spoil):
    play_through(new_card, MATCHES)
    spoil(new_card / "settings.json")
    assert "settings.json" in run("backup", tmp_path / "b.zip", "--data-dir", new_card).stderr
    run("restore", tmp_path / "b.zip", "--data-dir", tmp_path / "third")
    for folder in (tmp_path / "third", new_card, new_card):
        with opened(folder) as store:
            assert store.load_settings().loudest == 4


def test_a_database_that_was_copied_in_by_hand_gets_a_checked_copy(family, new_card):
    play_through(new_card, made_up_games(2))
    shutil.copy(family / "games.db", new_card)
    with opened(new_card) as store:
        store.latest()
    (new_card / "games.db").write_bytes(bytes(8192))
    with opened(new_card) as store:
        store.latest()
    assert as_played(MATCHES).items() <= contents(new_card).items()


def test_a_temporary_folder_that_cannot_be_written_is_named(family, tmp_path):
    result = pitboard("backup", tmp_path / "b.zip", before=["prlimit", "--fsize=4096"])
    assert result.returncode == 1 and "TMPDIR" in result.stderr
