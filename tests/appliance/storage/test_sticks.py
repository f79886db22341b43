"""Backups on a USB stick. A folder stands for it here, and the boot test has a real one."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from appliance.storage import backup, sticks
from appliance.storage.sticks import BACKUPS_KEPT, Stick
from tests.hardware.support import until
from tests.support.family import as_played, contents, made_up_games, play_through
from tests.support.rig import lineup

LUDO = lineup("ludo", "red green", first="red")


@pytest.fixture
def stick(tmp_path, monkeypatch):
    """It is plugged in for as long as this folder exists."""
    monkeypatch.setenv("PITBOARD_STICKS", str(mounts := tmp_path / "mounts"))
    monkeypatch.setattr(
        os.path, "ismount", lambda path: Path(path) == mounts / "sda1" and path.exists()
    )
    monkeypatch.setattr(sticks, "LOOK_EVERY", 0.02)
    (mounts / "sda1").mkdir(parents=True)
    (mounts / "sda1" / "holiday.jpg").write_text("beach")
    return mounts / "sda1"


def told(rig, holds):
    def news():
        return [message for message in rig.messages if isinstance(message, Stick)][-1:]

    rig.wait_for(lambda: any(map(holds, news())))


def win(rig):
    rig.seat(LUDO, "roll 3")
    rig.messages.clear()
    rig.table.correct(rig.snapshot.serial, "win red")
    told(rig, lambda _stick: True)


def games_on(stick):
    return sorted(backup.look_into(path).games for path in stick.rglob("*.zip"))


@pytest.fixture
def in_use(stick, start_rig):
    rig = start_rig()
    rig.seat(LUDO, "win red")
    told(rig, lambda stick: stick.offer)
    assert games_on(stick) == []
    rig.station.sticks.use()
    told(rig, lambda stick: stick.state == "ours")
    return rig


def test_it_is_renewed_after_each_game_and_the_last_few_are_kept(in_use, stick):
    for _ in range(7):
        win(in_use)
    assert games_on(stick) == list(range(9 - BACKUPS_KEPT, 9))
    assert (stick / "holiday.jpg").read_text() == "beach"


def test_a_full_stick_costs_no_earlier_backup(in_use, stick, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("zipfile.ZipFile.write", full)
    win(in_use)
    told(in_use, lambda stick: stick.failed)
    assert games_on(stick) == [1] and len(list(stick.rglob("backups*/*"))) == 1


def test_games_played_without_it_are_backed_up_when_it_comes_back(in_use, stick):
    stick.rename(stick.with_name("drawer"))
    told(in_use, lambda stick: stick.state == "none")
    in_use.seat(LUDO, "win green")
    stick.with_name("drawer").rename(stick)
    told(in_use, lambda stick: stick.games == 2)


def test_a_new_card_offers_to_restore_behind_the_parents_question(stick, start_glass, data_dir):
    matches = list(made_up_games(3))
    play_through(old_card := data_dir.with_name("old"), matches)
    (stick / "Pitboard/backups-1").mkdir(parents=True)
    backup.back_up(old_card, stick / "Pitboard/backups-1/backup-1.zip")
    shutil.rmtree(old_card)
    glass = start_glass()
    glass.wait_for(lambda: glass.page_name == "StickPage")
    glass.tap("restore")
    assert glass.page_name == "ParentsPage"
    glass.answer_the_sums()
    glass.hold("yes")
    glass.wait_for(lambda: glass.page_name == "HomePage")
    assert contents(data_dir) == as_played(matches)


def test_another_familys_backups_are_left_alone(stick, start_rig, tmp_path):
    play_through(tmp_path / "theirs", made_up_games(3))
    (stick / "Pitboard/backups-1").mkdir(parents=True)
    backup.back_up(tmp_path / "theirs", stick / "Pitboard/backups-1/backup-1.zip")
    rig = start_rig()
    rig.seat(LUDO, "win red")
    told(rig, lambda stick: stick.state == "other")
    rig.station.sticks.use()
    for _ in range(BACKUPS_KEPT + 1):
        win(rig)
    assert games_on(stick / "Pitboard/backups-1") == [3]


def test_the_paper_games_and_the_report_are_saved_from_the_screen(stick, start_glass):
    glass = start_glass()
    glass.wait_for(lambda: glass.page_name == "StickPage")
    for tag in ("kits", "report"):
        glass.tap(tag)
        until(lambda: glass.settle() or "It is on the stick" in glass.text())
    saved = {path.name: path.read_bytes() for path in (stick / "Pitboard").iterdir()}
    assert saved["ludo-en.pdf"].startswith(b"%PDF") and len(saved) == 5
