"""Each page that reads stored games, with 10,000 against ten."""

import statistics
import tempfile
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from unittest import mock

from appliance.match.match import Match
from appliance.storage import games, schema, scores
from appliance.storage.folder import DATABASE
from appliance.storage.people import Roster
from appliance.storage.store import this_evening
from tests.support.family import opened, roll
from tests.support.glass import Glass
from tests.tools.benchmark.players import LUDO, PEOPLE
from tests.tools.benchmark.row import Row

ROLLS = 60
MOST = 1.2


def fill(folder, count):
    """The same six games over and over, so that both stores put the same on each page."""
    won = [roll(Match(LUDO, seat.encode()), ROLLS) for seat in PEOPLE]
    for match, seat in zip(won, PEOPLE, strict=True):
        match.push(f"win {seat}", True)
    with opened(folder) as store:
        store.latest()
    with (
        closing(schema.connect(folder / DATABASE)) as db,
        # Finding the awards of the same games again would take most of the time.
        mock.patch.object(scores, "results_of", cache(scores.results_of)),
    ):
        db.execute("PRAGMA synchronous = OFF")
        roster = Roster(db)
        for person in PEOPLE.values():
            roster.save(person)
        for to_go in reversed(range(count)):
            match = won[to_go % len(won)]
            match.number = count - to_go
            with db:
                games.write(db, match, this_evening())
    with closing(Glass(folder)) as glass:
        glass.station.begin(LUDO)
        glass.settle()
    return folder


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def in_turns(milliseconds, subjects, rounds):
    """The median for each subject."""
    times = [[milliseconds(subject) for subject in subjects] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*times, strict=True)]


def first_page(folder):
    """From opening the store, as at a start."""
    began = time.perf_counter()
    glass = Glass(folder)
    glass.find("resume")
    milliseconds = 1000 * (time.perf_counter() - began)
    # Closing would wait for the check that follows a start, and takes seconds.
    with mock.patch("appliance.storage.checks.check_file"):
        glass.close()
    return milliseconds


def press(glass, tag):
    """Two screens share the window, so a finger would reach only one."""
    glass.find(tag).action()
    glass.settle()


def reached_by(*tags):
    def last_press(glass):
        glass.screen.go_home()
        glass.settle()
        return [timed(press, glass, tag) for tag in tags][-1]

    return last_press


def a_roll(glass):
    return timed(glass.take, "roll")


def a_win(glass):
    def win():
        glass.table.correct(glass.snapshot.serial, "win red")
        glass.settle()
        glass.find("award red")

    glass.seat(LUDO, *["roll 3"] * ROLLS)
    wait_for_the_copy(glass)
    milliseconds = timed(win)
    wait_for_the_copy(glass)
    return milliseconds


def wait_for_the_copy(glass):
    glass.station.store._database.checker.wait()


PAGES = {
    "Choosing players": reached_by("ludo"),
    "Tonight's scores": reached_by("scores"),
    "All-time scores": reached_by("scores", "ever"),
    "A sticker book": reached_by("scores", f"book {PEOPLE['red'].id}"),
    "Past games": reached_by("scores", "games"),
    "A past game": reached_by("scores", "games", "game 1"),
    "The people": reached_by("settings", "people"),
}


def compare(page, milliseconds, subjects, rounds):
    times = in_turns(milliseconds, subjects, rounds)
    return Row(f"{page}, 10,000 stored games against ten", *times, "ms", MOST)


def pages(scratch):
    folders = [fill(scratch / str(count), count) for count in (10_000, 10)]
    yield compare("First page after a start", first_page, folders, 21)
    with closing(Glass(folders[0])) as full, closing(Glass(folders[1])) as ten:
        both = [full, ten]
        wait_for_the_copy(full)
        for page, milliseconds in PAGES.items():
            yield compare(page, milliseconds, both, 41)
        for glass in both:
            glass.seat(LUDO)
            wait_for_the_copy(glass)
        yield compare("A roll", a_roll, both, 101)
        yield compare("The celebration", a_win, both, 21)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        yield from pages(Path(scratch))
