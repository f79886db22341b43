"""Deleted means gone: no file that Pitboard keeps, and no new backup, holds the name."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from appliance.narration.voices import speech_folders
from appliance.storage.backup import back_up, restore
from tests.support.family import contents
from tests.support.rig import lineup

RELEASED = Path(__file__).parents[2] / "released"


def holders(folder, text):
    """The files in it, and in a fresh backup of it, whose bytes have that in any letter case."""
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    back_up(folder, target := folder.with_name("fresh.zip"), force=True)
    with zipfile.ZipFile(target) as archive:
        files |= {name: archive.read(name) for name in archive.namelist()}
    return [name for name, content in files.items() if text.encode().lower() in content.lower()]


def delete(rig, name):
    (person,) = (each.person for each in rig.station.store.people() if each.person.name == name)
    rig.station.delete_person(person.id)
    rig.settle()


@pytest.mark.parametrize(
    ("release", "name"), [("1.0", "Éloïse"), ("1.1", "Éloïse"), ("1.1", "Oma")]
)
def test_a_person_from_an_earlier_release_leaves_no_trace(start_rig, data_dir, release, name):
    shutil.copytree(RELEASED / release, data_dir)
    (data_dir / "backup.zip").unlink(missing_ok=True)
    for record in data_dir.glob("record*.json"):
        record.unlink()
    rig = start_rig()
    rig.station.store.latest()
    games = contents(data_dir)
    assert holders(data_dir, name)
    delete(rig, name)
    for spelling in (name, name.lower()):
        assert holders(data_dir, spelling) == holders(data_dir, json.dumps(spelling)[1:-1]) == []
    assert contents(data_dir) == games


def test_nor_in_copies_speech_files_set_aside_or_the_game_in_progress(start_rig, data_dir):
    game = lineup("ludo", "red green", first="red", names={"red": "Wilhelmina", "green": "Tom"})
    rig = start_rig()
    for _ in range(3):
        rig.station.begin(game, remember=True)
        rig.table.correct(rig.snapshot.serial, "win red")
    rig.close()
    back_up(data_dir, data_dir.with_name("old.zip"))
    restore(data_dir.with_name("old.zip"), data_dir)
    rig = start_rig()
    clip = speech_folders(data_dir).cache / "clip"
    clip.parent.mkdir(parents=True, exist_ok=True)
    clip.write_text("Wilhelmina")
    rig.station.begin(rig.station.same_again(), remember=True)
    assert rig.station.store.has_files_set_aside()
    delete(rig, "Wilhelmina")
    rig.take("roll")
    assert holders(data_dir, "Wilhelmina") == [] and holders(data_dir, "Tom")
    assert rig.snapshot.lineup.name("red") == "Red"


def test_deleting_all_games_leaves_none_of_their_rolls(start_rig, data_dir):
    rig = start_rig()
    for _ in range(3):
        rig.seat(lineup("dice", "red green", faces="orchard"), "roll raven", "win red")
    assert holders(data_dir, "roll raven")
    rig.station.delete_all_games()
    assert holders(data_dir, "roll raven") == []
