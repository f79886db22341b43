"""The touchscreen: which page is open, and when it takes touches."""

import math
from functools import partial

from appliance.base.loop import Alarm, Work
from appliance.games.engine.game import Setup
from appliance.match.lineup import Lineup
from appliance.remote import Remote
from appliance.settings.settings import Settings
from appliance.table import pacing
from appliance.table.messages import Accepted, Message, Noticed, Ready, Snapshot
from ui.family import family_of
from ui.touch.cup_cursor import CupCursor
from ui.touch.overlay import Overlay
from ui.touch.page import PAGE_LOCK, Navigator, Page
from ui.touch.pages.confirm import ParentsPage, bad_configuration
from ui.touch.pages.home import HomePage
from ui.touch.pages.settings.language import LanguagePage
from ui.touch.widgets.sheet import forget_textures
from ui.touch.widgets.stage import Motion, Stage, TouchGuard


class Screen:
    """The pages' `Navigator`. It lives on Kivy's thread."""

    def __init__(self, remote: Remote) -> None:
        self.remote = remote
        self.loop = remote.loop
        self._prompter = Prompter(self)
        motion = Motion(self.loop.now, remote.pace)
        guard = TouchGuard(self.loop.now, remote.pace, self._touched)
        self.stage = Stage(motion, guard, partial(remote.play, "click"), self._prompter.name_choice)
        self.overlay = Overlay(self.stage, self.loop)
        self.cursor = CupCursor(self, self.overlay.wake)
        self.stage.add_widget(self.cursor)
        self.stage.add_widget(self.overlay)
        self._pages: list[Page] = []
        self._before_lesson: list[Page] = []
        self._celebration = Alarm(self.loop)
        remote.subscribe(self._receive)

    @property
    def page(self) -> Page | None:
        return self._pages[-1] if self._pages else None

    @property
    def in_game(self) -> bool:
        return bool(self._pages) and self._pages[0].is_game

    def start(self, lineup: Lineup | None = None, mistake: str | None = None) -> None:
        if lineup:
            self.begin(lineup)
            return
        asked = bool(self.remote.settings.language)
        self.reset(HomePage(self) if asked else LanguagePage(self, first=True))
        if mistake:
            self.open(bad_configuration(self, mistake))

    def frame(self) -> None:
        self.loop.run_due()
        self.stage.motion.advance()

    def resize(self, width: int, height: int) -> None:
        zoom = self.stage.zoom
        self.stage.fit(width, height)
        if self.stage.zoom != zoom:
            forget_textures()
            self.overlay.redraw()
            if self.page:
                self.page.redraw()

    def begin(self, lineup: Lineup, *, remember: bool = False, roll: bool = False) -> None:
        self.remote.begin(lineup, remember=remember, roll=roll)
        self.wait_for_the_table()

    def play_again(self) -> None:
        self.remote.saved.same_again(lambda lineup: self.begin(lineup) if lineup else None)
        self.wait_for_the_table()

    def resume(self, number: int, *, undo: bool = False) -> None:
        self.remote.resume(
            number, lambda seated: self.show_game() if seated else self.go_home(), undo=undo
        )
        self.wait_for_the_table()

    def teach(self, setup: Setup) -> None:
        self._before_lesson = self._before_lesson or self._pages
        self.remote.begin_lesson(setup)
        self.wait_for_the_table()

    def end_lesson(self) -> None:
        def come_back() -> None:
            pages, self._before_lesson = self._before_lesson, []
            if pages:
                self._turn_to(pages)

        self.remote.end_lesson()
        self.remote.when_done(come_back)
        self.wait_for_the_table()

    def repeat_notices(self) -> None:
        self.overlay.repeat()

    def ask_parents(self, then: Work) -> None:
        if self.remote.parents.are_here:
            then()
        else:
            self.open(ParentsPage(self, then))

    def open(self, page: Page) -> None:
        if page.for_parents and not self.remote.parents.are_here:
            page = ParentsPage(self, partial(self.open, page))
        if self.page and self.page.is_game:
            self.remote.pause()
        self._turn_to([*self._pages, page])

    def back(self) -> None:
        if self._before_lesson:
            self.end_lesson()
        elif self.page:
            self.close(self.page)

    def close(self, page: Page) -> None:
        under = self._pages[: self._pages.index(page)]
        if under and under[-1].is_game:
            self.show_game()
        elif under:
            self._turn_to(under)

    def reset(self, page: Page) -> None:
        self._turn_to([page])

    def go_home(self) -> None:
        self.remote.leave_game()
        self.reset(HomePage(self))

    def show_game(self) -> None:
        if self.remote.snapshot:
            self.remote.carry_on()
            kind = page_for(self.remote.snapshot)
            returning = len(self._pages) > 1 and type(self._pages[0]) is kind
            self.reset(self._pages[0] if returning else kind(self))

    def _turn_to(self, pages: list[Page]) -> None:
        self._celebration.cancel()
        if leaving := self.page:
            leaving.closed()
            leaving.wipe()
            self.stage.remove_widget(leaving)
        self._pages = pages
        page = pages[-1]
        self.stage.add_widget(page, index=2)
        self.cursor.page_turned()
        self.hold_touches(PAGE_LOCK * self.remote.pace)
        page.redraw()
        self._prompter.ask()
        page.opened()

    def hold_touches(self, seconds: float, *, until_calm: bool = False) -> None:
        self.stage.guard.lull.begin(seconds, until_calm=until_calm)

    def _touched(self) -> bool:
        """True if the screen was dim."""
        self.remote.note_activity()
        self.cursor.touched()
        return self.overlay.wake()

    def wait_for_the_table(self) -> None:
        self.hold_touches(math.inf)
        self.remote.when_done(lambda: self.hold_touches(PAGE_LOCK * self.remote.pace))

    def _receive(self, message: Message) -> None:
        if isinstance(message, Snapshot | Ready):
            self.cursor.tell_the_table()
        match message:
            case Noticed():
                self.overlay.notice(message, self.page.explains if self.page else None)
            case Settings():
                self.overlay.redraw()
            case Snapshot(cue=None) if self._before_lesson:
                # The game that a lesson interrupted: it stays paused, behind its own pages.
                return
            case Accepted():
                self.overlay.wake()
            case Snapshot():
                self.overlay.wake()
                if self._follow(message):
                    return
        if self.page:
            self.page.receive(message)

    def _follow(self, snapshot: Snapshot) -> bool:
        """Turns to the page that the game now needs. False if the open one stays."""
        self._celebration.cancel()
        page, needed = self.page, page_for(snapshot)
        playing = page is not None and page.is_game
        won = self.in_game and snapshot.state.over and bool(snapshot.news) and not snapshot.cue
        if won and playing and (walk := pacing.walk_seconds(snapshot.news) * self.remote.pace):
            self._celebration.set(walk, self.show_game)
        elif snapshot.cause == "start" or won or (playing and type(page) is not needed):
            self.show_game()
            return True
        return False


FOLLOWS_WITHIN = 1.0
"""Seconds within which a new page is taken to come from the choice that was just named."""


class Prompter:
    """Reads the pages out for those who cannot read. During play the announcer speaks instead."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._remote = navigator.remote
        self._named: str | None = None
        self._named_until = 0.0

    def name_choice(self, text: str) -> None:
        page = self._navigator.page
        if text and page and not page.is_game:
            self._remote.say(text)
            self._named, self._named_until = text, self._remote.loop.now() + FOLLOWS_WITHIN

    def ask(self) -> None:
        """What the last page was saying stops, unless it names the choice that led here."""
        page, named = self._navigator.page, self._named
        self._named = None
        if page is None or page.is_game:
            return
        follows = named is not None and self._remote.loop.now() < self._named_until
        if not (follows and page.question() == named):
            self._remote.say(page.question(), after=follows)


def page_for(snapshot: Snapshot) -> type[Page]:
    """Like a family's own pages, these load with the first game."""
    from ui.touch.play.celebration import CelebrationPage
    from ui.touch.play.lesson import taught
    from ui.touch.play.referee import RefereePage
    from ui.touch.play.turns_page import TurnsPage

    state, family = snapshot.state, family_of(snapshot.state.setup.game.id)
    if state.over and not snapshot.cue:
        return CelebrationPage
    plain = RefereePage if family.board and state.played_as.robots else TurnsPage
    page = family.touch().pages.get(state.mode, plain)
    return taught(page) if snapshot.cue else page
