"""Games that the source has never heard of play to their end, by touch and by ear."""

from random import Random

import pytest

from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine.events import Travelled
from appliance.match.lineup import Lineup
from appliance.match.record_format import read_record, replay, to_json
from appliance.stats.simulation import Summary, play_games
from tests.support.by_ear import Family
from tests.toys.piggy.game import PIGGY
from tests.toys.snakes.family import FAMILY
from tests.toys.snakes.game import SNAKES
from ui.games.catalogue import FAMILIES


@pytest.fixture(autouse=True)
def in_the_catalogue(monkeypatch):
    monkeypatch.setitem(GAMES, "piggy", PIGGY)
    monkeypatch.setitem(GAMES, "snakes", SNAKES)
    monkeypatch.setitem(FAMILIES, "snakes", FAMILY)


def test_a_game_with_choices_and_points_on_the_screen(start_glass, tmp_path):
    glass = start_glass()
    glass.tap("piggy", "rules")
    assert "Be the first to bank 12 points." in glass.text()
    glass.tap("back")
    glass.hold("house rules")
    glass.tap("goal", "back", "teal", "red", "go")

    before, glass = glass.actions, start_glass()
    glass.tap("resume")
    assert glass.actions == before
    while not glass.state.over:
        state = glass.state
        assert str(state.points["teal"]) in glass.text("seats")
        assert ("Bank it" in glass.text()) == state.deciding
        glass.tap("die" if not state.deciding else "bank" if state.pot > 7 else "risk")
    assert "risk" in glass.actions
    winner = glass.state.winner
    assert glass.state.points[winner] >= 20
    assert f"{winner.title()} wins" in glass.text()
    assert "saved" in glass.text()

    record = tmp_path / "piggy.json"
    record.write_text(to_json(glass.table.match.record()))
    assert list(replay(read_record(record)))[-1].describe()["points"] == glass.state.points


def test_a_game_with_a_board_of_its_own_on_the_screen(glass):
    glass.tap("snakes", "box")
    assert "describe" not in glass.tags()
    glass.tap("classic", "yellow", "red", "go")
    glass.hold("menu")
    assert "Stop the referee" not in glass.text()
    glass.tap("back")
    jumps = 0
    while not glass.state.over:
        assert set(glass.find("board").sprites) == set(glass.state.pieces())
        glass.tap("die")
        jumps += sum(isinstance(event, Travelled) for event in glass.state.events) > 1
    assert jumps
    assert f"{glass.state.winner.title()} wins" in glass.text()


def test_a_robot_plays_in_a_mode_of_any_name(glass):
    glass.screen.begin(Lineup(make_setup("piggy", None, ["red", "teal"]), bots={"teal": "strong"}))
    glass.settle()
    while not glass.state.over:
        assert glass.state.turn == "red"
        glass.tap("bank" if glass.state.deciding else "die")
    assert glass.state.points["teal"]


def by_ear(start_rig, title):
    rig = start_rig(screen=False)
    rig.station.change_settings(language="en")
    family = Family(rig)
    family.pick("Start a new game.", title)
    family.join("Red", "Green")
    family.pick("Green.")
    assert (rig.state.players, rig.state.turn) == (("red", "green"), "green")
    return rig, family


def test_a_game_with_choices_and_points_by_ear(start_rig):
    rig, family = by_ear(start_rig, "Piggy Bank.")
    while not rig.state.over:
        if rig.state.deciding:
            family.pick("Bank it." if rig.state.pot > 7 else "Roll on.")
        else:
            family.tap()
    assert "risk" in rig.actions
    name, points = rig.state.winner.title(), rig.state.points[rig.state.winner]
    assert f"{name} has {points} points. {name} wins the game!" in " ".join(rig.said)


def test_a_game_with_a_board_of_its_own_by_ear(start_rig):
    rig, family = by_ear(start_rig, "Snakes and Ladders.")
    while not rig.state.over:
        family.tap()
    assert f"Go to square 19. {rig.state.winner.title()} wins the game!" in " ".join(rig.said)


@pytest.mark.parametrize("game", ["piggy", "snakes"])
def test_each_can_be_simulated(game):
    setup = make_setup(game, None, ["red", "green"])
    summary = Summary(setup.players)
    for result in play_games(setup, 20, {"red": "strong"}, Random(1)):
        summary.add(result)
    assert summary.wins.total() == 20
    assert bool(summary.points) == (game == "piggy")
