"""Writes the podium's files that are kept in the repository: python -m tests.tools.podium_files

They are the ready-made zip, the docs' two pictures, and the slicer's figures. Only a part whose
volume has changed is sliced again, which needs `prusa-slicer`.
"""

import json
import math
import re
import subprocess
import tempfile
from pathlib import Path

from click.testing import CliRunner

from ui.cli import main
from ui.parts.assembly import Assembly
from ui.parts.design import MOTORS, NARROWEST_TRACK, Design
from ui.parts.guide import SLICED
from ui.parts.render import View, render

DOCS = Path(__file__).parents[2] / "docs"
READY_MADE = DOCS / "podium.zip"
SLICER = (
    "prusa-slicer --export-gcode --layer-height 0.2 --perimeters 3 --fill-density 15% "
    "--filament-density 1.24 --bed-shape 0x0,220x0,220x220,0x220 --center 110,110"
)
MINUTES = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}


def sliced(part):
    with tempfile.TemporaryDirectory() as folder:
        model, gcode = Path(folder, "part.stl"), Path(folder, "part.gcode")
        model.write_bytes(part.stl())
        subprocess.run([*SLICER.split(), "-o", gcode, model], check=True, capture_output=True)
        facts = dict(re.findall(r"(?m)^; (.+) = (.+)$", gcode.read_text()))
    time = facts["estimated printing time (normal mode)"].split()
    return {
        "minutes": round(sum(int(each[:-1]) * MINUTES[each[-1]] for each in time)),
        "grams": float(facts["total filament used [g]"]),
        "volume": round(part.solid.volume()),
    }


def is_for(figures, part):
    return math.isclose(figures["volume"], part.solid.volume(), abs_tol=1)


def write_figures():
    known = [each for parts in json.loads(SLICED.read_text()).values() for each in parts.values()]
    figures = {}
    for motor in MOTORS.values():
        for part in Assembly(Design(motor, NARROWEST_TRACK)).printed:
            found = next((each for each in known if is_for(each, part)), None) or sliced(part)
            known.append(found)
            figures.setdefault(motor.title, {})[part.name] = found
    SLICED.write_text(json.dumps(figures, indent=1) + "\n")


def write_zip(path):
    arguments = ["print", "podium", "--language", "en", "-o", str(path)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def write_pictures():
    assembly = Assembly(Design(MOTORS["28byj-48"], NARROWEST_TRACK))
    render(assembly.side_by_side(), View(-15, 25), 800).save(DOCS / "wiring" / "podium.png")
    render(assembly.cut_open(), View(-8, 10), 700).save(DOCS / "wiring" / "section.png")


if __name__ == "__main__":
    write_figures()
    write_zip(READY_MADE)
    write_pictures()
