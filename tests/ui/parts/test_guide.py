import io
import json
import re
import subprocess
import sys
from itertools import chain
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from manifold3d import Manifold, Mesh
from PIL import Image

from appliance.base.i18n import LANGUAGES, use_language
from appliance.settings.config import read_config
from appliance.settings.config_draft import header_places
from tests.tools.podium_files import DOCS, READY_MADE, is_for, write_zip
from tests.tools.translate import extract
from ui.parts.assembly import Assembly
from ui.parts.design import MOTORS, Design
from ui.parts.guide import SLICED, Guide, make_archive
from ui.parts.instructions import chapters, screen_words
from ui.parts.render import View, render
from ui.parts.shapes import block, rod

STALE = "run python -m tests.tools.podium_files"
both_motors = pytest.mark.parametrize("motor", MOTORS.values(), ids=MOTORS)


@pytest.fixture(autouse=True)
def english():
    yield
    use_language("en")


@pytest.fixture
def no_pictures(monkeypatch):
    monkeypatch.setattr("ui.parts.guide.render", lambda *_: Image.new("RGB", (4, 4)))


def words_in(pdf):
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
    return " ".join(text.split())


def steps_for(motor):
    return list(chain(*chapters(motor).values()))


def wiring_for(motor, tmp_path):
    (tmp_path / "pitboard.toml").write_text(Design(motor, 225).configuration())
    config, problems = read_config(tmp_path / "pitboard.toml")
    assert problems == []
    return config.wiring


def solid_in(stl):
    facet = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
    corners = np.frombuffer(stl, facet, offset=84)["corners"].reshape(-1, 3)
    points, numbers = np.unique(corners, axis=0, return_inverse=True)
    solid = Manifold(Mesh(points, numbers.reshape(-1, 3).astype(np.uint32)))
    assert solid.volume() > 100
    return solid


def differ(one, other):
    """By more than rounding, which leaves skins far thinner than 0.01 mm."""
    pieces = (*(one - other).decompose(), *(other - one).decompose())
    return any(piece.volume() > 0.005 * piece.surface_area() + 1e-3 for piece in pieces)


def pages_of(pdf):
    data = subprocess.check_output(["pdftoppm", "-gray", "-r", "20", "-"], input=pdf)
    return np.frombuffer(data, np.uint8).astype(int)


def test_the_ready_made_zip_is_what_the_command_writes_today(tmp_path):
    write_zip(tmp_path / "podium.zip")
    with ZipFile(READY_MADE) as kept, ZipFile(tmp_path / "podium.zip") as fresh:
        assert kept.namelist() == fresh.namelist(), STALE
        for name in fresh.namelist():
            old, new = kept.read(name), fresh.read(name)
            if name.endswith(".stl"):
                assert not differ(solid_in(old), solid_in(new)), f"{name}: {STALE}"
            elif name.endswith(".pdf"):
                assert words_in(old) == words_in(new), f"{name}: {STALE}"
                assert np.abs(pages_of(old) - pages_of(new)).max() < 60, f"{name}: {STALE}"
            else:
                assert old == new, f"{name}: {STALE}"


def test_a_changed_fit_makes_a_part_stale_and_rounding_does_not():
    ring = rod(40, (0, 5)) - rod(26.15, (-1, 9))
    assert differ(ring, rod(40, (0, 5)) - rod(26.2, (-1, 9)))
    assert not differ(ring, ring.translate((1e-4, 0, 1e-4)))


@both_motors
def test_the_slicers_figures_are_for_todays_parts_and_the_docs_give_them(motor):
    assembly, figures = Assembly(Design(motor, 225)), json.loads(SLICED.read_text())[motor.title]
    assert list(figures) == [part.name for part in assembly.printed], STALE
    assert all(is_for(figures[part.name], part) for part in assembly.printed), STALE
    guide = Guide(assembly, "a4")
    assert f"| {motor.title} | {guide.hours} h | {guide.grams} g |" in (
        DOCS / "podium.md"
    ).read_text("utf-8")


def test_the_guide_for_a_nema_17_has_all_that_a_builder_needs(no_pictures):
    archive = ZipFile(io.BytesIO(make_archive(Design(MOTORS["nema17"], 225), "letter")))
    guide = words_in(archive.read("guide.pdf"))
    assert len(archive.namelist()) == 15
    needed = [
        "12 V 2 A",
        "0.56 V",
        "330 ohm",
        "Round speaker",
        "“Amplifier”",
        "29 Pan-head screw M3",
    ]
    for words in [*set(archive.namelist()) - {"guide.pdf"}, *needed, "Nobody has printed"]:
        assert words in guide
    assert "ULN2003" not in guide
    assert archive.read("cardboard.pdf").startswith(b"%PDF")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_letter_of_the_guide_is_printed_in_every_language(language, no_pictures):
    use_language(language)
    guide = words_in(Guide(Assembly(Design(MOTORS["28byj-48"], 225)), "letter").pdf())
    # The font's missing letters become question marks. The only true one ends a label.
    assert not re.search(r"[{}]|\?(?! ?[”“»])", guide)


@both_motors
def test_the_configuration_is_the_printed_podiums(motor, tmp_path):
    wiring = wiring_for(motor, tmp_path)
    assert wiring.track == Design(motor, 225).drive
    assert all([wiring.cup, wiring.roll, wiring.light, wiring.amplifier])


@both_motors
def test_the_guide_and_the_screen_name_the_same_pins(motor, tmp_path):
    ends = [end for step in steps_for(motor) for end in step.table.values() if "{pin}" in end]
    pins = [int(pin) for end in ends for pin in re.findall(r"\d+", end)]
    assert len(set(pins)) == len(pins)
    for part, places in header_places(wiring_for(motor, tmp_path)).items():
        assert [pin for pin in pins if pin in places] == places, part


def test_the_guide_names_only_what_is_on_the_screen():
    root = Path(__file__).parents[3]
    on_screen = {text.id for text in extract([root / "ui/touch", root / "appliance"])}
    assert {label.strip("“”") for label in screen_words().values()} - on_screen == set()


@both_motors
def test_the_guide_shows_every_printed_part_and_closes_the_desk_last(motor):
    assembly, steps = Assembly(Design(motor, 225)), steps_for(motor)
    shown = {name for step in steps for name in (*step.adds, *step.onto)}
    assert {part.name for part in assembly.printed} <= shown <= {*assembly.named, "bracket"}
    assert "bezel screws" in [step for step in steps if step.adds or step.table][-1].adds


@both_motors
def test_each_part_is_tried_on_the_bench(motor):
    bench = " ".join(step.check for step in chapters(motor)["On the bench"])
    assert all(f"{{{name}}}" in bench for name in ("cup", "roll", "light", "speech", "turn"))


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
