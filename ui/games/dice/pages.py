"""The page of any game with dice: their total, keeping some, points and missed turns."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from appliance.base.i18n import _
from appliance.games.dice import die
from appliance.games.dice.rules import Turns
from appliance.games.engine.throws import Slots
from appliance.games.engine.wording import Line
from appliance.menus import Choice
from appliance.table.messages import Snapshot
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD, INK
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages.corrections import CorrectionPage
from ui.touch.play.move_card import MoveCard
from ui.touch.play.seats import Token
from ui.touch.play.turns_page import TurnsPage, mover
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.turned import facing_button

MOST_DIGITS = 4


class DicePage(TurnsPage):
    """Beside the dice is their total. It is a button where it can be added, or stopped at."""

    drawn_choices = ("keep", "stop")

    def show_card(self, box: Box, player: str | None, faces: Slots, lines: Sequence[Line]) -> None:
        snapshot = self.snapshot
        dice, offer = snapshot.state.setup.die, snapshot.offer("stop") or snapshot.offer("add")
        whole = bool(faces) and None not in faces
        several = sum(bool(die.highest(sides)) for sides in dice.dice) > 1
        summed = whole and (offer or (several and not any(line.move for line in lines)))
        total = die.total(" ".join(filter(None, faces)), dice) if summed else None
        card = self.card = self.paper.add(MoveCard(self.stage, box, snapshot, player))
        card.show(faces, lines, has_button=whole and (bool(offer) or total is not None))
        room, number = card.parts.move, "" if total is None else str(total)
        if offer and whole:
            place = card.on_page(
                Box.around(room.centre, min(room.width, 170), min(room.height, 84))
            )
            take = partial(self.remote.take, offer)
            face = facing_button(self.paper, place, card.edge, offer.kind, take, theme.GO)
            sign, words = face.upright.cut_left(48) if number else (face.upright, face.upright)
            face.picture(icon("plus" if offer.kind == "add" else "check", INK), sign)
            face.text(number, words, 44, INK)
        elif number:
            sheet = card.add(Sheet(self.stage, Box.around(room.centre, min(room[2:])), "total"))
            sheet.picture(disc(GOLD), sheet.box)
            sheet.text(number, sheet.box.inset(6), sheet.width * 0.6, INK)

    def tokens(self, snapshot: Snapshot, player: str) -> list[Token]:
        """A sleep sign for each turn that they are to miss."""
        misses = cast(Turns, snapshot.state).misses[player]
        return [*super().tokens(snapshot, player), *[icon("sleep", GOLD)] * misses]

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        roll = snapshot.last_roll
        miss = f"miss {roll.player}" if roll else ""
        if roll and not snapshot.offer("stop") and not snapshot.refusal(miss):
            self.add_spare(1, "miss", roll.player, "sleep", partial(self.remote.correct, miss))

    def corrections(self) -> list[Choice]:
        return [self.entry("plus", _("Points"), PointsPage)] if self.snapshot.state.points else []


class PointsPage(CorrectionPage):
    """Adds a number to someone's points, or takes it away."""

    takes_keys = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._player = mover(self.snapshot) or self.snapshot.state.players[0]
        self._digits = ""

    def draw(self) -> None:
        snapshot = self.snapshot
        self.heading(_("Points"))
        self.button(top_slot(-1), "erase", partial(self.typed, "\b"), picture="backspace")
        players, rest = BODY.cut_top(110, 8)
        for player, box in zip(
            snapshot.playing, players.columns(len(snapshot.playing), 6, 150), strict=True
        ):
            look = theme.CHOSEN if player == self._player else theme.PLAIN
            button = self.button(box, player, partial(self._pick, player), look=look)
            badge, points = button.face.cut_top(-30)
            button.picture(portraits.badge(snapshot.lineup, player), badge)
            button.text(str(snapshot.state.points[player]), points, 26, look.ink)
        line, keys = rest.cut_top(84, 8)
        less, field, more = line.columns(3)
        self.plate(theme.WELL, field, edge=theme.SOFT)
        self.text(self._digits, field, 56)
        for box, tag, sign, look in (
            (less, "minus", "-", theme.PLAIN),
            (more, "plus", "", theme.GO),
        ):
            add = partial(self.correct_and_carry_on, f"add {self._player} {sign}{self._digits}")
            self.button(box, tag, add if self._digits else None, picture=tag, look=look)
        self.digit_buttons(keys)

    def typed(self, text: str) -> None:
        digits = self._digits[:-1] if text == "\b" else self._digits + text * (text in "0123456789")
        self._digits = digits.lstrip("0")[:MOST_DIGITS]
        self.redraw()

    def _pick(self, player: str) -> None:
        self._player = player
        self.redraw()
