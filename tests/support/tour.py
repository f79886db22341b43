"""Every page, as a family would reach it.

Each file in `tours` has a generator `stops(glass)`. It starts on the first page of an appliance
that has never been used, and yields a name at each page.
"""

from importlib import import_module
from pathlib import Path

TOURS = sorted(path.stem for path in Path(__file__).with_name("tours").glob("[!_]*.py"))


def stops(tour, glass):
    glass.parent = True
    return import_module(f"tests.support.tours.{tour}").stops(glass)
