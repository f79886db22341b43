from itertools import cycle

from hypothesis import given
from hypothesis import strategies as st

from hardware.buttons import Debouncer


def play(milliseconds, *, down=False, then=1):
    """What is reported when the contact changes at these times."""
    seen = []
    debouncer = Debouncer(
        down,
        0,
        lambda down: seen.append("down" if down else "up"),
        lambda stuck: seen.append("stuck" if stuck else "free"),
    )
    for moment, level in zip(milliseconds, cycle([not down, down])):
        debouncer.edge(level, moment / 1000)
    end = max(milliseconds, default=0) / 1000 + then
    while debouncer.deadline is not None and debouncer.deadline <= end:
        debouncer.advance(debouncer.deadline)
    return seen


def test_a_bouncing_contact_is_one_press():
    assert play([100, 101, 103, 104, 108, 300, 302, 305]) == ["down", "up"]


def test_a_quick_tap_counts_although_the_timer_never_ran_during_it():
    assert play([100, 130]) == ["down", "up"]


def test_motor_noise_is_no_press():
    spikes = [moment + offset for moment in range(100, 900, 2) for offset in (0, 0.3)]
    assert play(spikes) == []


def test_motor_noise_does_not_break_a_hold():
    assert play([100, 400, 401, 600, 605, 900]) == ["down", "up"]


def test_a_button_that_is_down_at_start_does_nothing_until_it_is_pressed_anew():
    assert play([500], down=True) == []
    assert play([500, 700, 900], down=True) == ["down", "up"]


def test_ten_seconds_down_is_stuck_once_and_the_button_works_after():
    assert play([100], then=9.9) == ["down"]
    assert play([100], then=60) == ["down", "stuck"]
    assert play([100, 30_000, 31_000, 31_100]) == ["down", "stuck", "free", "up", "down", "up"]


def test_a_button_that_is_jammed_from_the_start_is_stuck():
    assert play([], down=True, then=11) == ["stuck"]


@given(st.lists(st.floats(0, 500)), st.booleans())
def test_any_edges_give_alternating_reports_that_start_with_a_press(moments, down):
    seen = play(sorted(moments), down=down)
    assert seen == (["down", "up"] * len(seen))[: len(seen)]
