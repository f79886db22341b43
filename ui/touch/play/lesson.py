"""A lesson: the game's own referee page, with a finger that shows where to tap."""

import math

from appliance.base.i18n import _
from appliance.games.engine.offers import Gesture
from appliance.table.messages import Accepted, Message, Ready, Snapshot
from ui.art.pictures import moves
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import Page
from ui.touch.play import situation
from ui.touch.play.card_layout import Middle
from ui.touch.play.referee import RefereePage
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import Sheet

FINGER = 84
TAPS = 4


class _Taught(RefereePage):
    def draw(self) -> None:
        self._pointer = Sheet(self.stage)
        super().draw()
        self.add(self._pointer)
        if not self.remote.locked:
            self._point()

    def add_buttons(self, menu: Box, undo: Box, mute: Box) -> None:
        """Nothing can be corrected or taken back, so those buttons make way."""
        super().add_buttons(menu, undo, mute)
        for button in (self._menu, self._undo, self._hint):
            self.remove_widget(button)
        room = menu._replace(width=mute.x - 6 - menu.x)
        # With no touch, a long hold of the Cup presses the button that has this tag.
        skip = self.button(room, "menu", self.navigator.end_lesson, _("Skip"), "close")
        self._progress = skip.add(Sheet(self.stage, room.inset(18, 8).cut_top(-5)[1]))

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self._pointer.wipe()
        if cue := snapshot.cue:
            # A beat with no words of its own leaves the game's.
            if cue.text:
                self.card.say(cue.text)
                # Nobody is called to tap while a tap would not count.
                self.seats.show(snapshot, None)
            bar = self._progress.box
            self._progress.wipe()
            self._progress.patch(theme.WELL, bar)
            self._progress.patch(GOLD, bar._replace(width=bar.width * cue.share))

    def receive(self, message: Message) -> None:
        super().receive(message)
        cue = self.snapshot.cue
        if isinstance(message, Accepted):
            self._pointer.wipe()
        elif isinstance(message, Ready) and cue and cue.share == 1:
            self.navigator.end_lesson()
        elif isinstance(message, Ready):
            self._point()

    def _point(self) -> None:
        """Only once a tap would count."""
        cue = self.snapshot.cue
        if not (cue and self.snapshot.offers):
            return
        offer = self.snapshot.offers[0]
        if offer.kind == "roll" and offer.player:
            # "Tap the die" under the rival's picture would be said to the rival.
            self.card.show(self.snapshot, offer.player, middle=Middle.LARGE_DIE)
        self.card.say(cue.ask)
        self.seats.show(self.snapshot, situation.call(self.snapshot))
        x, y = self.target_of(offer).centre
        place = Box.around((x + 0.2 * FINGER, y + 0.42 * FINGER), FINGER)
        finger = self._pointer.picture(moves.finger((offer.gesture or Gesture.TAP).value), place)

        def tap(share: float) -> None:
            finger.pose(size=1 + 0.25 * abs(math.sin(TAPS * math.pi * share)))

        self.stage.motion.run(self._pointer, 2, tap)


_TAUGHT: dict[type[Page], type[Page]] = {}


def taught(page: type[Page]) -> type[Page]:
    """That referee page as a lesson: always the same class, as the screen compares them."""
    if page not in _TAUGHT:
        _TAUGHT[page] = type("LessonPage", (_Taught, page), {})
    return _TAUGHT[page]
