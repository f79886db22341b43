"""For parents: everyone whom Pitboard knows, and making someone new."""

from collections.abc import Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.people.person import Person
from appliance.storage.people import Regular
from ui.touch import theme
from ui.touch.page import Navigator
from ui.touch.pages.paged import Tile, TilesPage
from ui.touch.pages.people.family import Family
from ui.touch.pages.people.person import PersonPage


class PeoplePage(TilesPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, _("People"), self._everyone)
        self._family = Family()

    def opened(self) -> None:
        self.remote.saved.people(self._found)

    def _found(self, regulars: Sequence[Regular]) -> None:
        self._family.update(regulars)
        self.redraw()

    def _everyone(self) -> list[Tile]:
        new = Tile("new", "plus", _("Someone new"), self._ask_face, look=theme.GO)
        return [new, *self._family.tiles(self._family.known, self._open)]

    def _open(self, person: Person) -> None:
        self.navigator.open(PersonPage(self.navigator, person, self._family))

    def _ask_face(self) -> None:
        def make(person: Person) -> None:
            self.remote.saved.save_person(person)
            self.navigator.back()
            self._open(person)

        tiles = partial(self._family.tiles, self._family.newcomers, make)
        self.navigator.open(TilesPage(self.navigator, _("Choose a face"), tiles))
