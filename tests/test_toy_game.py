"""A game that the source has never heard of plays to its end, by touch and by ear."""

from dataclasses import dataclass, field

import pytest

from appliance.games.catalogue import GAMES
from appliance.games.engine.chance import Die
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.feats import Feat, counted
from appliance.games.engine.game import COMPANION, Game, Mode, Placed
from appliance.games.engine.house_rules import HouseRule
from appliance.games.engine.position import Position
from appliance.games.engine.seats import COLOURS, Seat, by_id
from appliance.games.engine.wording import Line, Section, Wording
from appliance.match.record_format import read_record, replay, to_json
from appliance.remote.remote import Remote
from ui.spoken.menus import Menus


class Stacked(Event, frozen=True):
    player: str
    height: int
    sound = "card"


@dataclass(kw_only=True)
class Towers(Position):
    heights: dict = field(default_factory=dict)

    def _play(self, action):
        face = action.removeprefix("roll ")
        height = self.heights.get(self.mover, 0) + int(face)
        self.heights = {**self.heights, self.mover: height}
        self._tell(Rolled(self.mover, face, again=False))
        self._tell(Stacked(self.mover, height))
        if height >= self.setup.rules["goal"]:
            self._finish(self.mover)
        else:
            self._pass_turn()


class TowersWording(Wording):
    def explain(self, event, scene):
        if isinstance(event, Stacked):
            return [Line("cake", f"{scene.name(event.player)} has {event.height} bricks.")]
        return super().explain(event, scene)


TEAL = Seat("teal", "Teal", "#2CC7BC", "circle", "pawn", "C5 90, G4 90", "bell")
TOWERS = Game(
    id="towers",
    title="Towers",
    cover=(Placed("cake", width=100),),
    seats=by_id(COLOURS["red"], COLOURS["green"], TEAL),
    die=lambda _rules: Die({"1": 3, "2": 2, "3": 1}, lucky="3"),
    modes={"companion": Mode(COMPANION, Towers.start)},
    wording=TowersWording(),
    rulebook=(Section("cake", "Building", "Stack as many bricks as you roll."),),
    house_rules=(HouseRule("goal", "Bricks to win", 6, (6, 9), ("companion",)),),
    feats=(
        Feat(
            "cake",
            lambda _count: "{name} built {count} times.",
            counted(lambda event: isinstance(event, Stacked) and event.player),
        ),
    ),
)


@pytest.fixture(autouse=True)
def towers(monkeypatch):
    monkeypatch.setitem(GAMES, "towers", TOWERS)


def test_on_the_screen(start_glass, tmp_path):
    glass = start_glass()
    glass.tap("towers", "rules")
    assert "Stack as many bricks" in glass.text()
    glass.tap("back")
    glass.hold("house rules")
    glass.tap("goal", "back", "teal", "red", "go")
    assert f"Teal has {glass.state.heights['teal']} bricks." in glass.text()

    before, glass = glass.actions, start_glass()
    glass.tap("resume")
    assert glass.actions == before
    while not glass.state.over:
        glass.tap("die")
    winner = glass.state.winner
    assert glass.state.heights[winner] >= 9
    assert f"{winner.title()} wins!" in glass.text()
    assert "Teal built" in glass.text()

    record = tmp_path / "towers.json"
    record.write_text(to_json(glass.table.match.record()))
    assert list(replay(read_record(record)))[-1].winner == winner


def test_by_ear(start_rig):
    rig = start_rig(screen=False)
    rig.station.change_settings(language="en")
    Menus(Remote(rig.station, rig.loop)).start(None)

    def choose(words):
        rig.settle()
        for _ in range(12):
            if words in rig.said[-1]:
                return rig.press_cup(0.7)
            rig.press_cup()
        raise AssertionError(f"{words!r} is never offered: {rig.said}")

    choose("Start a new game.")
    choose("Towers.")
    for seconds in (0.1, 0.7, 0.1):
        rig.press_cup(seconds)
    choose("Teal.")
    assert (rig.state.players, rig.state.turn) == (("red", "teal"), "teal")
    while not rig.state.over:
        rig.press_cup()
    winner = rig.state.winner
    name, height = winner.title(), rig.state.heights[winner]
    assert f"{name} has {height} bricks. {name} wins the game!" in " ".join(rig.said)
