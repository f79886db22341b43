"""A lesson: the game's own page, with a finger that shows where to tap."""

import math
from collections.abc import Sequence
from dataclasses import replace

from appliance.base.loop import nothing
from appliance.games.engine.offers import Controls, Offer
from appliance.games.engine.throws import Slots
from appliance.games.engine.wording import Line
from appliance.table.messages import Accepted, Message, Ready, Snapshot
from ui.art.pictures import moves
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import Page
from ui.touch.play.turns_page import TurnsPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.sheet import Sheet

FINGER = 84
TAPS = 4


class _Taught(TurnsPage):
    """Goes before a game's own page, among the bases of its lesson's page."""

    def draw(self) -> None:
        self._pointer = Sheet(self.stage)
        super().draw()
        self.add(self._pointer)
        self._point()

    def add_buttons(self, menu: Box, undo: Box, mute: Box) -> None:
        """Nothing can be corrected or taken back, so those buttons make way."""
        super().add_buttons(menu, undo, mute)
        for button in filter(None, (self._menu, self._undo, self._hint)):
            self.remove_widget(button)
        # With no touch, a long hold of the Cup presses the button that has this tag.
        self.button(menu, "menu", self.navigator.end_lesson, picture="close")
        self._progress = self.add(Sheet(self.stage, undo.inset(4, 24)))

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        super().show(snapshot, fresh)
        self._pointer.wipe()
        if cue := snapshot.cue:
            bar = self._progress.box
            self._progress.wipe()
            self._progress.patch(theme.WELL, bar)
            self._progress.patch(GOLD, bar._replace(width=bar.width * cue.share))
            if cue.text and (up := snapshot.up) and not snapshot.state.over:
                # Nothing is offered while a tap would not count.
                self.panel.player = up
                self.panel.show_player(nothing)

    @property
    def choices(self) -> Sequence[Offer]:
        """All that a real game would show, though only the one that is taught works."""
        every = self.snapshot.state.offers(Controls.TOUCH) if self.snapshot.choices else ()
        return replace(self.snapshot, offers=every).choices

    def lines(self, snapshot: Snapshot) -> list[Line]:
        """A beat with no words of its own leaves the game's."""
        cue, lines = snapshot.cue, super().lines(snapshot)
        if not (cue and cue.text):
            return lines
        pictures = [] if cue.picture else [line._replace(text="", brief="") for line in lines]
        return [*pictures, Line(cue.picture, cue.text)]

    def receive(self, message: Message) -> None:
        super().receive(message)
        cue = self.snapshot.cue
        if isinstance(message, Accepted):
            self._pointer.wipe()
        elif isinstance(message, Ready) and cue and cue.share == 1:
            self.navigator.end_lesson()
        elif isinstance(message, Ready) and self.snapshot.offers:
            self.show_panel()
            self._point()

    def keep(self, kept: Slots) -> None:
        super().keep(kept)
        self._point()

    def _point(self) -> None:
        """Only once a tap would count. The big die and the Cup have a finger of their own."""
        cue, offers = self.snapshot.cue, self.snapshot.offers
        self._pointer.wipe()
        if self.remote.locked or not (cue and offers):
            return
        self.card.say(cue.ask)
        target = self.target_of(offers[0])
        if self.panel.finger:
            self.panel.finger.fade(target == self.panel.box)
        if target == self.panel.box:
            self.beckon()
            return
        x, y = target.centre
        place = Box.around((x + 0.06 * FINGER, y + 0.34 * FINGER), FINGER)
        finger = self._pointer.picture(moves.finger(), place)

        def tap(share: float) -> None:
            finger.pose(size=1 + 0.25 * abs(math.sin(TAPS * math.pi * share)))

        self.stage.motion.run(self._pointer, 2, tap)


_TAUGHT: dict[type[Page], type[Page]] = {}


def taught(page: type[Page]) -> type[Page]:
    """That page as a lesson: always the same class, as the screen compares them."""
    if page not in _TAUGHT:
        _TAUGHT[page] = type("LessonPage", (_Taught, page), {})
    return _TAUGHT[page]
