"""A game with players: the last move as one picture, and who taps next."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from appliance.base.i18n import _, in_language
from appliance.games.engine.events import Rolled
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.wording import Line
from appliance.narration import captions
from appliance.narration.script import Aloud
from appliance.table.messages import Accepted, Message, Ready, Snapshot, Spinning, WrongPress
from ui.art.svg.paths import Point
from ui.touch.play import situation
from ui.touch.play.card_layout import Middle
from ui.touch.play.chooser import Chooser
from ui.touch.play.die import DrawnDie
from ui.touch.play.game_page import GamePage
from ui.touch.play.move_card import MoveCard
from ui.touch.play.own_die import FacePad
from ui.touch.play.seats import LastRolls, Seats, Standing
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Surface
from ui.touch.widgets.sheet import PAGE

Words = Callable[[Snapshot], list[Line]]

MIDDLE = Box.around(PAGE.centre, 150)
"""A tap here rolls, whatever is drawn there."""


class TurnsPage(GamePage):
    card: MoveCard
    seats: Seats
    faces: FacePad | None = None
    last_rolls: LastRolls | None = None
    standing = Standing()
    drawn_choices: tuple[str, ...] = ("again",)
    """The kinds of choice that the page draws itself. The plain chooser offers the others."""

    @property
    def flat(self) -> bool:
        return bool(self.snapshot.lineup.edges)

    @property
    def die(self) -> DrawnDie | None:
        return self.card.die

    def draw(self) -> None:
        self._laid_out_for = self._layout_needs()
        self.faces = self.last_rolls = None
        self.add(Surface(self.stage, PAGE, "table", self.touched))
        super().draw()

    def make_die(self, box: Box) -> DrawnDie:
        return DrawnDie(self.stage, box, self.snapshot.state.setup.die)

    def add_card(self, box: Box) -> None:
        self.card = self.add(MoveCard(self.stage, box, self.make_die))
        self._chooser = self.add(Chooser(self.stage, box.cut_top(-box.height * 0.45)[1], "choices"))

    def add_last_rolls(self, box: Box) -> None:
        self.last_rolls = self.add(LastRolls(self.stage, box, "last rolls"))

    def add_faces(self, box: Box) -> None:
        self.faces = self.add(FacePad(self.stage, box, self.snapshot.state.setup.die, self._enter))

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self.show_move(snapshot, fresh)
        self.seats.show(snapshot, situation.call(snapshot))
        self.offer_choices()
        if self.faces:
            self.faces.ask(bool(snapshot.offer("roll")))
        if self.last_rolls:
            _player, on_the_card = situation.mover(snapshot)
            self.last_rolls.show(snapshot.state, snapshot.last_rolls[: -1 if on_the_card else None])

    def offer_choices(self, hint: str = "") -> None:
        snapshot = self.snapshot
        plain = [o for o in snapshot.offers if o.action and o.kind not in self.drawn_choices]
        with in_language(snapshot.lineup.language(snapshot.state.turn)):
            self._chooser.offer(snapshot, plain, self.remote.take, hint)

    def middle(self, snapshot: Snapshot) -> Middle:
        """News of someone who has not rolled, and is not about to, comes without a die."""
        player, face = situation.mover(snapshot)
        return Middle.DIE if face or player == snapshot.state.turn else Middle.NOTHING

    def show_move(self, snapshot: Snapshot, fresh: bool) -> None:
        player, face = situation.mover(snapshot)
        with in_language(snapshot.lineup.language(player)):
            lines = captions.on_screen(snapshot)
        self.card.show(snapshot, player, lines, self.middle(snapshot))
        if self.die:
            rolled = fresh and any(isinstance(event, Rolled) for event in snapshot.news)
            self.die.land(face, thud=rolled)
        if tally := situation.tally(snapshot):
            self.card.show_roll_off(snapshot, tally)

    def spin(self, spinning: Spinning) -> None:
        self.seats.show(self.snapshot, None)
        with self._in_movers_language():
            self.card.tell([Line("racetrack", _("Full speed!"))])

    def receive(self, message: Message) -> None:
        match message:
            case Snapshot() if self._layout_needs() != self._laid_out_for:
                self.redraw()
            case Accepted(offer, thrown=True) if offer.kind == "roll" and offer.player:
                self.tumble(offer.player)
            case Spinning():
                self.spin(message)
            case Ready():
                self.seats.beckon()
            case WrongPress(offer):
                if offer.gesture is Gesture.HOLD:
                    with self._in_movers_language():
                        self.card.say(_("Hold it longer!"))
                self.seats.beckon()
            case _:
                super().receive(message)

    def tumble(self, player: str) -> None:
        self.card.show(self.snapshot, player)
        self._chooser.wipe()
        self.seats.show(self.snapshot, None)
        if self.die:
            self.die.tumble()
        if self.last_rolls:
            self.last_rolls.show(self.snapshot.state, self.snapshot.last_rolls)

    def target_of(self, offer: Offer) -> Box:
        """Where to tap for it."""
        return self.faces.box if self.faces else self.card.middle

    def touched(self, at: Point) -> None:
        """Anywhere but on a button."""
        on_the_call = bool(self.seats.lit and self.seats.lit.holds(at))
        moved_already = self.card.player != self.snapshot.state.turn
        if moved_already and self.card.figure_box.holds(at) and not MIDDLE.holds(at):
            self._repeat()
        elif on_the_call and not self.snapshot.offers:
            self.remote.hurry()
        elif on_the_call and self.seats.player != self.snapshot.state.turn:
            self.seats.beckon()
        elif on_the_call or self.card.box.holds(at) or MIDDLE.holds(at):
            self.roll()
        else:
            self.seats.beckon()

    def roll(self) -> None:
        """If that is not what is due, the finger shows what is."""
        if self.faces and self.snapshot.offer("roll"):
            self.faces.beckon()
        elif not self.remote.roll():
            self.seats.beckon()

    def _repeat(self) -> None:
        """The mover's figure hops, and says the move again."""
        self.card.hop()
        self.remote.play(self.card.player)
        self._read_out(captions.meaning)

    def remark(self, lines: Words) -> None:
        """Shown and said in answer to a touch. The picture of the move stays."""
        with self._in_movers_language():
            if text := " ".join(line.text for line in lines(self.snapshot)):
                self.card.say(text)
        self._read_out(lines)

    def _read_out(self, lines: Words) -> None:
        with self._in_movers_language():
            if text := " ".join(line.text for line in lines(Aloud(**vars(self.snapshot)))):
                self.remote.say(text)

    def _enter(self, throw: str, whole: bool) -> None:
        roller = self.snapshot.state.turn
        if whole:
            self.remote.enter_roll(throw)
        elif roller:
            self.card.show(self.snapshot, roller)
            with self._in_movers_language():
                self.card.say(_("Tap the next die's face."))
            if self.die:
                self.die.land(throw, thud=False)

    def _in_movers_language(self) -> AbstractContextManager[object]:
        return in_language(self.snapshot.lineup.language(self.card.player))

    def _layout_needs(self) -> object:
        snapshot = self.snapshot
        edges = {situation.edge_of(snapshot, player) for player in snapshot.state.players}
        return snapshot.lineup.own_die, self.flat, edges
