"""install.sh against a folder that stands in for /. The boot test covers the real thing."""

from pathlib import Path

import pytest

from tests.kiosk.card import CMDLINE, FIRMWARE, SCRIPT, Card


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


def test_a_dry_run_tells_the_steps(card):
    done = card.dry_run()
    assert done.returncode == 0
    for words in ("libglib2.0-0t64", "espeak-ng", "cmdline.txt", "nothing was changed"):
        assert words in done.stdout


def test_no_screen_needs_no_graphics(card):
    said = card.dry_run("--no-screen").stdout
    assert "espeak-ng" in said and "mesa" not in said


@pytest.mark.parametrize(
    ("missing", "offered", "asked"),
    [
        ("libttspico-utils|mbrola-nl2", "", []),
        ("mbrola-nl2", "mbrola-nl2", ["mbrola-nl2"]),
        ("espeak-ng|mbrola-nl2", "mbrola-nl2", ["update", "espeak-ng", "espeak-ng", "mbrola-nl2"]),
    ],
)
def test_apt_is_asked_only_for_what_is_missing_and_a_voice_may_fail(card, missing, offered, asked):
    log = card.write("apt.log", "")
    programs = {
        "dpkg-query": f"case $4 in {missing}) ;; *) echo installed ;; esac",
        "apt-cache": f'[ "$2" != "{offered}" ] || echo "$2"',
        "apt-get": f'for last; do :; done; echo "$last" >>{log}; [ "$last" != mbrola-nl2 ]',
    }
    for name, script in programs.items():
        card.program(name, script)
    card.call('install_packages; install_voices; [[ $voices_advice == *"apt install"* ]]')
    assert log.read_text().split() == asked


def test_a_download_that_fails_asks_about_the_network(card):
    card.program("dpkg-query", "")
    card.program("apt-cache", "")
    card.program("apt-get", 'case "$*" in *--download-only*) exit 100 ;; esac')
    done = card.run("bash", "-c", 'source "$1"; install_packages', "-", SCRIPT)
    assert done.returncode == 1 and "Is the Pi on the internet?" in done.stderr


@pytest.mark.parametrize("interrupted", [False, True])
def test_what_a_power_cut_left_of_dpkgs_work_is_finished_first(card, interrupted):
    log = card.write("log", "")
    card.program("dpkg", f'[ "$1" = --audit ] || echo "$1" >>{log}')
    card.program("apt-get", f'for last; do :; done; echo "$last" >>{log}')
    if interrupted:
        card.write("var/lib/dpkg/updates/0001", "")
    card.call("repair_packages")
    assert log.read_text().split() == (["--configure", "--fix-broken"] if interrupted else [])


def test_only_purge_deletes_the_games(card):
    card.write("var/lib/pitboard/games.db", "games")
    assert "Delete the games" not in card.dry_run("--uninstall").stdout
    assert "Delete the games" in card.dry_run("--uninstall", "--purge").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--unistall"], "no option '--unistall'"),
        (["--purge"], "only goes with --uninstall"),
        (["--uninstall", "--no-screen"], "does not go with"),
        (["--uninstall", "--start"], "does not go with"),
    ],
)
def test_wrong_arguments(card, arguments, words):
    done = card.dry_run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda card: card.set_architecture("armhf"), "Lite (64-bit)"),
        (lambda card: card.write("etc/os-release", 'PRETTY_NAME="Debian 11"'), "is Debian 11"),
        (lambda card: (card.root / "etc/os-release").unlink(), "an unknown system"),
        (lambda card: (card.root / "lib/systemd/systemd").unlink(), "needs systemd"),
        (lambda card: card.program("df", "echo Avail; echo 999"), "too full"),
    ],
)
def test_an_unsupported_system_is_refused_before_any_step(card, spoil, words):
    spoil(card)
    done = card.dry_run()
    assert (done.returncode, done.stdout) == (1, "")
    assert words in done.stderr


def test_a_desktop_is_refused_until_the_advice_is_followed(card):
    (card.units / "display-manager.service").symlink_to("lightdm.service")
    done = card.dry_run()
    assert done.returncode == 1 and "set-default multi-user.target" in done.stderr
    assert card.dry_run("--no-screen").returncode == 0
    (card.units / "default.target").symlink_to("/lib/systemd/system/multi-user.target")
    assert card.dry_run().returncode == 0


def test_boot_files_are_backed_up_and_edited_once(card):
    card.call("edit_boot_files")
    once = card.files()
    card.call("edit_boot_files")
    assert card.files() == once
    assert Path(f"{card.cmdline}.before-pitboard").read_text() == CMDLINE
    assert Path(f"{card.firmware}.before-pitboard").read_text() == FIRMWARE
    (line,) = card.cmdline.read_text().splitlines()
    assert "console=tty3" in line and "console=tty1" not in line
    assert line.count("logo.nologo") == 1
    assert "[all]" in card.firmware.read_text().removeprefix(FIRMWARE)


def test_boot_files_are_restored(card):
    before = card.files()
    card.call("edit_boot_files; restore_boot_files")
    assert card.files() == before


def test_restoring_keeps_later_changes_to_boot_files(card):
    card.call("edit_boot_files")
    card.cmdline.write_text(card.cmdline.read_text().replace("1234-02", "abcd-02"))
    card.firmware.write_text(card.firmware.read_text() + "dtoverlay=max98357a\n")
    card.call("restore_boot_files")
    assert card.cmdline.read_text() == CMDLINE.replace("1234-02", "abcd-02")
    assert card.firmware.read_text() == FIRMWARE + "dtoverlay=max98357a\n"


def test_no_screen_gives_the_console_back(card):
    card.call("edit_boot_files; mode=no-screen; edit_boot_files")
    assert card.cmdline.read_text() == CMDLINE
    assert "strict_gpiod" in card.firmware.read_text()


def test_every_system_file_is_installed_in_some_mode_and_removed_again(card):
    before, seen = card.files(), set()
    for mode in ("no-screen", "screen"):
        card.call(f'place_system_files "$SOURCE" {mode}')
        drop_ins = [path.name for path in (card.units / "pitboard.service.d").iterdir()]
        assert drop_ins == [f"{mode}.conf"]
        seen |= set(card.files().values())
    assert seen >= {
        path.read_bytes() for path in (SCRIPT.parent / "systemd").iterdir() if path.suffix != ".sh"
    }
    card.call("place_system_files")
    assert card.files() == before


@pytest.mark.parametrize("file", ["boot/firmware/cmdline.txt", "proc/cmdline"])
def test_an_overlay_filesystem_is_warned_of(card, file):
    assert not card.dry_run().stderr
    card.write(file, f"overlayroot=tmpfs {CMDLINE}")
    done = card.dry_run()
    assert done.returncode == 0 and "every game is lost" in done.stderr


def test_an_upgrade_that_does_not_start_gives_the_earlier_version_its_games_back(card):
    names = ("games.db", "games.db-wal", "settings.json")
    for name in names:
        data = card.write(f"var/lib/pitboard/{name}", name).parent
    (card.root / "opt/pitboard/old").mkdir(parents=True)
    migrate = f"cd {data}; rm games.db-wal; echo new | tee games.db games.db-shm settings.json"
    card.write("bin/systemctl", f"#!/bin/sh\n[ $1 != start ] || {{ {migrate}; false; }}").chmod(
        0o755
    )
    upgrade = (
        "old_release=$PREFIX/old new_release=$PREFIX/new switched=true was_running=true; "
        "trap roll_back EXIT; restart_service"
    )
    done = card.run("bash", "-c", f'source "$1"; journalctl() {{ :; }}; {upgrade}', "-", SCRIPT)
    assert done.stdout == "new\n" and "The earlier version stays" in done.stderr
    assert {path.name: path.read_text() for path in data.iterdir()} == {n: n for n in names}
