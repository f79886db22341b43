"""Calls each colour or car in turn, and finds out who plays it."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.games.catalogue import player_name
from appliance.people.names import called
from appliance.people.person import Person
from appliance.remote.remote import Remote
from ui.spoken.dialogue import Dialogue
from ui.spoken.people import People

Joined = dict[str, Person | None]
"""By seat, in turn order. None is a guest."""


class Joining:
    def __init__(
        self, remote: Remote, dialogue: Dialogue, most: int, then: Callable[[Joined, str], None]
    ) -> None:
        """`then` also gets what has still to be said."""
        self._remote = remote
        self._dialogue = dialogue
        self._most = most
        self._then = then
        self._joined: Joined = {}
        self._uncalled: list[str] = []
        self._on_request: Sequence[str] = ()

    def start(self, seats: Sequence[str], on_request: Sequence[str] = ()) -> None:
        self._uncalled, self._on_request = list(seats), on_request
        self._call_next(_("To join, press the Cup when you hear your colour or car."))

    def _call_next(self, preface: str = "") -> None:
        if len(self._joined) == self._most or not (self._uncalled or self._on_request):
            self._then(self._joined, preface)
        elif self._uncalled:
            seat = self._uncalled.pop(0)
            question = _("Who plays {name}?").format(name=player_name(seat))
            self._dialogue.call(question, partial(self._answered, seat), preface)
        else:
            self._dialogue.call(_("Press the Cup for more colours."), self._call_more, preface)

    def _call_more(self, wanted: bool) -> None:
        self._uncalled, self._on_request = list(self._on_request if wanted else ()), ()
        self._call_next()

    def _answered(self, seat: str, plays: bool) -> None:
        if not plays:
            self._call_next()
            return
        self._remote.play(seat)
        if self._remote.settings.ask_who_plays:
            seated = [person for person in self._joined.values() if person]
            People(self._remote, self._dialogue).ask_who(seat, seated, partial(self._seat, seat))
        else:
            self._seat(seat, None)

    def _seat(self, seat: str, person: Person | None) -> None:
        self._joined[seat] = person
        name = called(person, aloud=True).name if person else player_name(seat)
        self._call_next(_("{name} is playing.").format(name=name))
