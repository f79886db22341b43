"""A changed page is found here in a second, and not half an hour into the boot test."""

from tests.tools.boot_test import routes
from tests.tools.boot_test.rehearsal import take_step


def walk(glass, *steps):
    for step in steps:
        take_step(glass, step)
        glass.answer_the_sums()
    return glass


def test_the_boot_test_still_finds_its_way(start_glass):
    glass = start_glass(language="", pace=1)
    glass.begin("piston", mode="podium")
    glass = walk(start_glass(language="", pace=1), *routes.ENGLISH, *routes.NEW_GAME, "die")
    assert len(glass.actions) == 2
    assert len(walk(start_glass(pace=1), *routes.CARRY_ON, "die").actions) == 3
    glass = walk(start_glass(pace=1), *routes.SET_UP, *routes.SAY_WHAT_IS_WIRED)
    assert "Press the Cup now" in glass.text()
    assert walk(start_glass(pace=1), *routes.POWER_OFF).find("yes")
