"""The people that a page can offer, and the pages on which a parent changes them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from appliance.base.i18n import LANGUAGES, _
from appliance.menus import head_start_menu
from appliance.people import FACES, MAX_SAY_AS, Person, animal_name, called, drawable, names_of
from appliance.storage.people import Regular
from ui.art.pictures import pieces
from ui.art.players.faces import face
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import ConfirmPage, ask_to_erase
from ui.touch.pages.keyboard import KeyboardPage
from ui.touch.pages.menu import Tile, TilesPage, draw_options
from ui.touch.widgets.box import Box


class Family:
    def __init__(self) -> None:
        self.regulars: dict[str, Regular] = {}
        self.loaded = False
        self._newcomers = {animal: Person.new(animal) for animal in FACES}

    def update(self, regulars: Sequence[Regular]) -> None:
        self.regulars = {regular.person.id: regular for regular in regulars}
        self.loaded = True
        for animal, person in self._newcomers.items():
            if person.id in self.regulars:
                self._newcomers[animal] = Person.new(animal)

    @property
    def known(self) -> list[Person]:
        return [regular.person for regular in self.regulars.values()]

    @property
    def newcomers(self) -> list[Person]:
        """Stored once they play or get a name. Faces are shared only when all are worn."""
        worn = {person.face for person in self.known}
        unworn = [person for person in self._newcomers.values() if person.face not in worn]
        return unworn or list(self._newcomers.values())

    def regular(self, person: Person) -> Regular:
        return self.regulars.get(person.id, Regular(person))

    def tiles(self, people: Sequence[Person], pick: Callable[[Person], object]) -> list[Tile]:
        """Those who are known are on paper. The others are tagged by their animal."""
        names = names_of(self.newcomers) | names_of(self.known)
        spoken = names_of(self.newcomers, aloud=True) | names_of(self.known, aloud=True)
        return [
            Tile(
                f"person {names[one.id]}" if one.id in self.regulars else one.face,
                face(one.face),
                names[one.id],
                partial(pick, one),
                spoken[one.id],
                theme.PAPER if one.id in self.regulars else theme.PLAIN,
                is_name=one.id in self.regulars,
            )
            for one in people
        ]


def ask_name(navigator: Navigator, person: Person, named: Callable[[Person], object]) -> None:
    def keep(name: str) -> None:
        # A spelling for the voice belongs to the old name.
        say_as = person.say_as if name == person.name or not person.name else ""
        named(_save_and_say(navigator, replace(person, name=name, say_as=say_as)))

    picture, animal = face(person.face), animal_name(person.face)
    navigator.open(KeyboardPage(navigator, picture, animal, person.name, keep))


def _save_and_say(navigator: Navigator, person: Person) -> Person:
    remote = navigator.remote
    remote.saved.save_person(person)
    # Posted, so that it comes after the question of the page that is returned to.
    remote.loop.post(partial(remote.say_name, person))
    return person


class PersonPage(Page):
    """Each change is kept at once."""

    for_parents = True

    def __init__(self, navigator: Navigator, person: Person, family: Family) -> None:
        super().__init__(navigator)
        self.person = person
        self._family = family

    def question(self) -> str:
        return ""

    def opened(self) -> None:
        self.remote.saved.people(self._family.update)

    def draw(self) -> None:
        person = self.person
        self.heading(called(person).name, right=2)
        merge = self._ask_who_else if self._others() else None
        self.button(top_slot(-2), "merge", merge, picture="players", says=_("Merge with someone"))
        self.button(top_slot(-1), "delete", self._ask_delete, "", "bin", theme.DANGER)
        top, rest = BODY.cut_top(176, 8)
        picture, names = top.cut_left(176, 8)
        self.button(
            picture, "face", self._ask_face, "", face(person.face), theme.PAPER, says=_("Face")
        )
        name, voice = names.rows(2)
        say_as, listen = voice.cut_left(-92, 8)
        rename = partial(ask_name, self.navigator, person, self._take)
        self._field(name, "name", _("Name"), person.name, rename)
        self._field(say_as, "say as", _("Say it as"), person.say_as, self._ask_say_as)
        self.button(listen, "listen", partial(self.remote.say_name, person), picture="volume")
        caption, rest = rest.cut_top(32, 2)
        self.text(_("The language of their turns"), caption, 20, theme.SOFT)
        languages, bottom = rest.cut_top(88, 14)
        self._draw_languages(languages)
        draw_options(self, bottom, head_start_menu(person, self._save))

    def _field(self, box: Box, tag: str, label: str, text: str, edit: Callable[[], object]) -> None:
        button = self.button(box, tag, edit, look=theme.PAPER)
        words, value = button.face.inset(8, 0).cut_left(150, 8)
        button.text(label, words, 22, theme.PLAIN.fill, "left")
        button.text(drawable(text) or "…", value, 32, theme.PAPER.ink, "left")

    def _draw_languages(self, row: Box) -> None:
        choices = {"": _("As Pitboard"), **LANGUAGES}
        for (code, name), box in zip(choices.items(), row.columns(len(choices)), strict=True):
            look = theme.CHOSEN if code == self.person.language else theme.PLAIN
            flag = pieces.language_picture(code) if code else pieces.logo()
            choose = partial(self._change, language=code)
            button = self.button(box, code or "same language", choose, look=look)
            above, below = button.face.cut_top(-24)
            button.picture(flag, above)
            button.text(name, below, 18, look.ink)

    def _take(self, person: Person) -> None:
        self.person = person

    def _save(self, person: Person) -> None:
        self.person = person
        self.remote.saved.save_person(person)
        self.redraw()

    def _change(self, **changes: Any) -> None:
        self.person = _save_and_say(self.navigator, replace(self.person, **changes))
        self.redraw()

    def _others(self) -> list[Person]:
        return [one for one in self._family.known if one.id != self.person.id]

    def _ask_say_as(self) -> None:
        person = self.person
        self.navigator.open(
            KeyboardPage(
                self.navigator,
                face(person.face),
                called(person).name,
                person.say_as,
                lambda text: self._change(say_as=text),
                most=MAX_SAY_AS,
                question=_("Spell the name as it sounds."),
            )
        )

    def _ask_face(self) -> None:
        def pick(model: Person) -> None:
            self._change(face=model.face)
            self.navigator.back()

        tiles = partial(self._family.tiles, self._family.newcomers, pick)
        self.navigator.open(TilesPage(self.navigator, _("Choose a face"), tiles))

    def _ask_who_else(self) -> None:
        tiles = partial(self._family.tiles, self._others(), self._ask_merge)
        self.navigator.open(TilesPage(self.navigator, _("Who is the same person?"), tiles))

    def _ask_merge(self, other: Person) -> None:
        def merge() -> None:
            self.remote.saved.save_person(self.person)
            self.remote.saved.merge_people(self.person.id, other.id)
            self.navigator.close(self)

        names = names_of([self.person, other])
        both = {"name": names[self.person.id], "other": names[other.id]}
        question = _("Is {other} the same person as {name}?").format(**both)
        detail = _("{name} gets the games and stickers of both.").format(**both)
        self.navigator.open(
            ConfirmPage(self.navigator, "players", question, detail, merge, for_parents=True)
        )

    def _ask_delete(self) -> None:
        def delete() -> None:
            self.remote.saved.delete_person(self.person.id)
            self.navigator.close(self)

        question = _("Delete {name}?").format(name=called(self.person).name)
        detail = _("Their games stay, as those of a guest.")
        ask_to_erase(self.navigator, question, detail, delete)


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
