"""The race in each of its modes."""

from functools import partial
from typing import TypeVar, cast

from appliance.base.i18n import _
from appliance.games.engine.events import Event
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Line
from appliance.games.piston.circuit import circuit_of
from appliance.games.piston.events import PitStop, Spun
from appliance.games.piston.referee import Piston
from appliance.narration import captions
from appliance.table.messages import Accepted, Message, Snapshot, Spinning
from ui.art.pictures import moves, pieces
from ui.art.pictures.icons import icon
from ui.games.piston.corrections import FixCarsPage, LapsPage
from ui.games.piston.cup_and_track import DrawnCup, Track
from ui.games.piston.view import CardPicker, CircuitView, Garage, draw_laps
from ui.touch import theme
from ui.touch.page import top_slot
from ui.touch.pages.in_game.corrections import Entry
from ui.touch.play import situation
from ui.touch.play.card_layout import Middle
from ui.touch.play.companion import CompanionPage
from ui.touch.play.game_page import GamePage
from ui.touch.play.referee import RefereePage
from ui.touch.play.seats import Standing
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.caption import Caption
from ui.touch.widgets.marks import disc, halo
from ui.touch.widgets.sheet import Sheet

Kind = TypeVar("Kind", bound=Event)

_LEGEND = Box(16, 100, 176, 240)


def _latest(snapshot: Snapshot, kind: type[Kind]) -> Kind | None:
    """Among the events of the last action."""
    return next((event for event in snapshot.state.events if isinstance(event, kind)), None)


def _only_the_cup(snapshot: Snapshot) -> bool:
    return bool(snapshot.offer("spin")) and not snapshot.offer("roll")


def _pictured_cups(page: TurnsPage, snapshot: Snapshot) -> list[Box]:
    """Those with a finger on them: in the picture of the move, and beside the lit name."""
    call, lit = situation.call(snapshot), page.seats.lit
    called = [lit] if lit and call and call.picture == "cup" else []
    return [*page.card.places_of("press_cup", "hold_cup"), *called]


class RaceCompanionPage(CompanionPage):
    """The Cup waits beside the card, and takes the die's place when the car rides the track."""

    beside_width = 176
    # The laps end a race, and a trophy would be taken for the Cup.
    has_trophy = False
    drawn_choices = ("again", "nocard")
    standing = Standing(score=draw_laps)

    def add_extras(self) -> None:
        self._podium = self.add(Sheet(self.stage))
        self._places: tuple[Box, Box | None] | None = None

    def middle(self, snapshot: Snapshot) -> Middle:
        rides = _only_the_cup(snapshot) or _latest(snapshot, Spun)
        return Middle.TRACK if rides else super().middle(snapshot)

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self._place_podium(cup_on_track=_only_the_cup(snapshot))
        self.cup.invite(snapshot.invitation, [self.beside, *_pictured_cups(self, snapshot)])
        if self.track:
            self.track.show(snapshot)

    def tumble(self, player: str) -> None:
        super().tumble(player)
        self._place_podium(cup_on_track=False)
        self.cup.invite(None)

    def spin(self, spinning: Spinning) -> None:
        self.card.show(
            self.snapshot, cast(Spun, spinning.spun).player or self.card.player, (), Middle.TRACK
        )
        super().spin(spinning)
        self._place_podium(cup_on_track=True)
        self.cup.invite(None)
        if self.track:
            self.track.spin(spinning)

    def offer_extra(self, snapshot: Snapshot) -> None:
        if no_card := snapshot.offer("nocard"):
            take = partial(self.remote.take, no_card)
            button, figure = self.extra_button("nocard", take, _("I have no card"))
            button.picture(moves.no_card(), figure)
        elif not snapshot.offer("pit"):
            # Only a drive can end on Start and earn a roll.
            super().offer_extra(snapshot)
        else:
            label = _("On Start? Roll again")
            button, figure = self.extra_button("again", self.remote.roll_again, label)
            flag, again = figure.columns(2, 0)
            button.picture(pieces.start_flag(), flag)
            button.picture(icon("again"), again.inset(3))

    def corrections(self) -> list[Entry]:
        return [Entry("lap", _("Correct laps"), LapsPage)]

    def _place_podium(self, *, cup_on_track: bool) -> None:
        middle = self.card.track_box
        cup = middle if middle and cup_on_track else self.beside
        if self._places == (cup, middle):
            return
        self._places = cup, middle
        self._podium.wipe()
        ring = circuit_of(self.snapshot.state.setup).ring
        self.track = self._podium.add(Track(self.stage, middle, ring)) if middle else None
        drawn = Box.around(cup.centre, cup.width * (0.46 if cup_on_track else 0.8))
        self.cup = self._podium.add(DrawnCup(self.stage, cup, drawn, self.remote.work_cup))


class PodiumPage(GamePage):
    def lay_out(self) -> None:
        podium = Box(210, 10, 380, 380)
        self.track = self.add(Track(self.stage, podium, circuit_of(self.snapshot.state.setup).ring))
        self.cup = self.add(DrawnCup(self.stage, podium, podium.inset(118), self.remote.work_cup))
        self.verdict = self.add(Sheet(self.stage, Box(600, 110, 192, 200), "verdict"))
        legend = (("tap", pieces.cone(), _("Press")), ("hold", pieces.racetrack(), _("Hold")))
        for (sign, picture, word), row in zip(legend, _LEGEND.rows(2, 12), strict=True):
            self.plate(theme.WELL, row)
            top, label = row.inset(10, 8).cut_top(-32)
            left, right = top.columns(2)
            self.picture(icon(sign), left.inset(6))
            self.picture(picture, right)
            self.text(word, label, 24)
        self.caption = self.add(Caption(self.stage, Box(8, 398, 784, 74), "caption"))
        self.add_buttons(top_slot(0), top_slot(1), top_slot(-1))

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self.cup.invite(snapshot.invitation, [_LEGEND])
        self.caption.show(captions.on_screen(snapshot))
        self.track.show(snapshot)
        self.verdict.wipe()
        stop, spun = _latest(snapshot, PitStop), _latest(snapshot, Spun)
        if spun and spun.distance:
            self.verdict.plate(theme.PAPER.fill, self.verdict.box)
            self.verdict.picture(moves.drive(str(spun.distance)), self.verdict.box.inset(8))
        elif stop:
            picture = moves.quick_stop() if stop.go else moves.stalled()
            sprite = self.verdict.picture(picture, self.verdict.box)
            if fresh:
                self.stage.motion.run(self.verdict, 0.25, lambda share: sprite.pose(size=share))

    def receive(self, message: Message) -> None:
        if isinstance(message, Accepted):
            self.cup.invite(None)
        elif isinstance(message, Spinning):
            self.caption.show([Line("racetrack", _("Full speed!"))])
            self.verdict.wipe()
            self.track.spin(message)
        super().receive(message)


class RacePage(RefereePage):
    """The middle of the track holds the Cup when that is due, and else the drivers' cards."""

    drawn_choices = ("take", "flip")
    standing = Standing(score=draw_laps)

    def lay_out(self) -> None:
        board = self.add_board(CircuitView)
        self.track = self.add(Track(self.stage, board.track_box))
        self._middle = self.add(Sheet(self.stage, board.track_box))
        self.cards = self.add(CardPicker(self.stage, board.box, "cards"))
        self.add_side()

    def _fill_middle(self, snapshot: Snapshot) -> None:
        self._middle.wipe()
        track = self._middle.box
        self.cup = None
        if snapshot.offer("pit") or snapshot.offer("spin"):
            places = track.inset(track.width * 0.14), track.inset(track.width * 0.28)
            self.cup = self._middle.add(DrawnCup(self.stage, *places, self.remote.work_cup))
            self.cup.invite(snapshot.invitation, _pictured_cups(self, snapshot))
        elif not any(offer.action for offer in snapshot.offers):
            self._middle.picture(disc(theme.WELL, theme.WELL), track.inset(track.width * 0.06))
            room = track.inset(track.width * 0.12, track.width * 0.225)
            self._middle.add(Garage(self.stage, room, "garage")).show(snapshot)

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        state = cast(Piston, snapshot.state)
        self._fill_middle(snapshot)
        self.cards.offer(snapshot.offers, self.remote.take)
        spun = _latest(snapshot, Spun)
        if (spin := snapshot.offer("spin")) and spin.player:
            self.track.park(spin.player, self._angle(state.cars[spin.player].space))
        elif spun and spun.player:
            self.track.park(None, self._angle(spun.stop))
            self.board.mark(halo(), self.board.point(spun.player, spun.lands or 0), 1.5)
        else:
            self.track.park(None)

    def off_the_board(self, snapshot: Snapshot) -> str | None:
        spin = snapshot.offer("spin")
        return spin.player if spin else None

    def spin(self, spinning: Spinning) -> None:
        super().spin(spinning)
        if self.cup:
            self.cup.invite(None)
        self.track.spin(spinning, self._angle(cast(Spun, spinning.spun).origin))

    def target_of(self, offer: Offer) -> Box:
        buttons = (each for each in self.cards.children if each.tag == offer.action)
        target: Sheet | None = self.cup if offer.gesture and offer.kind != "roll" else None
        target = next(buttons, target)
        return target.box if target else super().target_of(offer)

    def hint(self, action: str) -> None:
        self.cards.offer(self.snapshot.offers, self.remote.take, action)

    def _angle(self, space: int | None) -> float:
        return 360 * (space or 0) / len(self.board.layout.ring) + 90 * self.board.turns

    def corrections(self) -> list[Entry]:
        return [Entry("hand", _("Move pieces"), FixCarsPage), *super().corrections()]
