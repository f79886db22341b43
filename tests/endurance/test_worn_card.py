"""Every kind of damage to a store of 60 games: it starts, it saves, and it keeps what it can."""

import random
import shutil
from collections import Counter
from contextlib import closing

import pytest

from appliance.match.match import Match
from appliance.notices import Mended, loses_play
from appliance.storage import checks, disk, schema
from tests.support.family import (
    as_played,
    contents,
    made_up_games,
    opened,
    play_through,
    roll,
    save_as_1_0,
)
from tests.support.rig import lineup

PAGE = 4096
MATCHES = list(made_up_games(60))
PLAYED = as_played(MATCHES)
IN_PROGRESS = MATCHES[-1].number


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A long run on a busy machine would sooner or later look like a disk that hangs."""
    monkeypatch.setattr(disk, "PATIENCE", 600)


@pytest.fixture(scope="module")
def with_copies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("family")
    play_through(folder, MATCHES[:-1])
    play_through(folder, MATCHES[-1:])
    return folder


@pytest.fixture(scope="module")
def from_1_0(tmp_path_factory):
    folder = tmp_path_factory.mktemp("family")
    save_as_1_0(folder, MATCHES)
    return folder


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def flipped(data, bit):
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


def damages(kind, data, long_run):
    rng, pages = random.Random(kind), len(data) // PAGE
    if kind == "zeroed pages":
        chosen = range(pages) if long_run else [*range(4), *rng.sample(range(4, pages), 4)]
        return ((page, zeroed(data, page)) for page in chosen)
    if kind == "truncations":
        cuts = [0, 50, *rng.sample(range(len(data)), 60 if long_run else 2)]
        cuts += range(PAGE, len(data), PAGE) if long_run else []
        return ((cut, data[:cut]) for cut in cuts)
    if kind == "flipped bits":
        bits = rng.sample(range(8 * len(data)), 2000 if long_run else 12)
    else:
        bits = range(800) if long_run else [8 * 18 + 2, 8 * 63 + 2]
    return ((bit, flipped(data, bit)) for bit in bits)


def start_and_play(original, folder, damaged):
    """Gives the games that are left, and what the family was told."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(original, folder)
    (folder / "games.db").write_bytes(damaged)
    new = roll(Match(lineup("junior", "red green"), b"new"), 2)
    with opened(folder) as store:
        store.unfinished()
        store.save(new)
        standings = store.standings(tonight=False)
    assert not any(map(loses_play, store.notices))
    checks.check_file(folder / "games.db")
    left = contents(folder)
    assert left.pop(new.number) == as_played([new])[new.number]
    if aside := list(folder.glob("games.db.damaged-?")):
        assert [path.read_bytes() for path in aside] == [damaged]
    return left, standings, store.notices


def wins_among(numbers):
    return sum(match.state.over for match in MATCHES if match.number in numbers)


def said_lost(notices):
    return next((notice.lost for notice in notices if isinstance(notice, Mended)), 0)


KINDS = ["zeroed pages", "flipped bits", "flipped bits in the header", "truncations"]


@pytest.mark.parametrize("kind", KINDS)
def test_at_most_the_game_in_progress_is_lost(with_copies, tmp_path, kind, long_run):
    outcomes, failures = Counter(), []
    with opened(shutil.copytree(with_copies, tmp_path / "sound")) as store:
        scores = store.standings(tonight=False)
    assert sum(each.wins for each in scores) == wins_among(PLAYED)
    for where, damaged in damages(kind, (with_copies / "games.db").read_bytes(), long_run):
        left, standings, notices = start_and_play(with_copies, tmp_path / "data", damaged)
        lost = [number for number in PLAYED if number not in left]
        holds = (
            lost in ([], [IN_PROGRESS]),
            list(left.items()) == [game for game in PLAYED.items() if game[0] not in lost],
            standings == scores,
            said_lost(notices) in (len(lost), None),
        )
        failures += [] if all(holds) else [(where, holds)]
        outcomes["lost the game in progress" if lost else "mended" if notices else "harmless"] += 1
    print(dict(outcomes))
    assert failures == [] and outcomes["mended"] + outcomes["lost the game in progress"] > 0


@pytest.mark.parametrize("column", [b"results TEXT", b"winner TEXT", b"status TEXT"])
@pytest.mark.parametrize("bit", [0, 5], ids=["another letter", "another case"])
def test_a_misspelt_column_costs_no_game_and_no_win(with_copies, tmp_path, column, bit):
    data = (with_copies / "games.db").read_bytes()
    damaged = flipped(data, 8 * data.rindex(column, 0, PAGE) + bit)
    left, standings, _ = start_and_play(with_copies, tmp_path / "data", damaged)
    assert left == PLAYED
    assert sum(each.wins for each in standings) == wins_among(PLAYED)
    with opened(tmp_path / "data") as store:
        won = [game for game in store.past_games(None, 99) if game.winners]
    assert len(won) == wins_among(PLAYED)


def games_on(page, data):
    """A row holds its game's number as eight bytes, or else its secret."""
    there = data[page * PAGE : (page + 1) * PAGE]
    found = {m.number for m in MATCHES if m.secret in there or m.number.to_bytes(8) in there}
    # If an unfinished game's actions reach up to the page, nothing says that they end there.
    before = [m for m in MATCHES if m.number < min(found, default=0)]
    neighbour = max(before, key=lambda m: m.number, default=None)
    return found | ({neighbour.number} if neighbour and not neighbour.state.over else set())


def test_in_a_store_from_1_0_a_leaf_page_costs_only_its_own_games(from_1_0, tmp_path, long_run):
    data = (from_1_0 / "games.db").read_bytes()
    with closing(schema.connect_without_log(from_1_0 / "games.db")) as db:
        rows = db.execute("SELECT pageno - 1, name FROM dbstat WHERE pagetype = 'leaf'").fetchall()
    leaves, costs = dict(rows), []
    for page in leaves if long_run else {name: page for page, name in rows}.values():
        left, standings, notices = start_and_play(from_1_0, tmp_path / "data", zeroed(data, page))
        lost = set(PLAYED) - set(left)
        assert lost <= (games_on(page, data) if leaves[page] in ("games", "actions") else set())
        assert list(left.items()) == [game for game in PLAYED.items() if game[0] not in lost]
        wins = sum(each.wins for each in standings)
        assert (wins, said_lost(notices)) == (wins_among(left), len(lost)), page
        costs.append(len(lost))
    assert min(costs) == 0 < max(costs)
    print(f"{len(costs)} pages cost from {min(costs)} to {max(costs)} games")


@pytest.mark.parametrize("kind", KINDS[1:])
def test_a_store_from_1_0_starts_and_saves_whatever_is_wrong(from_1_0, tmp_path, kind, long_run):
    outcomes = Counter()
    cases = damages(kind, (from_1_0 / "games.db").read_bytes(), long_run)
    for _, (where, damaged) in zip(range(10_000 if long_run else 3), cases, strict=False):
        left, _, notices = start_and_play(from_1_0, tmp_path / "data", damaged)
        lost = len(set(PLAYED) - set(left))
        assert notices or not lost, where
        if kind == "flipped bits in the header":
            assert left == PLAYED, where
        outcomes[lost] += 1
    print("games lost: times", sorted(outcomes.items()))
