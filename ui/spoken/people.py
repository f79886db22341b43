"""People by ear: who is playing, the language of each, and what they have won."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from appliance.base.i18n import LANGUAGES, _, in_language
from appliance.base.loop import Work
from appliance.menus import Choice, Menu
from appliance.narration import standings
from appliance.people import FACES, Person, animal_name, names_of
from appliance.remote import Remote
from appliance.storage.people import Regular
from appliance.storage.scores import Standing
from ui.spoken.dialogue import Dialogue, go_back

MOST_STANDINGS = 12


class People:
    """The spoken questions about people."""

    def __init__(self, remote: Remote, dialogue: Dialogue) -> None:
        self._remote = remote
        self._dialogue = dialogue

    def ask_who(
        self, seat: str, seated: list[Person], then: Callable[[Person | None], None]
    ) -> None:
        """Whoever had that seat last comes first. Playing without names, nobody is asked."""
        if not self._remote.settings.ask_who_plays:
            then(None)
            return

        def ask(regulars: Sequence[Regular]) -> None:
            everyone = [one.person for one in sorted(regulars, key=partial(_seat_rank, seat))]
            free = [person for person in everyone if person.id not in {s.id for s in seated}]
            again = partial(ask, regulars)
            choices = [
                *_by_name(everyone, free, then),
                Choice(_("Someone new."), partial(self._ask_animal, everyone, then, again)),
                Choice(_("A guest."), partial(then, None)),
            ]
            self._dialogue.ask(_("Who are you?"), choices)

        self._remote.saved.people(ask)

    def _ask_animal(
        self, everyone: list[Person], then: Callable[[Person], None], back: Work
    ) -> None:
        def become(face: str) -> None:
            person = Person.new(face)
            self._remote.saved.save_person(person)
            then(person)

        taken = {person.face for person in everyone}
        faces = [face for face in FACES if face not in taken] or list(FACES)
        choices = [Choice(f"{animal_name(face)}.", partial(become, face)) for face in faces]
        self._dialogue.ask(_("Which animal are you?"), [*choices, go_back(back)])

    def ask_whose(self, question: str, menu_of: Callable[[Person], Menu]) -> None:
        """Asks for a person, and then one of their settings."""

        def ask(regulars: Sequence[Regular]) -> None:
            everyone = [one.person for one in regulars]
            choices = _by_name(everyone, everyone, lambda one: self._dialogue.follow(menu_of(one)))
            first = question if choices else _("First play with your own names.")
            self._dialogue.follow(Menu(first, lambda: choices))

        self._remote.saved.people(ask)

    def language_of(self, person: Person) -> Menu:
        def choice(code: str, text: str) -> Choice:
            save = partial(self._remote.saved.save_person, replace(person, language=code))
            return Choice(text, save, language=code or None)

        names = {"": _("The same as everyone."), **LANGUAGES}
        return Menu("", lambda: [choice(code, name) for code, name in names.items()])

    def tell_scores(self) -> None:
        """A tap goes on to the next person, and a hold goes back."""

        def tell(everyone: Sequence[Standing]) -> None:
            named = standings.names(everyone)
            told = [one for one in everyone if one.who in named][:MOST_STANDINGS]
            choices = [_score(one, everyone, self._dialogue.back) for one in told]
            self._dialogue.follow(Menu("" if told else _("Nobody has won yet."), lambda: choices))

        self._remote.saved.standings(tell, tonight=False)


def _seat_rank(seat: str, regular: Regular) -> float:
    return regular.seats.index(seat) if seat in regular.seats else math.inf


def _by_name(
    everyone: list[Person], offered: list[Person], pick: Callable[[Person], None]
) -> list[Choice]:
    names = names_of(everyone, aloud=True)
    return [Choice(f"{names[person.id]}.", partial(pick, person)) for person in offered]


def _score(standing: Standing, everyone: Sequence[Standing], back: Work) -> Choice:
    language = standing.person.language if standing.person else None
    with in_language(language):
        name = standings.names(everyone, aloud=True)[standing.who]
        return Choice(standings.summary(standing, name), back, language=language)
