"""Who plays what: a game's set-up, with its people, where they sit, and the computer's seats."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, get_args

import msgspec

from appliance.base.errors import PitboardError
from appliance.base.i18n import LANGUAGES, _, current_language
from appliance.games.catalogue import make_setup, player_name
from appliance.games.engine.board import Board
from appliance.games.engine.bots import LEVELS
from appliance.games.engine.game import Setup, State
from appliance.match.record_format import decode_setup, encode_setup
from appliance.people import Called, Person, called, told_apart

Edge = Literal["bottom", "left", "top", "right"]
EDGES: tuple[Edge, ...] = get_args(Edge)
"""Of a screen that lies flat, clockwise as turns go."""


class _Stored(msgspec.Struct):
    """A line-up as it is stored."""

    setup: dict[str, Any]
    bots: dict[str, str] = {}
    edges: dict[str, Edge] = {}
    own_die: bool = False


@dataclass(frozen=True)
class Lineup:
    """A set-up, and who is in each of its seats."""

    setup: Setup
    bots: Mapping[str, str] = field(default_factory=dict)
    """The level of each computer player. They play only in a mode that has robots."""
    people: Mapping[str, Person] = field(default_factory=dict)
    """By seat. A guest has none, and goes by the seat's name."""
    edges: Mapping[str, Edge] = field(default_factory=dict)
    """Where each player sits. Empty when the screen stands; players may share an edge."""
    own_die: bool = False
    """They roll a real die, and tap the face that it shows."""

    def name(self, player: str) -> str:
        """For the screen: in letters that the font has, and unlike anyone else's."""
        return self._name_among_all(player, aloud=False)

    def spoken_name(self, player: str) -> str:
        """For the voice: spelled to be said, and unlike anyone else's."""
        return self._name_among_all(player, aloud=True)

    @property
    def typed_names(self) -> dict[str, str]:
        """By seat, exactly as they were given."""
        return {seat: person.name for seat, person in self.people.items() if person.name}

    def face(self, player: str | None) -> str | None:
        person = self.people.get(player or "")
        return person.face if person else None

    def language(self, player: str | None) -> str | None:
        """Of this player's turns, if they have one of their own."""
        person = self.people.get(player or "")
        return person.language if person and person.language in LANGUAGES else None

    def _name_among_all(self, player: str, *, aloud: bool) -> str:
        key = player, aloud, current_language()
        if key not in self._known_names:
            seats = dict.fromkeys((*self.setup.players, *self.people, player))
            everyone = {seat: self._called(seat, aloud) for seat in seats}
            self._known_names[key] = told_apart(everyone)[player]
        return self._known_names[key]

    @cached_property
    def _known_names(self) -> dict[tuple[str, bool, str], str]:
        """A roll shows and says a dozen names, and each depends on all the others."""
        return {}

    def _called(self, player: str, aloud: bool) -> Called:
        seat, person = player_name(player), self.people.get(player)
        return called(person, aloud=aloud)._replace(seat=seat) if person else Called(seat)

    @property
    def title(self) -> str:
        """Of the game; or of its mode, if that is played with no players."""
        setup = self.setup
        return _(setup.game.title if setup.players else setup.game.modes[setup.mode].title)

    def computer_level(self, player: str | None, mode: str) -> str | None:
        return self.bots.get(player or "") if self.setup.game.modes[mode].robots else None

    def laid_out(self, *, flat: bool, own_die: bool) -> "Lineup":
        """For a screen that now stands or lies flat. With no edges yet, they sit clockwise."""
        players = self.setup.players
        clockwise = {seat: EDGES[n * len(EDGES) // len(players)] for n, seat in enumerate(players)}
        edges = (self.edges or clockwise) if flat else {}
        return replace(self, edges=edges, own_die=own_die and bool(players))

    def with_players_of(self, other: "Lineup") -> "Lineup":
        """The same table, with whoever has the seats in `other`."""
        return replace(self, bots=other.bots, people=other.people)

    def at(self, state: State) -> "Lineup":
        """The line-up of a new game with the players and the mode that this one has come to."""
        setup, players = state.setup, state.players
        first = setup.first if setup.first in players else None
        helped = {seat: count for seat, count in setup.helped.items() if seat in players}
        return replace(
            self,
            setup=replace(self.setup, mode=state.mode, players=players, first=first, helped=helped),
            bots={seat: level for seat, level in self.bots.items() if seat in players},
            people={seat: person for seat, person in self.people.items() if seat in players},
        )

    def with_head_starts(self) -> "Lineup":
        """Each person gets the one that a parent has given them."""
        theirs = {seat: person.head_start for seat, person in self.people.items()}
        helped = {seat: count for seat, count in {**self.setup.helped, **theirs}.items() if count}
        return replace(self, setup=replace(self.setup, helped=helped))

    def on_board(self, board: Board | None) -> "Lineup":
        """The same game on another board. With none that seats everyone, it has no referee."""
        if board == self.setup.board:
            return self
        with suppress(PitboardError):
            if board:
                return self._with_board(board)
        return self.without_referee()._with_board(None)

    def _with_board(self, board: Board | None) -> "Lineup":
        old = self.setup
        setup = make_setup(
            old.game.id, old.mode, old.players, old.first, old.rules, board, old.helped
        )
        return replace(self, setup=setup)

    def without_referee(self) -> "Lineup":
        """The same people, in the mode that this one drops to."""
        setup = self.setup
        mode = setup.game.modes[setup.mode].drops_to or setup.mode
        rules = {rule.name: setup.rules[rule.name] for rule in setup.game.rules_in(mode)}
        dropped = make_setup(
            setup.game.id, mode, setup.players, setup.first, rules, setup.board, setup.helped
        )
        return replace(self, setup=dropped, bots={})

    def encode(self) -> dict[str, Any]:
        """Without the people, whose names are stored in one place only."""
        return {
            "setup": encode_setup(self.setup),
            "bots": dict(self.bots),
            "edges": dict(self.edges),
            "own_die": self.own_die,
        }

    @classmethod
    def decode(cls, data: object) -> "Lineup":
        try:
            stored = msgspec.convert(data, _Stored)
        except msgspec.ValidationError as error:
            raise PitboardError(f"the line-up is malformed: {error}") from error
        if unknown := set(stored.bots.values()) - set(LEVELS):
            raise PitboardError(f"there is no computer player called {unknown.pop()!r}")
        setup = decode_setup(stored.setup)
        return cls(setup, bots=stored.bots, edges=stored.edges, own_die=stored.own_die)
