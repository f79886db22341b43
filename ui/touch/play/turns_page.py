"""A game with players: the last move on a card, and beside it what the next player does."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.base.i18n import _, current_language, in_language, ngettext
from appliance.base.loop import Alarm
from appliance.games.engine.chance import Chance
from appliance.games.engine.companion import Companion
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.throws import Slots, Throwing
from appliance.games.engine.wording import Line
from appliance.match.lineup import Edge
from appliance.narration import captions
from appliance.narration.script import Aloud, counting
from appliance.table import pacing
from appliance.table.messages import Accepted, Counted, Message, Ready, Snapshot, WrongPress
from hardware.speech.voice import Phrase
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD
from ui.art.svg.paths import Point
from ui.touch.page import Navigator
from ui.touch.pages.corrections import WinnerPage
from ui.touch.play.game_page import GamePage
from ui.touch.play.move_card import MoveCard, Spot
from ui.touch.play.seats import Seats, Token, last_roll_of, usual_tokens
from ui.touch.play.turn_panel import TurnPanel
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import HoldButton, Surface
from ui.touch.widgets.sheet import PAGE, Sheet
from ui.touch.widgets.stage import Lull

Words = Callable[[Snapshot], Sequence[Line | None]]

_COLUMN = Box(8, 8, 64, 464).rows(6, 16)
_CORNERS = [
    Box(x, y, 64, 64) for x, y in ((2, 2), (2, 414), (70, 414), (666, 2), (734, 414), (734, 2))
]
_STRIPS: dict[Edge, Box] = {
    "bottom": Box(140, 414, 520, 64),
    "left": Box(2, 72, 64, 336),
    "top": Box(140, 2, 520, 64),
    "right": Box(734, 72, 64, 336),
}
_BETWEEN_THE_STRIPS = Box(72, 72, 656, 336)


class TurnsPage(GamePage):
    """The plain page of a game with no drawn board. Only the big die rolls."""

    seats_height = 64.0
    has_trophy = True
    drawn_choices: tuple[str, ...] = ()
    """The kinds of choice that the page draws itself. The panel offers the others."""
    seats: Seats | None = None
    card: MoveCard
    panel: TurnPanel

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.kept: Slots = ()
        """Between throws: the dice that have been touched, as the tray has them."""
        self._tapped: list[str] = []
        """The faces so far of a throw of the family's own dice."""
        self._pause = Alarm(self.remote.loop)
        self.lull = Lull(self.remote.loop.now, self.remote.pace)

    # The layout.

    def draw(self) -> None:
        self._laid_flat = bool(self.snapshot.lineup.edges)
        self.add(Surface(self.stage, PAGE, "table", self.touched))
        super().draw()

    def lay_out(self) -> None:
        row, self._room = Box(80, 8, 712, 464).cut_top(self.seats_height, 8)
        if self._laid_flat:
            self._room = _BETWEEN_THE_STRIPS
        self.seats = self.add(Seats(self.stage, _STRIPS if self._laid_flat else {"bottom": row}))
        menu, undo, *self.spare, fifth, mute = _CORNERS if self._laid_flat else _COLUMN
        self.add_the_rest(menu, undo, fifth, mute)

    def add_the_rest(self, menu: Box, undo: Box, hint_or_trophy: Box, mute: Box) -> None:
        self.middle = self.add(Sheet(self.stage))
        self._hint = None
        if self.snapshot.state.played_as.robots:
            self._hint = self.button(hint_or_trophy, "hint", None, picture=icon("hint", GOLD))
        elif self.has_trophy and not self.snapshot.cue:
            ask = self.opener(WinnerPage)
            self.button(hint_or_trophy, "trophy", ask, picture=pieces.trophy(), hold=True)
        self.add_buttons(menu, undo, mute)

    def places(self, up: str | None) -> tuple[Box, Box]:
        """Of the card and the panel. On a flat screen the die is at its player's right hand."""
        if self.snapshot.edge_of(up) in ("left", "top"):
            panel, card = self._room.cut_left(300, 8)
            return card, panel
        return self._room.cut_left(-300, 8)

    # What is shown.

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        tumbled_at = self.panel.box.centre if fresh else None
        held, self.kept, self._tapped = self.kept, (), []
        self._pause.cancel()
        self.middle.wipe()
        card, panel = self.places(snapshot.up)
        self.paper = self.middle.add(Sheet(self.stage))
        faces = self._on_the_table(snapshot, held if fresh else ())
        self.show_card(card, mover(snapshot), faces, self.lines(snapshot))
        self.panel = self.middle.add(TurnPanel(self.stage, panel, snapshot, snapshot.up))
        self.show_panel()
        if tumbled_at and (roll := snapshot.last_roll) in snapshot.news and roll:
            self.let_settle()
            thrown = [
                index for index in range(len(self.card.tray.faces)) if not any(held[index:][:1])
            ]
            self.card.tray.fly_in(self.card.from_page(tumbled_at), thrown)
        if self.seats:
            self.seats.show(snapshot, partial(self.tokens, snapshot))
            self._offer_extra_roll(snapshot)
        if self._hint:
            self._hint.act(self.give_hint if self._can_hint else None)

    def show_card(self, box: Box, player: str | None, faces: Slots, lines: Sequence[Line]) -> None:
        self.card = self.paper.add(MoveCard(self.stage, box, self.snapshot, player))
        self.card.show(faces, lines)

    def lines(self, snapshot: Snapshot) -> list[Line]:
        return captions.on_screen(snapshot)

    def tokens(self, snapshot: Snapshot, player: str) -> list[Token]:
        return usual_tokens(snapshot, player)

    @property
    def choices(self) -> Sequence[Offer]:
        return self.snapshot.choices

    def show_panel(self, hint: str = "") -> None:
        snapshot, panel = self.snapshot, self.panel
        if choices := [o for o in self.choices if o.kind not in self.drawn_choices]:
            panel.show_choices(choices, self.choose, hint)
        elif snapshot.offer("roll") and snapshot.lineup.own_die:
            self._ask_for_a_face()
        elif snapshot.offer("roll") or snapshot.offer("keep"):
            panel.show_die(self.roll)
        elif panel.player:
            panel.show_player(self._touched_the_player)

    def _on_the_table(self, snapshot: Snapshot, held: Slots) -> Slots:
        """After a second throw the kept dice stay where they lay, whatever the rules' order."""
        state, roll = snapshot.state, snapshot.last_roll
        if isinstance(state, Throwing) and None in state.dice:
            return state.dice
        if roll is None or roll.player != mover(snapshot):
            return ()
        thrown = iter(roll.faces)
        if held and roll in snapshot.news:
            return tuple(face or next(thrown) for face in held)
        return tuple(roll.on_table.split())

    def _offer_extra_roll(self, snapshot: Snapshot) -> None:
        """It only hands the die back."""
        state, again = snapshot.state, snapshot.offer("again")
        if again and again.player and isinstance(state, Companion) and state.may_have_earned_a_roll:
            self.add_spare(0, "again", again.player, "again", partial(self.remote.take, again))

    def add_spare(
        self, slot: int, tag: str, player: str, sign: str, act: Callable[[], object]
    ) -> None:
        """It takes a hold, since a child will touch her own picture."""
        box = self.spare[slot]
        button = self.middle.add(HoldButton(self.stage, box, tag, act))
        button.picture(portraits.badge(self.snapshot.lineup, player), box.inset(12).moved(-7, 4))
        button.picture(icon(sign), Box(box.x + box.width - 32, box.y + 4, 28, 28))

    def receive(self, message: Message) -> None:
        match message:
            case Snapshot() if bool(message.lineup.edges) != self._laid_flat:
                self.redraw()
            case Accepted(offer, thrown=True) if offer.kind == "roll":
                self._tumble(offer)
            case Counted(number):
                self.card.light(number)
            case Ready():
                self.beckon()
                if self._can_hint and self.snapshot.is_helped(self.snapshot.up):
                    self._pause.set(pacing.BEFORE_A_HINT * self.remote.pace, self.give_hint)
            case WrongPress(offer):
                if offer.gesture is Gesture.HOLD:
                    with in_language(self.snapshot.lineup.language(offer.player)):
                        self.card.say(_("Hold it longer!"))
                self.beckon()
            case _:
                super().receive(message)

    def closed(self) -> None:
        self._pause.cancel()

    def beckon(self) -> None:
        """Draws the eye to what is due."""
        self.panel.beckon()

    def _tumble(self, roll: Offer) -> None:
        state = self.snapshot.state
        self._pause.cancel()
        self.kept = self.kept or (
            state.dice if isinstance(state, Throwing) and None in state.dice else ()
        )
        dice = state.setup.die.dice
        thrown = tuple(sides for n, sides in enumerate(dice) if not any(self.kept[n:][:1]))
        self.paper.wipe()
        self.show_card(self.card.box, roll.player, self.kept or (None,) * len(dice), [])
        self.card.tray.show(self.kept, self.kept)
        self.panel.tumble(Chance("roll", roll.player, thrown))

    # Touches.

    def roll(self) -> None:
        if self.remote.take(self.snapshot.offer("roll") or self._keep_offer()):
            self.panel.press()
        else:
            self.beckon()

    def choose(self, offer: Offer) -> None:
        """The choices are where the die was, so they wait until the drumming on it has stopped."""
        if not self.lull.swallow_tap():
            self.remote.take(offer)

    def let_settle(self) -> None:
        self.lull.begin(pacing.BEFORE_A_CHOICE * self.remote.pace, until_calm=True)

    def touched(self, at: Point) -> None:
        """Anywhere but on a button. Every picture answers, and none plays."""
        if self.card.box.holds(at):
            self._touched_the_card(self.card.spot_at(at))
        elif player := self.seats and self.seats.at(at):
            self.touched_seat(player)
        else:
            self.beckon()

    def touched_seat(self, player: str) -> None:
        self._pause.cancel()
        self.remote.play(player)
        with in_language(self.snapshot.lineup.language(player)):
            self.read_out(lambda scene: [self.standing(scene, player)])

    def standing(self, scene: Snapshot, player: str) -> Line:
        roll, points = last_roll_of(scene, player), scene.state.points.get(player)
        if points is None:
            return captions.last_roll(roll, scene) if roll else Line("", f"{scene.name(player)}.")
        text = ngettext("{name} has one point.", "{name} has {count} points.", points)
        return Line("", text.format(name=scene.name(player), count=points))

    def _touched_the_card(self, spot: Spot) -> None:
        card = self.card
        if spot.die is not None and self.snapshot.offer("keep") and not self.remote.locked:
            kept = list(self.kept or (None,) * len(card.tray.faces))
            kept[spot.die] = None if kept[spot.die] else card.tray.faces[spot.die]
            self.stage.click()
            self.keep(tuple(kept))
        elif spot.counted:
            card.count(spot)
            with in_language(self.snapshot.lineup.language(card.player)):
                self.remote.say_all(counting(len(spot.counted)))
        elif spot.die is not None and (roll := self.snapshot.last_roll):
            self.read_out(lambda scene: [captions.last_roll(roll, scene)])
        else:
            card.hop()
            self.read_out(partial(self._about, spot.line))

    def _about(self, line: Line | None, scene: Snapshot) -> list[Line]:
        lines = self.lines(scene)
        return [each for each in lines if line and each.picture == line.picture] or lines

    def _touched_the_player(self) -> None:
        if self.snapshot.offers:
            self.read_out(lambda scene: [captions.prompt(scene)])
            self.beckon()
        else:
            self.remote.hurry()

    def keep(self, kept: Slots) -> None:
        self.kept = kept
        self._pause.cancel()
        self.card.tray.show(self.card.tray.faces, kept)
        self.remote.aim(self._keep_offer())

    def _keep_offer(self) -> Offer | None:
        """None if all the dice are kept."""
        state = self.snapshot.state
        if not isinstance(state, Throwing):
            return None
        action = state.keeping(self.kept or (None,) * len(state.dice))
        return next((offer for offer in self.snapshot.offers if offer.action == action), None)

    def _ask_for_a_face(self) -> None:
        """One tap for each of the family's own dice."""
        state = self.snapshot.state
        dice = next(chance.dice for chance in state.chances() if chance.kind == "roll")
        sides = dice[len(self._tapped)]

        def tap(face: str) -> None:
            self._tapped.append(face)
            if len(self._tapped) == len(dice):
                throw, self._tapped = " ".join(self._tapped), []
                self.remote.enter_roll(throw)
            else:
                self.card.say(_("Tap the next die's face."))
                self._ask_for_a_face()

        faces = [(face, pieces.die(state.setup.die.drawn_as(sides, face))) for face in sides]
        self.panel.show_faces(faces, tap)

    # Hints and remarks.

    @property
    def _can_hint(self) -> bool:
        snapshot = self.snapshot
        return snapshot.state.played_as.robots and len(snapshot.choices) > 1

    def give_hint(self) -> None:
        action, wording = self.snapshot.hint(), self.snapshot.state.setup.game.wording
        self._pause.cancel()
        self.hint(action)
        self.remark(lambda scene: [wording.reason(action, scene)])

    def hint(self, action: str) -> None:
        self.show_panel(action)

    def target_of(self, offer: Offer) -> Box:
        """Where to tap for it."""
        buttons = (each for each in self.middle.walk(restrict=True) if each.tag == offer.action)
        box: Box = next(buttons, self.panel).box if offer.action else self.panel.box
        return box

    def remark(self, words: Words) -> None:
        """Shown and said in answer to a touch. The picture of the move stays."""
        with in_language(self.snapshot.lineup.language(self.snapshot.up)):
            if text := " ".join(line.text for line in words(self.snapshot) if line):
                self.card.say(text)
            self.read_out(words)

    def read_out(self, words: Words) -> None:
        lines = filter(None, words(Aloud(**vars(self.snapshot))))
        self.remote.say_all(
            [Phrase(line.text, line.language or current_language()) for line in lines]
        )


def mover(snapshot: Snapshot) -> str | None:
    """Whose move the card shows."""
    state, roll = snapshot.state, snapshot.last_roll
    named = next(filter(None, map(captions.subject, state.events)), None)
    player = named or (roll.player if roll else None)
    return player if player in state.players else None
