"""What the pages that seat people share: the draft, the family, and a row of their faces."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.games.engine.bots import level_name
from appliance.match.draft import Draft
from appliance.match.seating import Player
from appliance.people.person import Person
from appliance.storage.people import Regular
from ui.art.players.faces import crowd
from ui.art.svg.palette import WHITE
from ui.touch import theme
from ui.touch.page import Navigator, Page
from ui.touch.pages.paged import Tile, TilesPage
from ui.touch.pages.people.family import Family
from ui.touch.widgets.box import Box

FACES_IN_A_ROW = 8


class DraftPage(Page):
    def __init__(self, navigator: Navigator, draft: Draft, family: Family) -> None:
        super().__init__(navigator)
        self.draft = draft
        self.family = family

    def opened(self) -> None:
        self.remote.saved.people(self._found_people)

    def name_of(self, player: Player, *, aloud: bool = False) -> str:
        if player.level:
            return level_name(player.level)
        lineup = self.draft.lineup()
        return lineup.spoken_name(player.seat) if aloud else lineup.name(player.seat)

    def draw_faces(self, row: Box, pick: Callable[[Person], object], *others: Tile) -> None:
        """Who is known comes first. The last place leads to all the rest."""
        if not self.family.loaded:
            return
        *boxes, more = row.columns(FACES_IN_A_ROW, 6)
        people = self._at_hand(len(boxes) - len(others))
        for tile, box in zip((*self._tiles(people, pick), *others), boxes, strict=False):
            tile.draw(self, box, 17)
        ask = partial(self._ask_face, pick)
        self.button(more, "faces", ask, picture=crowd(), says=_("More faces"))

    def _at_hand(self, count: int) -> list[Person]:
        known = self.family.known
        if len(known) > count and (last := self.remote.saved.last_lineup()):
            recent = {person.id for person in last.people.values()}
            known.sort(key=lambda person: person.id not in recent)
        return [*known, *self.family.newcomers][:count]

    def _tiles(self, people: Sequence[Person], pick: Callable[[Person], object]) -> list[Tile]:
        """Whoever plays has their colour behind them."""
        tiles = self.family.tiles(people, pick)
        for index, person in enumerate(people):
            if player := self.draft.seating.playing_as(person):
                tiles[index] = tiles[index]._replace(look=theme.look_of(player.seat), edge=WHITE)
        return tiles

    def _ask_face(self, pick: Callable[[Person], object]) -> None:
        def picked(person: Person) -> None:
            self.navigator.back()
            pick(person)

        tiles = partial(self._tiles, [*self.family.known, *self.family.newcomers], picked)
        self.navigator.open(TilesPage(self.navigator, _("Choose a face"), tiles))

    def _found_people(self, regulars: Sequence[Regular]) -> None:
        family = self.family
        family.update(regulars)
        now = {person.id: person for person in (*family.known, *family.newcomers)}
        for player in self.draft.seating.players:
            player.person = now.get(player.person.id) if player.person else None
        self.redraw()
