import io
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from appliance.settings.config import read_config
from appliance.settings.config_draft import ConfigDraft
from appliance.settings.wiring_choices import header_places
from ui.parts.archive import make_archive
from ui.parts.assembly import Assembly
from ui.parts.design import MOTORS, Design
from ui.parts.guide import connections, steps
from ui.parts.render import View, render
from ui.parts.shapes import block


def test_the_zip_has_every_part_and_a_guide_with_the_configuration(monkeypatch):
    monkeypatch.setattr("ui.parts.guide.render", lambda solids, view, _: render(solids, view, 40))
    design = Design(MOTORS["nema17"], 225)
    archive = ZipFile(io.BytesIO(make_archive(design, "letter")))
    guide = subprocess.check_output(
        ["pdftotext", "-layout", "-", "-"], input=archive.read("guide.pdf")
    ).decode()
    meshes = [name for name in archive.namelist() if name.endswith(".stl")]
    assert len(meshes) == 11
    for line in [*meshes, *archive.read("pitboard.toml").decode().splitlines()]:
        assert line in guide
    assert "?" not in guide
    assert archive.read("cardboard.pdf").startswith(b"%PDF")


@pytest.mark.parametrize(
    ("motor", "grbl"), [("28byj-48", False), ("nema17", False), ("nema17", True)]
)
def test_the_configuration_matches_the_gears(tmp_path, motor, grbl):
    design = Design(MOTORS[motor], 225)
    (tmp_path / "pitboard.toml").write_text(design.configuration(grbl=grbl))
    config, problems = read_config(tmp_path / "pitboard.toml")
    drive = config.wiring.track
    assert problems == []
    assert drive.gearing == design.motor.track_teeth / design.motor.motor_teeth
    assert (drive.steps_per_turn, drive.top_speed) == design.drive[1:4:2]


@pytest.mark.parametrize("motor", MOTORS)
def test_the_guide_and_the_screen_name_the_same_pins(motor):
    design = Design(MOTORS[motor], 225)
    wiring = ConfigDraft(Path(), design.configuration()).config.wiring
    on_screen = [place for places in header_places(wiring).values() for place in places]
    rows = [pins for wires, pins in connections(design) if "MAX98357A" not in wires]
    assert ", ".join(rows) == ", ".join(map(str, on_screen))


@pytest.mark.parametrize("motor", MOTORS)
def test_the_guide_shows_every_printed_part_being_fitted(motor):
    assembly = Assembly(Design(MOTORS[motor], 225))
    shown = {name for step in steps(assembly) for name in (*step.adds, *step.onto)}
    assert {part.name for part in assembly.printed} <= shown <= set(assembly.named)


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_solid_hides_the_farther(order):
    near = block((-5, 5), (-20, -10), (-5, 5)), "#FF0000"
    far = block((-9, 9), (10, 20), (-9, 9)), "#0000FF"
    picture = render([near, far][::order], View(0, 0), 100)
    (red, _, blue), beside = picture.getpixel((50, 50)), picture.getpixel((12, 50))
    assert (red > 100, blue, beside[0], beside[2] > 100) == (True, 0, 0, True)


def test_the_command_line_loads_no_geometry():
    code = "import sys, ui.cli.print; sys.exit(bool({'manifold3d', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
