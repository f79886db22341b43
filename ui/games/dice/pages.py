"""The page of any game with dice: each die tumbles by itself, and a turn can be missed."""

from functools import partial
from typing import cast

from appliance.base.i18n import _, in_language
from appliance.games.dice.die import total
from appliance.games.dice.turns import Turns
from appliance.games.engine import chance
from appliance.games.engine.events import Corrected
from appliance.narration import captions
from appliance.table.messages import Snapshot
from ui.art.pictures.dice import scattered
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD, INK, WHITE
from ui.touch.pages.in_game.corrections import CorrectionPage, Entry
from ui.touch.play.card_layout import Middle
from ui.touch.play.companion import CompanionPage
from ui.touch.play.die import DrawnDie
from ui.touch.play.seats import Standing
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.stage import Stage

_TOTAL_AT = {2: (79, 21, 38), 3: (88, 86, 27), 4: (50, 50, 24), 5: (82, 50, 28)}
"""By the number of dice: the room that they leave in a square of 100."""


class Handful(DrawnDie):
    """Several dice, and their total."""

    def __init__(self, stage: Stage, box: Box, die: chance.Die) -> None:
        super().__init__(stage, box, die)
        self.wipe()
        one = chance.Die(die.faces, die.lucky, drawn_as=die.drawn_as)
        self._dice = [
            self.add(DrawnDie(stage, self._part(*at), one)) for at in scattered(die.count)
        ]
        self._total = self.add(Sheet(stage, self._part(*_TOTAL_AT[die.count]), "total"))

    def tumble(self) -> None:
        self.face = None
        self._total.wipe()
        for die in self._dice:
            die.tumble()

    def land(self, face: str | None, *, thud: bool) -> None:
        """The family's own dice come one by one, so there may be too few faces."""
        self.face = face or "ready"
        faces = face.split() if face else []
        for index, die in enumerate(self._dice):
            die.land(faces[index] if index < len(faces) else None, thud=thud)
        self._total.wipe()
        if len(faces) == len(self._dice) and (pips := total(faces)):
            box = self._total.box
            self._total.picture(disc(GOLD), box)
            self._total.text(str(pips), box.inset(box.width * 0.1), box.width * 0.6, INK)

    def _part(self, x: float, y: float, width: float) -> Box:
        unit = self.box.width / 100
        return Box.around((self.box.x + x * unit, self.box.y + y * unit), width * unit)


def _draw_misses(sheet: Sheet, snapshot: Snapshot, player: str, box: Box) -> None:
    """A sleep sign for each turn that they are to miss."""
    for turn in range(cast(Turns, snapshot.state).misses[player]):
        place = box.moved(-0.55 * box.width * turn, 0)
        sheet.picture(disc(GOLD), place)
        sheet.picture(icon("sleep", INK), place.inset(6))


class MissPage(CorrectionPage):
    def draw(self) -> None:
        self.heading(_("Who misses a turn?"))
        self.ask_who("miss")


class DicePage(CompanionPage):
    standing = Standing(mark=_draw_misses)

    def make_die(self, box: Box) -> DrawnDie:
        die = self.snapshot.state.setup.die
        return (Handful if die.count > 1 else DrawnDie)(self.stage, box, die)

    def add_extras(self) -> None:
        self._miss = self.add(Sheet(self.stage, self.spare))

    def corrections(self) -> list[Entry]:
        return [Entry("sleep", _("Miss a turn"), MissPage)]

    def middle(self, snapshot: Snapshot) -> Middle:
        """A die beside whoever is to sleep would ask them to roll."""
        first = snapshot.state.events[:1]
        asleep = any(isinstance(e, Corrected) and e.action.startswith("miss ") for e in first)
        return Middle.NOTHING if asleep else super().middle(snapshot)

    def show_move(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show_move(snapshot, fresh)
        lines, roll = captions.meaning(snapshot), snapshot.last_roll
        if roll and lines and not any(line.text for line in lines):
            with in_language(snapshot.lineup.language(roll.player)):
                self.card.say(captions.last_roll(roll, snapshot.lineup).text)

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self._miss.wipe()
        roll = snapshot.last_roll
        if roll and not snapshot.refusal(f"miss {roll.player}"):
            box = self._miss.box
            button = self._miss.add(
                Button(self.stage, box, "miss", partial(self._sleep, roll.player))
            )
            button.picture(
                portraits.badge(snapshot.lineup, roll.player), box.inset(12).moved(-7, 4)
            )
            button.picture(icon("sleep", WHITE), Box(box.x + box.width - 32, box.y + 4, 28, 28))

    def _sleep(self, player: str) -> None:
        # The lock keeps a double tap from costing two turns.
        if not self.remote.locked:
            self.remote.correct(f"miss {player}")
