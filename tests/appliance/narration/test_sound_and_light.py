import pytest

from appliance.narration.sounds import every_sound, sound
from hardware.light import Glow
from tests.support.rig import QUIET, lineup

LUDO = lineup("ludo", "red green", first="red")
RACE = lineup("piston", "storm cruz")
NAMES = {sound(name): name for name in every_sound()}


def overhear(podium, method):
    """Notes each call's first argument, and lets the call through."""
    calls, real = [], getattr(podium, method)

    def noted(first, *others, **named):
        calls.append(first)
        real(first, *others, **named)

    setattr(podium, method, noted)
    return calls


@pytest.mark.parametrize(
    ("game", "before", "outcome", "sounds"),
    [
        (LUDO, (), "roll 4", "click tumble nope green"),
        (LUDO, ("roll 6",), "roll 4", "click tumble green"),
        (LUDO, (), "roll 6", "click tumble bonus"),
        (RACE, ("roll 3", "land cone"), "pit go", "click pit_stop"),
        (RACE, ("roll 3", "land cone"), "pit stall", "click stall"),
        (RACE, ("roll 6", "take fuel"), "spin 3", "click engine"),
        (RACE, ("laps storm 4", "roll 3", "pit go", "flip fuel"), "spin 3", "click engine fanfare"),
        (
            lineup("ludo", "red green", "referee", "red"),
            ("pawns red 0 0 0 19", "pawns green 0 0 0 1"),
            "roll 2",
            "click tumble click hop hop capture green",
        ),
    ],
)
def test_each_outcome_has_its_sounds(rig, game, before, outcome, sounds):
    rig.seat(game, *before)
    rig.load_the_dice(outcome)
    played = overhear(rig.station.podium, "play")
    rig.take(outcome.split()[0])
    assert " ".join(NAMES[one] for one in played) == sounds


def test_the_light_invites_what_is_due(start_rig):
    rig = start_rig(wiring=QUIET._replace(light=12))
    glows = overhear(rig.station.podium, "glow")
    for actions, glow in (
        ((), Glow.OFF),
        (("roll 3",), Glow.OFF),
        (("roll 3", "land cone"), Glow.PRESS),
        (("roll 6", "take fuel"), Glow.HOLD),
    ):
        rig.seat(RACE, *actions)
        assert glows[-1] is glow
    rig.table.pause()
    assert glows[-1] is Glow.OFF
