import errno
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from appliance.base.i18n import current_language, use_language
from appliance.settings.settings import SETTINGS_FILE
from ui.cli import main


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PITBOARD_DATA_DIR", str(tmp_path))
    yield
    use_language("en")


@pytest.fixture
def quick_kit(monkeypatch):
    """Drawing takes seconds, so these tests get a kit that only says what was asked for."""
    monkeypatch.setattr(
        "ui.paper.kit.make_kit",
        lambda _game, board, paper, _rules: f"{board.game} {paper} {current_language()}".encode(),
    )


def pitboard(line):
    return CliRunner().invoke(main, line.split())


def test_it_prints_an_owners_board_whatever_script_names_it(tmp_path):
    (tmp_path / "ours.toml").write_text(
        'game = "junior"\nring = 20\nname = "おばあちゃん 🎲"', "utf-8"
    )
    assert pitboard("print junior -o kit.pdf --board ours.toml").exit_code == 0
    assert "On your own board" in subprocess.check_output(["pdftotext", "kit.pdf", "-"], text=True)
    assert "おばあちゃん" in subprocess.check_output(["pdfinfo", "kit.pdf"]).decode()


@pytest.mark.parametrize(
    ("saved", "flags", "kit"),
    [
        ("", "", "ludo a4 en"),
        ("nl", "", "ludo a4 nl"),
        ("nl", "--language de --paper Letter", "ludo letter de"),
    ],
)
def test_the_language_is_the_flags_or_the_screens_or_english(
    quick_kit, tmp_path, saved, flags, kit
):
    (tmp_path / SETTINGS_FILE).write_text(f'{{"language": "{saved}"}}')
    assert pitboard(f"print ludo -o kit.pdf {flags}").exit_code == 0
    assert (tmp_path / "kit.pdf").read_text() == kit


def test_a_full_disk_leaves_the_old_file_and_no_other(quick_kit, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "kit.pdf").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    result = pitboard("print ludo -o kit.pdf")
    assert result.exit_code == 1
    assert "kit.pdf: cannot be written: No space left" in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kit.pdf": "old"}


def test_it_writes_through_a_link(quick_kit, tmp_path):
    (tmp_path / "kit.pdf").symlink_to("real.pdf")
    pitboard("print ludo -o kit.pdf")
    assert (tmp_path / "real.pdf").read_text() == "ludo a4 en"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("print ludo -o nowhere/kit.pdf", "nowhere/kit.pdf: cannot be written"),
        ("print piston -o kit.pdf --board ours.toml", "is a board for ludo, not for piston"),
        ("print ludo -o ours.toml --board ours.toml", "is the board file"),
        ("print podium -o p.zip --board ours.toml", "is a board for ludo, not for piston"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(quick_kit, tmp_path, line, complaint):
    board = 'game = "ludo"\nring = 40'
    (tmp_path / "ours.toml").write_text(board)
    result = pitboard(line)
    assert result.exit_code == 1
    assert complaint in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [board]


@pytest.mark.parametrize(
    ("flags", "made"),
    [
        ("", "28BYJ-48 225"),
        ("--motor NEMA17 --racetrack 200", "NEMA 17 200"),
        ("--board short.toml", "28BYJ-48 205"),
    ],
)
def test_the_podium_is_made_for_the_motor_and_the_board(tmp_path, monkeypatch, flags, made):
    monkeypatch.setattr(
        "ui.parts.guide.make_archive",
        lambda design, paper: f"{design.motor.title} {design.racetrack:.0f}".encode(),
    )
    (tmp_path / "short.toml").write_text(f'game = "piston"\nspaces = "start{" cone" * 11}"')
    assert pitboard(f"print podium -o p.zip {flags}").exit_code == 0
    assert (tmp_path / "p.zip").read_text() == made


@pytest.mark.parametrize(
    "line", ["podium --racetrack 100", "podium --motor servo", "ludo --motor nema17"]
)
def test_a_podium_that_cannot_be_made_is_refused(tmp_path, line):
    assert pitboard(f"print {line} -o p.zip").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "manifold3d", None)
    result = pitboard("print podium -o p.zip")
    assert (result.exit_code, "'.[parts]'" in result.stderr) == (1, True)
