"""A circuit with its cars, the drivers' cards and laps, and choosing a card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from appliance.games.engine.game import Piece
from appliance.games.engine.offers import Offer
from appliance.games.piston.pieces import CARDS
from appliance.games.piston.race import Race
from appliance.games.piston.referee import Piston
from appliance.table.messages import Snapshot
from ui.art.pictures import pieces
from ui.art.svg.palette import GOLD, WHITE
from ui.games.piston.painting import CircuitLayout
from ui.touch import theme
from ui.touch.widgets.board import BoardView
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.marks import disc, hint_badge
from ui.touch.widgets.sheet import Sheet


class CircuitView(BoardView):
    layout: CircuitLayout

    @property
    def track_box(self) -> Box:
        return Box.around(self.box.centre, 2 * self.layout.track_radius * self.width)

    def _size(self, piece: Piece) -> float:
        return 1.3 * (self.square if piece.step else 2 * self.layout.start_radius * self.width)


class CardPicker(Sheet):
    """A column for each card, and in it a button for each place that it can come from."""

    def offer(self, offers: Sequence[Offer], take: Callable[[Offer], bool], hint: str = "") -> None:
        self.wipe()
        columns = [
            [offer for offer in offers if offer.action.split()[1:2] == [card]] for card in CARDS
        ]
        columns = [column for column in columns if column]
        if not columns:
            return
        rows = max(map(len, columns))
        tray = Box.around(
            self.box.centre,
            min(self.width, 90 * len(columns) + 14),
            min(self.height, 140 * rows + 14),
        )
        self.plate(theme.WELL, tray, edge=WHITE)
        for column, box in zip(columns, tray.inset(8).columns(len(columns), 4), strict=True):
            for offer, place in zip(column, box.rows(rows, 6), strict=False):
                self._card(offer, place, take)
                if offer.action == hint:
                    hint_badge(self, (place.x + place.width - 14, place.y + 12))

    def _card(self, offer: Offer, box: Box, take: Callable[[Offer], bool]) -> None:
        _kind, card, *rivals = offer.action.split()
        rival = rivals[0] if rivals else None
        look = theme.look_of(rival) if rival else theme.PAPER
        button = self.add(Button(self.stage, box, offer.action, partial(take, offer), look=look))
        if rival:
            button.picture(pieces.card(card), button.face.cut_top(-30)[0])
            button.picture(pieces.car(rival), Box.around(button.face.cut_top(-40)[1].centre, 66))
        else:
            button.picture(pieces.card(card), button.face)


def draw_laps(sheet: Sheet, snapshot: Snapshot, driver: str, box: Box) -> None:
    laps = cast(Race, snapshot.state).laps[driver]
    sheet.plate(theme.WELL, box)
    number, dots = box.inset(3, 2).cut_top(-12)
    sheet.text(f"{laps}", number, 30)
    _lap_dots(sheet, dots, laps, snapshot)


class Garage(Sheet):
    """Each driver's cards and laps, in referee mode."""

    def show(self, snapshot: Snapshot) -> None:
        self.wipe()
        state = cast(Piston, snapshot.state)
        height = min(self.height, 60 * len(state.players))
        rows = Box.around(self.box.centre, self.width, height).rows(len(state.players), 2)
        for player, row in zip(state.players, rows, strict=False):
            car = state.cars[player]
            if player == state.turn:
                self.plate(theme.PLAIN.fill, row)
            driver, hand = row.inset(6, 2).cut_left(row.width * 0.24, 3)
            figure, laps = driver.cut_top(-10)
            self.picture(pieces.car(player), figure.inset(0, -0.08 * figure.height))
            for card, place in zip(CARDS, hand.columns(len(CARDS), 1), strict=True):
                if card in car.cards or card in car.used:
                    self.picture(pieces.card(card, card in car.used), place)
                else:
                    self.plate(WHITE, place.inset(2, 4)).fade(0.08)
            _lap_dots(self, laps, car.laps, snapshot)


def _lap_dots(sheet: Sheet, box: Box, laps: int, snapshot: Snapshot) -> None:
    goal = int(snapshot.state.setup.rules["laps"])
    for lap, place in enumerate(box.columns(goal, 1, 18)):
        sheet.picture(disc(GOLD, GOLD) if lap < laps else disc(theme.WELL, theme.SOFT), place)
