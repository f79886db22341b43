import os
import subprocess
import sys

import filelock
import pytest

from appliance.base.errors import PitboardError
from appliance.storage.folder import FolderLock
from hardware.faults import Fault

STUCK = Fault("cup", "stuck", "GPIO17")


@pytest.fixture
def running(tmp_path):
    instance = FolderLock(tmp_path)
    instance.claim()
    yield instance
    instance.release()


def test_a_second_copy_is_refused_until_the_first_has_gone(running, tmp_path):
    second = FolderLock(tmp_path)
    with pytest.raises(PitboardError, match="already running"):
        second.claim()
    running.release()
    second.claim()
    assert running.is_running()
    second.release()


def test_a_copy_that_was_killed_leaves_no_lock(tmp_path):
    script = f"""
import pathlib
from appliance.storage.folder import FolderLock
(lock := FolderLock(pathlib.Path({str(tmp_path / "new")!r}))).claim()
input("claimed\\n")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as first:
        first.stdout.readline()
        assert FolderLock(tmp_path / "new").is_running()
        first.kill()
    assert not FolderLock(tmp_path / "new").is_running()


def test_a_doctor_that_is_looking_is_waited_for(tmp_path, monkeypatch):
    (look := filelock.FileLock(tmp_path / ".lock")).acquire()
    monkeypatch.setattr("time.sleep", lambda seconds: look.release())
    instance = FolderLock(tmp_path)
    instance.claim()
    assert FolderLock(tmp_path).is_running()
    instance.release()


def test_a_folder_that_cannot_be_made_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    instance = FolderLock(tmp_path / "file" / "games")
    instance.claim()
    instance.report([STUCK])
    assert instance.reported() == ()


def test_the_status_is_written_only_when_it_changes(running, tmp_path):
    running.report([])
    assert not (tmp_path / "status.json").exists()
    running.report([STUCK])
    os.utime(tmp_path / "status.json", (0, 0))
    running.report([STUCK])
    assert (tmp_path / "status.json").stat().st_mtime == 0
    assert FolderLock(tmp_path).reported() == (STUCK,)


def test_a_new_start_forgets_the_faults_of_the_last(running):
    running.report([STUCK])
    running.release()
    running.claim()
    assert running.reported() == ()


@pytest.mark.parametrize("content", [b"", b"\xff", b'[["toaster", "failed", ""]]'])
def test_a_damaged_status_is_no_status(tmp_path, content):
    (tmp_path / "status.json").write_bytes(content)
    assert FolderLock(tmp_path).reported() == ()
