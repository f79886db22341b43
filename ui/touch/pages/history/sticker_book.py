"""One person's trophies and stickers."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.narration.standings import summary, wins_text
from appliance.people.names import names_of
from appliance.stats.awards import stickers
from appliance.storage.people import Regular
from ui.art.pictures import named, pieces
from ui.art.players import awards
from ui.art.players.faces import face
from ui.art.svg.palette import INK, WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage
from ui.touch.pages.history.champions import Champion
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Touchable
from ui.touch.widgets.stage import Stage

ROWS = 3
PEOPLE_A_LEAF = 15


class _Sticker(Touchable):
    def __init__(self, stage: Stage, box: Box, tag: str, action: Work) -> None:
        super().__init__(stage, box, tag)
        self.action = action

    def pressed(self, at: tuple[float, float]) -> None:
        self.stage.click()
        self.action()


class StickerBookPage(Page):
    def __init__(self, navigator: Navigator, champion: Champion, newest: str = "") -> None:
        super().__init__(navigator)
        self._champion = champion
        self._chosen = newest
        self.book: Counter[str] = Counter()
        self._people: Sequence[Regular] = ()

    def question(self) -> str:
        """Whoever comes for a new sticker is told about that instead."""
        return "" if self._chosen else summary(self._champion.standing, self._champion.spoken_name)

    def opened(self) -> None:
        self.remote.saved.sticker_book(self._champion.standing.who, self._fetched)
        if self._champion.standing.seat:
            self.remote.saved.people(self._people_fetched)

    def draw(self) -> None:
        self.heading(self._champion.name)
        if self._people:
            whose = WhoseGamesPage(self.navigator, self._champion, self._people)
            self.button(
                top_slot(-1),
                "whose",
                partial(self.navigator.open, whose),
                picture="players",
                hold=True,
            )
        cover, leaf = BODY.cut_left(168, 8)
        self._draw_cover(cover)
        self.plate(theme.PAPER.fill, leaf)
        places, caption = leaf.inset(10).cut_top(-40, 4)
        every = stickers()
        grid = places.grid(math.ceil(len(every) / ROWS), ROWS, 6)
        for name, box in zip(every, grid, strict=False):
            if self.book[name]:
                self._draw_sticker(name, box)
            else:
                self.picture(awards.empty_place(), box)
        if chosen := every.get(self._chosen):
            self.text(_(chosen.title), caption, 28, INK)
        elif not self.book:
            self.text(_("Everyone gets a sticker at the end of a game."), caption, 22, INK)

    def _draw_cover(self, box: Box) -> None:
        standing = self._champion.standing
        self.plate(theme.PLAIN.fill, box, edge=WHITE)
        head, rest = box.inset(12, 16).cut_top(150, 12)
        self.picture(self._champion.picture, head)
        if standing.wins:
            trophy, count = rest.cut_top(-56)
            self.picture(pieces.trophy(), trophy)
            self.text(wins_text(standing.wins), count, 26)

    def _draw_sticker(self, name: str, box: Box) -> None:
        sticker = self.add(_Sticker(self.stage, box, name, partial(self._choose, name)))
        if name == self._chosen:
            sticker.plate(theme.CHOSEN.fill, box)
        sticker.picture(named.sticker(name), box.inset(1))
        if self.book[name] > 1:
            count = Box(box.x + box.width - 42, box.y + box.height - 32, 42, 32)
            sticker.plate(theme.PLAIN.fill, count)
            sticker.text(str(self.book[name]), count.inset(3, 1), 22)

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.remote.say(_(stickers()[name].title))
        self.redraw()

    def _fetched(self, book: Counter[str]) -> None:
        self.book = book
        self.redraw()

    def _people_fetched(self, people: Sequence[Regular]) -> None:
        self._people = people
        self.redraw()


class WhoseGamesPage(Page):
    """For a parent: a colour's wins and stickers were really someone's."""

    def __init__(self, navigator: Navigator, guest: Champion, people: Sequence[Regular]) -> None:
        super().__init__(navigator)
        self._guest = guest
        self._people = [regular.person for regular in people]
        self._first = 0

    def draw(self) -> None:
        self.heading(_("Who played as {name}?").format(name=self._guest.name))
        if len(self._people) > PEOPLE_A_LEAF:
            self.button(top_slot(-1), "more", self._more, picture="next")
        names = names_of(self._people)
        for person, box in zip(self._people[self._first :], BODY.grid(5, 3), strict=False):
            ask = partial(self._ask, person.id, names[person.id])
            self.button(
                box, f"person {person.id}", ask, names[person.id], face(person.face), says=""
            )

    def _more(self) -> None:
        self._first += PEOPLE_A_LEAF
        self._first *= self._first < len(self._people)
        self.redraw()

    def _ask(self, id_: str, name: str) -> None:
        def give() -> None:
            self.remote.saved.give_guests_games(self._guest.standing.seat or "", id_)
            for _page in ("question", "people", "book"):
                self.navigator.back()

        question = _("Count them for {name}?").format(name=name)
        detail = _("Every game that a guest has finished as {colour} will count for {name}.")
        detail = detail.format(colour=self._guest.name, name=name)
        self.navigator.open(ConfirmPage(self.navigator, "players", question, detail, give))
