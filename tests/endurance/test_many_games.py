"""Game after game in one process: memory, threads and open files stay flat."""

import gc
import itertools
import random
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from appliance.games.catalogue import GAMES, make_setup
from appliance.match.lineup import Lineup
from appliance.people import FACES, Person
from tests.hardware.support import PATIENCE, until
from tests.support.boards import BOXES
from tests.support.rig import QUIET, person_called

SIX, ENGLISH = BOXES["six"], BOXES["english"]
ONE_PAWN = {"pawns": 1, "head_start": True}
KINDS = [
    make_setup("junior", "referee", ("red", "green"), rules={"pawns": 1}),
    make_setup("ludo", "referee", SIX.seats, rules=ONE_PAWN, board=SIX.board),
    make_setup("ludo", "referee", ENGLISH.seats[:2], rules=ONE_PAWN, board=ENGLISH.board),
    make_setup("ludo", "companion", SIX.seats),
    make_setup("piston", "referee", ("cruz", "storm"), rules={"laps": 1}),
    make_setup("dice", "companion", SIX.seats, rules={"dice": 2}),
    make_setup("five", "referee", ("red", "green"), rules={"boxes": "numbers"}),
]
FAMILY = [Person(face, face, f"Player {number}") for number, face in enumerate(FACES)]
COMPANION_ROLLS = 12


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def threads_and_files():
    """By name, so that a speech program's passing pipes cannot stand in for a leak."""
    names = [f"thread {thread.name}" for thread in threading.enumerate()]
    for descriptor in Path("/proc/self/fd").iterdir():
        with suppress(FileNotFoundError):
            names.append(str(descriptor.readlink()))
    # Kivy keeps a font open for each size that it has met, up to 64 of them.
    return Counter(name for name in names if not name.endswith(".ttf"))


def still_held_beyond(before):
    """Work in the background gets time to let go."""
    deadline = time.monotonic() + PATIENCE
    while (more := threads_and_files() - before) and time.monotonic() < deadline:
        time.sleep(0.005)
    return more


def play(glass, rng, setup):
    """With people, someone whose name is new, and a computer if there is a referee."""
    *seats, last = setup.players
    lineup = Lineup(
        setup,
        bots={last: "strong"} if setup.mode == "referee" else {},
        people=dict(zip(seats, rng.sample(FAMILY, len(seats)), strict=True))
        | {last: person_called(f"Visitor {rng.randrange(10_000)}")},
    )
    glass.station.begin(lineup.laid_out(flat=rng.random() < 0.5, own_die=False))
    glass.settle()
    if (setup.game.id, setup.mode) == ("ludo", "referee"):
        # The last few squares are enough: whole games of six would take most of the time.
        for seat in setup.players:
            glass.screen.remote.correct(f"pawns {seat} {setup.board.turn_off - 6}")
            glass.settle()
    while not glass.state.over:
        if setup.mode == "companion" and len(glass.actions) >= COMPANION_ROLLS:
            glass.screen.remote.correct(f"win {seats[0]}")
        else:
            glass.screen.remote.take(rng.choice(glass.snapshot.offers))
        glass.settle()
    glass.picture()
    glass.tap("home")
    glass.advance(100)
    glass.messages.clear()


def test_every_game_is_among_those_played():
    assert {setup.game.id for setup in KINDS} == set(GAMES)


def test_nothing_grows_from_game_to_game(start_glass, long_run):
    glass, rng = start_glass(wiring=QUIET._replace(sound="speaker")), random.Random(1)
    games = itertools.cycle(KINDS)

    def after(count):
        for setup in itertools.islice(games, count):
            play(glass, rng, setup)
        glass.station.podium.rehearse_speech([])
        until(lambda: "thread checker" not in threads_and_files())
        # What Kivy had bound to a widget only becomes garbage once the widget has been collected.
        while gc.collect():
            pass
        return len(gc.get_objects()), resident_megabytes()

    objects, megabytes = after(100 if long_run else 12)
    held = threads_and_files()
    count = 300 if long_run else 12
    objects_after, megabytes_after = after(count)
    print(f"{count} games: {objects} to {objects_after} objects,", end=" ")
    print(f"{megabytes:.0f} to {megabytes_after:.0f} MB")
    assert objects_after - objects < 2000
    # In a short run the caches of pictures are still filling.
    assert megabytes_after - megabytes < (20 if long_run else 50)
    assert not still_held_beyond(held)
