"""Piggy Bank: roll for points, and bank them before a one takes them away."""

from dataclasses import dataclass

from appliance.games.engine.chance import PIPS, Die
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.feats import Feat, counted
from appliance.games.engine.game import Game, Mode, Placed, Wording
from appliance.games.engine.house_rules import HouseRule
from appliance.games.engine.position import Position
from appliance.games.engine.seats import COLOURS, Seat, by_id
from appliance.games.engine.wording import Line, Section


class Banked(Event, frozen=True):
    player: str
    points: int
    sound = "card"


@dataclass(kw_only=True)
class Piggy(Position):
    pot: int = 0
    deciding: bool = False

    def chances(self):
        return () if self.deciding else super().chances()

    def choices(self):
        return ("bank", "risk") if self.deciding else ()

    def _offer(self, choice):
        return super()._offer(choice)._replace(then="roll" if choice == "risk" else "")

    def _play(self, action):
        match action.split():
            case ["roll", face]:
                self._tell(Rolled(self.mover, face, again=False))
                self.pot, self.deciding = self.pot + int(face), True
                if face == "1":
                    self._pass_turn()
            case ["risk"]:
                self.deciding = False
            case ["bank"]:
                self.points = {**self.points, self.mover: self.points[self.mover] + self.pot}
                self._tell(Banked(self.mover, self.points[self.mover]))
                if self.points[self.mover] >= self.setup.rules["goal"]:
                    self._finish(self.mover)
                else:
                    self._pass_turn()

    def _hand_out_pieces(self, player):
        self.points = {**self.points, player: 0}

    def _discard_pending(self):
        self.pot, self.deciding = 0, False


class PiggyWording(Wording):
    def explain(self, event, scene):
        if isinstance(event, Banked):
            return [Line("cake", f"{scene.name(event.player)} has {event.points} points.")]
        return super().explain(event, scene)

    def prompt(self, offer, scene):
        return Line("cake", f"There are {scene.state.pot} in the pot.")

    def choice(self, offer, scene):
        return Line("cake", "Bank it.") if offer.kind == "bank" else Line("die 6", "Roll on.")


TEAL = Seat("teal", "Teal", "#2CC7BC", "circle", "pawn", "C5 90, G4 90", "bell")
PIGGY = Game(
    id="piggy",
    title="Piggy Bank",
    cover=(Placed("cake", width=100),),
    seats=by_id(COLOURS["red"], COLOURS["green"], TEAL),
    die=lambda _rules: Die(dict.fromkeys(PIPS, 1)),
    modes={"scored": Mode("With points", "cake", Piggy.start, robots=True)},
    wording=PiggyWording(),
    rulebook=(Section("cake", "Saving", "Be the first to bank {goal} points."),),
    house_rules=(HouseRule("goal", "Points to win", 12, (12, 20)),),
    feats=(
        Feat(
            "cake",
            lambda _count: "{name} saved {count} times.",
            counted(lambda event: isinstance(event, Banked) and event.player),
        ),
    ),
)
