"""A migration, a mending, a backup and a restore are killed at random moments."""

import os
import random
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from appliance.notices import Mended
from appliance.settings.settings import Settings
from appliance.storage import backup, checks
from tests.support.family import as_played, contents, made_up_games, opened, save_as_1_0

OURS, THEIRS = list(made_up_games(20, rolls=(5, 20))), list(made_up_games(3))

# Forks for each line that it reads, so that a run costs no start-up. The child kills itself at
# the given call into C, or with none says how many it makes: every system call lies within one.
RUNNER = """
import os, pathlib, signal, sys, threading, itertools, logging
from appliance.storage import backup
from tests.support.family import opened
job, folder, file = sys.argv[1], pathlib.Path(sys.argv[2]), pathlib.Path(sys.argv[3])
logging.disable()
def start():
    with opened(folder) as store:
        store.unfinished()
work = {
    "backup": lambda: backup.back_up(folder, file, force=True),
    "restore": lambda: backup.restore(file, folder),
}.get(job, start)
for line in sys.stdin:
    moment, calls = int(line), itertools.count()
    def watch(frame, event, function):
        if event == "c_return" and touches_files(function) and next(calls) == moment:
            os.kill(os.getpid(), signal.SIGKILL)
    def touches_files(function):
        owner = function.__module__ or type(function.__self__).__module__
        return owner in ("posix", "io", "_io", "sqlite3") and function.__name__ != "fspath"
    if not os.fork():
        threading.setprofile(watch)
        sys.setprofile(watch)
        work()
        sys.setprofile(None)
        os.write(1, b"%d " % next(calls))
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


def interrupted(job, original, folder, file, count, tmp_path):
    """Yields after each killed run of the job, on a fresh copy of the original folder."""
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "TMPDIR": tmp_path}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", RUNNER, job, folder, file]
    with subprocess.Popen(command, env=environment, **pipes) as runner:

        def run(moment):
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(original, folder)
            print(moment, file=runner.stdin, flush=True)
            return [int(word) for word in runner.stdout.readline().split()]

        calls, status = run(-1)
        assert status == 0
        # Evenly spread from the end backwards, so that a short run meets the last steps too.
        step = max(1, calls // count)
        for moment in range(calls - 1 - random.Random(job).randrange(min(step, 20)), -1, -step):
            if run(moment) == [-signal.SIGKILL]:
                yield moment


def family(folder, matches, language):
    save_as_1_0(folder, matches)
    (folder / "settings.json").write_text(f'{{"language": "{language}"}}')
    (folder / "boards").mkdir()
    (folder / "boards" / f"{language}.toml").touch()
    return folder


def found_in(folder):
    with opened(folder) as store:
        settings, wins = store.load_settings(), store.standings(tonight=False)
    assert all(notice == Mended(len(OURS), 0) for notice in store.notices)
    checks.check_file(folder / "games.db")
    boards = [path.stem for path in (folder / "boards").iterdir()]
    return contents(folder), sum(standing.wins for standing in wins), settings, boards


def whole(matches, language):
    wins = sum(match.state.over for match in matches)
    return as_played(matches), wins, Settings(language=language), [language]


@pytest.fixture
def kills(long_run):
    return 200 if long_run else 4


@pytest.mark.parametrize("job", ["migration", "mending"])
def test_a_start_that_is_killed_loses_nothing(job, tmp_path, data_dir, kills):
    original, killed = family(tmp_path / "ours", OURS, "nl"), 0
    if job == "mending":
        with (original / "games.db").open("r+b") as file:
            file.write(bytes(4096))
    for moment in interrupted(job, original, data_dir, "", kills, tmp_path):
        assert found_in(data_dir) == whole(OURS, "nl"), moment
        killed += 1
    assert killed > kills // 2
    print(f"{killed} kills")


def test_a_killed_backup_leaves_the_old_file_or_the_new(tmp_path, data_dir, kills):
    file, seen = tmp_path / "family.zip", Counter()
    backup.back_up(family(tmp_path / "theirs", THEIRS, "de"), file)
    old, original = file.read_bytes(), family(tmp_path / "ours", OURS, "nl")
    for moment in interrupted("backup", original, data_dir, file, kills, tmp_path):
        seen["old" if file.read_bytes() == old else "new"] += 1
        if file.read_bytes() != old:
            backup.restore(file, tmp_path / str(moment))
            assert found_in(tmp_path / str(moment)) == whole(OURS, "nl"), moment
        assert contents(data_dir) == as_played(OURS)
        file.write_bytes(old)
    assert seen["old"]
    print(dict(seen))


def test_a_killed_restore_leaves_one_whole_family(tmp_path, data_dir, kills):
    file, seen = tmp_path / "family.zip", Counter()
    backup.back_up(family(tmp_path / "theirs", THEIRS, "de"), file)
    original = family(tmp_path / "ours", OURS, "nl")
    for moment in interrupted("restore", original, data_dir, file, 2 * kills, tmp_path):
        found = found_in(data_dir)
        assert found in (whole(OURS, "nl"), whole(THEIRS, "de")), moment
        if restored := found == whole(THEIRS, "de"):
            assert found_in(data_dir / "before-restore-1") == whole(OURS, "nl"), moment
        seen["restored" if restored else "as before"] += 1
    assert len(seen) == 2
    print(dict(seen))
