"""The real appliance on a clock that the test moves, with no threads of its own."""

import threading
import zlib
from contextlib import contextmanager

from appliance.base.loop import Loop
from appliance.games.catalogue import make_setup
from appliance.match.lineup import Lineup
from appliance.match.match import Match
from appliance.people import FACES, Person
from appliance.station import Station
from appliance.table.messages import Said
from hardware.pins import mock_pins
from hardware.wiring import Coils, Wiring

QUIET = Wiring(pins="mock", sound="none")
PATIENCE = 30
"""Real seconds that a device's thread may take before the test fails."""


def lineup(game, players="", mode="companion", first=None, names=None, bots=None, **rules):
    setup = make_setup(game, mode, tuple(players.split()), first, rules)
    people = {seat: person_called(name) for seat, name in (names or {}).items()}
    return Lineup(setup, bots or {}, people)


def person_called(name):
    """The same name is always the same person."""
    number = zlib.crc32(name.encode())
    return Person(f"{number:x}", list(FACES)[number % len(FACES)], name)


class FakeClock:
    def __init__(self):
        self.time = 1000.0

    def __call__(self):
        return self.time


class WatchedLoop(Loop):
    """Lets the test wait for what a device's thread posts."""

    def __init__(self, clock):
        super().__init__(clock)
        self.posted = threading.Event()

    def post(self, work):
        super().post(work)
        self.posted.set()


class Rig:
    def __init__(self, data_dir, *, screen=True, pace=0.0, seed=1, wiring=QUIET):
        self.clock = FakeClock()
        self.loop = WatchedLoop(self.clock)
        self.pins = mock_pins()
        self.pins.reset()
        self.station = Station(
            self.loop, wiring, data_dir, screen=screen, pace=pace, seed=seed, pin_factory=self.pins
        )
        self.table = self.station.table
        self.messages = []
        self.station.subscribe(self.messages.append)
        self._edges = 0
        self._button_changed = self.station.button_changed
        self.station.button_changed = self._count_edge
        self.station.podium.open()

    def close(self):
        self.station.close()

    @property
    def snapshot(self):
        return self.table.snapshot

    @property
    def state(self):
        return self.table.snapshot.state

    @property
    def actions(self):
        return list(self.table.match.record().actions)

    @property
    def said(self):
        return [message.text for message in self.messages if isinstance(message, Said)]

    def loops(self):
        return [self.loop]

    def settle(self):
        """Does all that is due. At pace 0 that includes a spin, which has its own thread."""
        self._run_due()
        if self.station.pace == 0:
            self.wait_for(lambda: not self.table.spinning)

    def wait_for(self, condition):
        while True:
            self.loop.posted.clear()
            self._run_due()
            if condition():
                return
            assert self.loop.posted.wait(PATIENCE), "a device never answered"

    def advance(self, seconds):
        end = self.clock.time + seconds
        self.settle()
        while dues := [due for loop in self.loops() if (due := loop.next_due()) and due <= end]:
            self.clock.time = max(self.clock.time, min(dues))
            self.settle()
        self.clock.time = end
        self.settle()

    def begin(self, *arguments, **named):
        self.station.begin(lineup(*arguments, **named))
        self.advance(self.station.pace)

    def seat(self, game_lineup, *actions):
        """A game that has come this far."""
        steps = [(action, True) for action in actions]
        self.table.seat(Match(game_lineup, b"secret", steps), "start")
        self.advance(self.station.pace * 0.5)

    def load_the_dice(self, *outcomes):
        """Finds a secret under which the next draws come out so."""
        match = self.table.match
        done = [(step.action, step.by_hand) for step in match.steps]
        for attempt in range(1_000_000):
            trial = Match(match.lineup, b"%d" % attempt, done)
            for outcome in outcomes:
                chance = next((c for c in trial.state.chances() if outcome in c.outcomes), None)
                if chance and trial.outcome(chance) != outcome:
                    break
                trial.push(outcome, True)
            else:
                match.secret = trial.secret
                return
        raise AssertionError(f"no secret gives {outcomes}")

    def take(self, kind):
        self.table.take(self.snapshot.serial, self.snapshot.offer(kind))
        self.settle()

    def press_cup(self, seconds=0.1):
        """Clean edges, as the podium reports them."""
        self.station.button_changed("cup", True)
        self.advance(seconds)
        self.station.button_changed("cup", False)
        self.settle()

    def press_pin(self, seconds=0.1, pin=17):
        """Closes the switch on the mock pin, as a hand on the real Cup does."""
        with self.edge():
            self.pins.pin(pin).drive_low()
        self.advance(seconds)
        with self.edge():
            self.pins.pin(pin).drive_high()

    @contextmanager
    def edge(self, count=1):
        """Waits until the change made inside has come through the debouncer."""
        before = self._edges
        yield
        self.wait_for(lambda: self._edges >= before + count)
        self.settle()

    def motor_is_off(self):
        return not any(self.pins.pin(pin).state for pin in Coils().pins)

    def _count_edge(self, name, down):
        self._button_changed(name, down)
        self._edges += 1
        self.loop.posted.set()

    def _run_due(self):
        while sum(loop.run_due() for loop in self.loops()):
            pass
