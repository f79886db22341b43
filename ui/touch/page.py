"""What every page has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from appliance.base.loop import Work
from appliance.games.engine.game import Setup
from appliance.match.lineup import Lineup
from appliance.notices import Notice
from appliance.remote import Remote
from appliance.settings.settings import Settings
from appliance.stats.review import Review
from appliance.table.messages import Message, Snapshot
from ui.art.players import portraits
from ui.art.svg.palette import WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.theme import Look
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button, HoldButton, UndoButton
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.stage import Stage

BODY = Box(8, 84, 784, 388)
"""All that is under the heading."""
PAGE_LOCK = 0.3
"""Seconds in which a new page ignores the second tap of a double tap."""


def top_slot(index: int) -> Box:
    """A place for a button in the top row; a negative index counts from the right."""
    return Box(8 + 72 * index if index >= 0 else 800 + 72 * index, 8, theme.TARGET, theme.TARGET)


class Navigator(Protocol):
    """All that a page knows of the screen that shows it."""

    remote: Remote
    stage: Stage

    @property
    def page(self) -> "Page | None":
        """The one in front."""

    @property
    def in_game(self) -> bool:
        """A game's page is open, or lies under the one that is."""

    def open(self, page: "Page") -> None: ...

    def ask_parents(self, then: Work) -> None:
        """Does `then` once the parents' question is answered, or at once if it lately was."""

    def back(self) -> None: ...

    def close(self, page: "Page") -> None:
        """With all that were opened over it."""

    def go_home(self) -> None: ...

    def show_game(self) -> None: ...

    def begin(self, lineup: Lineup, *, remember: bool = False, roll: bool = False) -> None: ...

    def play_again(self) -> None: ...

    def resume(self, number: int, *, undo: bool = False) -> None: ...

    def teach(self, setup: Setup) -> None:
        """Plays the lesson for that set-up, and then comes back to this page."""

    def end_lesson(self) -> None: ...

    def repeat_notices(self) -> None: ...

    def hold_touches(self, seconds: float, *, until_calm: bool = False) -> None: ...

    def wait_for_the_table(self) -> None:
        """No touch counts until it has done what it was asked, or has failed to."""


class Page(Sheet):
    """Draws itself from what the remote knows, and again whenever that changes."""

    is_game = False
    """The game goes on while this page is open; any other pauses it."""

    for_parents = False
    """It opens only after the parents' question."""

    takes_cup = False
    """It watches the Cup itself, so the Cup does not choose among its buttons."""

    takes_keys = False
    """A keyboard's keys are text for `typed`, and not the Cup and the die."""

    explains: Notice | None = None
    """The notice that needs no banner, because this page is about it."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.remote = navigator.remote
        self._title = ""

    @property
    def snapshot(self) -> Snapshot:
        assert self.remote.snapshot
        return self.remote.snapshot

    def draw(self) -> None:
        raise NotImplementedError

    def question(self) -> str:
        """Spoken each time that it comes to the front: by default, its heading."""
        return self._title

    def opened(self) -> None:
        """Called each time that it comes to the front, after it is drawn."""

    def closed(self) -> None:
        """Called each time that it leaves the front."""

    def redraw(self) -> None:
        if self.navigator.page is self:
            self.wipe()
            self.stage.motion.stop_all()
            self.draw()

    def review_game(self, then: Callable[[Review], object]) -> None:
        """Of the game in progress, unless this page has been left by the time it is known."""
        self.remote.saved.review(
            self.snapshot.number,
            lambda game: then(game) if game and self.navigator.page is self else None,
        )

    def receive(self, message: Message) -> None:
        if isinstance(message, Snapshot | Settings):
            self.redraw()

    def typed(self, text: str) -> None:
        """A key's text, or a line feed or backspace."""

    def opener(self, make: Callable[..., "Page"], *arguments: object) -> Work:
        """An action that opens the page which `make` makes of the navigator and the arguments."""
        return lambda: self.navigator.open(make(self.navigator, *arguments))

    def heading(self, title: str, *, right: int = 1) -> None:
        """With the way back, and room for so many buttons on the right."""
        self._title = title
        self.button(top_slot(0), "back", self.navigator.back, picture="back")
        left = right if right == 2 else 1  # It stays in the middle while that leaves room.
        self.text(title, Box(8 + 72 * left, 8, 784 - 72 * (left + right), 64), 32)

    def button(
        self,
        box: Box,
        tag: str,
        action: Work | None,
        label: str = "",
        picture: Picture | str | None = None,
        look: Look = theme.PLAIN,
        *,
        edge: str = "",
        size: float = 22,
        hold: bool = False,
        says: str | None = None,
    ) -> Button:
        """It says its label when it acts, or else `says`."""
        kind = HoldButton if hold else Button
        button = kind(self.stage, box, tag, action, label, picture, look, edge=edge, size=size)
        button.says = label if says is None else says
        return self.add(button)

    def digit_buttons(self, room: Box) -> None:
        for digit, box in zip("1234567890", room.grid(5, 2), strict=True):
            press = partial(self.typed, digit)
            self.button(box, f"digit {digit}", press, digit, look=theme.PAPER, size=44, says="")

    def undo_button(self, box: Box) -> Button:
        button = UndoButton(self.stage, box, lambda: self.remote.just_undone)
        button.act(self.remote.undo if self.snapshot.can_undo else None)
        return self.add(button)

    def player_buttons(
        self, room: Box, lineup: Lineup, players: Sequence[str], pick: Callable[[str], object]
    ) -> None:
        for player, box in zip(players, room.columns(len(players), 10, 240), strict=True):
            look, name = theme.look_of(player), lineup.name(player)
            action = partial(pick, player)
            figure = portraits.figure(lineup, player)
            button = self.button(box, player, action, name, figure, look, edge=WHITE, size=30)
            button.says = lineup.spoken_name(player)
