import json
import re

import pytest
from click.testing import CliRunner

from hardware.track.grbl import Patience
from tests.hardware.track.grbl_stand_in import (
    FLUID_NC,
    GRBL_HAL,
    Controller,
    Firmware,
    compatible_grbl_hal,
)
from ui.cli import main

GEARED = "gearing = 6\ntop_speed = 12000"


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.track.grbl.Patience", lambda: Patience(20, 20, 0.01))

    def doctor(track):
        (tmp_path / "pitboard.toml").write_text(f'sound.output = "none"\n[track]\n{track}')
        places = ["--config", str(tmp_path / "pitboard.toml"), "--data-dir", str(tmp_path)]
        result = CliRunner().invoke(main, ["doctor", "--json", *places], catch_exceptions=False)
        checks = {check["part"]: check for check in json.loads(result.stdout)["checks"]}
        assert result.exit_code == (not all(check["ok"] for check in checks.values()))
        return checks

    return doctor


@pytest.fixture
def examine(doctor, tmp_path):
    def examine(firmware, track=""):
        controller = Controller(tmp_path / "tty", firmware)
        try:
            return doctor(f'driver = "grbl"\nport = "{tmp_path}/tty"\n{track}')
        finally:
            controller.unplug()
            assert not re.search(rb"\$\d+=|\$J", controller.received)

    return examine


@pytest.mark.parametrize(
    ("settings", "kind", "track", "lines"),
    [
        ({}, {}, "", []),
        ({20: 1, 22: 1}, {}, "", ["$20=0"]),
        ({4: 1, 1: 255}, {}, "", ["$4=0", "$1=25"]),
        ({}, {}, GEARED, ["$110=2880", "$120=48"]),
        ({120: 0.5}, {}, "top_speed = 2000", ["$120=8"]),
        ({4: 7}, GRBL_HAL, "", []),
        ({4: 6}, GRBL_HAL, "", ["$4=7"]),
        ({4: 7}, compatible_grbl_hal(1), "", []),
        ({4: 0}, compatible_grbl_hal(2), "", ["$4=1"]),
        ({4: 0}, compatible_grbl_hal(10), "", []),
        ({4: 1}, compatible_grbl_hal(10), "", ["$4=0"]),
    ],
)
def test_the_lines_that_it_prints_mend_the_controller(examine, settings, kind, track, lines):
    firmware = Firmware(settings, **kind)
    fixes = " ".join(check["fix"] for check in examine(firmware, track).values())
    assert re.findall(r"\$\d+=\d+", fixes) == lines
    firmware.power_on()
    firmware.receive("".join(f"{line}\n" for line in lines).encode())
    assert all(check["ok"] for check in examine(firmware, track).values())


def test_the_spin_time_is_the_one_that_the_controller_allows(examine):
    # 19,200 steps a turn at 2,083 a second: 1.24 turns take 11.4 s, and the ramps 0.8 more.
    assert "to 12.3 s" in examine(Firmware(), GEARED)["spin"]["detail"]


def test_a_motor_on_pins_gets_its_spin_time_too(doctor):
    assert doctor('driver = "coils"')["spin"]["detail"].startswith("takes 2.4 to 10.5 s")


def test_fluid_nc_is_advised_in_the_keys_of_its_own_file(examine):
    checks = examine(Firmware({1: 255, 20: 1}, **FLUID_NC), GEARED)
    assert checks["controller"]["fix"].endswith("axes/x/soft_limits: false, stepping/idle_ms: 25")
    assert "YAML" in checks["spin"]["fix"] and "max_rate_mm_per_min: 2880" in checks["spin"]["fix"]
    assert all(check["ok"] for check in examine(Firmware(**FLUID_NC)).values())
