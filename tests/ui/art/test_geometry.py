import math
import random
from itertools import combinations

import pytest

from appliance.games.junior.rules import COLOURS
from tests.support.boards import BUILT_IN, LUDO, RING_LIMITS, random_ludo_board, unchecked
from ui.art.boards import layout


def rings(game):
    least, most = RING_LIMITS[game]
    return range(least, most + 1)


def pawn_boards(game):
    """Every length: with starts as even as can be, and with seats and starts at random."""
    chance = random.Random(game)
    for ring in rings(game):
        yield unchecked(
            game, ring, seats=COLOURS, starts=tuple(ring * seat // 4 for seat in range(4))
        )
        starts = tuple(sorted(chance.sample(range(ring), 4)))
        yield unchecked(game, ring, seats=tuple(chance.sample(COLOURS, 4)), starts=starts)
    for ring in (rings(game)[0], rings(game)[-1]):
        yield unchecked(game, ring, seats=COLOURS, starts=(0, 1, 2, 3))
    for ring in (24, 40):
        yield unchecked(game, ring, seats=COLOURS[::-1], starts=tuple(range(3, ring, ring // 4)))
    if game == "ludo":
        yield from LUDO.values()
        yield from (random_ludo_board(chance) for _ in range(40))
        yield from (random_ludo_board(chance, ring) for ring in (30, 36, 48, 60, 78) * 8)


def least_gap(points):
    return min(math.dist(*pair) for pair in combinations(points, 2))


def is_clockwise(ring):
    return sum(x * ring[i - 1][1] - ring[i - 1][0] * y for i, (x, y) in enumerate(ring)) < 0


@pytest.mark.parametrize("game", ["ludo", "junior"])
def test_any_pawn_board_is_laid_out_without_overlap(game):
    for board in pawn_boards(game):
        plan = layout(board)
        groups = [*plan.yards.values(), *plan.homes.values()]
        points = [*plan.ring, *(point for group in groups for point in group)]
        assert len(plan.ring) == board.ring
        assert [len(group) for group in groups] == [
            size for size in (board.pawns, board.home) for _seat in board.seats
        ]
        waiting = {point for yard in plan.yards.values() for point in yard}
        discs = [(at, plan.yard_radius if at in waiting else plan.radius) for at in points]
        for (one, radius), (other, its_radius) in combinations(discs, 2):
            assert math.dist(one, other) >= radius + its_radius, board
        assert all(radius < part < 1 - radius for at, radius in discs for part in at)
        assert is_clockwise(plan.ring), board
        assert plan.radius > 0.01, board
        for seat in board.seats:
            way_home = [plan.place(seat, board.turn_off), *plan.homes[seat]]
            assert max(map(math.dist, way_home, way_home[1:])) < 2.7 * plan.radius, board


def test_any_circuit_is_a_circle_in_equal_steps_from_the_top():
    for ring in rings("piston"):
        plan = layout(unchecked("piston", ring, spaces=("start",) + ("cone",) * (ring - 1)))
        orbit = 0.5 - plan.ring[0][1]
        for space, point in enumerate(plan.ring):
            angle = math.tau * space / ring
            assert point == pytest.approx(
                (0.5 + orbit * math.sin(angle), 0.5 - orbit * math.cos(angle))
            )
        assert least_gap(plan.ring) >= 2 * plan.radius
        assert plan.track_radius + plan.radius < orbit < 0.5 - plan.radius
        assert len(plan.start_slots) == 4
        assert least_gap(plan.start_slots) >= 2 * plan.start_radius - 1e-9
        for slot in plan.start_slots:
            assert math.dist(slot, plan.ring[1]) >= plan.radius + plan.start_radius


def test_our_ludo_board_is_the_classic_cross():
    plan = layout(BUILT_IN["ludo"])
    pitch = math.dist(*plan.ring[:2])

    def cell(*where):
        return tuple(round((part - 0.5) / pitch) + 5 for part in plan.place(*where))

    assert [cell(colour, 1) for colour in COLOURS] == [(0, 4), (6, 0), (10, 6), (4, 10)]
    assert [cell("yellow", step) for step in (5, 9, 40, 41, 44)] == [
        (4, 4),
        (4, 0),
        (0, 5),
        (1, 5),
        (4, 5),
    ]
    assert plan.place("red", 1) == plan.place("yellow", 11)
    assert plan.place("red", 0, 2) == plan.yards["red"][2]


def test_the_english_board_is_the_cross_of_fifteen_by_fifteen():
    plan = layout(LUDO["english"])
    pitch = math.dist(*plan.ring[:2])

    def cell(*where):
        return tuple(round((part - 0.5) / pitch) + 7 for part in plan.place(*where))

    assert [cell(seat, 1) for seat in plan.board.seats] == [(1, 6), (8, 1), (13, 8), (6, 13)]
    steps = {5: (5, 6), 6: (6, 5), 9: (6, 2), 12: (7, 0), 51: (0, 7), 52: (1, 7), 56: (5, 7)}
    assert {step: cell("red", step) for step in steps} == steps
    assert cell("red", 57) == (6, 7)


def test_the_six_player_board_has_six_like_arms():
    plan = layout(LUDO["six"])
    for step in range(1, 53):
        places = [plan.place(seat, step) for seat in plan.board.seats]
        sides = list(map(math.dist, places, places[1:] + places[:1]))
        assert sides == pytest.approx([math.dist(places[0], (0.5, 0.5))] * 6)


def test_cars_share_start_and_have_other_spaces_to_themselves():
    plan = layout(BUILT_IN["piston"])
    assert plan.place("cruz", 0, 3) == plan.start_slots[3]
    assert plan.place("cruz", 7, 3) == plan.ring[7]


@pytest.mark.parametrize(
    ("name", "pixels"),
    [("ludo", 35), ("six", 32), ("english", 27), ("junior", 42), ("piston", 50)],
)
def test_our_squares_are_large_on_the_smallest_screen(name, pixels):
    assert 2 * layout({**BUILT_IN, **LUDO}[name]).radius * 440 >= pixels
