"""`pitboard`, `pitboard play` and `pitboard export`, as a script would use them."""

import json
import resource
import signal
import subprocess
import sys

import pytest

from appliance.storage.reading import latest_game
from tests.support.process import BOUND_BY_PERMISSIONS, PATIENCE, PITBOARD, exported, pitboard

BY_EAR = ("--no-screen", "--pace", "0")
JUNIOR = ("play", "junior", "--players", "red,green", *BY_EAR)


def test_a_line_is_a_gesture_and_the_record_replays(data_dir, tmp_path):
    game = ("play", "piston", "--players", "Storm, cruz", "--first", "cruz", "--rule", "laps=3")
    result = pitboard(*game, "--seed", 3, *BY_EAR, typed="\r\nwobble\n HOLD \nhold")
    assert result.returncode == 0
    assert "'wobble' is no gesture" in result.stderr
    record = exported()
    assert [action.split()[0] for action in record["actions"]][:2] in (
        ["roll", "pit"],
        ["roll", "spin"],
    )
    assert (record["players"], record["first"], record["rules"]["laps"]) == (
        ["storm", "cruz"],
        "cruz",
        3,
    )
    assert "Cruz" in result.stdout.splitlines()[0]
    assert latest_game(data_dir).secret.hex() not in json.dumps(record) + result.stdout
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert (
        json.loads(pitboard("replay", tmp_path / "game.json", "--json").stdout)["turn"] == "storm"
    )


def test_the_same_seed_gives_the_same_rolls_and_no_line_is_lost_to_the_lock():
    games = []
    for seed, pace in ((5, 0), (5, 0.05), (6, 0)):
        pitboard(*JUNIOR, "--seed", seed, "--pace", pace, typed="\n" * 12)
        games.append(exported()["actions"])
    assert len(games[0]) == 12
    assert games[0] == games[1] != games[2]


def test_flags_work_before_the_subcommand_too(tmp_path):
    folder = tmp_path / "else where?#"
    pitboard("--data-dir", folder, *BY_EAR, "play", "junior", "--players", "red,green", typed="\n")
    assert len(json.loads(pitboard("export", "--data-dir", folder).stdout)["actions"]) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("play", "ludo", "--players", "red"), "2 to 6 players"),
        (("play", "ludo", "--players", "red,pink"), "pink"),
        (("play", "ludo", "--players", "red,green", "--rule", "laps=2"), "laps"),
        (("play", "ludo", "--players", "red,green", "--rule", "pawns"), "NAME=VALUE"),
        (("play", "ludo", "--players", "red,green", "--mode", "podium"), "podium"),
        (("--pace", "nan"), "pace"),
        (("--no-screen", "--config", "/nowhere.toml"), "nowhere.toml"),
        (("export",), "No game"),
    ],
)
def test_a_mistake_is_named_and_nothing_starts(data_dir, arguments, cause):
    result = pitboard(*arguments)
    assert result.returncode != 0 and cause in result.stderr
    assert "Traceback" not in result.stderr and not data_dir.exists()


def test_export_works_while_it_runs_and_a_second_copy_is_refused():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([PITBOARD, *JUNIOR], **pipes) as app:
        app.stdin.write("\n")
        app.stdin.flush()
        assert app.stdout.readline() and app.stdout.readline()
        assert len(exported()["actions"]) == 1
        second = pitboard(*JUNIOR)
        assert second.returncode == 1 and "already running" in second.stderr
        app.send_signal(signal.SIGTERM)
        assert app.wait(PATIENCE) == 0


def test_in_a_read_only_folder_the_saved_game_goes_on_unsaved(data_dir):
    pitboard(*JUNIOR, typed="\n\n")
    saved = exported()
    for path in (*data_dir.iterdir(), data_dir):
        path.chmod(0o555)
    result = pitboard(*BY_EAR, typed="hold\nhold\n\n\n", before=BOUND_BY_PERMISSIONS)
    read_back = pitboard("export", before=BOUND_BY_PERMISSIONS)
    data_dir.chmod(0o755)
    assert result.returncode == 0 and "Traceback" not in result.stderr
    assert "Not saving" in result.stdout and "Carry on with Ludo Junior" in result.stdout
    assert json.loads(read_back.stdout) == saved


def test_with_no_room_at_all_it_says_so_and_plays_on():
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    result = pitboard(*JUNIOR, "--seed", 1, typed="\n" * 5, preexec_fn=no_room)
    assert result.returncode == 0 and "Traceback" not in result.stderr
    assert result.stdout.count("Not saving") == 1
    assert len(result.stdout.splitlines()) >= 7


@pytest.mark.parametrize(
    ("arguments", "absent"),
    [(JUNIOR, {"kivy", "fpdf"}), (("export",), {"kivy", "pygame", "gpiozero"})],
)
def test_a_command_loads_only_what_it_needs(arguments, absent):
    report = pitboard(*arguments, before=(sys.executable, "-X", "importtime")).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "sqlite3" in loaded and not loaded & absent


def test_a_display_that_cannot_be_opened_is_never_replaced_by_an_invisible_one(tmp_path):
    nowhere = {"DISPLAY": ":9876", "SDL_VIDEODRIVER": ""}
    game = ("play", "junior", "--players", "red,green", "--pace", 0)
    result = pitboard(*game, typed="\n", env=nowhere)
    assert result.returncode == 0 and "no screen" in result.stderr
    assert len(exported()["actions"]) == 1
    (tmp_path / "on.toml").write_text('screen = "on"')
    result = pitboard(*game, "--config", tmp_path / "on.toml", env=nowhere)
    assert result.returncode == 1 and "display cannot be opened" in result.stderr


def test_a_terminal_without_accents_still_gets_every_line():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "Fran" in pitboard(*BY_EAR, typed="\n\n", env=ascii_only).stdout


def test_with_no_screen_it_plays_though_standard_error_cannot_be_written():
    game = [
        "play",
        "ludo",
        "--players",
        "red,green",
        "--first",
        "red",
        "--no-screen",
        "--pace",
        "0",
    ]
    full = ["sh", "-c", 'exec "$@" 2>/dev/full', "-"]
    assert pitboard(*game, typed="wobble\n\n", before=full).returncode == 0
    assert len(exported()["actions"]) == 1


def test_a_head_start_goes_into_the_record_and_wins_more_games():
    pitboard(
        *[
            "play",
            "ludo",
            "--players",
            "red,green",
            "--helped",
            "red=2",
            "--no-screen",
            "--pace",
            "0",
        ]
    )
    assert exported()["helped"] == {"red": 2}
    simulate = [
        "simulate",
        "junior",
        "--players",
        "red,green",
        "--games",
        "200",
        "--seed",
        "1",
        "--json",
    ]
    wins = [
        json.loads(pitboard(*simulate, *more).stdout)["wins"]["red"]
        for more in ([], ["--helped", "red=2"])
    ]
    assert wins[0] < 130 and wins[1] > 170
