"""Reads the pages out for those who cannot read. During play the announcer speaks instead."""

from ui.touch.page import Navigator

FOLLOWS_WITHIN = 1.0
"""Seconds within which a new page is taken to come from the choice that was just named."""


class Prompter:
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
