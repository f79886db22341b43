"""Random touches, holds and Cup presses on every page, in every game and mode."""

import itertools
import pkgutil
import random
import shutil
from collections import Counter
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

import ui.touch
from appliance.games.catalogue import GAMES
from appliance.match.lineup import EDGES
from appliance.match.record_format import replay
from appliance.settings.config import Display
from appliance.storage.reading import latest_game
from appliance.storage.sticks import Stick
from appliance.table.messages import Accepted
from tests.hardware.input.desk import input_desk  # noqa: F401
from tests.hardware.support import until
from tests.support.family import contents
from tests.support.glass import Glass, Window
from tests.support.rig import QUIET, lineup
from tests.support.tours.hardware import answered, open_set_up, tap
from ui.touch import window
from ui.touch.page import Page
from ui.touch.screen import page_for
from ui.touch.touchscreens import Touchscreens
from ui.touch.widgets.buttons import HoldButton

MODES = [(game, mode) for game in GAMES for mode in GAMES[game].modes]
SOUNDS = ("buzzer", "speaker")
RELEASED = Path(__file__).parents[1] / "released" / "1.0"
INPUTS_A_ROUND = 100
LONG_ROUNDS, MOST_ROUNDS = 80, 240
"""A long run goes on after the first number, until it has been on every page."""
SMALL = (400, 240)
"""Drawing is most of the cost, and nobody looks."""
WAYS_OUT = ("home", "close", "menu", "back")


@pytest.fixture(autouse=True)
def empty_kiosk(plug_in, monkeypatch):
    """The wiring pages offer all that a kiosk's do, and find none of this machine's devices."""
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    monkeypatch.setattr(window._kiosk, "touchscreens", Touchscreens(Window, Display()))


class Monkey:
    """Half of what it does is blind. The rest is curious, or it would never get far from home."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.visits = Counter()
        """The number of inputs on each kind of page."""
        self._leads_to = {}

    def act(self, glass):
        page = type(glass.page)
        self.visits[page] += 1
        targets = [target for target in glass.targets() if getattr(target, "action", True)]
        if targets and self.rng.random() < 0.5:
            self.rng.shuffle(targets)
            target = min(targets, key=lambda t: self.visits[self._leads_to.get((page, t.tag))])
            glass.advance(1)
            use(glass, target)
            self._leads_to[page, target.tag] = type(glass.page)
        else:
            self._blindly(glass, targets)
        if self.rng.random() < 0.7:
            glass.answer_the_sums()
        answered(glass)

    def _blindly(self, glass, targets):
        rng = self.rng
        # Going back is always on offer, and would keep the monkey out of the deeper pages.
        targets = [target for target in targets if target.tag != "back" or rng.random() < 0.3]
        box = rng.choice(targets).box if targets and rng.random() < 0.85 else glass.page.box
        point = box.x + rng.random() * box.width, box.y + rng.random() * box.height
        kinds = {"tap": 44, "hold": 16, "two fingers": 18, "cup": 14, "key": 5, "wait": 3}
        match rng.choices(list(kinds), list(kinds.values()))[0]:
            case "tap":
                glass.finger_up(glass.finger_down(point))
            case "hold":
                glass.hold(point, rng.uniform(0.5, 1.5))
            case "two fingers":
                self._two_fingers(glass, point)
            case "cup":
                glass.press_cup(rng.choice([0.05, 0.3, 0.7, 4]))
            case "key":
                key = rng.choice([8, 13, 27, 32])
                glass.keys.on_key_down(None, key)
                glass.keys.on_key_up(None, key)
            case "wait":
                glass.advance(rng.choice([50, 400]))
        glass.advance(rng.expovariate(2))

    def _two_fingers(self, glass, point):
        """Of one hand, which counts as one touch, or of two children."""
        rng, landed = self.rng, len(glass.touches)
        fingers = [glass.finger_down(point)]
        glass.advance(rng.choice([0, 0.05, 0.4]))
        if rng.random() < 0.5:
            fingers.append(glass.finger_down([at + rng.uniform(-40, 40) for at in point]))
            assert len(glass.touches) <= landed + 1
        else:
            fingers.append(glass.finger_down((rng.uniform(0, 800), rng.uniform(0, 480))))
        for finger in rng.sample(fingers, 2):
            glass.advance(rng.random())
            glass.finger_up(finger)


def use(glass, target):
    glass.screen.overlay.wake()
    (glass.hold if isinstance(target, HoldButton) else glass.tap)(target.box.centre)
    answered(glass)


def any_lineup(rng, game, mode):
    seats = list(GAMES[game].usual_seats if mode == "referee" else GAMES[game].seats)
    count = rng.randint(2, min(len(seats), GAMES[game].most_players))
    seats = rng.sample(seats, count) if GAMES[game].modes[mode].seated else []
    bots = dict.fromkeys(seats[2:3], "strong") if mode == "referee" else {}
    edges = {seat: rng.choice(EDGES) for seat in seats} if rng.random() < 0.5 else {}
    rules = {rule.name: rng.choice(rule.options) for rule in GAMES[game].rules_in(mode)}
    chosen = lineup(game, " ".join(seats), mode, bots=bots, **rules if rng.random() < 0.5 else {})
    return replace(chosen, edges=edges, own_die=rng.random() < 0.3)


def wire_everything(glass, sound):
    """A part has a page only once it is wired, and chance alone may never get that far."""
    open_set_up(glass)
    tap(glass, "parts", "roll ground", "light led", f"speaker {sound}", "track step-dir", "back")
    tap(glass, sound)


def find_the_way_out(glass):
    """From any page, with the touches that a person would try."""
    for _ in range(14):
        glass.advance(5)
        if glass.page_name == "HomePage":
            return
        targets = {target.tag: target for target in glass.targets()}
        way = next((tag for tag in WAYS_OUT if tag in targets), next(iter(targets)))
        use(glass, targets[way])
        if glass.page_name == "ConfirmPage":
            glass.hold("yes")
    raise AssertionError(f"no way out of {glass.page_name}")


def check(glass, data_dir):
    if match := glass.table.match:
        *_, state = replay(match.record())
        assert state.describe() == match.state.describe()
        assert not match.stored or latest_game(data_dir).record() == match.record()
    glass.advance(2)
    if glass.page.is_game:
        assert not glass.table.paused
        assert type(glass.page) is page_for(glass.snapshot) or glass.state.over


def never_reached(visited):
    """Of all the pages in the source, also those that are only loaded when they are opened."""
    every = {
        kind
        for module in pkgutil.walk_packages(ui.touch.__path__, "ui.touch.")
        for kind in vars(import_module(module.name)).values()
        if isinstance(kind, type) and issubclass(kind, Page)
    }
    return sorted(kind.__name__ for kind in every - {base for k in visited for base in k.mro()})


@pytest.mark.parametrize("pace", [0, 1])
def test_random_input_breaks_nothing(start_glass, data_dir, long_run, pace):
    shutil.copytree(RELEASED / "boards", data_dir / "boards")
    (data_dir / "boards" / "bad.toml").write_text("ring =")
    glass, monkey = None, Monkey(pace)
    # Every other round starts on the first page.
    starts = itertools.cycle(start for place in (*MODES, *SOUNDS) for start in (None, place))
    for number, start in enumerate(itertools.islice(starts, MOST_ROUNDS if long_run else 8)):
        if number >= LONG_ROUNDS and not never_reached(monkey.visits):
            break
        if not glass or glass.station.podium.wiring != QUIET or monkey.rng.random() < 0.2:
            glass = start_glass(pace=pace, language=None, size=SMALL)
            glass.station.on_quit = lambda: None
            glass.station.publish(Stick("new"))
        if start in SOUNDS:
            wire_everything(glass, start)
        elif start:
            glass.seat(any_lineup(monkey.rng, *start))
        for count in range(INPUTS_A_ROUND):
            monkey.act(glass)
            if count % 25 == 0:
                check(glass, data_dir)
        find_the_way_out(glass)
        if glass.station.podium.wiring == QUIET:
            until(glass.motor_is_off)
    print(f"{monkey.visits.total()} inputs on {len(monkey.visits)} kinds of page")
    assert len(monkey.visits) > 20
    if long_run:
        assert never_reached(monkey.visits) == []


def test_the_way_out_leads_past_unsaved_changes(glass):
    glass.tap("junior", "box", "describe")
    glass.answer_the_sums()
    glass.tap("ring +4")
    find_the_way_out(glass)
    assert glass.page_name == "HomePage"


def toddle(glass, rng):
    """Touches a picture, drums on it or leans on it."""
    pictures = [widget.box for widget in glass.widgets() if widget.tag not in ("", "table")]
    box = rng.choice(pictures or [glass.page.box])
    point = box.x + rng.random() * box.width, box.y + rng.random() * box.height
    for _ in range(rng.choice([1, 1, 2, 12])):
        finger = glass.finger_down(point)
        glass.advance(rng.choice([0.05, 0.1, 0.3, 2]))
        glass.finger_up(finger)
        glass.advance(rng.uniform(0.05, 0.4))
        answered(glass)


@pytest.mark.parametrize(("game", "mode"), [(None, None), *MODES])
def test_a_toddler_loses_nothing_stored_and_rolls_only_by_the_die(
    start_glass, data_dir, long_run, game, mode
):
    def kept():
        store, settings = glass.station.store, glass.station.settings
        games = {number: each for number, each in contents(data_dir).items() if number in won}
        people = [each.person for each in store.people() if each.person.id in known]
        boards = {path.name: path.read_bytes() for path in (data_dir / "boards").iterdir()}
        return games, people, boards, settings.loudest, glass.station.podium.wiring

    def watch(message):
        if isinstance(message, Accepted) and message.offer.kind == "roll" and not message.automatic:
            rolled_by.add(glass.touches[-1].split()[0])

    shutil.copytree(
        RELEASED.with_name("1.1"), data_dir, ignore=shutil.ignore_patterns("pitboard.*")
    )
    glass, rng, rolled_by = start_glass(pace=1, size=SMALL), random.Random(f"{game} {mode}"), set()
    glass.station.on_quit = lambda: None
    won = {each.number for each in glass.station.store.past_games(None, 9) if each.winners}
    known = {each.person.id for each in glass.station.store.people()}
    before = kept()
    glass.station.subscribe(watch)
    if game:
        glass.seat(any_lineup(rng, game, mode))
    for _ in range(1500 if long_run else 60):
        toddle(glass, rng)
    assert kept() == before and len(won) > 2
    # `go` is the big die of the set-up page, and `face` a side of the family's own.
    assert rolled_by <= {"die", "go", "face"}


def test_a_seeded_run_repeats_exactly(tmp_path):
    def run(folder):
        with closing(Glass(folder, size=SMALL)) as glass:
            glass.station.on_quit = lambda: None
            monkey, pages = Monkey(5), []
            for count in range(200):
                if count % 50 == 25:
                    glass.seat(any_lineup(monkey.rng, *monkey.rng.choice(MODES)))
                monkey.act(glass)
                pages.append((glass.page_name, glass.snapshot and glass.actions))
            return pages, glass.said

    assert run(tmp_path / "first") == run(tmp_path / "second")
