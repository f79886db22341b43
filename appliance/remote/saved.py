"""The family's stored games, people and boards, as a front end reads and changes them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from appliance.base.errors import PitboardError
from appliance.games.catalogue import decode_board
from appliance.games.engine.board import Board
from appliance.match.lineup import Lineup
from appliance.people.person import Person
from appliance.remote.channel import Channel, Then
from appliance.station import Station
from appliance.stats.highlights import Review, review
from appliance.storage.games import PastGame
from appliance.storage.people import Regular
from appliance.storage.scores import Standing
from appliance.storage.sticks import Files


class Unfinished(NamedTuple):
    """The game that can be carried on with."""

    number: int
    lineup: Lineup
    players: tuple[str, ...]
    needs_screen: bool
    """It is refereed, so going on with no screen drops the positions and the robots."""


class Saved:
    """The part of a `Remote` for what is stored. Each answer comes to `then`."""

    def __init__(self, station: Station, channel: Channel) -> None:
        self._station = station
        self._store = station.store
        self._channel = channel

    def last_lineup(self, game: str) -> Lineup | None:
        """As set-up last left that game, with no people."""
        return self._station.last_lineup(game)

    def same_again(self, then: Then[Lineup | None]) -> None:
        """The latest game, ready to begin: as it ended, and with the next player first."""
        self._channel.ask(self._station.same_again, then)

    def unfinished(self, then: Then[Unfinished | None]) -> None:
        def find() -> Unfinished | None:
            if match := self._store.unfinished():
                state = match.state
                return Unfinished(
                    match.number, match.lineup, state.players, state.played_as.needs_screen
                )
            return None

        self._channel.ask(find, then)

    def review(self, number: int, then: Then[Review | None]) -> None:
        def look() -> Review | None:
            match = self._station.table.match
            if not (match and match.number == number):
                match = self._store.load(number)
            return review(match) if match else None

        self._channel.ask(look, then)

    def past_games(self, before: int | None, count: int, then: Then[Sequence[PastGame]]) -> None:
        self._channel.ask(partial(self._store.past_games, before, count), then)

    def standings(self, then: Then[Sequence[Standing]], *, tonight: bool) -> None:
        self._channel.ask(partial(self._store.standings, tonight=tonight), then)

    def sticker_book(self, who: str, then: Then[Counter[str]]) -> None:
        self._channel.ask(partial(self._store.sticker_book, who), then)

    def people(self, then: Then[Sequence[Regular]]) -> None:
        self._channel.ask(self._store.people, then)

    def save_person(self, person: Person) -> None:
        self._channel.do(self._station.save_person, person)

    def merge_people(self, keep: str, other: str) -> None:
        self._channel.do(self._station.merge_people, keep, other)

    def delete_person(self, id_: str) -> None:
        self._channel.do(self._station.delete_person, id_)

    def give_guests_games(self, seat: str, id_: str) -> None:
        self._channel.do(self._station.give_guests_games, seat, id_)

    def delete_game(self, number: int) -> None:
        self._channel.do(self._station.delete_game, number)

    def delete_all_games(self) -> None:
        self._channel.do(self._station.delete_all_games)

    def has_files_set_aside(self, then: Then[bool]) -> None:
        """Whether damage or a restore has left files, which go with a person or with all games."""
        self._channel.ask(self._store.has_files_set_aside, then)

    def own_boards(self, game: str, then: Then[tuple[list[Board], list[str]]]) -> None:
        """The good ones, and a message for each bad file."""
        self._channel.ask(lambda: self._store.own_boards(game) or ([], []), then)

    def replace_board(self, old: Board | None, new: Board | None, then: Then[str | None]) -> None:
        """Adds, changes or deletes an owner's board. Gives the reason if it is unplayable."""

        def replace() -> str | None:
            try:
                self._store.replace_board(old, new and decode_board(new.encode()))
            except PitboardError as error:
                return str(error)
            return None

        self._channel.ask(replace, then)

    # The USB stick.

    def use_stick(self) -> None:
        self._station.sticks.use()

    def restore_from_stick(self, backup: Path, then: Then[bool]) -> None:
        def restore(copy: Path | None) -> None:
            restored = copy is not None and not self._station.restore(copy)
            if copy:
                copy.unlink()
            self._channel.answer(then, restored)

        self._station.sticks.fetch(backup, restore)

    def save_to_stick(self, files: Files, then: Then[bool]) -> None:
        """`files` is called on the stick's own thread, so it may take its time."""
        self._station.sticks.save(files, partial(self._channel.answer, then))
