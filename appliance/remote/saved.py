"""The family's stored games, people and boards, as a front end reads and changes them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from appliance.games.engine.board import Board
from appliance.match.lineup import Lineup
from appliance.people.person import Person
from appliance.remote.channel import Channel, Then
from appliance.station import Station
from appliance.stats.highlights import Review, review
from appliance.storage.games import PastGame
from appliance.storage.people import Regular
from appliance.storage.scores import Standing


class Unfinished(NamedTuple):
    number: int
    lineup: Lineup
    players: tuple[str, ...]


class Saved:
    def __init__(self, station: Station, channel: Channel) -> None:
        self._station = station
        self._store = station.store
        self._channel = channel

    def last_lineup(self, game: str | None = None) -> Lineup | None:
        return self._station.last_lineup(game)

    def last_game(self, then: Then[Lineup | None]) -> None:
        """The latest line-up, with its people as they are now."""

        def find() -> Lineup | None:
            lineup = self.last_lineup()
            return self._store.as_now(lineup) if lineup else None

        self._channel.ask(find, then)

    def unfinished(self, then: Then[Unfinished | None]) -> None:
        def find() -> Unfinished | None:
            match = self._store.unfinished()
            return Unfinished(match.number, match.lineup, match.state.players) if match else None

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

    def series(self, count: int, then: Then[Sequence[PastGame]]) -> None:
        """The last games that were won tonight, in the order of play."""
        self._channel.ask(partial(self._store.series, count), then)

    def sticker_book(self, who: str, then: Then[Counter[str]]) -> None:
        self._channel.ask(partial(self._store.sticker_book, who), then)

    def people(self, then: Then[Sequence[Regular]]) -> None:
        self._channel.ask(self._store.people, then)

    def save_person(self, person: Person) -> None:
        self._channel.do(self._store.save_person, person)

    def merge_people(self, keep: str, other: str) -> None:
        self._channel.do(self._store.merge_people, keep, other)

    def delete_person(self, id_: str) -> None:
        self._channel.do(self._store.delete_person, id_)

    def give_guests_games(self, seat: str, id_: str) -> None:
        self._channel.do(self._store.give_guests_games, seat, id_)

    def delete_game(self, number: int) -> None:
        self._channel.do(self._store.delete, number)

    def delete_all_games(self) -> None:
        self._channel.do(self._store.delete_all)

    def own_boards(self, game: str, then: Then[tuple[list[Board], list[str]]]) -> None:
        """The good ones, and a message for each bad file."""
        from appliance.match.board_files import own_boards

        self._channel.ask(partial(own_boards, self._station.data_dir, game), then)

    def replace_board(self, old: Board | None, new: Board | None, then: Then[str | None]) -> None:
        """Adds, changes or deletes an owner's board. Gives the reason if it cannot."""
        from appliance.match.board_saving import replace_board

        self._channel.ask(partial(replace_board, self._station.data_dir, old, new), then)
