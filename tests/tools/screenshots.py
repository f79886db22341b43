"""Takes the pictures of the README and the docs: `python -m tests.tools.screenshots`.

With a folder it takes every page instead: `python -m tests.tools.screenshots DIR 1280x720 de`.
After the language come the tours to take, if not all. The language `none` blanks all text, which
is how a child who cannot read sees it.
"""

import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from appliance.games.catalogue import make_setup
from appliance.match.match import Match
from tests.support.boards import BOXES
from tests.support.family import roll
from tests.support.glass import Glass
from tests.support.tables import family, rolls
from tests.support.tour import TOURS, stops
from tests.support.tours.five_dice import PLAYED
from tests.support.tours.playing import CARDS, CARS
from ui.touch.widgets.sheet import Sheet

SCREENS = Path(__file__).parents[2] / "docs" / "screens"
FOUR = "red green yellow blue"


def ludo(glass):
    glass.seat(family("ludo", FOUR), *rolls("2136412264"))


def piston(glass):
    glass.seat(family("piston", CARS), *CARDS, "roll 3")


def referee_ludo(glass):
    box = BOXES["english"]
    setup = make_setup("ludo", "referee", box.seats, "red", box.rules, box.board)
    game = replace(family("ludo", FOUR), setup=setup)
    pawns = ("red 0 7 20 57", "green 0 0 12 54", "yellow 0 9 9 57", "blue 0 0 4 44")
    glass.seat(game, *(f"pawns {steps}" for steps in pawns), "roll 5")


def five_dice(glass):
    glass.seat(family("five", "red green", "referee"), *PLAYED, "roll 3 5 3 3 2")
    for die in (0, 2, 3):
        glass.touch(f"die {die}")


def celebration(glass):
    game = family("ludo", FOUR)
    glass.seat(game, *roll(Match(game, b"an evening"), 240).record().actions, "win red")


def who_plays(glass):
    people = family("ludo", FOUR).people.values()
    for person in people:
        glass.station.store.save_person(person)
    glass.tap("junior", *(f"person {person.name}" for person in list(people)[:3]))


SCENES = (ludo, piston, referee_ludo, five_dice, celebration, who_plays)


@contextmanager
def new_pitboard(size="800x480", language="en"):
    pixels = tuple(map(int, size.split("x")))
    with (
        tempfile.TemporaryDirectory() as data_dir,
        closing(Glass(Path(data_dir), size=pixels, language=language, pace=1)) as glass,
    ):
        yield glass


def take_scenes():
    for scene in SCENES:
        with new_pitboard() as glass:
            scene(glass)
            glass.advance(8)  # Until the confetti has fallen.
            glass.picture().save(SCREENS / f"{scene.__name__.replace('_', '-')}.png", optimize=True)


def take_tours(folder, size="800x480", language="en", *tours):
    Path(folder).mkdir(parents=True, exist_ok=True)
    if language == "none":
        write, language = Sheet.text, "en"
        Sheet.text = lambda sheet, _text, *how, **so: write(sheet, "", *how, **so)
    for tour in tours or TOURS:
        with new_pitboard(size, language) as glass:
            for number, name in enumerate(stops(tour, glass)):
                glass.picture().save(Path(folder, f"{tour}-{number:02}-{name}.png"))


if __name__ == "__main__":
    if sys.argv[1:]:
        take_tours(*sys.argv[1:])
    else:
        take_scenes()
