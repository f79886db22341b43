import gc
import sys
from pathlib import Path
from types import ModuleType

import pytest

from hardware.faults import NoPins
from hardware.pins import real_pins, uses_mock_pins
from hardware.wiring import DRIVES, Switch, Wiring
from tests.hardware.support import until


@pytest.mark.parametrize(
    ("model", "setting", "mock"),
    [
        (b"Raspberry Pi 5 Model B Rev 1.0\0", "auto", False),
        (b"Raspberry Pi 5 Model B Rev 1.0\0", "mock", True),
        (b"Pine64 RockPro64\0", "auto", True),
        (None, "auto", True),
        (None, "real", False),
    ],
)
def test_a_pi_uses_its_pins_unless_told_otherwise(tmp_path, monkeypatch, model, setting, mock):
    monkeypatch.setattr("hardware.pins.MODEL_FILE", tmp_path / "model")
    if model:
        (tmp_path / "model").write_bytes(model)
    assert uses_mock_pins(Wiring(pins=setting)) is mock


def test_the_chip_is_found_by_its_label(pi):
    assert real_pins().chip == 15


def test_importing_lgpio_leaves_the_working_directory_alone(pi, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    real_pins()
    assert Path.cwd() == tmp_path
    assert not list(tmp_path.glob(".lgd*"))


def test_the_empty_lgpio_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", ModuleType("lgpio"))
    with pytest.raises(NoPins, match="placeholder"):
        real_pins()


def test_a_pi_has_only_the_cup_until_more_is_configured(pi, build, heard):
    podium = build(pins="real")
    assert {change.pin for change in pi.history()} == {17}
    assert pi.states(17)[-1] == "up"
    podium.work_cup(True)
    assert heard.presses == [("cup", True)]
    assert not heard.reports


def test_pins_that_cannot_be_opened_are_one_fault_and_never_mocks(pi, build, heard):
    (pi.folder / "no-access").touch()
    podium = build(pins="real", roll=Switch(27), light=12)
    assert heard.faults == [("pins", "failed")]
    assert not podium.mock
    (pi.folder / "no-access").unlink()
    until(lambda: heard.faults == [])
    assert {change.pin for change in pi.history()} == {12, 17, 27}


def test_a_real_pin_that_was_busy_is_picked_up(pi, build, heard):
    (pi.folder / "busy-17").touch()
    build(pins="real")
    assert heard.reports[-1][0].detail == "GPIO busy"
    (pi.folder / "busy-17").unlink()
    until(lambda: heard.faults == [])


def test_rewiring_gives_the_motor_a_pin_that_another_part_has_left_and_back(pi, build, heard):
    podium = build(pins="real", roll=Switch(23), light=24)
    before = podium.wiring
    for wiring in (before._replace(roll=None, light=None, track=DRIVES["coils"]), before):
        podium.rewire(wiring, lambda: None)
        assert heard.reports == []
    assert pi.states(24).count("low") == 3


def test_the_buttons_are_heard_after_a_rewiring(pi, build, heard):
    podium = build(pins="real", roll=Switch(27))
    podium.rewire(podium.wiring._replace(light=12), lambda: None)
    gc.collect()
    for gpio, name in ((17, "cup"), (27, "roll")):
        sys.modules["lgpio"].drive(gpio, 0)
        until(lambda name=name: (name, True) in heard.presses)
