"""The race on the screen in each of its modes, and setting its cars and cards right."""

from functools import cache, partial
from typing import TypeVar, cast

from appliance.base.i18n import _, in_language, ngettext
from appliance.games.engine.events import Event
from appliance.games.engine.game import Piece
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Line
from appliance.games.piston.rules import CARDS, PitStop, Race, Spun
from appliance.menus import Choice
from appliance.narration import captions
from appliance.table.messages import Accepted, Message, Ready, Snapshot, Spinning
from ui.art.pictures import named, pieces
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.paint import fill, solid
from ui.art.svg.palette import CARD_COLOUR, GOLD, INK, WHITE, mix, tint
from ui.art.svg.paths import box
from ui.art.svg.picture import Picture, place, square
from ui.games.piston.painting import CircuitLayout, space
from ui.touch import theme
from ui.touch.page import BODY, top_slot
from ui.touch.pages.corrections import CorrectionPage
from ui.touch.play.game_page import GamePage
from ui.touch.play.referee import FixBoardPage, RefereePage
from ui.touch.play.seats import Token
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.board import BoardView
from ui.touch.widgets.box import Box, best_grid
from ui.touch.widgets.marks import Caption, disc, halo
from ui.touch.widgets.podium import DrawnCup, Track
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.turned import facing_button


class CircuitView(BoardView):
    layout: CircuitLayout

    @property
    def track_box(self) -> Box:
        return Box.around(self.box.centre, 2 * self.layout.track_radius * self.width)

    def _size(self, piece: Piece) -> float:
        return 1.3 * (self.square if piece.step else 2 * self.layout.start_radius * self.width)


def holdings(state: Race, driver: str) -> list[Picture]:
    """A place for each card. Where the cards are not known, there is one for each lap."""
    car = state.cars[driver]
    if driver in state.unknown_hands:
        return [_held("", used=lap < car.laps) for lap in range(state.laps_to_win)]
    return [_held(card * (card not in car.missing()), used=card in car.used) for card in CARDS]


@cache
def _held(card: str, *, used: bool) -> Picture:
    """A used card is a lap, and is gold."""
    tile = box(5, 5, 90, 90, 18)
    if used:
        symbol = place(pieces.card_symbol(card), 74, 74, 36) if card else ""
        return square(solid(tile, GOLD), place(icon("lap", INK), 46, 44, 60), symbol)
    if card:
        return square(solid(tile, tint(CARD_COLOUR[card])), place(space(card), 50, 50, 80))
    return square(fill(tile, mix(theme.WELL, WHITE, 0.1)))


class Garage(Sheet):
    """Each driver's cards, in the middle of the referee's board."""

    def show(self, state: Race) -> None:
        self.wipe()
        self.picture(disc(theme.WELL, theme.WELL), self.box.inset(self.width * 0.02))
        width = self.width * 0.79
        room = Box.around(self.box.centre, width, len(state.players) * width / 6)
        for driver, row in zip(state.players, room.rows(len(state.players), 0), strict=True):
            pictures = [pieces.car(driver), *holdings(state, driver)]
            for picture, cell in zip(pictures, row.columns(len(pictures), 0), strict=True):
                self.picture(picture, cell)


Kind = TypeVar("Kind", bound=Event)

_LEGEND = Box(16, 100, 176, 240)


def _latest(snapshot: Snapshot, kind: type[Kind]) -> Kind | None:
    """Among the events of the last action."""
    return next((event for event in snapshot.state.events if isinstance(event, kind)), None)


class _Racing(TurnsPage):
    """What both pages with drivers do in the panel: the Cup, and choosing a card."""

    cup: DrawnCup | None = None
    track: Track | None = None

    def show_panel(self, hint: str = "") -> None:
        awaited = self.snapshot.awaited
        self.cup = None
        if awaited and awaited.gesture and not awaited.action:
            self.cup = self.add_cup(self.panel.tray(), awaited)
            self.cup.invite(awaited.gesture)
        elif takes := [offer for offer in self.choices if offer.kind == "take"]:
            # One button for each card. It is the hinted offer, if there is one.
            ranked = sorted(takes, key=lambda offer: offer.action == hint)
            cards = {offer.action.split()[1]: offer for offer in ranked}
            self.panel.show_choices([cards[c] for c in CARDS if c in cards], self._take, hint)
        else:
            super().show_panel(hint)

    def add_cup(self, room: Box, offer: Offer) -> DrawnCup:
        drawn = Box.around(room.centre, 0.82 * min(room.width, room.height))
        return self.panel.add(DrawnCup(self.stage, room, drawn, self.remote.work_cup))

    def beckon(self) -> None:
        (self.cup or self.panel).beckon()

    def standing(self, scene: Snapshot, player: str) -> Line:
        laps = cast(Race, scene.state).laps[player]
        text = ngettext("{name} has driven one lap!", "{name} has driven {count} laps!", laps)
        return Line(
            "", text.format(name=scene.name(player), count=laps) if laps else scene.name(player)
        )

    def receive(self, message: Message) -> None:
        if isinstance(message, Spinning):
            if self.cup:
                self.cup.invite(None)
            with in_language(self.snapshot.lineup.language(self.panel.player)):
                self.card.say(_("Full speed!"))
            if self.track:
                self.track.follow(message.plan, message.seconds)
        super().receive(message)

    def _take(self, chosen: Offer) -> None:
        """If several rivals have that card, the driver picks one."""
        card = chosen.action.split()[:2]
        holders = [offer for offer in self.choices if offer.action.split()[:2] == card]
        if self.lull.swallow_tap():
            return
        if len(holders) == 1:
            self.remote.take(chosen)
            return
        self.remark(lambda _scene: [Line("", _("From whom?"))])
        cells = best_grid(self.panel.tray(), len(holders), 1, 6)
        for offer, cell in zip(holders, cells, strict=True):
            take = partial(self.remote.take, offer)
            face = facing_button(self.panel, cell, self.panel.edge, offer.action, take)
            face.picture(
                portraits.figure(self.snapshot.lineup, offer.action.split()[2]), face.upright
            )


class RaceCompanionPage(_Racing):
    """With no board, the seats show the cards, and the panel has the track."""

    seats_height = 116
    # The laps end a race, and a trophy would be taken for the Cup.
    has_trophy = False

    def tokens(self, snapshot: Snapshot, player: str) -> list[Token]:
        return list(holdings(cast(Race, snapshot.state), player))

    def show_panel(self, hint: str = "") -> None:
        self.track = None
        super().show_panel(hint)

    def add_cup(self, room: Box, offer: Offer) -> DrawnCup:
        if offer.kind != "spin":
            return super().add_cup(room, offer)
        disc = Box.around(room.centre, min(room.width, room.height))
        self.track = self.panel.add(Track(self.stage, disc))
        self.track.park(offer.player)
        drawn = disc.inset(disc.width * 0.27)
        return self.panel.add(DrawnCup(self.stage, room, drawn, self.remote.work_cup))

    def corrections(self) -> list[Choice]:
        return [self.entry("lap", _("Cards and laps"), CardsPage)]


class RacePage(_Racing, RefereePage):
    """The middle of the board holds the drivers' cards, until a car rides the track there."""

    view_kind = CircuitView
    track: Track

    def lay_on_the_board(self) -> None:
        middle = cast(CircuitView, self.board).track_box
        self.track = self.add(Track(self.stage, middle))
        self._garage = self.add(Garage(self.stage, middle, "garage"))

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        state, spun = cast(Race, snapshot.state), _latest(snapshot, Spun)
        if driver := self.off_the_board(snapshot):
            self._garage.wipe()
            self.track.park(driver, self._angle(state.cars[driver].space))
            return
        self._garage.show(state)
        self.track.park(None)
        if spun and spun.player:
            self.board.mark(halo(), self.board.point(spun.player, spun.lands or 0), 1.5)

    def off_the_board(self, snapshot: Snapshot) -> str | None:
        spin = snapshot.offer("spin")
        return spin.player if spin else None

    def _angle(self, space: int | None) -> float:
        return 360 * (space or 0) / len(self.board.layout.ring) + 90 * self.board.turns

    def corrections(self) -> list[Choice]:
        cars = self.entry("hand", _("Move pieces"), FixCarsPage)
        return [cars, self.entry("lap", _("Cards and laps"), CardsPage), *super().corrections()]


class PodiumPage(GamePage):
    """Only the Cup and the track, for a family that keeps its own die and turns."""

    def lay_out(self) -> None:
        podium = Box(210, 10, 380, 380)
        self.track = self.add(Track(self.stage, podium))
        self.cup = self.add(DrawnCup(self.stage, podium, podium.inset(104), self.remote.work_cup))
        self.verdict = self.add(Sheet(self.stage, Box(600, 110, 192, 200), "verdict"))
        legend = (("pit", pieces.cone(), _("Press")), ("spin", pieces.racetrack(), _("Hold")))
        for (kind, picture, word), row in zip(legend, _LEGEND.rows(2, 12), strict=True):
            self.button(row, kind, partial(self._take, kind), word, picture, size=24)
        self.caption = self.add(Caption(self.stage, Box(8, 398, 784, 74), "caption"))
        self.add_buttons(top_slot(0), top_slot(1), top_slot(-1))

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self.cup.invite(snapshot.invitation)
        self.caption.show(captions.on_screen(snapshot))
        self.track.park(None)
        self.verdict.wipe()
        stop, spun = _latest(snapshot, PitStop), _latest(snapshot, Spun)
        if spun or stop:
            picture = named.picture(captions.meaning(snapshot)[0].picture)
            self.verdict.plate(theme.PAPER.fill, self.verdict.box)
            sprite = self.verdict.picture(picture, self.verdict.box.inset(10))
            if fresh:
                self.stage.motion.run(self.verdict, 0.25, lambda share: sprite.pose(size=share))

    def receive(self, message: Message) -> None:
        if isinstance(message, Accepted):
            self.cup.invite(None)
        elif isinstance(message, Spinning):
            self.caption.show([Line("racetrack", _("Full speed!"))])
            self.verdict.wipe()
            self.track.follow(message.plan, message.seconds)
        elif isinstance(message, Ready):
            self.cup.beckon()
        super().receive(message)

    def _take(self, kind: str) -> None:
        self.remote.take(self.snapshot.offer(kind))


class CardsPage(CorrectionPage):
    """A tap takes a card from none to face up to used. A used card is a lap."""

    def draw(self) -> None:
        self.heading(_("Tap a card to change it."))
        state = cast(Race, self.snapshot.state)
        for driver, row in zip(state.players, BODY.inset(60, 0).rows(4), strict=False):
            car, (figure, *cells) = state.cars[driver], row.columns(1 + len(CARDS))
            self.picture(portraits.figure(self.snapshot.lineup, driver), figure)
            for card, cell in zip(CARDS, cells, strict=True):
                side = "none" if card in car.used else "used" if card in car.cards else "up"
                turn_over = self.if_possible(f"card {driver} {card} {side}")
                button = self.button(cell, f"{driver} {card}", turn_over)
                picture = button.picture(pieces.card(card, card in car.used), button.face)
                picture.fade(0.2 if side == "up" else 1)


class FixCarsPage(FixBoardPage):
    """Puts the cars where they really stand."""

    view_kind = CircuitView

    def _steps(self) -> range:
        return range(len(self.board.layout.ring))

    def _slots(self) -> int:
        return len(self.snapshot.state.setup.game.seats)

    def _action(self, piece: Piece, step: int) -> str:
        return f"car {piece.player} {step}"
