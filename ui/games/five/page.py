"""The page of Five Dice: the dice over a score card, whose free boxes are buttons."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from appliance.base.i18n import _, in_language
from appliance.games.engine.offers import Offer
from appliance.games.engine.throws import Slots
from appliance.games.engine.wording import Line
from appliance.games.five.rules import BONUS, BONUS_FROM, BOXES, Filled, FiveDice, score
from appliance.games.five.wording import box_line
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD, INK, SAND
from ui.games.five import box_picture
from ui.touch import theme
from ui.touch.play.move_card import MoveCard, Parts
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import hint_badge
from ui.touch.widgets.turned import facing_button

_FREE, _USED = theme.PLAIN, theme.Look(SAND, INK)


class ScoreCard(MoveCard):
    """Its `move` is the room for the boxes. The last of their places has the owner's figure."""

    def divide(self, letters: int, has_dice: bool, has_move: bool) -> Parts:
        inside = self.upright.inset(4, 6)
        dice, rest = inside.cut_top(inside.width / 5, 2)
        boxes, words = rest.cut_top(-max(40, rest.height - 270), 2)
        long_game = cast(FiveDice, self._snapshot.state).boxes == BOXES
        grid = boxes.grid(5, 3, 2) if long_game else boxes.grid(4, 2, 4)
        self.cells = grid if long_game else [*grid[:3], *grid[4:]]
        return Parts(grid[-1].inset(4), dice, boxes, words.inset(6, 0))


class FivePage(TurnsPage):
    """It shows the card of whoever threw last, or of the player whose seat was touched."""

    drawn_choices = ("keep", "score")
    card: ScoreCard
    _asked: Offer | None = None
    """The box that one more tap will fill."""

    def show_card(self, box: Box, player: str | None, faces: Slots, lines: Sequence[Line]) -> None:
        self._card_box, self._faces, self._lines, self._asked = box, faces, lines, None
        self._usual_owner = player or self.snapshot.up or self.snapshot.state.players[0]
        self._show_card_of(self._usual_owner)

    def touched_seat(self, player: str) -> None:
        super().touched_seat(player)
        self._show_card_of(self._usual_owner if player == self.card.player else player)

    def roll(self) -> None:
        """With another's card in view, the dice that would be thrown are not."""
        if self.snapshot.offer("keep") and self.card.player != self._usual_owner:
            self._show_card_of(self._usual_owner)
        else:
            super().roll()

    def hint(self, action: str) -> None:
        self._show_card_of(self._usual_owner, hint=action)
        self.keep(self._slots_for(action))

    def target_of(self, offer: Offer) -> Box:
        """For `keep`: each die that has to change, and then the big die."""
        kept = self.kept or (None,) * len(self._faces)
        wanted = self._slots_for(offer.action) if offer.kind == "keep" else kept
        places = zip(self.card.tray.places, kept, wanted, strict=False)
        wrong = next((place for place, now, then in places if now != then), None)
        return self.card.on_page(wrong) if wrong else super().target_of(offer)

    def _fill(self, offer: Offer, box: str, points: int | None) -> None:
        """A box looks like dice to keep, so giving up a throw, or scoring 0, takes a second tap."""
        if offer == self._asked or (points and not self.snapshot.offer("keep")):
            self.choose(offer)
            return
        self._asked = offer
        self.let_settle()
        self._show_card_of(self._usual_owner)
        self.remark(lambda _scene: [box_line(box, points), Line("", _("Tap it again to take it."))])

    def _slots_for(self, action: str) -> Slots:
        wanted = action.split()[1:]
        return tuple(
            face if self._faces[:index].count(face) < wanted.count(face or "") else None
            for index, face in enumerate(self._faces)
        )

    def _show_card_of(self, player: str, hint: str = "") -> None:
        snapshot, state = self.snapshot, cast(FiveDice, self.snapshot.state)
        usual = player == self._usual_owner
        self.paper.wipe()
        card = self.card = self.paper.add(ScoreCard(self.stage, self._card_box, snapshot, player))
        with in_language(snapshot.lineup.language(player)):
            lines = self._lines if usual else [self.standing(snapshot, player)]
        card.show(self._faces if usual else (), lines, has_button=True)
        card.tray.show(card.tray.faces, self.kept)
        for box, cell in zip(state.boxes, card.cells, strict=False):
            self._draw_box(state, player, box, cell, hint)
        if state.boxes == BOXES:
            sign, words = card.cells[len(BOXES)].inset(2).cut_top(-26)
            earned = state.bonus(player)
            card.picture(icon("medal", GOLD if earned else SAND), sign)
            text = f"+{BONUS}" if earned else f"{state.subtotal(player)}/{BONUS_FROM}"
            card.text(text, words, 20, INK)

    def _draw_box(self, state: FiveDice, player: str, box: str, cell: Box, hint: str) -> None:
        """A box that would score is green. One that is full, or not in play, says what it holds."""
        action, points = f"score {box}", state.cards[player].get(box)
        offer = next(
            (o for o in self.snapshot.offers if (o.action, o.player) == (action, player)), None
        )
        just_filled = any(
            isinstance(e, Filled) and (e.player, e.box) == (player, box) for e in state.events
        )
        look = theme.CHOSEN if just_filled else _FREE if points is None else _USED
        if points is None and state.deciding and player == state.mover:
            points = score(box, state.pips)
            look = theme.CHOSEN if offer and offer == self._asked else theme.GO if points else _FREE
        say = partial(self.read_out, lambda _scene: [box_line(box, points)])
        act = partial(self._fill, offer, box, points) if offer else say
        face = facing_button(self.paper, self.card.on_page(cell), self.card.edge, action, act, look)
        picture, words = face.upright.cut_top(-0.34 * face.upright.height)
        face.picture(box_picture(box), picture).fade(0.45 if look is _USED else 1)
        face.text("" if points is None else str(points), words, 30, look.ink)
        if action == hint:
            hint_badge(face, (words.x + words.width - 8, words.y + 6))
