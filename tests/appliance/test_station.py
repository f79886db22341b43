from dataclasses import replace

import pytest

from appliance.base.errors import PitboardError
from appliance.notices import Trouble
from appliance.people import Person, clean_name
from appliance.settings.settings import Calibration, Settings
from appliance.table.messages import Accepted, Noticed
from hardware.wiring import DRIVES
from tests.support.rig import QUIET, Rig, lineup
from tests.support.tables import family


def notices(rig):
    rig.settle()
    return [notice for m in rig.messages if isinstance(m, Noticed) for notice in m.new]


def test_settings_and_the_last_line_ups_outlast_a_restart(start_rig):
    rig = start_rig()
    rig.station.change_settings(volume=3, language="fr", calibration=Calibration(400, 512.5))
    race = lineup("piston", "cruz storm", "referee", names={"cruz": "Zoë"}, laps=3)
    ludo = lineup("ludo", "red green")
    for game in (ludo, race):
        rig.station.begin(game, remember=True)
    by_ear = lineup("ludo", "black yellow")
    rig.station.begin(by_ear)
    station = start_rig().station
    assert (station.settings.volume, station.settings.language) == (3, "fr")
    assert station.podium.track.steps_per_turn == 512.5
    assert station.same_again() == by_ear
    assert (station.last_lineup("ludo"), station.last_lineup("piston").setup) == (ludo, race.setup)
    assert station.last_lineup("junior") is None


def test_a_game_that_opens_with_a_roll_rolls_once_and_can_be_undone(start_rig):
    rig = start_rig(pace=1)
    rig.station.begin(lineup("junior", "red green"), roll=True)
    rig.advance(10)
    assert len(rig.actions) == 1 and rig.snapshot.can_undo


def test_a_menu_calls_the_opening_roll_off(start_rig):
    rig = start_rig(pace=1)
    rig.station.begin(lineup("junior", "red green"), roll=True)
    rig.table.pause()
    rig.begin("ludo", "red green")
    rig.advance(10)
    assert rig.actions == []


def test_the_volume_stays_under_the_ceiling_however_it_is_set(start_rig, data_dir):
    data_dir.mkdir()
    (data_dir / "settings.json").write_text('{"volume": 9, "loudest": 4}')
    station = start_rig().station
    assert station.settings.volume == 4
    station.turn_volume(1)
    assert station.settings.volume == 4
    station.change_settings(loudest=2)
    assert station.settings.volume == 2


def test_a_resumed_roll_is_recalled_in_its_players_language(start_rig):
    rig = start_rig(screen=False)
    oma = Person("1", "owl", "Oma", language="de")
    rig.seat(replace(lineup("ludo", "red green", first="red"), people={"red": oma}), "roll 3")
    rig.station.resume(rig.snapshot.number)
    assert any(line.startswith("Oma hat") for line in rig.said)


def test_a_calibration_lapses_with_another_motor(start_rig):
    start_rig().station.change_settings(calibration=Calibration(400, 512.5))
    rig = start_rig(wiring=QUIET._replace(track=DRIVES["coils"]))
    assert rig.station.podium.track.steps_per_turn == 4096


@pytest.mark.parametrize("content", [b"", b"\xff\x00\xfe", b"[]", b"[" * 9999])
def test_damaged_settings_are_set_aside(start_rig, data_dir, content):
    data_dir.mkdir()
    (data_dir / "settings.json").write_bytes(content)
    rig = start_rig()
    assert rig.station.settings == Settings()
    assert notices(rig) == [Trouble.SETTINGS_SET_ASIDE]
    assert (data_dir / "settings.json.damaged-1").read_bytes() == content


def test_a_second_copy_is_refused(rig, data_dir):
    with pytest.raises(PitboardError, match="already running"):
        Rig(data_dir)


def test_with_no_audio_device_it_says_so_once_and_plays_on(start_rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    rig = start_rig(wiring=QUIET._replace(sound="speaker"))
    rig.begin("junior", "red green")
    for _ in range(5):
        rig.take("roll")
    assert len(rig.actions) == 5
    assert [notice.part for notice in notices(rig)] == ["speaker"]


def test_an_idle_appliance_writes_nothing(rig, data_dir):
    def files():
        return {path: path.stat().st_mtime_ns for path in (data_dir, *data_dir.iterdir())}

    rig.begin("junior", "red green")
    rig.take("roll")
    before = files()
    rig.advance(24 * 3600)
    assert files() == before


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Zoe\u0308  ", "Zoë"), ("A\tB\nC", "A B C"), ("A\0\u200bB", "AB"), ("A \u200b B", "A B")],
)
def test_a_name_is_kept_clean(typed, kept):
    assert clean_name(typed) == kept


def test_a_failing_subscriber_does_not_lock_the_table(rig):
    def failing(message):
        if isinstance(message, Accepted):
            raise ZeroDivisionError

    rig.begin("junior", "red green")
    rig.station.subscribe(failing)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            rig.take("roll")
        rig.settle()
    assert len(rig.actions) == 2


def test_the_store_is_closed_even_if_a_device_fails_to(rig, monkeypatch):
    closed = []
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(rig.station.podium, "close", lambda: 1 / 0)
        broken.setattr(rig.station.store, "close", lambda: closed.append("store"))
        rig.station.close()
    assert closed == ["store"]


@pytest.mark.parametrize(
    ("boot", "lost"), [("overlayroot=tmpfs", True), ("boot=overlay", True), ("quiet", False)]
)
def test_an_overlay_that_a_reboot_wipes_is_shown_and_said(
    start_rig, tmp_path, monkeypatch, boot, lost
):
    (tmp_path / "cmdline").write_text(boot)
    (tmp_path / "mounts").write_text("overlayroot / overlay rw 0 0\n")
    monkeypatch.setattr("appliance.base.folders.PROC", tmp_path)
    rig = start_rig()
    rig.settle()
    assert any("Not saving" in line and "overlay" in line for line in rig.said) == lost


def test_a_change_to_a_person_reaches_the_game_in_progress(rig):
    game = family("ludo", "red green")
    rig.seat(game)
    rig.station.save_person(replace(game.people["red"], name="Mia", language="de"))
    rig.settle()
    rig.take("roll")
    assert (rig.snapshot.lineup.name("red"), rig.snapshot.lineup.language("red")) == ("Mia", "de")
    assert "Mia" in rig.said[-1]
