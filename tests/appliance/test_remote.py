"""The remote between two real threads, as with a screen, and on one, as without."""

import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from appliance.base.loop import Loop
from appliance.games.engine.offers import Gesture
from appliance.remote import OPEN_SECONDS, Parents, Remote
from appliance.station import Station
from appliance.table.gestures import CupMenu
from appliance.table.messages import Ready, Said
from tests.support.rig import PATIENCE, QUIET, FakeClock, lineup


class Running:
    def __init__(self, data_dir, shared):
        self.table = Loop()
        self.front = self.table if shared else Loop()
        self.station = Station(self.table, QUIET, data_dir, screen=not shared, pace=0, seed=1)
        self.remote = Remote(self.station, self.front)
        self.threads = {
            loop: threading.Thread(target=loop.run) for loop in (self.table, self.front)
        }
        self.heard = queue.SimpleQueue()
        for thread in self.threads.values():
            thread.start()

    def note(self, what):
        self.heard.put((what, threading.current_thread()))

    def next_note(self):
        """It must have arrived on the front end's thread."""
        what, thread = self.heard.get(timeout=PATIENCE)
        assert thread is self.threads[self.front]
        return what

    def close(self):
        for loop, thread in self.threads.items():
            loop.stop()
            thread.join(PATIENCE)
        self.station.close()


@pytest.fixture(params=[False, True], ids=["two loops", "one loop"])
def running(request, data_dir):
    with closing(Running(data_dir, request.param)) as running:
        yield running


@pytest.mark.parametrize("caller", ["table", "front", "other"])
def test_a_command_waits_its_turn_whoever_gives_it(running, caller):
    remote, returned = running.remote, threading.Event()

    def command():
        remote.change_settings(lambda: running.note(remote.settings.volume), volume=3)
        remote.turn_volume(1, lambda: running.note(remote.settings.volume))
        running.heard.put((running.station.settings.volume, running.threads[running.front]))
        returned.set()

    if caller == "other" or getattr(running, caller) is not running.table:
        running.table.post(lambda: returned.wait(PATIENCE))
    command() if caller == "other" else getattr(running, caller).post(command)
    assert [running.next_note() for _ in range(3)] == [7, 3, 4]


def test_commands_from_many_threads_all_arrive_each_in_its_order(running):
    running.remote.subscribe(lambda m: isinstance(m, Said) and running.note(m.text.split()))

    def count(who):
        for number in range(50):
            running.remote.mention(f"{who} {number}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, "abcd"))
    heard = [running.next_note() for _ in range(200)]
    for who in "abcd":
        assert [int(number) for name, number in heard if name == who] == list(range(50))


def test_threads_that_answer_one_snapshot_roll_once(running):
    remote, go = running.remote, threading.Event()
    remote.subscribe(lambda message: isinstance(message, Ready) and running.note("ready"))
    remote.begin(lineup("ludo", "red green", first="red"))
    assert running.next_note() == "ready"
    running.table.post(lambda: go.wait(PATIENCE))
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda _: remote.roll(), range(8)))
    go.set()
    assert running.next_note() == "ready"
    assert len(running.station.table.match.steps) == 1


def test_a_menu_gets_its_gestures_and_the_order_to_quit_on_its_own_thread(running):
    remote = running.remote
    remote.send_gestures_to(running.note)
    remote.on_quit(lambda: running.note("quit"))
    remote.set_cup_menu(CupMenu.OPEN)
    remote.perform(Gesture.HOLD)
    remote.power_off()
    assert [running.next_note(), running.next_note()] == [Gesture.HOLD, "quit"]


def product(parents):
    a, b = (int(word.strip("?")) for word in parents.question.split() if word[0].isdigit())
    return a * b


def test_the_parents_question_takes_two_right_answers_in_a_row_each_time():
    clock = FakeClock()
    parents = Parents(clock, Random(1))
    for _visit in range(2):
        assert parents.answer(product(parents)) and not parents.answer(product(parents) + 1)
        assert parents.answer(product(parents)) and not parents.are_here
        assert parents.answer(product(parents)) and parents.are_here
        clock.time += OPEN_SECONDS - 1
        assert parents.are_here
        clock.time += 1
        assert not parents.are_here
